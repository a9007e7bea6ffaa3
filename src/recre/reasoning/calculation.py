"""Follows a student's links through an inductive step, to see whether they reach its goal."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, TypeAlias

from recre.reasoning.algebra import affine
from recre.reasoning.formula import (
    Factorial,
    Formula,
    Number,
    Operation,
    Opposite,
    Term,
    Unusable,
    parts,
    terms,
)
from recre.reasoning.induction import Induction
from recre.reasoning.links import BOTH, Facts, Finding, Proven, examine, follows
from recre.reasoning.relations import Link, Relation, followed_by, implies, reverse


@dataclass(frozen=True)
class Circular:
    """The link is the goal itself, and nothing written shows how the two facts lead to it."""


@dataclass(frozen=True)
class Restated:
    """The link sums up earlier ones."""


Judgement: TypeAlias = Finding | Circular | Restated
Progress = Literal["reached", "other_form", "too_weak", "not_reached"]


class Calculation:
    """What is established so far, as a graph whose nodes are formulas equal by algebra alone."""

    def __init__(self, induction: Induction) -> None:
        self._induction = induction
        self._nodes: list[Formula] = []
        self._edges: defaultdict[Formula, list[tuple[Relation, Formula]]] = defaultdict(list)
        self._written: set[Hashable] = set()

    def add(self, link: Link) -> Judgement:
        judgement: Judgement = examine(link, self._induction)
        if judgement == Proven(BOTH) and self._is_the_goal(link):
            judgement = Restated() if self._is_established(link) else Circular()
        if isinstance(judgement, Proven | Restated):
            left, right = self._node(link.left), self._node(link.right)
            self._edges[left].append((link.relation, right))
            self._edges[right].append((reverse(link.relation), left))
            self._written |= {_shape(link.left), _shape(link.right)}
        return judgement

    def progress(self) -> Progress:
        goal = self._induction.goal
        gap = Operation("-", goal.left, goal.right)
        known = list(self._comparisons())
        ends = self._find(goal.left), self._find(goal.right)
        direct = [relation for left, relation, right in known if (left, right) == ends]
        if any(implies(relation, goal.relation) for relation in direct):
            return "reached" if _shape(goal.right) in self._written else "other_form"
        # One may also show that the difference of the two sides is zero, or has the right sign.
        for left, relation, right in known:
            if implies(relation, goal.relation) and self._equal(Operation("-", left, right), gap):
                return "reached"
        return "too_weak" if direct else "not_reached"

    def _is_the_goal(self, link: Link) -> bool:
        """Using both facts at once is fair, if the hypothesis's bound can be seen in place."""
        if not follows(link, self._induction, ("conclusion",)):
            return False
        bound = self._induction.claim.right
        inner = (part for side in (link.left, link.right) for part in [*parts(side)][1:])
        is_shown = any(not terms(part) and _shape(part) == _shape(bound) for part in inner)
        return not is_shown or _shape(self._induction.goal.right) in map(_shape, link[::2])

    def _is_established(self, link: Link) -> bool:
        return any(
            implies(relation, link.relation)
            and self._equal(left, link.left, ("recurrence",))
            and self._equal(right, link.right, ("recurrence",))
            for left, relation, right in self._comparisons()
        )

    def _comparisons(self) -> Iterator[Link]:
        """All that follows from the links, end to end, between two of which one holds a term."""
        for origin in self._nodes:
            reached: set[tuple[Relation, Formula]] = {("=", origin)}
            pending = list(reached)
            while pending:
                so_far, node = pending.pop()
                for relation, other in self._edges[node]:
                    if (total := followed_by(so_far, relation)) and (total, other) not in reached:
                        reached.add((total, other))
                        pending.append((total, other))
            yield from (Link(origin, r, end) for r, end in reached if terms(origin, end))

    def _node(self, formula: Formula) -> Formula:
        if (known := self._find(formula)) is None:
            self._nodes.append(known := formula)
        return known

    def _find(self, formula: Formula) -> Formula | None:
        return next((node for node in self._nodes if self._equal(node, formula)), None)

    def _equal(self, one: Formula, other: Formula, facts: Facts = ()) -> bool:
        return follows(Link(one, "=", other), self._induction, facts)


def _shape(formula: Formula) -> Hashable:
    """Equal for formulas that a reader would call the same, like `(n+1)+1` and `2+n`."""
    try:
        return affine(formula)
    except Unusable:
        pass
    match formula:
        case Term(_, inner) | Factorial(inner):
            return type(formula).__name__, _shape(inner)
        case Operation("^", base, exponent):
            return "^", _shape(base), _shape(exponent)
        case Operation("*" | "/"):
            return "*", *sorted(_operands(formula, "*", "/"), key=repr)
    return "+", *sorted(_operands(formula, "+", "-"), key=repr)


def _operands(formula: Formula, direct: str, inverse: str, sign: int = 1) -> Iterator[Hashable]:
    if isinstance(formula, Operation) and formula.operator in (direct, inverse):
        yield from _operands(formula.left, direct, inverse, sign)
        turned = -sign if formula.operator == inverse else sign
        yield from _operands(formula.right, direct, inverse, turned)
    elif isinstance(formula, Opposite) and direct == "+":
        yield from _operands(formula.operand, direct, inverse, -sign)
    elif direct == "+" or formula != Number(Fraction(1)):
        yield sign, _shape(formula)
