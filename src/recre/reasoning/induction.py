"""A sequence, by its first term and its recurrence, and what is to be proved of it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from recre.reasoning.algebra import affine
from recre.reasoning.arithmetic import Undefined, evaluate
from recre.reasoning.chains import read_chain
from recre.reasoning.formula import (
    Formula,
    Number,
    Operation,
    Operator,
    Term,
    Unusable,
    Variable,
    parts,
    rewritten,
    terms,
)
from recre.reasoning.parser import parse_formula
from recre.reasoning.relations import Link, Relation, holds
from recre.reasoning.spelling import plain_formula

LAST_START = 100


@dataclass(frozen=True)
class Induction:
    name: str
    start: int
    first: Fraction
    step: Formula
    """The next term, from n and the term of rank n."""
    claim: Link
    """About the term of rank n. It is also the hypothesis of the inductive step."""
    summand: Formula | None = None
    """Where the sequence is a sum."""

    @property
    def next_term(self) -> Term:
        return Term(self.name, _shifted(Variable(), 1))

    @property
    def recurrence(self) -> Link:
        return Link(self.next_term, "=", self.step)

    @property
    def goal(self) -> Link:
        return Link(self.next_term, self.claim.relation, _shifted(self.claim.right, 1))

    def to_table(self) -> dict[str, str]:
        """What `read_induction` reads."""
        return {
            "first": f"{self.name}({self.start}) = {self.first}",
            "recurrence": self.recurrence.to_text(),
            "claim": self.claim.to_text(),
        }

    def after(self, n: int, value: Fraction) -> Fraction:
        """The term of rank n + 1, if that of rank n has this value."""
        return evaluate(self.step, n, lambda _: value)

    def term(self, rank: int) -> Fraction:
        if not self.start <= rank <= self.start + 2 * LAST_START:
            raise Undefined
        value = self.first
        for n in range(self.start, rank):
            value = self.after(n, value)
        return value

    def worked_step(self) -> list[str]:
        """The recurrence, the hypothesis, then plain algebra: a line for each link."""
        bound, relation = self.claim.right, self.claim.relation
        replaced = rewritten(self.step, lambda part: bound if isinstance(part, Term) else None)
        last: Relation = "=" if relation == "=" else "≤" if relation in "≤<" else "≥"
        links = [Link(self.step, relation, replaced), Link(replaced, last, self.goal.right)]
        return [self.recurrence.to_text(), *(link.right_to_text() for link in links)]


def read_induction(table: Mapping[str, object]) -> Induction:
    """From `claim`, with `first` and `recurrence`, or with `sum`, a formula in k from `start`."""
    claim = _link(table, "claim")
    if not (isinstance(claim.left, Term) and claim.left.index == Variable()) or terms(claim.right):
        raise Unusable("induction.claim")
    name = str(table["claim"]).strip()[: len(claim.left.name)]
    claim = claim._replace(left=Term(name, Variable()))
    try:
        induction = (_sum if "sum" in table else _sequence)(table, name, claim)
        if not holds(induction.first, claim.relation, evaluate(claim.right, induction.start)):
            raise Unusable("induction.base", n=induction.start)
    except Undefined:
        raise Unusable("induction.undefined") from None
    return induction


def _sum(table: Mapping[str, object], name: str, claim: Link) -> Induction:
    text, start = plain_formula(str(table["sum"])), table.get("start", 1)
    if type(start) is not int or not 0 <= start <= LAST_START or re.search(r"(?<![a-z])n\b", text):
        raise Unusable("induction.sum", limit=LAST_START)
    summand = parse_formula(re.sub(r"(?<![a-z])k(?![a-z])", "n", text))
    step = Operation("+", Term(name, Variable()), _shifted(summand, 1))
    return Induction(name, start, evaluate(summand, start), step, claim, summand)


def _sequence(table: Mapping[str, object], name: str, claim: Link) -> Induction:
    first, recurrence = _link(table, "first"), _link(table, "recurrence")
    for link in (first, recurrence):
        names = {term.name for term in terms(link.left, link.right)}
        if not isinstance(link.left, Term) or link.relation != "=" or names != {name.lower()}:
            raise Unusable("induction.recurrence", name=name)
    slope, start = affine(terms(first.left)[0].index)
    rate, shift = affine(terms(recurrence.left)[0].index)
    is_first_order = all(
        affine(term.index) == (rate, shift - 1) for term in terms(recurrence.right)
    )
    if slope or start not in range(LAST_START + 1) or rate != 1 or not is_first_order:
        raise Unusable("induction.recurrence", name=name)
    step = _shifted(recurrence.right, 1 - shift)
    step = rewritten(step, lambda part: Term(name, Variable()) if isinstance(part, Term) else None)
    return Induction(name, int(start), evaluate(first.right, start), step, claim)


def _link(table: Mapping[str, object], key: str) -> Link:
    if not isinstance(text := table.get(key), str):
        raise Unusable("induction.lacks", key=key)
    links = read_chain(text)
    if len(links) != 1:
        raise Unusable("induction.one_link", key=key)
    return links[0]


def _shifted(formula: Formula, by: int | Fraction) -> Formula:
    """With n + `by` for n, tidied as one does by hand: 2n + 1 becomes 2n + 3."""

    def tidied(part: Formula) -> Formula | None:
        if Variable() not in parts(part):
            return part
        try:
            slope, offset = affine(part)
        except Unusable:
            return None
        offset += slope * by
        if slope <= 0 or slope.denominator > 1 or offset.denominator > 1:
            return None
        linear = Variable() if slope == 1 else Operation("*", Number(slope), Variable())
        sign: Operator = "+" if offset > 0 else "-"
        return Operation(sign, linear, Number(abs(offset))) if offset else linear

    return rewritten(formula, tidied)
