"""Proves that an expanded formula keeps its sign for every n, where that can be done.

Of the monomials c · nᵈ · bⁿ · n!ʲ, one outgrows the others. From the first n where it outweighs
all the negative ones, and where none of them gains on it any more, the sum is positive for good.
The values before that n are computed one by one. A failure to prove says nothing.
"""

from collections import Counter, defaultdict
from fractions import Fraction
from math import factorial
from typing import NamedTuple

from recre.reasoning.algebra import FACTORIAL, Quotient, Sum

LAST_RANK = 300
"""How far the values are computed, while waiting for one monomial to outweigh the others."""

# Unknown numbers whose sign is known. Any other may be of either sign.
POSITIVE, NOT_NEGATIVE = "positive", "not negative"


class _Growth(NamedTuple):
    """In the order that decides which of two grows faster."""

    factorials: int
    base: Fraction
    degree: int

    def at(self, n: int) -> Fraction:
        return Fraction(factorial(n) ** self.factorials * n**self.degree) * self.base**n

    def size(self) -> "_Growth":
        return self._replace(base=abs(self.base))


_Sequence = dict[_Growth, Fraction]


def is_positive(quotient: Quotient, start: int, *, strictly: bool) -> bool:
    """Whether it is proven to be so for every n from `start` on, whatever its unknowns."""
    return any(
        _sum_is_positive(quotient.below, sign, start, strictly=True)
        and _sum_is_positive(quotient.above, sign, start, strictly=strictly)
        for sign in (1, -1)
    )


def is_never_zero(quotient: Quotient, start: int) -> bool:
    return all(
        any(_sum_is_positive(part, sign, start, strictly=True) for sign in (1, -1))
        for part in quotient
    )


def _sum_is_positive(terms: Sum, sign: int, start: int, *, strictly: bool) -> bool:
    """It is enough that each product of unknowns, and the sequence that multiplies it, be so."""
    sequences: defaultdict[tuple[str, ...], _Sequence] = defaultdict(dict)
    for (degree, base, unknowns), coefficient in terms.items():
        others = tuple(name for name in unknowns if name != FACTORIAL)
        sequences[others][_Growth(len(unknowns) - len(others), base, degree)] = sign * coefficient
    for unknowns, sequence in sequences.items():
        odd = {name for name, power in Counter(unknowns).items() if power % 2}
        if odd - {POSITIVE, NOT_NEGATIVE} or not _stays_positive(sequence, start, strictly=False):
            return False
    return not strictly or any(
        set(unknowns) <= {POSITIVE} and _stays_positive(sequence, start, strictly=True)
        for unknowns, sequence in sequences.items()
    )


def _stays_positive(sequence: _Sequence, start: int, *, strictly: bool) -> bool:
    leader = max(sequence, key=lambda growth: (growth.size(), growth.base))
    if sequence[leader] < 0 or leader.base < 0:
        return False
    against: defaultdict[_Growth, Fraction] = defaultdict(Fraction)
    for growth, coefficient in sequence.items():
        if coefficient < 0 or growth.base < 0:
            against[growth.size()] += abs(coefficient)
    for n in range(start, start + LAST_RANK):
        value = sum(coefficient * growth.at(n) for growth, coefficient in sequence.items())
        if value < 0 or (strictly and value == 0):
            return False
        margin = sequence[leader] * leader.at(n) - sum(c * g.at(n) for g, c in against.items())
        outweighs = margin > 0 if strictly else margin >= 0
        if n > 0 and outweighs and all(_gains_no_more(growth, leader, n) for growth in against):
            return True
    return False


def _gains_no_more(growth: _Growth, leader: _Growth, n: int) -> bool:
    """Bounds the factor by which their ratio grows at each later step. The bound only falls."""
    from_degree = Fraction(n + 1, n) ** max(growth.degree - leader.degree, 0)
    from_factorials = Fraction(n + 1) ** (growth.factorials - leader.factorials)
    return from_degree * from_factorials * growth.base / leader.base <= 1
