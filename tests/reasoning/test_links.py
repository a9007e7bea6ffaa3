"""The link checker, against an evaluation that shares no code with it."""

import operator
import random
from collections import Counter
from fractions import Fraction
from math import factorial

import pytest

from recre.reasoning.chains import read_chain
from recre.reasoning.induction import read_induction
from recre.reasoning.links import Proven, Refuted, Undecided, examine

HOLDS = {"=": operator.eq, "<=": operator.le, ">=": operator.ge, "<": operator.lt, ">": operator.gt}
RANKS = [*range(1, 40), 61, 150, 301, 999, 1000, 1001, 2500]
MARGINS = [0, Fraction(1, 1000), 1, 7, 10**9]

# The table, then the same in Python: the next term, and the values that the hypothesis allows.
HANOI = {"first": "u(1) = 1", "recurrence": "u(n+1) = 2u(n) + 1", "claim": "u(n) = 2^n - 1"}
BOUNDED = {"first": "u(1) = 0", "recurrence": "u(n+1) = u(n)/2 + 1", "claim": "u(n) <= 2"}
GROWING = {"first": "u(1) = 3", "recurrence": "u(n+1) = 3u(n) - n", "claim": "u(n) > 2^n"}
WORLDS = [
    (HANOI, lambda n, u: 2 * u + 1, lambda n: [2**n - 1]),
    (BOUNDED, lambda n, u: u / 2 + 1, lambda n: [2 - margin for margin in MARGINS]),
    (GROWING, lambda n, u: 3 * u - n, lambda n: [2**n + margin for margin in MARGINS[1:]]),
]
ATOMS = {
    "n": lambda n, u, v: n,
    "1": lambda n, u, v: 1,
    "2": lambda n, u, v: 2,
    "1000": lambda n, u, v: 1000,
    "n^2": lambda n, u, v: n * n,
    "2^n": lambda n, u, v: 2**n,
    "2^(n+1)": lambda n, u, v: 2 ** (n + 1),
    "(1/2)^n": lambda n, u, v: Fraction(1, 2**n),
    "(-1)^n": lambda n, u, v: (-1) ** n,
    "n!": lambda n, u, v: factorial(n),
    "u(n)": lambda n, u, v: u,
    "u(n+1)": lambda n, u, v: v,
}
OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


def expression(rng, depth):
    if depth == 0:
        return rng.choice(list(ATOMS.items()))
    (left, one), (right, other) = (expression(rng, rng.randrange(depth)) for _ in "lr")
    sign = rng.choice("++--**/")
    return f"({left} {sign} {right})", lambda *at: OPERATIONS[sign](Fraction(one(*at)), other(*at))


def nearly(rng, text, value):
    """Random sides are seldom equal. These are, or are close."""
    extra, amount = expression(rng, 1)
    return rng.choice(
        [
            (f"{text} + {extra} - {extra}", lambda *at: value(*at) + amount(*at) - amount(*at)),
            (f"{text} * {extra} / {extra}", lambda *at: value(*at) * amount(*at) / amount(*at)),
            (f"{text} + {extra}", lambda *at: value(*at) + amount(*at)),
            expression(rng, 2),
        ]
    )


def fails_somewhere(left, relation, right, after, allowed):
    for n in RANKS:
        for u in map(Fraction, allowed(n)):
            try:
                if not HOLDS[relation](left(n, u, after(n, u)), right(n, u, after(n, u))):
                    return True
            except ZeroDivisionError:
                return True
    return False


@pytest.mark.parametrize(("table", "after", "allowed"), WORLDS)
def test_no_false_link_is_accepted_and_every_counter_example_is_one(table, after, allowed):
    rng, induction, found = random.Random(1883), read_induction(table), Counter()
    for _ in range(200):
        left, relation = expression(rng, 2), rng.choice(list(HOLDS))
        right = nearly(rng, *left)
        text = f"{left[0]} {relation} {right[0]}"
        finding = examine(*read_chain(text), induction)
        found[type(finding)] += 1
        if isinstance(finding, Proven):
            assert not fails_somewhere(left[1], relation, right[1], after, allowed), text
        elif isinstance(finding, Refuted) and None not in (finding.left, finding.right):
            n, u = finding.n, finding.supposed
            if u is None:
                u = Fraction(table["first"][-1])
                for rank in range(1, n):
                    u = after(rank, u)
            sides = [side(n, u, after(n, u)) for _, side in (left, right)]
            assert sides == [finding.left, finding.right] and not HOLDS[relation](*sides), text
    assert min(found[Proven], found[Refuted]) > 30 > found[Undecided]


@pytest.mark.parametrize(
    ("link", "facts"),
    [
        ("2(2^n - 1) + 1 = 2^(n+1) - 1", ()),
        ("u(n+1) = u(n) + 1 + u(n)", ("recurrence",)),
        ("2u(n) + 1 = 2×2ⁿ − 1", ("hypothesis",)),
        ("u_{n+1} = 2(2^n - 1) + 1", ("recurrence", "hypothesis")),
        ("(n+1)! >= 2^n", ()),
        ("2^(n+4) >= (n+4)^2", ()),
        ("1/(n+1) < 1/n", ()),
    ],
)
def test_a_link_is_proven_from_the_fewest_facts(link, facts):
    assert examine(*read_chain(link), read_induction(HANOI)) == Proven(facts)


@pytest.mark.parametrize(
    "link",
    ["n < 1000", "(n - 500)/(n - 500) = 1", "(n - 700)^2 > 0", "n^30 > 2^n - 2^100", "n^n >= 1"],
)
def test_what_holds_on_every_trial_is_not_accepted_for_that(link):
    assert examine(*read_chain(link), read_induction(HANOI)) == Undecided()


def test_a_true_link_that_the_hypothesis_does_not_give_is_shown_so():
    finding = examine(*read_chain("u(n) >= 0"), read_induction(BOUNDED))
    assert (finding.n, finding.supposed) == (1, -8)
