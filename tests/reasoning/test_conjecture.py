import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from recre.reasoning.conjecture import read_closed_form, read_recurrence, refute
from recre.reasoning.feedback import explain_counter_example
from recre.reasoning.formula import Unusable
from recre.reasoning.parser import parse

SEQUENCE = parse("2^n - 1")

CLOSED_FORMS = [
    *["2^n-1", "2**n - 1", "2×2ⁿ⁻¹ − 1", "2ⁿ−1", "2ˆn – 1", "-1 + 2^N", "(2^n) - 1", "2^n - 1."],
    *["2^{n}-1", r"$2 \times 2^{n-1} - 1$", r"\frac{2^{n+1}-2}{2}", r"\left(2^n\right)-1"],
    *["2x2^(n-1)-1", "2·2^(n-1) - 1", "2(2^(n-1)) - 1", "0,5×2^(n+1)-1", "0.5*2^(n+1)-1"],
    *["pow(2, n) - 1", "pow(2,n)-1", "math.pow(2, n) - 1", "2 puissance n - 1", "(1 << n) - 1"],
    *["m(n) = 2^n - 1", "m_n=2^n-1", "uₙ = 2ⁿ − 1", "Un = 2^n-1", "m[n] == 2**n-1", "m = 2^n-1"],
    *["x_n = 2^n - 1", "2^n - 1 = m(n)", "m(n+1) = 2^(n+1) - 1", "m(n-1) = 2^(n-1) - 1"],
    *["∀n ≥ 1, m(n) = 2^n - 1", "m(n) = 2^n - 1 pour tout n >= 1", "∀ n ∈ ℕ*, uₙ = 2ⁿ − 1"],
    *["(1 - 2^n)/(1 - 2)", "(4^n - 1)/(2^n + 1)", "4^(n/2) - 1", "(1/2)^-n - 1", "6^n/3^n - 1"],
    *["2^n - (n+1)^2 + n(n+2)", "2^n - 3!/6", "2\u00a0^\u200bn\u202f-\t1", "２^𝑛 － １", "= 2^n-1"],
    *["coups(n) = 2^n - 1", "u_n+1 = 2^(n+1) - 1", "m(n) = 2^n - 1, n ≥ 1"],
    *["2.2^(n-1) - 1", "0.5^-n - 1", "2ⁿ-1 (n≥1)", "n ↦ 2^n - 1", "2^n − 1 coups"],
    *["2^n - 1, avec n le nombre de disques", "2^n - 1 avec n > 0"],
]
RECURRENCES = [
    *["m(n+1) = 2m(n) + 1", "m(n) = 2*m(n-1) + 1", "u_{n+1} = 2u_n + 1", "uₙ₊₁ = 2uₙ + 1"],
    *["mₙ = 2×mₙ₋₁ + 1", "M[n+1]=1+M[n]*2", "m(n+1) = m(n) + 1 + m(n)", "2m(n) + 1 = m(n+1)"],
    *["2m(n)+1", "2u_(n-1) + 1", "m(n+1) = 2 x m(n) + 1", "m(n+1) = 2.m(n) + 1", "2xUn+1"],
    *["u_n+1 = 2u_n+1", "Un+1=2Un+1", "un = 2un-1 + 1", "u_n=2u_n-1+1", "x(n+1) = 2x(n) + 1"],
    *["m(n+1) + 1 = 2(m(n) + 1)", "m_n+1 = 2(m_{n-1}+1)", "m(n+1) - m(n) = 2^n"],
    *["m(n+2) = 3m(n+1) - 2m(n)", "m(n) = (m(n+1) - 1)/2", "(m(n+1)+1)/(m(n)+1) = 2"],
    *["m(1) = 1 et m(n+1) = 2m(n) + 1", "u₁ = 1 et, pour n ≥ 1, uₙ₊₁ = 2×uₙ + 1"],
    *["m(n+1)=2m(n)+1; m(0)=0", "u1=1,un+1=2un+1", "hanoi(n) = 2*hanoi(n-1) + 1"],
]


@pytest.mark.parametrize("text", CLOSED_FORMS)
def test_any_way_of_writing_the_closed_form_is_accepted(text):
    assert refute(read_closed_form(text), SEQUENCE) is None


@pytest.mark.parametrize("text", RECURRENCES)
def test_any_way_of_writing_the_recurrence_is_accepted(text):
    assert refute(read_recurrence(text), SEQUENCE) is None


@pytest.mark.parametrize(
    ("read", "text", "expected"),
    [
        (read_closed_form, "2n - 1", "For n = 3, your formula gives m(3) = 5, but m(3) is 7."),
        (read_closed_form, "2^(n-1)", "For n = 2, your formula gives m(2) = 2, but m(2) is 3."),
        (read_closed_form, "n² - n + 1", "For n = 4, your formula gives m(4) = 13"),
        (read_closed_form, "(n³-3n²+8n-3)/3", "For n = 5, your formula gives m(5) = 29"),
        (read_closed_form, "-2^n/3", "m(1) = −2/3"),
        (read_closed_form, "n!", "For n = 2"),
        (read_closed_form, "9^99", "a number of over 40 digits"),
        (read_closed_form, "(2^n-1)(n-7)/(n-7)", "For n = 7, your formula has no value."),
        (read_recurrence, "u(n+1) = 3u(n)", "For n = 2, your formula gives u(3) = 9"),
        (read_recurrence, "m(n) = 2m(n-1)", "For n = 2, your formula gives m(2) = 2"),
        (read_recurrence, "m(n+1) - m(n) = 2n", "For n = 3, the left side is 8 and the right"),
        (read_recurrence, "m(1) = 2, m(n+1) = 2m(n) + 1", "m(1) = 2, but m(1) is 1."),
    ],
)
def test_a_wrong_formula_gets_the_first_n_where_it_fails(read, text, expected):
    assert expected in explain_counter_example(refute(read(text), SEQUENCE)).text("en")


