import json

import pytest

from recre.checker.judge import judge
from recre.checker.results import Job
from recre.exercises.proofs import sheet_of
from recre.reasoning.blanks import Choice
from recre.reasoning.formula import to_text
from tests.submissions import activity_of, question_of, submit

CALCULATION = "m(n+1) = 2m(n) + 1 = 2(2^n - 1) + 1 = 2^(n+1) - 1"


def answer(name, value):
    return f"preuve_{name.partition('/')[2]} = {json.dumps(value)}"


def hand_in(name, value):
    return submit(name, answer(name, value))


def right_blanks(name):
    blanks = sheet_of(question_of(name)).blanks.items()
    return {key: b.answer if isinstance(b, Choice) else to_text(b.answer) for key, b in blanks}


def complete(name, **changes):
    name = f"hanoi-proof/{name}"
    return hand_in(name, {"niveau": "complete", "trous": right_blanks(name) | changes})


@pytest.mark.parametrize(
    ("name", "order"),
    [
        ("hanoi-proof/existence", "HECKBJGA"),
        ("hanoi-proof/formule", "KHIFCBAE"),
        ("lights-out-proof/chasse", "GCHEIAD"),
    ],
)
def test_interleaved_blocks_do_not_get_full_marks(name, order):
    result = hand_in(name, order)
    assert (result.status, result.mistake) == ("failed", "interleaved") and result.score <= 0.75


@pytest.mark.parametrize(
    ("name", "order"),
    [
        ("hanoi-proof/existence", "HJECKBGA"),
        ("hanoi-proof/existence", "HCEKBGJA"),
        ("hanoi-proof/formule", "KBHFICAE"),
        ("lights-out-proof/chasse", "CGEIAHD"),
    ],
)
def test_a_general_fact_may_stand_in_or_around_a_block(name, order):
    assert hand_in(name, order).status == "passed"


def test_a_student_who_has_the_base_case_is_not_asked_for_it():
    result = hand_in("hanoi-proof/existence", "HCJEKBGF")
    assert result.mistake is None and "without using the base case" in result.message


@pytest.mark.parametrize("name", ["existence", "minoration", "formule"])
def test_one_way_to_fill_each_choice_passes(name):
    assert complete(name).status == "passed"
    for key, blank in sheet_of(question_of(f"hanoi-proof/{name}")).blanks.items():
        for option in blank.mistakes.keys() - {blank.answer} if isinstance(blank, Choice) else ():
            result = complete(name, **{key: option})
            assert result.mistake and list(result.verdicts.values()).count(False) == 1


@pytest.mark.parametrize("total", ["m(n) + 1 + m(n)", "1+2×mₙ", "2(m_n + 1) - 1"])
def test_any_equivalent_formula_passes(total):
    assert complete("minoration", total=total).status == "passed"


@pytest.mark.parametrize(
    ("total", "said"),
    [
        ("2m(n)", "Blank 8. For n = 1, your expression is 2, but it should be 3."),
        ("2n + 1", "Blank 8. For n = 2, your expression is 5, but it should be 7."),
        ("2^(n+1) - 1", "Blank 8. Your expression takes the right values, but"),
    ],
)
def test_a_wrong_formula_is_shown_failing(total, said):
    result = complete("minoration", total=total)
    assert result.message.startswith(said) and result.score == 7 / 8


def test_wrong_pegs_are_played_out():
    assert "The 4th move puts a disc on a smaller one" in complete("existence", to1="j").message


def test_words_that_cannot_be_read_cost_no_try_and_are_flagged():
    result = complete("minoration", total="le double plus un")
    assert "cannot read these words" in result.message
    assert (result.counts_as_try, result.review["rubric"]) == (False, [])
    assert result.review["text"].endswith(") le double plus un")


@pytest.mark.parametrize(
    ("text", "status", "is_try", "said"),
    [
        (CALCULATION, "passed", True, "the inductive step is proved"),
        (
            "m(n+1) = 2m(n) + 1\n= 2^n + 1 = 0",
            "failed",
            True,
            "2 of your text, link `= 2^n + 1`",
        ),
        ("m(n+1) = 2^(n+1) - 1", "failed", True, "circular"),
        (CALCULATION + " <= n^n + 9", "failed", False, "neither prove nor refute"),
        ("je ne sais pas", "error", False, "No equality"),
    ],
)
def test_a_calculation_is_judged_at_its_first_faulty_link(text, status, is_try, said):
    result = hand_in("hanoi-proof/formule", {"niveau": "calculate", "calcul": text.split("\n")})
    assert (result.status, result.counts_as_try) == (status, is_try) and said in result.message


def test_prose_goes_to_the_teacher_with_its_rubric():
    text = "Par récurrence, <b>car</b> 2(2^n - 1) + 1 = 4^n - 1."
    result = hand_in("hanoi-proof/formule", {"niveau": "write", "redaction": text})
    assert (result.status, result.score, result.review["text"]) == ("unmarked", 0, text)
    assert sum(line["points"] for line in result.review["rubric"]) == 9
    assert "false for n = 2" in result.remarks[0]


def test_only_the_level_asked_counts_and_a_further_one_is_noted():
    result = hand_in(
        "hanoi-proof/formule", {"niveau": "order", "ordre": "K", "calcul": CALCULATION}
    )
    assert result.score == 1 / 8 and "“Calculate” was also done" in result.remarks[-1]


@pytest.mark.parametrize(
    ("imposed", "statuses"),
    [
        (None, ["passed", "passed"]),
        ("calculate", ["missing", "missing"]),
        ("order", ["passed"] * 2),
    ],
)
def test_an_old_answer_keeps_its_grade_unless_the_teacher_imposes_a_level(imposed, statuses):
    names = ["hanoi-proof/existence", "hanoi-proof/formule"]
    text = "\n".join(question_of(name).solution("fr") for name in names)
    job = Job(str(activity_of(names[0]).folder), text, names, "en", proof_level=imposed)
    assert [result.status for result in judge(job)] == statuses
