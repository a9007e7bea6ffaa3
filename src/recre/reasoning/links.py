"""Decides whether one link of a calculation follows from a recurrence and its hypothesis.

The terms of ranks n and n + 1 start as unknown numbers. A fact replaces one of them: the recurrence
by its right side, the hypothesis by its bound, give or take a positive number. A link is proven
when what is left is an identity, or keeps its sign. Trials only ever refute.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Literal, TypeAlias

from recre.reasoning import signs
from recre.reasoning.algebra import (
    N,
    Quotient,
    Terms,
    affine_parts,
    combine,
    expand,
    number,
    unknown,
)
from recre.reasoning.arithmetic import Undefined, evaluate
from recre.reasoning.formula import Formula, Operation, Unusable, Variable, parts, terms
from recre.reasoning.induction import Induction
from recre.reasoning.relations import Link, holds

TRIALS = 60
FURTHEST_TERM = 8

Fact = Literal["recurrence", "hypothesis", "conclusion", "values"]
Facts = tuple[Fact, ...]

BOTH: Facts = ("recurrence", "hypothesis")
_FEWEST_FIRST: tuple[Facts, ...] = ((), ("recurrence",), ("hypothesis",), BOTH)


@dataclass(frozen=True)
class Proven:
    facts: Facts
    """The fewest that it takes."""


@dataclass(frozen=True)
class Refuted:
    """A side is None where it has no value."""

    n: int
    left: Fraction | None
    right: Fraction | None
    supposed: Fraction | None = None
    """A value that the hypothesis allows for the term of rank n, if the true one will do."""
    has_n: bool = True


@dataclass(frozen=True)
class Undecided:
    pass


Finding: TypeAlias = Proven | Refuted | Undecided


@lru_cache(maxsize=1024)
def examine(link: Link, induction: Induction | None) -> Finding:
    """With no induction, nothing is known of any term, and n starts at 1."""
    if _is_always_defined(link, induction):
        for facts in _FEWEST_FIRST if induction else ((),):
            if follows(link, induction, facts):
                return Proven(facts)
    return next(_counter_examples(link, induction), Undecided())


def examine_at(link: Link, induction: Induction | None, n: int) -> Finding:
    """For one value of n, as in a base case."""
    if terms(link.left, link.right) and not induction:
        return Undecided()
    try:
        facts: Facts = ("values",) if terms(link.left, link.right) else ()
        return _refutation(link, induction, n) or Proven(facts)
    except Unusable:
        return Undecided()


def follows(link: Link, induction: Induction | None, facts: Facts) -> bool:
    """Whether it is proven from these facts, wherever both sides have a value."""
    left, relation, right = link
    larger, smaller = (right, left) if relation in "≤<" else (left, right)
    try:
        gap = expand(Operation("-", larger, smaller), _terms_under(induction, facts))
    except Unusable:
        return False
    if relation == "=":
        return not gap.above
    return signs.is_positive(gap, _start(induction), strictly=relation in "<>")


def _terms_under(induction: Induction | None, facts: Facts) -> Terms:
    def term(index: Quotient) -> Quotient:
        slope, shift = affine_parts(index)
        if shift.denominator > 1 or slope not in (0, 1):
            raise Unusable("undecided")
        if induction and slope == 0 and "recurrence" in facts:
            return number(induction.term(int(shift)))
        if induction and slope == 1:
            if 0 < shift <= FURTHEST_TERM and "recurrence" in facts:
                before = combine("+", N, number(shift - 1))
                return expand(induction.step, term, before)
            if shift == 0 and "hypothesis" in facts:
                return _within(induction.claim)
            if shift == 1 and "conclusion" in facts:
                return _within(induction.goal)
        return unknown(f"term {slope} {shift}")

    return term


def _within(claim: Link) -> Quotient:
    """Any number that meets a claim: its bound, give or take a margin."""
    bound = expand(claim.right)
    if claim.relation == "=":
        return bound
    margin = unknown(signs.POSITIVE if claim.relation in "<>" else signs.NOT_NEGATIVE)
    return combine("+" if claim.relation in "≥>" else "-", bound, margin)


def _is_always_defined(link: Link, induction: Induction | None) -> bool:
    known, start = _terms_under(induction, BOTH), _start(induction)
    try:
        for term in terms(link.left, link.right):
            slope, shift = affine_parts(expand(term.index))
            if induction and slope * start + shift < start:
                return False
        divisors = (
            expand(part, known) for side in (link.left, link.right) for part in _divisors(side)
        )
        return all(signs.is_never_zero(divisor, start) for divisor in divisors)
    except Unusable:
        return False


def _divisors(formula: Formula) -> Iterator[Formula]:
    for part in parts(formula):
        match part:
            case Operation("/", _, divisor):
                yield divisor
            case Operation("^", base, exponent) if min(affine_parts(expand(exponent))) < 0:
                yield base


def _counter_examples(link: Link, induction: Induction | None) -> Iterator[Refuted]:
    if terms(link.left, link.right) and not induction:
        return
    ranks = range(_start(induction), _start(induction) + TRIALS)
    margins: list[int | None] = [None]
    if induction and induction.claim.relation != "=" and terms(link.left, link.right):
        margins += [1, 10] if induction.claim.relation in "<>" else [0, 1, 10]
    for margin in margins:
        try:
            for n in ranks:
                supposed = _allowed(induction.claim, n, margin) if induction else None
                if refuted := _refutation(link, induction, n, supposed):
                    yield refuted
        except (Unusable, Undefined):  # The numbers have outgrown their limit.
            continue


def _allowed(claim: Link, n: int, margin: int | None) -> Fraction | None:
    if margin is None:
        return None
    return evaluate(claim.right, n) + (margin if claim.relation in "≥>" else -margin)


def _refutation(
    link: Link, induction: Induction | None, n: int, supposed: Fraction | None = None
) -> Refuted | None:
    def term(index: Fraction) -> Fraction:
        if not induction or index.denominator > 1 or index < induction.start:
            raise Undefined
        if index > n + FURTHEST_TERM + TRIALS or (supposed is not None and index < n):
            raise Unusable("undecided")
        if supposed is None:
            return induction.term(int(index))
        value = supposed
        for rank in range(n, int(index)):
            value = induction.after(rank, value)
        return value

    def side(formula: Formula) -> Fraction | None:
        try:
            return evaluate(formula, n, term)
        except Undefined:
            return None

    left, right = side(link.left), side(link.right)
    if left is None or right is None or not holds(left, link.relation, right):
        has_n = Variable() in (*parts(link.left), *parts(link.right))
        return Refuted(n, left, right, supposed, has_n)
    return None


def _start(induction: Induction | None) -> int:
    return induction.start if induction else 1
