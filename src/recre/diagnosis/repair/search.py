"""The search for a repair. It works from both ends.

From the solution, a descent gives right programs ever nearer to the answer. From the answer, usual
slips are undone one at a time, best first, and a candidate that does better on the probes is edited
further.
"""

import ast
import builtins
import heapq
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count

from recre.diagnosis.repair import slips
from recre.diagnosis.repair.candidates import WORK_PER_EDIT, Candidate, Candidates
from recre.diagnosis.repair.descent import fewest_edits, gap, tightened
from recre.diagnosis.repair.edits import Edit
from recre.diagnosis.repair.guide import Models
from recre.diagnosis.repair.selection import Found, Selection
from recre.diagnosis.repair.slips.scene import BareCase, Scene
from recre.diagnosis.repair.suspicion import Suspicion
from recre.diagnosis.repair.tokens import size
from recre.diagnosis.repair.traces import Trace
from recre.diagnosis.repair.trees import every, functions_of, shape, variables_of
from recre.diagnosis.repair.tricks import has_new_nonsense

MOST_STEPS = 6
MODELS_FOLLOWED = 3
MODELS_BORROWED_FROM = 3
OUT_OF_REACH = 0.9
"""A right program that differs from the answer by this share is not worth tightening."""

# The next edit to try is the one with the least sum of its price and these.
PER_UNFITNESS, PER_PRICE_PAID, PER_STEP, FOR_NO_EFFECT = 9, 0.35, 0.5, 1.2
HEAD_START = 1.2
"""For edits to the answer itself: one edit is a better repair than two."""
FOR_EXPANDING = 1.6
"""Listing a candidate's edits costs as much as trying fifty."""


@dataclass(frozen=True)
class Knowledge:
    models: Models
    names: frozenset[str]
    """What the exercise provides."""
    bare_cases: Mapping[str, Sequence[BareCase]]
    """By function."""


class Search:
    def __init__(self, made: Candidates, selection: Selection, knowledge: Knowledge) -> None:
        self._made = made
        self._selection = selection
        self._knowledge = knowledge
        self._root = made.root
        self._seen = {shape(made.root.tree)}
        self._behaviours = {made.root.score.behaviour}
        self._queue: list[tuple[float, int, Candidate, Edit | None]] = []
        self._order = count()

    def run(self) -> Found | None:
        made, selection = self._made, self._selection
        if self._root.score.is_right:
            selection.offer(self._root)
            return selection.best
        self._expand(self._root, -HEAD_START)
        self._descend()
        while self._queue and made.has_work_left:
            priority, _, base, edit = heapq.heappop(self._queue)
            if edit is None and self._is_worth_editing(base):
                self._expand(base, priority - FOR_EXPANDING + 1)
            elif edit and selection.is_affordable(base.price + edit.price):
                self._consider(made.edited(base, [edit]))
        return selection.best

    def _is_worth_editing(self, base: Candidate) -> bool:
        is_affordable = self._selection.is_affordable(base.price + 0.5)
        return is_affordable and not has_new_nonsense(self._root.tree, base.tree)

    def _descend(self) -> None:
        made, models = self._made, self._knowledge.models
        found: list[list[Edit]] = []
        for rank in range(max(map(len, models.values()), default=0)):
            targets = {key: row[min(rank, len(row) - 1)] for key, row in models.items() if row}
            is_wanted = len(found) < MODELS_FOLLOWED and made.has_work_left
            if is_wanted and (edits := fewest_edits(made, targets)):
                found.append(edits)
        rights = [(made.edited(self._root, edits), edits) for edits in found]
        for right, edits in sorted(rights, key=lambda pair: gap(self._root.tree, pair[0].tree)):
            if self._is_new(right):
                self._take(right)
                for costly in edits if len(edits) > 1 else ():
                    self._consider(made.edited(self._root, [e for e in edits if e is not costly]))

    def _is_new(self, candidate: Candidate) -> bool:
        is_new = shape(candidate.tree) not in self._seen
        self._seen.add(shape(candidate.tree))
        return is_new

    def _take(self, right: Candidate) -> None:
        made, selection = self._made, self._selection
        had_small = selection.has_small
        selection.offer(right)
        is_offered = selection.best is not None and selection.best.steps is right.steps
        is_far = gap(self._root.tree, right.tree) > OUT_OF_REACH * size(self._root.tree)
        if is_far or (had_small and not is_offered) or (is_offered and right.price < 2):
            return
        for is_pressed in (False, True):
            tighter = tightened(made, right, is_pressed)
            if tighter is not right and self._is_new(right := tighter):
                selection.offer(right)
            if selection.has_small:
                return

    def _consider(self, candidate: Candidate) -> None:
        score = candidate.score
        if not self._is_new(candidate):
            if score.is_right and len(candidate.steps) == 1:  # A slip may say it in one edit.
                self._selection.offer(candidate)
        elif score.is_right:
            self._take(candidate)
        elif score.behaviour is not None and len(candidate.steps) < MOST_STEPS:
            priority = (
                PER_UNFITNESS * (self._root.score.fitness - score.fitness)
                + PER_PRICE_PAID * candidate.price
                + PER_STEP * len(candidate.steps)
                + FOR_NO_EFFECT * (score.behaviour in self._behaviours)
            )
            self._behaviours.add(score.behaviour)
            heapq.heappush(
                self._queue, (priority + FOR_EXPANDING, next(self._order), candidate, None)
            )

    def _expand(self, base: Candidate, priority: float) -> None:
        trace = self._made.oracle.trace(base.tree)
        suspicion = Suspicion(base.outline, base.score, trace)
        edits: dict[object, Edit] = {}
        for scene in self._scenes(base, trace):
            if suspicion.concerns(scene.function):
                self._made.spend(40 * size(*scene.models))
                for edit in slips.edits_in(scene):
                    self._made.spend(WORK_PER_EDIT)
                    first = edits.setdefault(key := edit.key, edit)
                    if edit.price < first.price:
                        edits[key] = first._replace(price=edit.price)
        if base is self._root:
            self._made.slips = edits
        for edit in edits.values():
            place = priority + edit.price + suspicion.doubt(edit) - 1
            heapq.heappush(self._queue, (place, next(self._order), base, edit))

    def _scenes(self, base: Candidate, trace: Trace) -> Iterator[Scene]:
        knowledge, tree = self._knowledge, base.tree
        imported = [alias.asname or alias.name for alias in every(ast.alias, tree)]
        defined = [node.name for node in every(ast.stmt, tree) if hasattr(node, "name")]
        known = knowledge.names.union(vars(builtins), variables_of(tree), imported, defined)
        for key, function in functions_of(tree).items():
            models = knowledge.models.get(key, [])[:MODELS_BORROWED_FROM]
            bare_cases = knowledge.bare_cases.get(key, ())
            yield Scene(base.outline, function, trace, known, models, bare_cases)
        yield Scene(base.outline, tree, trace, known)