@given(st.integers(1, 25))
def test_agreeing_on_the_first_values_is_not_enough(count):
    vanishing = "".join(f"(n-{root})" for root in range(1, count + 1))
    assert refute(read_closed_form(f"2^n - 1 + {vanishing}"), SEQUENCE).n == count + 1


def test_passing_every_trial_is_not_enough(monkeypatch):
    monkeypatch.setattr("recre.reasoning.conjecture.TRIALS", 3)
    with pytest.raises(Unusable, match="works up to n = 3, but not for every n"):
        refute(read_closed_form("n^2 - n + 1"), SEQUENCE)


@pytest.mark.parametrize(
    ("read", "text", "reason"),
    [
        (read_closed_form, "2^n - 1 + 0^((n-5000)^2)", "undecided"),
        (read_closed_form, "9^9^9^9", "too_large"),
        (read_closed_form, "(9^9)!", "too_large"),
        (read_closed_form, "2^(1/9^99)", "too_large"),
        (read_closed_form, "m(n + 9^9^9^9) = 1", "too_large"),
        (read_closed_form, "2^n - 1 + 0(n+2^n+3^n+5^n)^9", "undecided"),
        (read_closed_form, "1+" * 200, "too_long"),
        (read_closed_form, "(" * 90 + "n" + ")" * 90, "too_deep"),
        (read_closed_form, "-" * 190 + "n", "too_deep"),
        (read_closed_form, "__import__('os').getcwd()", "words"),
        (read_closed_form, "exit", "words"),
        (read_closed_form, "  ", "empty"),
        (read_closed_form, "2^(n - 1", "brackets"),
        (read_closed_form, "2^n -", "unfinished"),
        (read_closed_form, "2^n 1", "unexpected"),
        (read_closed_form, "2^k - 1", "unknown_name"),
        (read_closed_form, "2^(n/2)", "irrational"),
        (read_closed_form, "1 + 2 + ... + 2^(n-1)", "sum"),
        (read_closed_form, "m(n) >= 2^n - 1", "inequality"),
        (read_closed_form, "m(n)", "not_closed"),
        (read_closed_form, "2m(n-1) + 1", "not_closed"),
        (read_closed_form, "2^n - 1 = 2^n - 1", "not_closed"),
        (read_closed_form, "m(3) = 7", "index"),
        (read_closed_form, "2^n - 1; 2n - 1", "several"),
        (read_recurrence, "2^n - 1", "not_recurrence"),
        (read_recurrence, "m(n+1) = 2^(n+1) - 1", "not_recurrence"),
        (read_recurrence, "u(n+1) = 2m(n) + 1", "two_sequences"),
        (read_recurrence, "m(2n) = m(n)(m(n) + 2)", "index"),
        (read_recurrence, "m(n+1) + m(n) = m(n) + m(n+1)", "says_nothing"),
        (read_recurrence, "m(n+1) = 2^(n+1) - 1 + 0m(n)", "says_nothing"),
    ],
)
def test_what_cannot_be_judged_is_refused_with_its_cause(read, text, reason):
    with pytest.raises(Unusable) as refusal:
        refute(read(text), SEQUENCE)
    assert refusal.value.reason == reason
    assert refusal.value.message.text("fr") != refusal.value.message.text("en")


PIECES = [*"0129n+-*/^!()=,;._ xmuⁿ⁻¹ₙ₊₁é٣", "m(n)", "m(n+1)", "m(1)", "2^n", "pow(", "(1/0)"]


@settings(max_examples=1000)
@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join))
def test_anything_typed_is_judged_or_refused(text):
    for read in (read_closed_form, read_recurrence):
        try:
            conjecture = read(text)
            example = refute(conjecture, SEQUENCE)
        except Unusable as refusal:
            assert refusal.message.text("fr")
        else:
            assert "=" in conjecture.to_tex()
            assert example is None or f"n = {example.n}" in explain_counter_example(example).text(
                "fr"
            )


@pytest.mark.parametrize(
    ("text", "tex"),
    [
        ("2^n-1", "m(n) = 2^{n} - 1"),
        ("2^(n-1)", "m(n) = 2^{n - 1}"),
        ("(-2)^n", r"m(n) = \left(-2\right)^{n}"),
        ("uₙ = 1-(n+1)/2n", r"u(n) = 1 - \frac{n + 1}{2} \times n"),
    ],
)
def test_the_reading_is_shown_back(text, tex):
    assert read_closed_form(text).to_tex() == tex
