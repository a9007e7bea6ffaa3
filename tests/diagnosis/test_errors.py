import pytest

from recre.text import LANGUAGES
from tests.submissions import submit

HEADER = "def gagne(plateau):\n"

ERRORS = [
    ("    if plateau\n        return True", 2, "expects a colon"),
    ("    for ligne in plateau:\n    return True", 3, "expects an indented block"),
    ("    x = 1\n      return x", 3, "no block starts here"),
    ("    if plateau:\n        x = 1\n      return x", 4, "matches none of the blocks"),
    ("    return all(plateau", 2, "`(` is opened but never closed"),
    ("    if len(plateau) = 2:\n        return True", 2, "compare two values"),
    ("    print('l'ami')", 2, "does not end"),
    ("    x = 1\nreturn x", 3, "`return` is outside the block"),
    ("    return all(platau)", 2, "Did you mean `plateau`?"),
    ("    return true", 2, "Did you mean `True`?"),
    ("    plateau.apend(1)", 2, "Did you mean `append`?"),
    ("    n += 1", 2, "`n` is used before"),
    ("    k = 9\n    return 1 + 'a'", 3, "between `int` and `str`"),
    ("    k = 1 / 2\n    return plateau[k]", 3, "`plateau[k]` (with `k = 0.5`)"),
    ("    return print()[0]", 2, "a value is `None`"),
    ("    for i in len(plateau):\n        return i", 2, "type `int`, which has none"),
    ("    return plateau(0)", 2, "as if it were a function"),
    ("    return 1 // 0", 2, "division by zero"),
    ("    x = 1\n    return gagne(plateau)", 3, "recursion is too deep"),
    ("    import pygame_absent", 2, "`pygame_absent` is not available"),
    ("    return input()", 2, "waits for an answer"),
    ("    quit()", 2, "stops the whole program"),
    ("    for k in range(99):\n        print('x' * 99999)", 3, "more than 1 MB"),
    ("    return {}[object()]", 2, "no key `<object object>`"),
    ("    rectangle(0, 0, 9, 9, 'bleuté')", 2, "bleuté"),
]


@pytest.mark.parametrize(("body", "line", "words"), ERRORS)
def test_an_error_is_explained_at_the_students_line(body, line, words):
    french, english = (
        submit("lights-out/gagne", HEADER + body, language=language) for language in LANGUAGES
    )
    assert (english.status, english.line, french.line) == ("error", line, line)
    assert words in english.message
    assert f"Ligne {line}" in french.message


def test_an_index_error_quotes_the_index():
    result = submit("lights-out/init_plateau", "def init_plateau(n):\n    return [0][n + 1]\n")
    assert "`[0][n + 1]` (with `n = 1`), an index is past the end" in result.message


@pytest.mark.parametrize(
    ("body", "line"),
    [
        ("    while True: pass", 2),
        ("    for ligne in plateau:\n        while ligne:\n            x = 1", 3),
        ("    while True:\n        for k in range(50):\n            x = k", 2),
        ("    while True:\n        try:\n            x = 1\n        except:\n            pass", 2),
    ],
)
def test_a_time_out_names_the_line_that_loops(body, line):
    result = submit("lights-out/gagne", HEADER + body)
    assert (result.status, result.line) == ("timeout", line)


def test_only_a_syntax_error_is_not_counted_as_a_try():
    assert not submit("lights-out/gagne", HEADER + "    return (").counts_as_try
    assert submit("lights-out/gagne", HEADER + "    return x").counts_as_try
