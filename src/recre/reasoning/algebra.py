"""Decides whether two formulas agree for every n, which no number of trials can.

A formula is expanded into a quotient of sums of monomials c · nᵈ · bⁿ. The sequences nᵈ · bⁿ are
linearly independent (they solve linear recurrences with distinct roots), so such a sum is zero for
every n exactly when each of its coefficients is. A monomial may also hold n! and unknown numbers.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from recre.reasoning.arithmetic import Undefined, bounded, factorial, power
from recre.reasoning.formula import (
    Equation,
    Factorial,
    Formula,
    Number,
    Operation,
    Operator,
    Opposite,
    Term,
    Unusable,
    Variable,
)

MAX_MONOMIALS = 64
MAX_DEGREE = 1000


class Monomial(NamedTuple):
    degree: int
    base: Fraction
    unknowns: tuple[str, ...] = ()
    """Its other factors, sorted, each as many times as its power."""


Sum = Mapping[Monomial, Fraction]
"""Each monomial's coefficient, which is never zero."""

_CONSTANT = Monomial(0, Fraction(1))
_LINEAR = Monomial(1, Fraction(1))
_ONE: Sum = {_CONSTANT: Fraction(1)}


class Quotient(NamedTuple):
    above: Sum
    below: Sum = _ONE


N = Quotient({_LINEAR: Fraction(1)})
FACTORIAL = "n!"

Terms = Callable[[Quotient], Quotient]
"""Gives the sequence's term at an index."""


def always_holds(equation: Equation, sequence: Formula) -> bool:
    """Whether both sides agree wherever they are defined, when `sequence` gives the terms."""
    difference = Operation("-", equation.left, equation.right)
    return not expand(difference, lambda index: expand(sequence, n=index)).above


def affine(formula: Formula) -> tuple[Fraction, Fraction]:
    """The a and b of a formula that equals a·n + b."""
    return affine_parts(expand(formula))


def unknown(name: str) -> Quotient:
    return Quotient({Monomial(0, Fraction(1), (name,)): Fraction(1)})


def expand(formula: Formula, terms: Terms | None = None, n: Quotient = N) -> Quotient:
    try:
        return _expand(formula, n, terms)
    except Undefined:
        raise Unusable("undecided") from None


def _expand(formula: Formula, n: Quotient, terms: Terms | None) -> Quotient:
    match formula:
        case Number(value):
            return number(value)
        case Variable():
            return n
        case Term(_, index):
            if terms is None:
                raise Unusable("undecided")
            return terms(_expand(index, n, terms))
        case Opposite(operand):
            return combine("*", number(Fraction(-1)), _expand(operand, n, terms))
        case Factorial(operand):
            return _factorial(_expand(operand, n, terms))
        case Operation(sign, left, right):
            return combine(sign, _expand(left, n, terms), _expand(right, n, terms))


def combine(sign: Operator, left: Quotient, right: Quotient) -> Quotient:
    match sign:
        case "+":
            across = _times(left.above, right.below), _times(right.above, left.below)
            above = _collect([*across[0].items(), *across[1].items()])
            return Quotient(above, _times(left.below, right.below))
        case "-":
            return combine("+", left, combine("*", number(Fraction(-1)), right))
        case "*":
            return Quotient(_times(left.above, right.above), _times(left.below, right.below))
        case "/":
            if not right.above:
                raise Undefined
            return combine("*", left, Quotient(right.below, right.above))
        case "^":
            return _power(left, right)


def _power(base: Quotient, exponent: Quotient) -> Quotient:
    slope, offset = affine_parts(exponent)
    if slope == 0 and offset.denominator == 1 and abs(offset) <= MAX_MONOMIALS:
        result = Quotient(_ONE)
        for _ in range(abs(offset.numerator)):
            result = combine("*" if offset > 0 else "/", result, base)
        return result
    value = _constant(base)
    if value == 0:
        raise Unusable("undecided")
    return Quotient({Monomial(0, power(value, slope)): power(value, offset)})


def _factorial(operand: Quotient) -> Quotient:
    """(n + k)! is n! · (n + 1) ⋯ (n + k)."""
    slope, offset = affine_parts(operand)
    if slope == 0:
        return number(factorial(offset))
    if slope != 1 or offset.denominator > 1 or not 0 <= offset < MAX_MONOMIALS:
        raise Unusable("undecided")
    result = unknown(FACTORIAL)
    for k in range(1, offset.numerator + 1):
        result = combine("*", result, combine("+", N, number(Fraction(k))))
    return result


def affine_parts(quotient: Quotient) -> tuple[Fraction, Fraction]:
    above, below = quotient
    if above.keys() - {_CONSTANT, _LINEAR} or below.keys() != {_CONSTANT}:
        raise Unusable("undecided")
    return above.get(_LINEAR, 0) / below[_CONSTANT], above.get(_CONSTANT, 0) / below[_CONSTANT]


def _constant(quotient: Quotient) -> Fraction:
    slope, offset = affine_parts(quotient)
    if slope:
        raise Unusable("undecided")
    return offset


def number(value: Fraction) -> Quotient:
    return Quotient(_collect([(_CONSTANT, value)]))


def _times(left: Sum, right: Sum) -> Sum:
    return _collect(
        (_product(one, other), a * b)
        for (one, a), (other, b) in product(left.items(), right.items())
    )


def _product(one: Monomial, other: Monomial) -> Monomial:
    unknowns = tuple(sorted(one.unknowns + other.unknowns))
    if max(len(unknowns), one.degree + other.degree) > MAX_DEGREE:
        raise Unusable("undecided")
    return Monomial(one.degree + other.degree, bounded(one.base * other.base), unknowns)


def _collect(monomials: Iterable[tuple[Monomial, Fraction]]) -> Sum:
    totals: defaultdict[Monomial, Fraction] = defaultdict(Fraction)
    for monomial, coefficient in monomials:
        totals[monomial] += coefficient
    if len(totals) > MAX_MONOMIALS:
        raise Unusable("undecided")
    return {monomial: bounded(total) for monomial, total in totals.items() if total}
