"""Edited copies of an answer, each scored once, within one budget of work."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from recre.diagnosis.repair.edits import Edit, Outline
from recre.diagnosis.repair.oracles import Oracle, Score
from recre.diagnosis.repair.trees import shape

MOST_WORK = 1_150_000
WORK_PER_EDIT = 50


@dataclass(eq=False)
class Candidate:
    tree: ast.Module
    score: Score
    steps: tuple[Edit, ...] = ()

    @cached_property
    def price(self) -> float:
        return sum(step.price for step in self.steps)

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.tree)


class Candidates:
    def __init__(self, oracle: Oracle, tree: ast.Module, steps: tuple[Edit, ...]) -> None:
        """`steps` are those that already led from the answer to `tree`."""
        self.oracle = oracle
        self.slips: dict[object, Edit] = {}
        """The root's usual slips, by key. They lend their name to the same edit found otherwise."""
        self._last_work = oracle.work + MOST_WORK
        self._scores: dict[int, Score] = {}
        self.root = Candidate(tree, self.score(tree), steps)

    @property
    def has_work_left(self) -> bool:
        return self.oracle.work < self._last_work

    def spend(self, work: int) -> None:
        self.oracle.work += work

    def stop_after(self, work: int) -> None:
        self._last_work = min(self._last_work, self.oracle.work + work)

    def score(self, tree: ast.Module) -> Score:
        key = shape(tree)
        if key not in self._scores:
            self._scores[key] = self.oracle.score(tree) if self.has_work_left else Score(0)
        return self._scores[key]

    def edited(self, base: Candidate, edits: Sequence[Edit]) -> Candidate:
        self.spend(WORK_PER_EDIT * len(edits))
        tree = base.outline.edited(edits)
        return Candidate(tree, self.score(tree), self.steps_after(base, edits))

    def steps_after(self, base: Candidate, edits: Sequence[Edit]) -> tuple[Edit, ...]:
        """An edit keeps a slip's name only if the answer itself has that slip."""
        return (*base.steps, *(self.slips.get(e.key) or e._replace(slip=None) for e in edits))
