"""A fresh `__main__` in which a student's code runs, with nobody at the keyboard."""

import ast
import builtins
import gc
import io
import math
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from types import CodeType, FunctionType, ModuleType
from typing import Any

from recre.canvas.backends.headless import SpareScreen
from recre.canvas.stand_in import our_turtle
from recre.source.statement import ANSWER, PROVIDED, Statement
from recre.text.files import MEGABYTE
from recre.tracing.budget import Budget
from recre.tracing.budget import OutputFlood as OutputFlood
from recre.tracing.instrument import compiled
from recre.tracing.modules import Modules, compiled_module
from recre.tracing.recording.recorder import IDLE_HOOKS, RunRecorder
from recre.tracing.replay import Observer, Recorder, Replay, blank_replay
from recre.tracing.tracer import Call, Tracer

QUESTION_STEPS = 2_000_000
CALL_STEPS = 100_000
DEEPEST_RECURSION = 300
MOST_OUTPUT = 1 * MEGABYTE
SEED = 1883


@dataclass(frozen=True)
class Outcome:
    """What came of running some of the student's code."""

    value: Any
    error: BaseException | None
    printed: str
    calls: list[Call]
    looped: bool
    steps: int = 0

    @property
    def recursed(self) -> bool:
        return any(call.is_recursive for call in self.calls)


class Interpreter:
    """Only a process or a worker is a boundary. This keeps a careless program's changes its own."""

    def __init__(self, counting_only: bool = False) -> None:
        """`counting_only` is several times faster: it keeps no calls, and limits only each run."""
        self.answer: ast.AST | None = None
        """Where a run that is only counted looks for the endless loop."""
        self._is_counting_only = counting_only
        self.main = ModuleType("__main__")
        self.variables: dict[str, Any] = vars(self.main)
        self._builtins = ModuleType("builtins")
        own = {"__import__": self._import, "exit": sys.exit, "quit": sys.exit}
        self.tracer = Tracer(self.define)
        self.define(vars(builtins) | own | self.tracer.hooks() | IDLE_HOOKS)
        self.variables.update(__builtins__=self._builtins, __file__="programme.py")
        self.recorder: RunRecorder | None = None
        """Of the run under way or of the last one, if it is recorded."""
        self._puzzle_recorder: Recorder | None = None
        self._unrecorded: list[tuple[Statement, bool, CodeType]] = []
        self._steps_left: float = math.inf if counting_only else QUESTION_STEPS
        self._output_left = MOST_OUTPUT
        self._is_checking = False
        self._screen = SpareScreen()
        self.modules = Modules(self._execute_module)
        """Those that the program has imported from its folder."""
        self._is_traced = False

    def define(self, hooks: Mapping[str, object]) -> None:
        """Add to the builtins that the student's code sees."""
        vars(self._builtins).update(hooks)

    def execute(self, statements: Iterable[Statement], traced: bool = True) -> None:
        self._is_traced = traced
        for statement in statements:
            if statement.error:
                raise statement.error
            is_recorded = self.recorder is not None and statement.origin == ANSWER
            code = compiled(statement, traced, is_recorded)
            if statement.origin == ANSWER and not is_recorded:
                self._unrecorded.append((statement, traced, code))
            # A preamble runs outside `run`, and may import it.
            turtle = our_turtle() if statement.origin == PROVIDED else nullcontext()
            with turtle, self.modules.in_use():
                exec(code, self.variables)

    def start_recording(self, observe: Observer | None = None) -> RunRecorder:
        """The answer's functions that are already loaded are recorded too."""
        twins: dict[CodeType, CodeType] = {}
        for statement, traced, code in self._unrecorded:
            twins.update(_twin_functions(code, compiled(statement, traced, True)))
        self._unrecorded = []
        for holder in gc.get_referrers(*twins) if twins else ():
            if type(holder) is FunctionType and holder.__globals__ is self.variables:
                holder.__code__ = twins.get(holder.__code__, holder.__code__)
        self.recorder = RunRecorder(self.variables, self.define, observe)
        return self.recorder

    def run(
        self,
        action: Callable[[], object],
        *,
        steps: int = CALL_STEPS,
        typed: str | None = None,
        observe: Observer | None = None,
        record: bool | None = None,
    ) -> Outcome:
        """Run the student's code within a budget. `input()` returns `typed`, if there is one.

        For `replay`, `observe` keeps the puzzle's states and `record` the variables. Unless told
        otherwise, an observed run is recorded.
        """
        if self._is_counting_only:
            budget = Budget(steps, self.answer)
            self.define(budget.hooks())
        else:
            self.tracer.restart(min(steps, self._steps_left), DEEPEST_RECURSION, sys._getframe())
            budget = self.tracer.budget
        self._puzzle_recorder = Recorder(self.tracer, self.variables, observe) if observe else None
        if self.recorder:
            self.recorder.finish()
        is_recorded = observe is not None if record is None else record
        self.recorder = self.start_recording(observe) if is_recorded else None
        output = _Output(self._output_left, self.recorder)
        value, error = None, None
        with self.as_main(), self._screen.in_use(), self._unattended(output, typed):
            try:
                value = action()
            except BaseException as raised:
                error = raised
        self._steps_left -= budget.used
        if not self._is_counting_only:
            self._output_left = output.room
        looped = any(self.tracer.turns.values())
        return Outcome(value, error, output.getvalue(), self.tracer.calls, looped, budget.used)

    def mark(self) -> None:
        """Add the present state to the replay, if one is being recorded."""
        if self._puzzle_recorder:
            self._puzzle_recorder.mark()

    def replay(self, failed: bool, line: int | None = None) -> Replay | None:
        """The recording of the last run, if it was observed or recorded."""
        replay = self._puzzle_recorder.finish(failed, line) if self._puzzle_recorder else None
        if self.recorder:
            replay = replay or blank_replay(failed)
            replay["recording"] = self.recorder.finish(line)
        return replay

    @contextmanager
    def as_main(self) -> Iterator[None]:
        """Lets `doctest` and `dataclasses` find the student's module."""
        host, sys.modules["__main__"] = sys.modules["__main__"], self.main
        try:
            with self.modules.in_use():
                yield
        finally:
            sys.modules["__main__"] = host

    @contextmanager
    def _unattended(self, output: "_Output", typed: str | None) -> Iterator[None]:
        streams, depth = (sys.stdin, sys.stdout, sys.stderr), sys.getrecursionlimit()
        sys.stdin, sys.stdout, sys.stderr = _Keyboard(typed), output, output
        self._is_checking = True
        seed_random()
        try:
            yield
        finally:
            self._is_checking = False
            sys.stdin, sys.stdout, sys.stderr = streams
            sys.setrecursionlimit(depth)

    def _execute_module(self, module: ModuleType, text: str, origin: str, is_own: bool) -> None:
        """A student's module counts its steps, and is recorded, as the program is."""
        variables = vars(module)
        variables["__builtins__"] = self._builtins
        recorder = self.recorder if is_own and not self._is_checking else None
        traced = is_own and (self._is_checking or self._is_traced)
        code = compiled_module(text, origin, traced, recorder is not None)
        with recorder.importing(origin, variables) if recorder else nullcontext():
            exec(code, variables)

    def _import(self, name: str, *arguments: Any, **options: Any) -> ModuleType:
        if name == "builtins":
            return self._builtins
        level = arguments[3] if len(arguments) > 3 else options.get("level")
        with self.modules.in_use():
            if not level and (own := self.modules.hiding(name)):
                return own
            module = builtins.__import__(name, *arguments, **options)
        if name == "random" and self._is_checking:
            seed_random()
        return module


