"""The search for a repair. It works from both ends.

From the solution: all the edits that turn the answer into a near variant of it make a right
program, and as many as possible are then left out (after Sarfgen: Wang, Singh and Su, 2018).
From the answer: usual slips are undone one at a time, best first, and a candidate that does better
on the probes is edited further.
"""

import ast
import builtins
import heapq
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, count
from typing import NamedTuple

from recre.diagnosis.repair import slips
from recre.diagnosis.repair.answer import Answer
from recre.diagnosis.repair.differences import differences
from recre.diagnosis.repair.edits import Edit, Outline
from recre.diagnosis.repair.guide import Models
from recre.diagnosis.repair.oracles import WORK_PER_CHECK, Oracle, Score
from recre.diagnosis.repair.slips.scene import Scene
from recre.diagnosis.repair.suspicion import Suspicion
from recre.diagnosis.repair.tokens import size
from recre.diagnosis.repair.traces import Trace
from recre.diagnosis.repair.trees import every, functions_of, parameters_of, shape, variables_of
from recre.diagnosis.repair.tricks import has_new_nonsense, idle_tokens

MOST_WORK = 1_500_000
WORK_TO_IMPROVE = 150_000
"""Once there is a repair, how long to look for a smaller one."""
WORK_PER_EDIT = 40

LARGEST_SHARE = 0.4
"""Of the answer's tokens. More would be a rewrite."""
ALWAYS_SMALL = 3
MOST_STEPS = 6
MODELS_FOLLOWED = 3

# The next edit to try is the one with the least sum of its price and these.
PER_UNFITNESS, PER_PRICE_PAID, PER_STEP, FOR_NO_EFFECT = 9, 0.35, 0.5, 1.2


class Step(NamedTuple):
    edit: Edit
    outline: Outline
    """Of the tree that it was made to."""


@dataclass(eq=False)
class Candidate:
    tree: ast.Module
    score: Score
    steps: tuple[Step, ...] = ()

    @cached_property
    def price(self) -> float:
        return sum(step.edit.price for step in self.steps)

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.tree)


class Found(NamedTuple):
    text: str
    steps: tuple[Step, ...]
    price: float
    rank: float


@dataclass(frozen=True)
class Knowledge:
    models: Models
    names: frozenset[str]
    """What the exercise provides."""
    empty_cases: Sequence[tuple[str, int, object]]
    """A function, the place of a parameter, and what is expected when that one is empty."""


