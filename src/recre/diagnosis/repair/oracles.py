"""Two ways to tell how near a candidate is to right: quick probes, or the question's own check.

Both count their work, in units of about a microsecond. It is reckoned from steps and sizes, never
from a clock, so a search stops at the same candidate on every machine.
"""

import ast
import io
import sys
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import zip_longest
from typing import NamedTuple, Protocol

from recre.diagnosis.repair.leash import Leash, leashed
from recre.diagnosis.repair.task import Probe, Task
from recre.diagnosis.repair.tokens import size
from recre.diagnosis.repair.traces import SEE, Trace, sketch
from recre.source.statement import ANSWER
from recre.tracing.budget import OutOfSteps
from recre.tracing.interpreter import seed_random

SAMPLE, LARGEST_SAMPLE = 12, 20
MOST_PROBES = 260
SOLUTION_STEPS = 20_000
"""A probe on which the solution takes more is left to the real verdict."""
MOST_ENDLESS = 3
"""Endless runs are the costly ones: after this many, the other probes are not tried."""
PATIENCE = 30
"""How many times longer a candidate may run when it is being confirmed."""

WORK_PER_CANDIDATE, WORK_PER_TOKEN, WORK_PER_RUN = 150, 2, 12
WORK_PER_CHECK = 100_000
"""A check that fails is slow, since it goes on to look for the mistake."""


class Crash(NamedTuple):
    kind: type[BaseException]
    line: int | None
    text: str


class Run(NamedTuple):
    is_right: bool
    value: object = None
    crash: Crash | None = None


class Score(NamedTuple):
    fitness: float
    """From 0 to 1, which is for a candidate that is right on every probe."""
    behaviour: object = None
    crashes: Sequence[Crash] = ()
    failures: Sequence[int] = ()
    """Places in the sample."""

    @property
    def is_right(self) -> bool:
        return self.fitness == 1


class Oracle(Protocol):
    work: int

    def score(self, tree: ast.Module) -> Score: ...

    def trace(self, tree: ast.Module) -> Trace: ...

    def reached(self, tree: ast.Module) -> set[ast.AST]:
        """The functions and statements that are seen to run."""


class ByCheck:
    """For a question that only its own check can judge."""

    def __init__(
        self, passes: Callable[[ast.Module], bool], known_wrong: ast.Module | None
    ) -> None:
        self.work = 0
        self._known_wrong = known_wrong
        self._passes = passes

    def score(self, tree: ast.Module) -> Score:
        if tree is self._known_wrong or not _compiles(tree):
            return Score(0)
        self.work += WORK_PER_CHECK
        return Score(float(self._passes(tree)))

    def trace(self, tree: ast.Module) -> Trace:
        return Trace(tree)

    def reached(self, tree: ast.Module) -> set[ast.AST]:
        return set()


