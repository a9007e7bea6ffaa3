"""Sets a search up for one task, and keeps what was seen on the way."""

import ast
import difflib
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from recre.diagnosis.repair.answer import Answer, definitions
from recre.diagnosis.repair.candidates import Candidates
from recre.diagnosis.repair.edits import Change, Edit, Outline
from recre.diagnosis.repair.guide import models_for
from recre.diagnosis.repair.oracles import ByCheck, ByProbes, Oracle
from recre.diagnosis.repair.search import Knowledge, Search
from recre.diagnosis.repair.selection import Found, Selection
from recre.diagnosis.repair.slips.scene import BareCase
from recre.diagnosis.repair.task import Task
from recre.diagnosis.repair.tokens import distance, size
from recre.diagnosis.repair.traces import is_empty
from recre.diagnosis.repair.trees import changed, every, functions_of

LARGEST_ANSWER = 2_000
"""In tokens."""
SMALLEST_PROBES = 80
"""The tests come first, then fair inputs by size: empty arguments are among these."""
_BARE_RESULT = re.compile(r"None|True|False|0|-?1|0\.0|''|\[]|\(\)|{}")


class Repair(NamedTuple):
    code: str
    """The student's whole text, mended."""
    lines: tuple[int, ...]
    """The lines of theirs that change. For an added line, the one that it comes before."""


class Inquiry:
    def __init__(self, task: Task, answer: Answer) -> None:
        self.task = task
        self.answer = answer
        self.solutions = list(_parsed(task.solutions))
        self.names = frozenset(task.variables())
        self.steps = tuple(_misnamed(answer.tree, self.solutions))
        """A function's name is put right before anything else, since no probe can find it."""
        self.tree = Outline(answer.tree).edited(self.steps)
        self.probing: ByProbes | None = None
        if task.probes and self.solutions:
            probing = ByProbes(task, self.tree, self.solutions[0])
            self.probing = probing if probing.probes else None

    def search(self) -> Found | None:
        if size(self.tree) > LARGEST_ANSWER:
            return None
        layout, passes = self.answer.layout, cache(self.task.passes)
        is_touched = self.steps or self.answer.mended.slips
        known_wrong = None if is_touched else self.tree
        oracle: Oracle = ByCheck(lambda tree: passes(layout.written(tree)), known_wrong)
        if self.probing and (is_touched or not all(r.is_right for r in self.probing.first_runs)):
            oracle = self.probing
        model = self.solutions[0] if self.solutions else self.tree
        traces = oracle.trace(model), oracle.trace(self.tree)
        models = models_for(self.tree, self.solutions, traces)
        knowledge = Knowledge(models, self.names, self._bare_cases())
        made = Candidates(oracle, self.tree, self.steps)
        return Search(made, Selection(self.answer, passes, made, models), knowledge).run()

    def _bare_cases(self) -> dict[str, list[BareCase]]:
        if not self.probing:
            return {}
        probes, solution = self.probing.probes[:SMALLEST_PROBES], self.solutions[0]
        calls = self.probing.trace(solution, range(len(probes))).calls
        keys: dict[object, str] = {
            function: key for key, function in functions_of(solution).items()
        }
        results: dict[tuple[str, int, bool], dict[str, object]] = {}
        for probe, (function, given) in zip(probes, calls, strict=True):
            for place, value in enumerate(given.values() if function in keys else ()):
                is_zero = type(value) is int and value == 0
                if is_zero or is_empty(value):
                    seen = results.setdefault((keys[function], place, is_zero), {})
                    seen[repr(probe.expected)] = probe.expected
        cases: dict[str, list[BareCase]] = {}
        for (key, place, is_zero), seen in results.items():
            if len(seen) == 1 and _BARE_RESULT.fullmatch(text := min(seen)):
                cases.setdefault(key, []).append(BareCase(place, is_zero, seen[text]))
        return cases


def repair_of(typed: str, code: str) -> Repair:
    old, new = typed.split("\n"), code.split("\n")
    last = len(typed.rstrip().split("\n"))
    lines: set[int] = set()
    for tag, first, end, _, _ in difflib.SequenceMatcher(None, old, new, False).get_opcodes():
        if tag != "equal":
            lines.update(range(first + 1, end + 1) or [min(first + 1, last)])
    return Repair(code, tuple(sorted(lines)))


def _parsed(solutions: Sequence[str]) -> Iterator[ast.Module]:
    for text in solutions:
        with suppress(SyntaxError):
            if (tree := definitions(text)).body:
                yield tree


def _misnamed(tree: ast.Module, solutions: list[ast.Module]) -> Iterator[Edit]:
    own, asked = functions_of(tree), functions_of(solutions[0]) if solutions else {}
    spare = [key for key in own if key not in asked]
    for key, model in asked.items():
        nearest = min(spare, key=lambda other: distance(other, key), default=None)
        if key in own or nearest is None:
            continue
        if len(own) == len(asked) == 1 or distance(nearest.lower(), key.lower()) <= 2:
            spare.remove(nearest)
            function = own[nearest]
            uses = [node for node in every(ast.Name, tree) if node.id == function.name]
            changes = [Change(function, (changed(function, name=model.name),))]
            changes += [Change(node, (changed(node, id=model.name),)) for node in uses]
            yield Edit(tuple(changes), 0.3, "misspelt_name")
