"""A budget of steps that only counts.

These exercises' tests can be heavy, and have no replay: the tracer would cost them too much.
"""

import ast
from collections.abc import Iterator
from functools import partial
from itertools import chain, repeat
from typing import NoReturn

from recre.tracing.instrument import ENTER, LOOP, STEP, TURN
from recre.tracing.tracer import OutOfSteps, current_line


class Budget:
    def __init__(self, steps: int, tree: ast.AST) -> None:
        self._tree = tree
        # Made of C iterators, so that a step costs no call to a Python function.
        self._steps: Iterator[None] = chain(repeat(None, steps), iter(self._exhausted, 0))

    def hooks(self) -> dict[str, object]:
        step = partial(next, self._steps)
        return {STEP: step, LOOP: step, TURN: step, ENTER: lambda *_: step()}

    def _exhausted(self) -> NoReturn:
        """Only a `while` can be endless: the outermost one around the running line is blamed."""
        line = current_line() or 0
        loops = (node for node in ast.walk(self._tree) if isinstance(node, ast.While))
        around = [loop.lineno for loop in loops if loop.lineno <= line <= (loop.end_lineno or 0)]
        raise OutOfSteps(min(around, default=None))
