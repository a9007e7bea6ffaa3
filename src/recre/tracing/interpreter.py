"""A fresh `__main__` in which a student's code runs, with nobody at the keyboard."""

import builtins
import io
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from types import ModuleType
from typing import Any

from recre.source.statement import Statement
from recre.text import Catalog
from recre.text.files import MEGABYTE
from recre.tracing.instrument import compiled
from recre.tracing.replay import Observer, Recorder, Replay
from recre.tracing.tracer import Call, Tracer

messages = Catalog.beside(__file__)

QUESTION_STEPS = 2_000_000
CALL_STEPS = 100_000
DEEPEST_RECURSION = 300
MOST_OUTPUT = 1 * MEGABYTE
SEED = 1883


class OutputFlood(BaseException):
    message = messages("error.flood")


@dataclass(frozen=True)
class Outcome:
    """What came of running some of the student's code."""

    value: Any
    error: BaseException | None
    printed: str
    calls: list[Call]
    looped: bool

    @property
    def recursed(self) -> bool:
        return any(call.is_recursive for call in self.calls)


class Interpreter:
    """Only a process or a worker is a boundary. This keeps a careless program's changes its own."""

    def __init__(self) -> None:
        self.tracer = Tracer()
        self.main = ModuleType("__main__")
        self.variables: dict[str, Any] = vars(self.main)
        self._builtins = ModuleType("builtins")
        own = {"__import__": self._import, "exit": sys.exit, "quit": sys.exit}
        vars(self._builtins).update(vars(builtins) | own | self.tracer.hooks())
        self.variables.update(__builtins__=self._builtins, __file__="programme.py")
        self._recorder: Recorder | None = None
        self._steps_left: float = QUESTION_STEPS
        self._output_left = MOST_OUTPUT
        self._is_checking = False

    def execute(self, statements: Iterable[Statement], traced: bool = True) -> None:
        for statement in statements:
            if statement.error:
                raise statement.error
            exec(compiled(statement, traced), self.variables)

    def run(
        self,
        action: Callable[[], object],
        *,
        steps: int = CALL_STEPS,
        typed: str | None = None,
        observe: Observer | None = None,
    ) -> Outcome:
        """Run the student's code within a budget. `input()` returns `typed`, if there is one."""
        budget = min(steps, self._steps_left)
        self.tracer.restart(budget, DEEPEST_RECURSION)
        self._recorder = Recorder(self.tracer, self.variables, observe) if observe else None
        output = _Output(self._output_left)
        value, error = None, None
        with self.as_main(), self._unattended(output, typed):
            try:
                value = action()
            except BaseException as raised:
                error = raised
        self._steps_left -= budget - max(self.tracer.steps_left, 0)
        self._output_left = output.room
        looped = any(self.tracer.turns.values())
        return Outcome(value, error, output.getvalue(), self.tracer.calls, looped)

    def mark(self) -> None:
        """Add the present state to the replay, if one is being recorded."""
        if self._recorder:
            self._recorder.mark()

    def replay(self, failed: bool, line: int | None = None) -> Replay | None:
        """The recording of the last run, if it was observed."""
        return self._recorder.finish(failed, line) if self._recorder else None

    @contextmanager
    def as_main(self) -> Iterator[None]:
        """Lets `doctest` and `dataclasses` find the student's module."""
        host, sys.modules["__main__"] = sys.modules["__main__"], self.main
        try:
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

    def _import(self, name: str, *arguments: Any, **options: Any) -> ModuleType:
        if name == "builtins":
            return self._builtins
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


class _Output(io.StringIO):
    def __init__(self, room: int) -> None:
        super().__init__()
        self.room = room

    def write(self, text: str, /) -> int:
        self.room -= len(text)
        if self.room < 0:
            raise OutputFlood
        return super().write(text)

    def close(self) -> None:
        """Stays readable whatever the program does."""


class _Keyboard(io.StringIO):
    def __init__(self, typed: str | None) -> None:
        super().__init__()
        self._typed = typed

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return "" if self._typed is None else self._typed + "\n"