@contextmanager
def without_waiting() -> Iterator[None]:
    """A student who slows a program down to watch it should not slow its check."""
    sleep, time.sleep = time.sleep, lambda seconds: None
    try:
        yield
    finally:
        time.sleep = sleep


def seed_random() -> None:
    if random := sys.modules.get("random"):
        random.seed(SEED)


def _twin_functions(first: CodeType, second: CodeType) -> Iterator[tuple[CodeType, CodeType]]:
    """Pairs the functions within two compilations of one statement."""
    inner = [[c for c in code.co_consts if isinstance(c, CodeType)] for code in (first, second)]
    for plain, recorded in zip(*inner, strict=False):
        if (plain.co_qualname, plain.co_freevars) == (recorded.co_qualname, recorded.co_freevars):
            yield plain, recorded
            yield from _twin_functions(plain, recorded)


class _Output(io.StringIO):
    def __init__(self, room: int, recorder: RunRecorder | None) -> None:
        super().__init__()
        self._recorder = recorder
        self.room = room

    def write(self, text: str, /) -> int:
        self.room -= len(text)
        if self.room < 0:
            raise OutputFlood
        if self._recorder:
            self._recorder.note("output", text)
        return super().write(text)

    def close(self) -> None:
        """Stays readable whatever the program does."""


class _Keyboard(io.StringIO):
    def __init__(self, typed: str | None) -> None:
        super().__init__()
        self._typed = typed

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return "" if self._typed is None else self._typed + "\n"
