"""The blanks of a proof to complete: each is a choice, or a formula."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import TypeAlias

from recre.reasoning.arithmetic import Undefined, evaluate
from recre.reasoning.chains import read_side
from recre.reasoning.formula import Formula, Unusable, terms
from recre.reasoning.links import TRIALS, Proven, Refuted, examine
from recre.reasoning.relations import Link


@dataclass(frozen=True)
class Choice:
    answer: str
    mistakes: Mapping[str, str | None]
    """Every option, in the order shown, with the name of its mistake."""


@dataclass(frozen=True)
class Expression:
    answer: Formula
    sequence: Formula | None
    """The true terms, with which a wrong formula is shown to be wrong."""


Blank: TypeAlias = Choice | Expression


@dataclass(frozen=True)
class Presupposes:
    """It has the right values, but only for someone who already knows the sequence's terms."""


def fault_in(text: str, blank: Expression) -> Refuted | Presupposes | None:
    """`left` is the student's value. `Unusable` is raised if nothing can be shown."""
    formula = read_side(text)
    expected = {term.name for term in terms(blank.answer)}
    for term in terms(formula):
        if expected and term.name not in expected:
            raise Unusable("unknown_term", name=term.name, known=min(expected))
    if isinstance(examine(Link(formula, "=", blank.answer), None), Proven):
        return None
    if terms(formula, blank.answer) and not blank.sequence:
        raise Unusable("undecided")
    for n in range(1, TRIALS + 1):
        given, right = (_value(side, n, blank.sequence) for side in (formula, blank.answer))
        if given != right:
            return Refuted(n, given, right)
    if terms(formula, blank.answer):
        return Presupposes()
    raise Unusable("undecided")


def _value(formula: Formula, n: int, sequence: Formula | None) -> Fraction | None:
    try:
        return evaluate(formula, n, partial(evaluate, sequence) if sequence else None)
    except Undefined:
        return None
