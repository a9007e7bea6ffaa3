"""Another answer is said to be at fault only once ours in its place has shown it."""

import pytest

from recre.checker.editors import Editors
from tests.submissions import activity_of, solution, submit, submit_file

LIGHTS = activity_of("lights-out")
GAME = """\
cree_fenetre(LARGEUR, HAUTEUR)
plateau = init_plateau(NB_CASES)
dessine_plateau(plateau)
while not gagne(plateau):
    ev = attend_ev()
    if type_ev(ev) == "Quitte":
        break
    if type_ev(ev) == "ClicGauche":
        i, j = pixel_vers_case(abscisse(ev), ordonnee(ev))
        for a, b in voisines(i, j):
            inverse(plateau, a, b)
        dessine_plateau(plateau)
ferme_fenetre()
"""
SETS_TO_ONE = "# Allumer\ndef inverse(plateau, i, j):\n    plateau[i][j] = 1\n"
BACKWARDS = "def deplace_1(x, y):\n    x.empile(y.depile())\n"


def before_the_game(**replaced):
    return [replaced.get(q.name, q.solution("fr")) for q in LIGHTS.questions[:-1]]


def play(game=GAME, **replaced):
    return submit("lights-out/partie", game, before_the_game(**replaced))


def all_that_is_said(result):
    return " ".join([result.message, *result.remarks])


def test_the_game_is_right_to_begin_with():
    assert play().status == "passed"


@pytest.mark.parametrize(
    "change",
    [
        ("inverse(plateau, a, b)", "plateau = inverse(plateau, a, b)"),
        ("while not gagne(plateau):", "gagne = gagne(plateau)\nwhile not gagne(plateau):"),
        ("while not gagne(plateau):", "gagne = False\nwhile not gagne(plateau):"),
        ("inverse(plateau, a, b)", "inverse(plateau, a, b + 9)"),
    ],
)
def test_a_right_function_that_is_misused_is_not_blamed(change):
    result = play(GAME.replace(*change))
    assert result.status != "passed" and result.mistake != "faulty_function"
    assert "question" not in all_that_is_said(result)


def test_a_wrong_call_to_a_right_earlier_function_is_the_callers():
    call = "def deplace_n(n, x, y, z):\n    deplace_1(n, y)\n"
    result = submit("hanoi/deplace_n", call, [solution("hanoi/deplace_1"), ""])
    assert result.line == 2 and "question" not in all_that_is_said(result)


def test_a_wrong_function_is_named_with_its_question_and_its_line():
    result = play(inverse=SETS_TO_ONE)
    assert (result.mistake, result.line) == ("faulty_function", None)
    assert "`inverse` do (question 5 “" in result.message
    assert result.message.endswith("”, line 3)?")


def test_in_one_file_the_line_is_the_files():
    text = "\n".join([*before_the_game(inverse=SETS_TO_ONE), GAME])
    result = submit_file("lights-out", text)["partie"]
    assert result.mistake == "faulty_function" and "question 5" in result.message
    assert text.split("\n")[result.line - 1] in SETS_TO_ONE.split("\n")[1:3]


def test_a_wrong_function_is_not_blamed_for_what_ours_would_not_mend():
    result = play(GAME.replace("break", "pass"), gagne="def gagne(p):\n    return False\n")
    assert result.status != "passed" and result.mistake != "faulty_function"


def test_of_two_wrong_functions_the_one_that_breaks_the_game_is_named():
    only_five = "def init_plateau(n):\n    return [[0] * 5 for _ in range(5)]\n"
    assert "your `inverse`" in play(init_plateau=only_five, inverse=SETS_TO_ONE).message


@pytest.mark.parametrize(
    "broken",
    ["\ndef inverse(plateau, i, j)\n    pass\n", "\ndf inverse(plateau, i, j):\n    pass\n"],
)
def test_a_syntax_error_in_an_earlier_answer_gives_its_question_and_line(broken):
    result = play(inverse=broken)
    assert (result.status, result.line, result.counts_as_try) == ("error", None, False)
    assert "question 5" in result.message and "Line 2:" in result.message


def test_an_earlier_answers_tests_do_not_reach_the_game():
    drawing = solution("lights-out/dessine_plateau") + "\n# Tests\nNB_CASES = 3\nplateau = [[1]]\n"
    assert play(dessine_plateau=drawing).status == "passed"
    forgetful = play(GAME.replace("plateau = init_plateau(NB_CASES)", ""), dessine_plateau=drawing)
    assert forgetful.status == "error" and "`plateau`" in forgetful.message


def test_a_function_written_under_the_tests_is_said_to_be_there():
    result = play(inverse="# test\n" + solution("lights-out/inverse"))
    assert result.status == "missing"
    assert "under the `# Tests` line (question 5" in result.message


def test_a_heading_inside_a_string_hides_nothing():
    note = '"""\n# Tests\n"""\n'
    assert play(inverse=note + solution("lights-out/inverse")).status == "passed"


def test_an_answer_that_passes_with_ours_names_the_function_that_spoilt_it():
    result = submit("hanoi/deplace_2", solution("hanoi/deplace_2"), [BACKWARDS])
    [remark] = result.remarks
    assert result.status == "passed" and "yours made it fail" in remark and "question 1" in remark


def test_an_answer_that_fails_just_the_same_with_ours_blames_nothing():
    shared_rows = "def init_plateau(n):\n    return [[0] * n] * n\n"
    wrong = "def voisines(i, j):\n    return init_plateau(5)[i]\n"
    result = submit("lights-out/voisines", wrong, [shared_rows, "", ""])
    assert result.status == "failed" and not result.remarks


def test_a_change_to_a_section_goes_back_into_the_whole_file():
    whole = "# a\nx = 1\n# b\ny = 2\n#| print(y)\n# c\nz = 3\n"
    editors = Editors("\n\n\ny = 2\nprint(y)\n")
    mended = editors.in_whole(whole, "\n\n\nw = 0\ny = 5\nprint(y)\n")
    assert mended == whole.replace("y = 2", "w = 0\ny = 5")