class ByProbes:
    """Scores on a small sample, to which each probe that catches a candidate out is added."""

    def __init__(self, task: Task, answer: ast.Module, solution: ast.Module) -> None:
        self.work = 0
        self._variables = task.variables()
        self._leash = Leash(self._variables)
        self._initial = self._variables | self._leash.hooks()
        self._steps: dict[int, int] = {}
        self.probes: list[Probe] = []
        self._measure(task.probes[:MOST_PROBES], solution)
        self.first_runs = self.runs(answer, range(len(self.probes)))
        """What the student's own code does on each probe."""
        self.sample = _varied(self.probes, self.first_runs)

    def score(self, tree: ast.Module) -> Score:
        self.work += WORK_PER_CANDIDATE + WORK_PER_TOKEN * size(*_uncompiled(tree))
        if not _compiles(tree):
            return Score(0)
        with self._unattended():
            if crash := self._load(tree):
                return Score(0, crash, [crash], range(len(self.sample)))
            runs = self._sampled()
            if all(run.is_right or _is_endless(run) for run in runs) and _is_promising(runs):
                caught = self._counter_example()
                if caught is None:
                    return Score(1)
                if caught not in self.sample and len(self.sample) < LARGEST_SAMPLE:
                    self.sample.append(caught)
                    runs.append(self._run(caught))
        merits = (_merit(run, self.probes[k]) for k, run in zip(self.sample, runs, strict=False))
        return Score(
            0.99 * sum(merits) / len(runs),
            tuple(run.crash or sketch(run.value) for run in runs[:SAMPLE]),
            [run.crash for run in runs if run.crash],
            [place for place, run in enumerate(runs) if not run.is_right],
        )

    def trace(self, tree: ast.Module, probes: Sequence[int] | None = None) -> Trace:
        trace = Trace(tree)
        self.work += 25 * size(tree)
        endless = 0
        with self._unattended():
            is_loaded = not self._load(trace.watched, {SEE: trace.see})
            for index in self.sample if probes is None else probes:
                trace.start_run()
                if is_loaded and endless < MOST_ENDLESS:
                    endless += _is_endless(self._run(index))
                    self.work += 12 * self._leash.steps
        return trace

    def reached(self, tree: ast.Module) -> set[ast.AST]:
        spread = range(0, len(self.probes), 1 + len(self.probes) // 50)
        chosen = dict.fromkeys([*self.sample, *spread, *range(len(self.probes))[:SAMPLE]])
        return set().union(*self.trace(tree, list(chosen)).runs)

    def runs(self, tree: ast.Module, probes: Sequence[int]) -> list[Run]:
        with self._unattended():
            if crash := self._load(tree):
                return [Run(False, crash=crash) for _ in probes]
            return [self._run(index) for index in probes]

    def _measure(self, probes: Sequence[Probe], solution: ast.Module) -> None:
        """Keeps those that the solution gets right here, and allows steps in proportion."""
        with self._unattended():
            is_loaded = not self._load(solution)
            for probe in probes if is_loaded else ():
                index = len(self.probes)
                self.probes.append(probe)
                self._steps[index] = SOLUTION_STEPS if self.work < 10 * SOLUTION_STEPS else 500
                if self._run(index).is_right:
                    self._steps[index] = 120 + 6 * self._leash.steps
                else:
                    self.probes.pop()

    def _sampled(self) -> list[Run]:
        """Gives up on a candidate that keeps stopping in one way."""
        runs: list[Run] = []
        endless = 0
        for index in self.sample:
            runs.append(run := self._run(index))
            endless += _is_endless(run)
            is_stuck = len(runs) == 4 and run.crash and all(r.crash == run.crash for r in runs)
            if endless == MOST_ENDLESS or is_stuck:
                return runs + [run] * (len(self.sample) - len(runs))
        return runs

    def _counter_example(self) -> int | None:
        order = dict.fromkeys([*self.sample, *range(len(self.probes))])
        return next((index for index in order if not self._run(index, PATIENCE).is_right), None)

    def _load(self, tree: ast.Module, hooks: dict[str, object] | None = None) -> Crash | None:
        self._variables.clear()
        self._variables.update(self._initial, **hooks or {})
        self._leash.allow(SOLUTION_STEPS)
        try:
            for node in tree.body:
                exec(leashed(node), self._variables)
        except BaseException as error:
            return _crash(error)
        finally:
            self.work += self._leash.steps
        return None

    def _run(self, index: int, patience: int = 1) -> Run:
        probe = self.probes[index]
        self._leash.allow(self._steps[index] * patience)
        try:
            value = probe.run(self._variables)
            # `False == 0`, but a comparison is no way to count.
            is_trick = type(value) is bool and type(probe.expected) is int
            return Run(not is_trick and probe.accepts(value), value)
        except BaseException as error:
            return Run(False, crash=_crash(error))
        finally:
            self.work += WORK_PER_RUN + self._leash.steps

    @contextmanager
    def _unattended(self) -> Iterator[None]:
        streams = sys.stdin, sys.stdout, sys.stderr
        sys.stdin, sys.stdout, sys.stderr = io.StringIO(), io.StringIO(), io.StringIO()
        if "random" in self._variables:
            seed_random()
        try:
            with warnings.catch_warnings(action="ignore"):
                yield
        finally:
            sys.stdin, sys.stdout, sys.stderr = streams


def _compiles(tree: ast.Module) -> bool:
    """An edit may leave a block empty, or a `break` outside its loop."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return all(map(leashed, tree.body))
    except (SyntaxError, ValueError):
        return False


def _uncompiled(tree: ast.Module) -> list[ast.stmt]:
    return [node for node in tree.body if "_leashed" not in vars(node)]


def _varied(probes: Sequence[Probe], runs: Sequence[Run]) -> list[int]:
    """One of each way to fail or to pass in turn, so that no constant answer scores well."""
    groups: dict[object, list[int]] = {}
    for index, (probe, run) in enumerate(zip(probes, runs, strict=True)):
        expected = probe.expected
        sign = (expected > 0) - (expected < 0) if isinstance(expected, int) else bool(expected)
        way = (run.is_right, run.crash and run.crash[:2], type(expected), sign)
        groups.setdefault(way, []).append(index)
    # Within a group, take the teacher's tests and our inputs by turns.
    mixed = (
        [index for pair in zip(group, reversed(group), strict=True) for index in pair]
        for group in groups.values()
    )
    rounds = (index for turn in zip_longest(*mixed) for index in turn if index is not None)
    return list(dict.fromkeys(rounds))[:SAMPLE]


def _merit(run: Run, probe: Probe) -> float:
    if run.is_right:
        return 1
    if run.crash:
        return 0 if issubclass(run.crash.kind, NameError | SyntaxError) else 0.1
    if type(run.value) is not type(probe.expected):
        return 0.2
    with suppress(TypeError):
        if len(run.value) == len(probe.expected):  # type: ignore[arg-type]
            return 0.45
    return 0.35


def _is_endless(run: Run) -> bool:
    return run.crash is not None and run.crash.kind is OutOfSteps


def _is_promising(runs: list[Run]) -> bool:
    """An answer may be right and slower than the solution."""
    return sum(map(_is_endless, runs)) < MOST_ENDLESS


def _crash(error: BaseException) -> Crash:
    line, place = None, error.__traceback__
    while place:
        # Each look at a frame wakes the audit hook, so a deep recursion is not followed to its end.
        if place.tb_frame.f_code.co_filename == ANSWER:
            if line == place.tb_lineno:
                break
            line = place.tb_lineno
        place = place.tb_next
    kind = OutOfSteps if isinstance(error, RecursionError) else type(error)
    is_worded = kind.__module__ == "builtins" and error.args and type(error.args[0]) is str
    return Crash(kind, line, error.args[0][:200] if is_worded else "")
