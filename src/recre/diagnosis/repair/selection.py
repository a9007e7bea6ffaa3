"""Keeps the best right candidate that is small, honest, and passes the real verdict."""

import ast
from collections.abc import Callable
from typing import NamedTuple

from recre.diagnosis.repair.answer import Answer
from recre.diagnosis.repair.candidates import Candidate, Candidates
from recre.diagnosis.repair.edits import Edit
from recre.diagnosis.repair.guide import Models
from recre.diagnosis.repair.oracles import WORK_PER_CHECK
from recre.diagnosis.repair.tokens import distance, size, tokens, words
from recre.diagnosis.repair.trees import functions_of
from recre.diagnosis.repair.tricks import (
    has_new_nonsense,
    idle_tokens,
    loses_every_loop,
    switches_a_test_off,
)

SMALL_SHARE = 0.4
"""Of the answer's tokens."""
LARGEST_SHARE = 0.5
"""For a repair that mostly adds: a short answer may lack a whole case."""
LARGEST_SHARE_LOST = 0.6
"""Counting what the repair leaves without effect."""
ALWAYS_SMALL = 3
PER_TOKEN_FROM_SOLUTION = 0.6
MOST_TOKENS_CONFIRMED = 10
"""Beyond these, coming nearer to the solution earns nothing: that would reward a rewrite."""
WORK_TO_IMPROVE = 55_000
"""Once there is a small repair, how long to look for a better one."""
WORK_TO_SHRINK = 400_000
"""Once there is a large one."""


class Found(NamedTuple):
    text: str
    steps: tuple[Edit, ...]
    price: float
    rank: tuple[bool, float]
    """Whether it is large, then how long and how unlikely it is. The least is the best."""


class Selection:
    def __init__(
        self, answer: Answer, passes: Callable[[str], bool], made: Candidates, models: Models
    ) -> None:
        self.best: Found | None = None
        self._answer = answer
        self._passes = passes
        self._made = made
        self._models = models
        # Only on paper: a crash keeps most of an answer from running.
        self._idle_before = idle_tokens(answer.tree, set())
        self._least_gap = self._gap_to_solution(made.root.tree) - MOST_TOKENS_CONFIRMED

    @property
    def has_small(self) -> bool:
        return self.best is not None and not self.best.rank[0]

    def is_affordable(self, price: float) -> bool:
        return not (self.best and self.has_small) or price < self.best.price + 0.6

    def offer(self, candidate: Candidate) -> None:
        """The cheap reasons to refuse it come first."""
        answer, tree = self._answer, candidate.tree
        self._made.spend(25 * size(tree))
        text = answer.layout.written(tree)
        changed = self._tokens_changed(candidate, text)
        is_large = changed > max(SMALL_SHARE * answer.size, ALWAYS_SMALL)
        gap = max(self._gap_to_solution(tree), self._least_gap)
        cost = changed / 2 + candidate.price + PER_TOKEN_FROM_SOLUTION * gap
        if (is_large and changed > self._largest(text)) or not self._is_better((is_large, cost)):
            return
        if has_new_nonsense(answer.tree, tree) or answer.is_written_for_them(tree):
            return
        if loses_every_loop(answer.tree, tree) and not _is_one_slip(candidate):
            return
        reached = self._made.oracle.reached(tree)
        if switches_a_test_off(answer.tree, tree, reached):
            return
        bypassed = max(idle_tokens(tree, reached) - self._idle_before, 0)
        rank = is_large, cost + bypassed / 2
        if changed + bypassed > LARGEST_SHARE_LOST * answer.size or not self._is_better(rank):
            return
        if self._passes(text):
            self.best = Found(text, candidate.steps, candidate.price, rank)
            self._made.stop_after(WORK_TO_SHRINK if is_large else WORK_TO_IMPROVE)
        else:
            self._made.spend(WORK_PER_CHECK)

    def _tokens_changed(self, candidate: Candidate, text: str) -> int:
        """Exchanging two operands changes many tokens, and is one slip all the same."""
        changed = self._answer.tokens_changed(text)
        if _is_one_slip(candidate) and changed <= LARGEST_SHARE * self._answer.size:
            return min(changed, ALWAYS_SMALL)
        return changed

    def _largest(self, text: str) -> float:
        own = self._answer.size
        added = max(len(tokens(text)) - len(tokens(self._answer.typed)), 0)
        return min(SMALL_SHARE * (own + added), LARGEST_SHARE * own)

    def _gap_to_solution(self, tree: ast.Module) -> int:
        """Probes can be passed by luck: an edit that the solution confirms is safer."""
        return sum(
            min(distance(words(own), words(model)) for model in self._models[key])
            for key, own in functions_of(tree).items()
            if self._models.get(key)
        )

    def _is_better(self, rank: tuple[bool, float]) -> bool:
        return self.best is None or rank < self.best.rank


def _is_one_slip(candidate: Candidate) -> bool:
    return len(candidate.steps) == 1 and candidate.steps[0].slip is not None
