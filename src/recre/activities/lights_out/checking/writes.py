"""Watches a board in the student's memory. Two mistakes can leave the same board."""

import sys
from collections.abc import Iterator
from types import FrameType
from typing import Any, NamedTuple

from recre.activities.lights_out.checking.grids import Grid, is_grid
from recre.puzzles.lights_out.board import Cell
from recre.source.statement import ANSWER, EARLIER
from recre.tracing.tracer import current_line
from recre.tracing.values import plain


class Write(NamedTuple):
    value: Any
    line: int | None


Writes = dict[Cell, list[Write]]


def watch(board: Grid, writes: Writes) -> None:
    """From now on, `writes` receives the values given to each cell, in order."""

    class Row(list[Any]):
        def __setitem__(self, column: Any, value: Any) -> None:
            super().__setitem__(column, value)
            if isinstance(column, int) and id(self) in numbers:
                place = (numbers[id(self)], column % len(self))
                writes.setdefault(place, []).append(Write(plain(value), current_line()))

    rows = [Row(row) for row in board]
    numbers = {id(row): number for number, row in enumerate(rows)}
    board[:] = rows


def boards_in_use(size: int) -> list[Grid]:
    """Those that the running program holds in a variable."""
    return list({id(value): value for value in _variables() if is_grid(value, size)}.values())


def shares_rows(board: Grid) -> bool:
    return len(set(map(id, board))) < len(board)


def _variables() -> Iterator[Any]:
    frame: FrameType | None = sys._getframe(1)
    while frame:
        if frame.f_code.co_filename in (ANSWER, EARLIER):
            yield from [*frame.f_locals.values(), *frame.f_globals.values()]
        frame = frame.f_back
