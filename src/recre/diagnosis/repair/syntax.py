"""Slips that keep a text from parsing. They are undone on the text, since there is no tree."""

import ast
import re
import warnings
from collections.abc import Container, Iterator
from typing import NamedTuple

MOST_SLIPS = 4
MOST_TRIES = 150

# What is written, what may have been meant, and the name of the slip.
_REWORDINGS = [
    (r"^(\s*(?:if|elif|else|for|while|def|class)\b[^#]*?)[\s;]*?(\s*(?:#.*)?)$", r"\1:\2", "colon"),
    (r"(?<=[\w\s\])'\"])=(?=[^=<>])", "==", "assignment_for_comparison"),
    (r"=([<>!])", r"\1=", "operator_spelling"),
    (r"([<>!=]) +=", r"\1=", "operator_spelling"),
    (r"<>", "!=", "operator_spelling"),
    (r" ?&& ?", " and ", "operator_spelling"),
    (r" ?\|\| ?", " or ", "operator_spelling"),
    (r"(?<=\w)([+-])\1(?=\s*$)", r"\1=1", "operator_spelling"),
    (r"\b(?:else +if|elseif|elsif)\b", "elif", "else_with_condition"),
    (r"\belse\b(?= *[^\s:#])(?=.*:)", "elif", "else_with_condition"),
    (r"\belse\b[^:#]+:", "else:", "else_with_condition"),
    (r"\belif\s*:", "else:", "else_with_condition"),
    (r"\bprint +([^\s(][^#]*?)\s*$", r"print(\1)", "bracket"),
    (r"\breturn *=", "return ", "keyword_spelling"),
    (r"(?<![\w.])(\d+)(?=[a-z(])", r"\1*", "implied_product"),
    (r"^(\s*(?:return\b.*|[\w.\[\]]+ *[-+]?=.*)):\s*$", r"\1", "colon"),
]
_KEYWORDS = ("def", "if", "elif", "else", "for", "while", "return", "class")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


class Mended(NamedTuple):
    text: str
    slips: tuple[tuple[int, str], ...] = ()
    """Each with its line. No line changes its number."""


def readings(text: str, lines: Container[int]) -> list[Mended]:
    """The ways to make these lines parse with the fewest slips undone. Empty if there is none."""
    level, tries = [Mended(text)], 0
    for _ in range(MOST_SLIPS + 1):
        errors = {mended: _error(only(mended.text, lines)) for mended in level}
        if found := [mended for mended, error in errors.items() if error is None]:
            return found
        further: dict[str, tuple[tuple[int, int], Mended]] = {}
        for mended, error in errors.items():
            assert error
            for option in _options(mended, error, lines):
                if (tries := tries + 1) <= MOST_TRIES:
                    reach = _reach(_error(only(option.text, lines)))
                    if reach[0] > _reach(error)[0] or reach[1] > _reach(error)[1] + 1:
                        further.setdefault(option.text, (reach, option))
        ranked = sorted(further.values(), key=lambda entry: -entry[0][0])
        level = [mended for _, mended in ranked[:3]]
    return []


def only(text: str, lines: Container[int]) -> str:
    """With the other lines blank."""
    return "\n".join(line if k in lines else "" for k, line in enumerate(text.split("\n"), 1))


def _error(text: str) -> SyntaxError | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(text, "", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
    except SyntaxError as error:
        return error
    except (ValueError, RecursionError, MemoryError):
        return SyntaxError()
    return None


def _reach(error: SyntaxError | None) -> tuple[int, int]:
    """How far Python read. A misplaced word is only found once all the rest parses."""
    if error is None:
        return 10**7, 0
    return (error.lineno or 0) + ("outside" in str(error.msg)) * 10**6, error.offset or 0


def _options(mended: Mended, error: SyntaxError, lines: Container[int]) -> Iterator[Mended]:
    rows = mended.text.split("\n")
    here = min(error.lineno or 1, len(rows))
    above = [number for number in range(1, here) if rows[number - 1].strip()[:1] not in ("", "#")]
    for number in [here, *above[-1:]]:
        earlier = [rows[k - 1] for k in above if k < number]
        for row, slip in _rewordings(rows[number - 1], earlier) if number in lines else ():
            text = "\n".join([*rows[: number - 1], row, *rows[number:]])
            yield Mended(text, (*mended.slips, (number, slip)))


def _rewordings(row: str, earlier: list[str]) -> Iterator[tuple[str, str]]:
    for pattern, meant, slip in _REWORDINGS:
        for match in re.finditer(pattern, row):
            yield row[: match.start()] + match.expand(meant) + row[match.end() :], slip
    if first := re.match(r"\s*([A-Za-z]+)", row):
        for word in _KEYWORDS:
            if word != first[1] and sorted(word) == sorted(first[1].lower()):
                yield row.replace(first[1], word, 1), "keyword_spelling"
    yield from ((other, "bracket") for other in _balanced(row))
    margins = [line[: len(line) - len(line.lstrip())] for line in reversed(earlier)]
    if earlier and earlier[-1].partition("#")[0].rstrip().endswith(":"):
        margins = [margins[0] + next((m for m in reversed(margins) if m), "    ")]
    for margin in dict.fromkeys(margins):
        if margin + row.lstrip() != row:
            yield margin + row.lstrip(), "indentation"


def _balanced(row: str) -> Iterator[str]:
    code = row.partition("#")[0].rstrip()
    ends = [len(code.removesuffix(":").rstrip())]
    ends += [sign.start() for sign in re.finditer(r" *[-+*/%<>=!]+|[)\]]", code)][::-1]
    for opener, closer in _CLOSERS.items():
        if code.count(opener) > code.count(closer):
            yield from (row[:end] + closer + row[end:] for end in ends)
        elif code.count(opener) < code.count(closer):
            places = [k for k, sign in enumerate(code) if sign == closer]
            yield from (row[:k] + row[k + 1 :] for k in reversed(places))
    for quote in "'\"":
        if code.count(quote) % 2:
            yield from (row[:end] + quote + row[end:] for end in ends)
