"""Counts the steps of instrumented code, and stops it when they run out."""

import ast
import math
import sys
from collections.abc import Callable
from functools import partial
from itertools import chain, repeat
from operator import length_hint
from types import FrameType
from typing import NoReturn

from recre.source.statement import ANSWER
from recre.text import Catalog
from recre.tracing.instrument import ENTER, LOOP, STEP, TURN

messages = Catalog.beside(__file__)


class OutOfSteps(BaseException):
    """Not an `Exception`, which the student's code might catch. Every later step raises it too."""

    def __init__(self, looping_line: int | None) -> None:
        self.looping_line = looping_line


class OutputFlood(BaseException):
    message = messages("error.flood")


class Budget:
    """Made of C iterators, so that a step costs no call to a Python function."""

    def __init__(self, steps: float, tree: ast.AST | None = None) -> None:
        """`tree` is the answer, in which to look for the loop to blame."""
        self._tree = tree
        self._steps = sys.maxsize if steps == math.inf else max(int(steps), 0)
        self._left = repeat(None, self._steps)
        self.looping_line: Callable[[], int | None] = self._outermost_while
        steps_then_error = chain(self._left, iter(self._exhausted, 0))
        if steps == math.inf:  # In the page, `sys.maxsize` steps take only minutes.
            steps_then_error = chain(self._left, repeat(None))
        self.step: Callable[..., object] = partial(next, steps_then_error)

    @property
    def left(self) -> int:
        return length_hint(self._left)

    @property
    def used(self) -> int:
        return self._steps - self.left

    def hooks(self) -> dict[str, object]:
        step = self.step
        return {STEP: step, LOOP: step, TURN: step, ENTER: lambda *_: step()}

    def _exhausted(self) -> NoReturn:
        raise OutOfSteps(self.looping_line())

    def _outermost_while(self) -> int | None:
        """Only a `while` can be endless."""
        line = current_line() or 0
        nodes = ast.walk(self._tree) if self._tree else ()
        loops = (node for node in nodes if isinstance(node, ast.While))
        around = [loop.lineno for loop in loops if loop.lineno <= line <= (loop.end_lineno or 0)]
        return min(around, default=None)


def current_line(frame: FrameType | None = None) -> int | None:
    """The line of the answer that is running, or that called what is."""
    frame = frame or sys._getframe(1)
    while frame and frame.f_code.co_filename != ANSWER:
        frame = frame.f_back
    return frame.f_lineno if frame else None
