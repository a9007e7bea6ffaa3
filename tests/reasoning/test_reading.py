"""Calculations and prose as first-year students type them, with their usual errors."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from recre.reasoning.formula import Unusable
from recre.reasoning.induction import read_induction
from recre.reasoning.link_feedback import explain_link
from recre.reasoning.passage import pieces_of
from recre.reasoning.reading import MOST_LINKS, judge, read

HANOI = {"first": "m(1) = 1", "recurrence": "m(n+1) = 2m(n) + 1", "claim": "m(n) = 2^n - 1"}
SQUARES = {"sum": "k^2", "claim": "S(n) = n(n+1)(2n+1)/6"}
ODD = {"sum": "2k+1", "start": 0, "claim": "S_n = (n+1)^2"}
FACTORIALS = {"sum": "k × k!", "claim": "S(n) = (n+1)! - 1"}
TELESCOPING = {"sum": "1/(k(k+1))", "claim": "S(n) = n/(n+1)"}
BOUNDED = {"first": "u_0 = 0", "recurrence": "u_n = u_(n-1)/2 + 1", "claim": "u_n < 2"}
INVERSES = {"sum": "1/k^2", "claim": "S(n) <= 2 - 1/n"}


def found(table, text, is_prose=False):
    induction = table and read_induction(table)
    links, progress = judge(read(text, induction), induction, is_prose=is_prose)
    return [type(link.outcome).__name__ for link in links], progress


@pytest.mark.parametrize(
    ("table", "text"),
    [
        (HANOI, "m(n+1) = 2m(n)+1 = 2(2^n-1)+1 = 2^(n+1)-2+1 = 2^(n+1)-1"),
        (HANOI, "m_n+1 = 2m_n + 1\n= 2 x (2ⁿ − 1) + 1 (HR)\n= 2ⁿ⁺¹ − 1"),
        (HANOI, r"$m_{n+1} = 2 \times (2^n - 1) + 1 = 2^{n+1} - 1$"),
        (
            HANOI,
            "On a m(n+1) = 2m(n) + 1.\nOr m(n) = 2^n - 1, "
            "donc m(n+1) = 2(2^n - 1) + 1 = 2^(n+1) - 1.",
        ),
        (HANOI, "m(n+1) = 2m(n) + 1 = 2*2^n - 1\ndonc m(n+1) = 2^(n+1) - 1"),
        (HANOI, "2^(n+1) - 1 = 2(2^n - 1) + 1 = 2m(n) + 1 = m(n+1)"),
        (HANOI, "m(n+1) - (2^(n+1) - 1) = 2m(n) + 2 - 2^(n+1) = 0"),
        (SQUARES, "S(n+1) = S(n) + (n+1)^2 = n(n+1)(2n+1)/6 + (n+1)^2 = (n+1)(n+2)(2n+3)/6"),
        (
            SQUARES,
            "S(n+1) = n(n+1)(2n+1)/6 + (n+1)² = (n+1)(2n²+7n+6)/6\n"
            "(n+2)(n+1)(2(n+1)+1)/6 = (n+1)(2n²+7n+6)/6",
        ),
        (BOUNDED, "u(n+1) = u(n)/2 + 1 < 2/2 + 1 = 2"),
        (BOUNDED, "un < 2 donc un/2 + 1 < 2 donc un+1 < 2"),
        (
            INVERSES,
            "S(n+1) = S(n) + 1/(n+1)^2 <= 2 - 1/n + 1/(n+1)^2 "
            "<= 2 - 1/n + 1/(n(n+1)) = 2 - 1/(n+1)",
        ),
    ],
)
def test_a_right_calculation_reaches_the_goal(table, text):
    outcomes, progress = found(table, text)
    assert set(outcomes) <= {"Proven", "Restated"} and progress == "reached", outcomes


@pytest.mark.parametrize("table", [HANOI, SQUARES, ODD, FACTORIALS, TELESCOPING, BOUNDED, INVERSES])
def test_the_step_that_we_work_out_for_a_teacher_is_right(table):
    induction = read_induction(table)
    assert found(table, "\n".join(induction.worked_step())) == (["Proven"] * 3, "reached")
    assert read_induction(induction.to_table()).goal == induction.goal


@pytest.mark.parametrize(
    ("table", "text", "outcomes"),
    [
        (HANOI, "m(n+1) = 2^(n+1) - 1", ["Circular"]),
        (HANOI, "m(n+1) = 2*2^n - 1 = 2^(n+1) - 1", ["Circular", "Proven"]),
        (HANOI, "m(n+1) + 1 = 2^(n+1)", ["Circular"]),
        (HANOI, "m(n) = 2^n - 1 donc m(n+1) = 2^(n+1) - 1", ["Proven", "Circular"]),
        (SQUARES, "S(n) = n(n+1)(2n+1)/6\nS(n+1) = (n+1)(n+2)(2n+3)/6", ["Proven", "Circular"]),
        (BOUNDED, "u(n+1) < 2", ["Circular"]),
        (HANOI, "m(n+1) = 2m(n) + 1 = 2*2^n - 1 + 1", ["Proven", "Refuted"]),
        (HANOI, "m(n+1) = 2(2^n - 1) + 1 = 4^n - 1", ["Proven", "Refuted"]),
        (HANOI, "m(n+1) = m(n) + 1", ["Refuted"]),
        (SQUARES, "S(n+1) = S(n) + n^2", ["Refuted"]),
        (HANOI, "m(n+1) = 2u(n) + 1 = sqrt(n)", ["Unread", "Unread"]),
    ],
)
def test_the_usual_errors_are_told_apart(table, text, outcomes):
    assert found(table, text)[0] == outcomes
    assert found(table, text)[1] != "reached"


@pytest.mark.parametrize(
    ("table", "text", "progress"),
    [
        (HANOI, "m(n+1) = 2m(n) + 1", "not_reached"),
        (HANOI, "2(2^n - 1) + 1 = 2^(n+1) - 1", "not_reached"),
        (HANOI, "m(n+1) = 2m(n) + 1 = 2(2^n - 1) + 1", "other_form"),
        (HANOI, "m(n+1) >= 2m(n) + 1 = 2^(n+1) - 1", "too_weak"),
        (BOUNDED, "u(n+1) = u(n)/2 + 1 <= 2", "too_weak"),
        (HANOI, "m(n+1) <= 2m(n) + 5 >= 2^(n+1) - 1", "not_reached"),
    ],
)
def test_true_links_may_fall_short(table, text, progress):
    outcomes, reached = found(table, text)
    assert set(outcomes) == {"Proven"} and reached == progress


def test_the_first_n_that_refutes_is_given():
    induction = read_induction(HANOI)
    [link], _ = judge(read("2*2^n = 4^n", induction), induction, is_prose=False)
    said = explain_link(link.outcome, induction).message.text("en")
    assert said == "It is false for n = 2: the left side is 8, and the right side is 16."


def test_prose_claims_only_what_it_calculates():
    text = """Montrons par récurrence que, pour tout n ≥ 1, on a m(n) = 2^n - 1.