class Search:
    def __init__(
        self, answer: Answer, oracle: Oracle, knowledge: Knowledge, passes: Callable[[str], bool]
    ) -> None:
        self._answer = answer
        self._oracle = oracle
        self._knowledge = knowledge
        self._passes = passes
        self._best: Found | None = None
        self._last_work = MOST_WORK
        self._scores: dict[int, Score] = {}
        self._queued: set[int] = set()
        self._behaviours: set[object] = set()
        self._queue: list[tuple[float, int, Candidate, Edit | None]] = []
        self._order = count()
        self._slips: dict[object, Edit] = {}

    def run(self, tree: ast.Module, steps: tuple[Step, ...] = ()) -> Found | None:
        """`steps` are those that already led from the answer to `tree`."""
        self._root = root = Candidate(tree, self._score(tree), steps)
        if root.score.is_right:
            self._offer(root)
            return self._best
        self._queued.add(shape(tree))
        self._behaviours.add(root.score.behaviour)
        self._expand(root, 0)
        self._follow_models()
        while self._queue and self._has_work_left:
            priority, _, base, edit = heapq.heappop(self._queue)
            if edit is None and self._is_affordable(base.price + 0.3):
                self._expand(base, priority)
            elif edit and self._is_affordable(base.price + edit.price):
                self._consider(self._edited(base, [edit]))
        return self._best

    @property
    def _has_work_left(self) -> bool:
        return self._oracle.work < self._last_work

    def _is_affordable(self, price: float) -> bool:
        return self._best is None or price < self._best.price + 0.3

    def _score(self, tree: ast.Module) -> Score:
        key = shape(tree)
        if key not in self._scores:
            self._scores[key] = self._oracle.score(tree) if self._has_work_left else Score(0)
        return self._scores[key]

    def _edited(self, base: Candidate, edits: Sequence[Edit]) -> Candidate:
        self._oracle.work += WORK_PER_EDIT * len(edits)
        tree = base.outline.edited(edits)
        steps = (Step(self._slips.get(edit.key, edit), base.outline) for edit in edits)
        return Candidate(tree, self._score(tree), (*base.steps, *steps))

    def _consider(self, candidate: Candidate) -> None:
        score = candidate.score
        if score.is_right:
            if shape(candidate.tree) not in self._queued:
                self._queued.add(shape(candidate.tree))
                self._offer(candidate)
                self._simplify(candidate)
        elif shape(candidate.tree) not in self._queued and score.behaviour is not None:
            self._queued.add(shape(candidate.tree))
            priority = (
                PER_UNFITNESS * (self._root.score.fitness - score.fitness)
                + PER_PRICE_PAID * candidate.price
                + PER_STEP * len(candidate.steps)
                + FOR_NO_EFFECT * (score.behaviour in self._behaviours)
            )
            self._behaviours.add(score.behaviour)
            if len(candidate.steps) < MOST_STEPS:
                heapq.heappush(self._queue, (priority + 1, next(self._order), candidate, None))

    def _expand(self, base: Candidate, priority: float) -> None:
        trace = self._oracle.trace(base.tree)
        suspicion = Suspicion(base.outline, base.score, trace)
        edits: dict[object, Edit] = {}
        for scene in self._scenes(base, trace):
            for edit in slips.edits_in(scene) if suspicion.concerns(scene.function) else ():
                self._oracle.work += WORK_PER_EDIT
                first = edits.setdefault(edit.key, edit)
                if edit.price < first.price:
                    edits[edit.key] = first._replace(price=edit.price)
        if base is self._root:
            self._slips = edits
        for edit in edits.values():
            place = priority + edit.price + suspicion.doubt(edit) - 1
            heapq.heappush(self._queue, (place, next(self._order), base, edit))

    def _scenes(self, base: Candidate, trace: Trace) -> Iterator[Scene]:
        knowledge, tree = self._knowledge, base.tree
        imported = [alias.asname or alias.name for alias in every(ast.alias, tree)]
        defined = [n.name for n in every(ast.stmt, tree) if hasattr(n, "name")]
        known = knowledge.names.union(vars(builtins), variables_of(tree), imported, defined)
        for key, function in functions_of(tree).items():
            names = parameters_of(function)
            empties = [
                (names[place], expected)
                for owner, place, expected in knowledge.empty_cases
                if owner == key and place < len(names)
            ]
            models = knowledge.models.get(key, [])[:MODELS_FOLLOWED]
            yield Scene(base.outline, function, trace, known, models, empties)
        yield Scene(base.outline, tree, trace, known)

    def _follow_models(self) -> None:
        models, followed = self._knowledge.models, 0
        for rank in range(max(map(len, models.values()), default=0)):
            targets = {key: row[min(rank, len(row) - 1)] for key, row in models.items() if row}
            followed += self._towards(targets)
            if followed == MODELS_FOLLOWED or not self._has_work_left:
                return

    def _simplify(self, candidate: Candidate) -> None:
        """An early step of a long way may have become needless."""
        if len(candidate.steps) - len(self._root.steps) > 1 and not self._is_simplifying:
            self._is_simplifying = True
            self._towards(functions_of(candidate.tree), must_drop=True)
            self._is_simplifying = False

    _is_simplifying = False

    def _towards(self, targets: dict[str, ast.FunctionDef], must_drop: bool = False) -> bool:
        """Whether all the edits towards these functions make a right program."""
        groups = [
            differences(own, targets[key])
            for key, own in functions_of(self._root.tree).items()
            if key in targets
        ]
        edits = [edit for group in groups for edit in group]
        self._oracle.work += 30 * size(self._root.tree)
        if not self._edited(self._root, edits).score.is_right:
            return False
        needed = self._fewest(edits, groups)
        if must_drop and len(needed) == len(edits):
            return True
        candidate = self._edited(self._root, needed)
        self._queued.add(shape(candidate.tree))
        self._offer(candidate)
        for costly in needed if len(needed) > 1 else ():
            self._consider(self._edited(self._root, [e for e in needed if e is not costly]))
        return True

    def _fewest(self, edits: list[Edit], groups: list[list[Edit]]) -> list[Edit]:
        """Leaves out whole functions' edits, then single ones, then two at a time."""

        def omissions() -> Iterator[Sequence[Edit]]:
            yield from groups if len(groups) > 1 else ()
            yield from ([edit] for edit in sorted(edits, key=lambda edit: -edit.price))
            yield from ([edit] for edit in edits)
            yield from (edits[k : k + n] for n in (3, 2) for k in range(len(edits) - n + 1))
            yield from combinations(edits, 2) if len(edits) <= 7 else ()
            yield from ([edit] for edit in edits)

        for omitted in omissions():
            rest = [edit for edit in edits if not any(edit is other for other in omitted)]
            if 0 < len(rest) < len(edits) and self._edited(self._root, rest).score.is_right:
                edits = rest
        return edits

    def _offer(self, candidate: Candidate) -> None:
        """Keeps it if it is small, honest, better than the last, and passes the real verdict."""
        answer, tree = self._answer, candidate.tree
        self._oracle.work += 20 * size(tree)
        text = answer.layout.written(tree)
        largest = max(LARGEST_SHARE * answer.size, ALWAYS_SMALL)
        changed = answer.tokens_changed(text)
        if changed > largest or has_new_nonsense(answer.tree, tree):
            return
        if self._best and changed / 2 + candidate.price >= self._best.rank:
            return
        bypassed = max(idle_tokens(tree, self._oracle.reached(tree)) - self._idle_before, 0)
        rank = changed / 2 + candidate.price + bypassed
        if changed + bypassed > largest or (self._best and rank >= self._best.rank):
            return
        self._oracle.work += WORK_PER_CHECK // 2
        if self._passes(text):
            self._best = Found(text, candidate.steps, candidate.price, rank)
            self._last_work = min(self._last_work, self._oracle.work + WORK_TO_IMPROVE)

    @cached_property
    def _idle_before(self) -> int:
        """Only what was idle on paper: a crash keeps most of an answer from running."""
        return idle_tokens(self._answer.tree, set())
