"""Sets a search up for one task, and keeps what was seen on the way."""

import ast
import difflib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from recre.diagnosis.repair.answer import Answer, definitions
from recre.diagnosis.repair.edits import Change, Edit, Outline
from recre.diagnosis.repair.guide import models_for
from recre.diagnosis.repair.oracles import ByCheck, ByProbes, Oracle
from recre.diagnosis.repair.search import Found, Knowledge, Search, Step
from recre.diagnosis.repair.task import Task
from recre.diagnosis.repair.tokens import distance, size
from recre.diagnosis.repair.traces import Trace, is_empty
from recre.diagnosis.repair.trees import changed, every, functions_of, parameters_of

LARGEST_ANSWER = 2_000
"""In tokens."""
LONGEST_EMPTY_RESULT = 12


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
        self.tree = Outline(answer.tree).edited(step.edit for step in self.steps)
        self.probing: ByProbes | None = None
        if task.probes and self.solutions:
            probing = ByProbes(task, self.tree, self.solutions[0])
            self.probing = probing if probing.probes else None

    def search(self) -> Found | None:
        if size(self.tree) > LARGEST_ANSWER:
            return None
        layout, passes = self.answer.layout, self.task.passes
        oracle: Oracle = ByCheck(lambda tree: passes(layout.written(tree)))
        is_touched = self.steps or self.answer.mended.slips
        if self.probing and (is_touched or not all(r.is_right for r in self.probing.first_runs)):
            oracle = self.probing
        model = self.solutions[0] if self.solutions else self.tree
        traces = oracle.trace(model), oracle.trace(self.tree)
        models = models_for(self.tree, self.solutions, traces)
        knowledge = Knowledge(models, self.names, list(self._empty_cases()))
        return Search(self.answer, oracle, knowledge, passes).run(self.tree, self.steps)

    @cached_property
    def solution_trace(self) -> Trace:
        """On every probe."""
        assert self.probing
        return self.probing.trace(self.solutions[0], range(len(self.probing.probes)))

    def _empty_cases(self) -> Iterator[tuple[str, int, object]]:
        """Where the solution gives one short answer whenever a given argument is empty."""
        if not self.probing:
            return
        trace = self.solution_trace
        for key, function in functions_of(self.solutions[0]).items():
            for place, parameter in enumerate(parameters_of(function)):
                results = {
                    repr(probe.expected): probe.expected
                    for probe, (called, given) in zip(self.probing.probes, trace.calls, strict=True)
                    if called is function and is_empty(given[parameter])
                }
                for text, expected in results.items() if len(results) == 1 else ():
                    with suppress(ValueError, SyntaxError):
                        if len(text) <= LONGEST_EMPTY_RESULT and ast.literal_eval(text) == expected:
                            yield key, place, expected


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


def _misnamed(tree: ast.Module, solutions: list[ast.Module]) -> Iterator[Step]:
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
            yield Step(Edit(tuple(changes), 0.3, "misspelt_name"), Outline(tree))