Initialisation : pour n = 1, 2^n - 1 = 1 et m(1) = 1, donc P(1) est vraie.
Hérédité : soit n >= 1, supposons P(n). Montrons que m(n+1) = 2^(n+1) - 1.
Il y a 2 fois m(n) coups et un de plus, c'est-à-dire m(n+1) = 2m(n) + 1 = 2^(n+1) - 1 (CQFD)."""
    outcomes, progress = found(HANOI, text, is_prose=True)
    assert outcomes == ["Announced", "Proven", "Proven", "Announced", "Proven", "Proven"]
    assert progress == "reached"


@pytest.mark.parametrize(
    "text", ["Modulo 2, on a 1 + 1 = 0.", "Notons N = 12.", "m(n+1) >= 2m(n) + 1"]
)
def test_nothing_is_called_false_for_want_of_knowing_what_it_means(text):
    assert set(found(None, text, is_prose=True)[0]) <= {"Unread", "Undecided"}


@given(
    st.lists(st.sampled_from([*"nma2()^=+<-.,' \n", "on ", "donc ", "un", "\\le ", "é"])).map(
        "".join
    )
)
def test_any_text_is_kept_whole_and_judged_without_crashing(text):
    for line in text.split("\n"):
        assert "".join(piece.text for piece in pieces_of(line)).split() == line.split()
    found(HANOI, text, is_prose=True)


def test_a_calculation_may_be_long_up_to_the_limit():
    steps = "".join(f"\n= 2m(n) + {k + 1} - {k}" for k in range(MOST_LINKS - 1))
    assert found(HANOI, f"m(n+1){steps} = 2^(n+1) - 1")[1] == "reached"
    with pytest.raises(Unusable, match="more than 200"):
        found(HANOI, f"m(n+1){steps} = 0 = 0")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"claim": "m(n) = 2^n"}, "false at the very first rank"),
        ({"claim": "2^n - 1"}, "single equality"),
        ({"recurrence": "m(n+2) = m(n+1) + m(n)"}, "from n and `m(n)` only"),
        ({"first": None}, "`first` is missing"),
    ],
)
def test_a_teachers_slip_is_named(change, cause):
    with pytest.raises(Unusable) as refusal:
        read_induction(HANOI | change)
    assert cause in str(refusal.value)
