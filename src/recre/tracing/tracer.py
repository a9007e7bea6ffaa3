"""Follows instrumented code: keeps its calls and the turns of its loops, within a budget."""

import math
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from types import CodeType, FrameType

from recre.source.statement import ANSWER
from recre.tracing.budget import Budget
from recre.tracing.budget import OutOfSteps as OutOfSteps
from recre.tracing.budget import current_line as current_line
from recre.tracing.instrument import ENTER, LOOP, STEP, TURN

SUSPICIOUS_TURNS = 30


@dataclass(eq=False, slots=True)
class Call:
    """One call of one of the program's own functions."""

    code: CodeType
    arguments: tuple[object, ...]
    parent: "Call | None"
    line: int | None
    """Where it was made, if that is in the answer."""
    depth: int
    is_recursive: bool
    """Whether the same function was already running."""
    running: tuple[CodeType, ...] = field(repr=False)

    @property
    def function(self) -> str:
        return self.code.co_name

    def stack(self) -> Iterator["Call"]:
        """This call, then its callers."""
        call: Call | None = self
        while call:
            yield call
            call = call.parent


class Tracer:
    def __init__(self, define: Callable[[dict[str, object]], None] | None = None) -> None:
        """With `define` to swap its hooks, a step that nobody watches costs no Python call."""
        self._define = define
        self.restart(math.inf, math.inf)

    def restart(self, steps: float, deepest: float, host: FrameType | None = None) -> None:
        """`host` runs the code: no call is looked for below it."""
        self._host = hash(host)
        self.budget = Budget(steps)
        self.budget.looping_line = self._longest_loop
        self._count = self.budget.step
        self.calls: list[Call] = []
        self.turns: dict[int | None, int] = {}
        """How many times each loop has gone round since it last started, by line."""
        self.on_step = None
        self.on_call: Callable[[Call], None] | None = None
        self._deepest = deepest
        self._keeps_calls = steps < math.inf
        # By `hash`, which for a frame is as unique as `id` and does not wake the audit hook.
        self._by_frame: dict[int, Call] = {}
        # Within a budget the answer's frames are kept, so that no other can take their address.
        self._known: dict[FrameType, Call] = {}

    @property
    def on_step(self) -> Callable[[int], None] | None:
        return self._on_step

    @on_step.setter
    def on_step(self, watcher: Callable[[int], None] | None) -> None:
        self._on_step = watcher
        if self._define:
            self._define({STEP: self._step if watcher else self._count})

    @property
    def steps_left(self) -> int:
        return self.budget.left

    def hooks(self) -> dict[str, object]:
        return {STEP: self._step, LOOP: self._loop, TURN: self._turn, ENTER: self._enter}

    def current_call(self) -> Call | None:
        return self._search(sys._getframe(1))[1]

    def place(self, frame: FrameType | None) -> tuple[int | None, Call | None]:
        """The line of the answer and the call that a frame is in.

        Each look at a frame's code goes through the audit hook, so the usual case takes none.
        """
        if frame and (call := self._known.get(frame)):
            return frame.f_lineno, call
        return self._search(frame) if frame else (current_line(), None)

    def _step(self, line: int | None) -> None:
        self._count()
        if self._on_step and line:
            self._on_step(line)

    def _loop(self, line: int | None) -> None:
        self.turns[line] = 0
        self._count()

    def _turn(self, line: int | None) -> None:
        self.turns[line] = self.turns.get(line, 0) + 1
        self._count()
        if self._on_step and line:
            self._on_step(line)

    def _enter(self, *arguments: object) -> None:
        self._count()
        frame = sys._getframe(1)
        code = frame.f_code
        line, parent = self.place(frame.f_back)
        depth, running = (parent.depth + 1, parent.running) if parent else (1, ())
        if depth > self._deepest:
            raise RecursionError
        is_recursive = code in running
        if not is_recursive:
            running += (code,)
        call = Call(code, arguments, parent, line, depth, is_recursive, running)
        self._by_frame[hash(frame)] = call
        if self._keeps_calls:
            self.calls.append(call)
            if code.co_filename == ANSWER:
                self._known[frame] = call
        if self.on_call:
            self.on_call(call)

    def _search(self, frame: FrameType | None) -> tuple[int | None, Call | None]:
        line, found = None, None
        while frame and not (line and found) and (key := hash(frame)) != self._host:
            code, call = frame.f_code, self._by_frame.get(key)
            # The address of a finished frame may have been reused.
            if not found and call and call.code is code:
                found = call
            if not line and code.co_filename == ANSWER:
                line = frame.f_lineno
            frame = frame.f_back
        return line, found

    def _longest_loop(self) -> int | None:
        line = max(self.turns, key=self.turns.__getitem__, default=None)
        return line if self.turns.get(line, 0) >= SUSPICIOUS_TURNS else None
