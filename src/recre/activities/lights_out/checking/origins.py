"""Finds the line where a cell joined a function's result, by watching the call again."""

import sys
from collections.abc import Collection
from itertools import pairwise
from types import FrameType

from recre.activities.lights_out.checking.grids import as_cells
from recre.activities.lights_out.checking.probe import STEPS, Probe
from recre.puzzles.lights_out.board import Cell
from recre.source.statement import ANSWER
from recre.tracing.values import plain

MOST_VALUES = 300


def line_that_lists(failing: Probe, listed: Collection[Cell], cell: Cell) -> int | None:
    """Where it last entered the variable that ends up holding the result, or else the `return`."""
    attempt, name = failing.attempt, failing.attempt.question.name
    attempt.call(
        name, *failing.arguments, steps=STEPS, observe=lambda: _local_lists(name), record=False
    )
    replay = attempt.interpreter.replay(failed=False)
    if not replay or replay["truncated"]:
        return None
    # A step shows the variables as they are before its line runs.
    steps = [(s["line"], replay["states"][s["state"]]) for s in replay["steps"] if s["line"]]
    if not steps:
        return None
    last_line, last_lists = steps[-1]
    results = [key for key, cells in last_lists.items() if sorted(cells) == sorted(listed)]
    entries = [
        line
        for (line, before), (_, after) in pairwise(steps)
        if any(cell in after.get(key, ()) and cell not in before.get(key, ()) for key in results)
    ]
    return entries[-1] if entries else last_line


def _local_lists(function: str) -> dict[str, list[Cell]]:
    """The lists of cells in the outermost running call of the student's function."""
    variables: dict[str, object] = {}
    frame: FrameType | None = sys._getframe(1)
    while frame:
        if (frame.f_code.co_filename, frame.f_code.co_name) == (ANSWER, function):
            variables = dict(frame.f_locals)
        frame = frame.f_back
    lists = {name: as_cells(plain(value, MOST_VALUES)) for name, value in variables.items()}
    return {name: cells for name, cells in lists.items() if cells}
