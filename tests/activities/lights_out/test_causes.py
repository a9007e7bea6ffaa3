"""What the six functions are told: a true headline, the cause, and a line that is at fault."""

import doctest

import pytest

from recre.text import LANGUAGES
from tests.submissions import activity_of, question_of, solution, submit

FUNCTIONS = activity_of("lights-out/partie").questions[:-1]
DRAWING = """
def dessine_plateau(plateau):
    efface_tout()
    cote = 80
    for i in range(5):
        for j in range(5):
            teinte = "red" if plateau[i][j] else "white"
            rectangle(j * cote, i * cote, (j + 1) * cote, (i + 1) * cote, "black", teinte)
"""
WRONG = [
    (
        "sets_without_flipping",
        """
def inverse(plateau, i, j):
    plateau[i][j] = 1 - plateau[i][j]
    for k, m in voisines(i, j):
        if (k, m) != (i, j):
            plateau[k][m] = 1  # here
""",
    ),
    (
        "not_zero_or_one",
        """
def inverse(plateau, i, j):
    if plateau[i][j] == 0:
        plateau[i][j] = 1
    else:
        plateau[i][j] = -1  # here
""",
    ),
    (
        "true_division",
        """
def cote():
    return LARGEUR / NB_CASES  # here
def pixel_vers_case(x, y):
    return y // cote(), x // cote()
""",
    ),
    (
        "true_division",
        """
PAS = HAUTEUR / NB_CASES  # here
def pixel_vers_case(x, y):
    return int(y / PAS), x // PAS
""",
    ),
    (
        "true_division",
        """
def pixel_vers_case(x, y):
    i = y / 80
    j = x / 80  # here
    return int(i), j
""",
    ),
    (
        "fixed_size",
        """
def gagne(plateau):
    allumees = [plateau[i][j] for i in range(5) for j in range(5)]  # here
    return sum(allumees) == 24
""",
    ),
    (
        "fixed_size",
        """
def init_plateau(n):
    return [[1] * 5 for _ in range(5)]  # here
""",
    ),
    (
        "print_for_return",
        """
def gagne(plateau):
    if any(0 in ligne for ligne in plateau):
        print(False)
    else:
        print(True)  # here
""",
    ),
    ("wrong_drawing_size", DRAWING.replace("= 80", "= 100  # here")),
    ("wrong_drawing_size", DRAWING.replace("= 80", "= 500 // 5  # here")),
    ("wrong_drawing_size", DRAWING.replace("= 80", "= 50  # here")),
    ("erased_drawing", DRAWING + "    efface_tout()  # here\n"),
    (
        "erased_drawing",
        DRAWING.replace("  teinte =", "  efface_tout()  # here\n            teinte ="),
    ),
]


@pytest.mark.parametrize(("mistake", "source"), WRONG)
def test_a_cause_is_named_at_a_line_that_is_wrong(mistake, source):
    [question] = [question for question in FUNCTIONS if f"def {question.name}(" in source]
    result = submit(question.id, source)
    assert result.mistake == mistake, result.message
    assert source.strip().splitlines()[result.line - 1].endswith("# here")


def test_a_drawing_of_the_wrong_size_is_given_both_sizes():
    message = submit("lights-out/dessine_plateau", DRAWING.replace("= 80", "= 100")).message
    assert "500 × 500" in message and "400 × 400" in message


@pytest.mark.parametrize("question", FUNCTIONS, ids=lambda question: question.name)
def test_only_the_statements_reading_is_called_right(question):
    ours, *others = (submit(question.id, reading) for reading in question.readings())
    assert "accepted" not in ours.message
    assert all(r.status == "passed" and "parts from the statement" in r.message for r in others)


def test_the_fixed_size_of_an_earlier_answer_is_not_put_on_this_one():
    neighbours = solution("lights-out/voisines").replace("NB_CASES", "5")
    source = "def inverse(p, i, j):\n    for k, m in voisines(i, j):\n        p[k][m] ^= 1\n"
    remarks = submit("lights-out/inverse", source, [neighbours]).remarks
    assert len(remarks) == 1 and "this size" not in remarks[0]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("question", FUNCTIONS[:-1], ids=lambda question: question.name)
def test_the_solution_passes_the_starters_doctests(question, language):
    variables = {"LARGEUR": 400, "HAUTEUR": 400, "NB_CASES": 5}
    exec(question.solution(language), variables)
    docstring = question.starter(language).split('"""')[1]
    test = doctest.DocTestParser().get_doctest(docstring, variables, question.name, None, 0)
    failed, tried = doctest.DocTestRunner().run(test)
    assert failed == 0 and tried >= 2


@pytest.mark.parametrize("question", FUNCTIONS, ids=lambda question: question.name)
def test_a_starter_from_before_the_doctests_is_unanswered(question):
    header, _, rest = question.starter("fr").split('"""')
    result = submit(question.id, header + rest.lstrip())
    assert (result.status, result.counts_as_try) == ("missing", False)


def test_a_slip_under_a_docstring_is_not_blamed_on_its_prompts():
    source = question_of("lights-out/gagne").starter("en").replace("    ...", "    if plateau")
    result = submit("lights-out/gagne", source)
    assert source.splitlines()[result.line - 1] == "    if plateau"
    assert not result.remarks


def test_the_loop_in_the_last_hint_plays_a_game():
    earlier = [question.solution("fr") for question in FUNCTIONS]
    for language in LANGUAGES:
        loop = question_of("lights-out/partie").hints(language)[-1].split("```")[1]
        assert submit("lights-out/partie", loop.removeprefix("python"), earlier).status == "passed"
