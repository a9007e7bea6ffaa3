"""`dessine_plateau(plateau)`: judged on the picture, in either orientation."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from recre.activities.lights_out.checking.erasures import erasures
from recre.activities.lights_out.checking.grids import (
    Grid,
    cells,
    differences,
    flipped,
    grid,
    telling_boards,
    transposed,
)
from recre.activities.lights_out.checking.probe import Probe, failure, lab_window, messages, probe
from recre.activities.lights_out.checking.sight import (
    UNREADABLE,
    Layout,
    extent,
    merged_cells,
    read_board,
    shade,
    sizes_of,
)
from recre.activities.lights_out.checking.sizes import Sizes, for_any_size
from recre.activities.lights_out.checking.suspects import is_suspected, size_line
from recre.canvas.backends.headless import headless
from recre.canvas.colours import rgb
from recre.canvas.errors import FenetreDejaCree, WindowClosed
from recre.canvas.shapes import Picture
from recre.checker.attempt import Attempt
from recre.checker.verdict import Verdict, passed

LARGEST_DRAWING = 5000


class Drawing(NamedTuple):
    call: Probe
    picture: Picture
    seen: Grid

    @property
    def board(self) -> Grid:
        board: Grid = self.call.arguments[0]
        return board


def check(attempt: Attempt) -> Verdict:
    return for_any_size(attempt, _check_with)


def _check_with(attempt: Attempt, sizes: Sizes) -> Verdict:
    layout, size = Layout(*sizes), sizes.NB_CASES
    opens_window = isinstance(_draw(attempt, layout, [grid(size)]).call.error, FenetreDejaCree)
    drawings = []
    for board in (grid(size, [(0, 1)]), *telling_boards(size)):
        drawings.append(drawing := _draw(attempt, layout, [board], opens_window))
        if drawing.call.error:
            return _failure(drawing, None)
        if drawing.call.after != board:
            what = messages("changed_the_board", call="dessine_plateau(plateau)")
            return failure(
                drawing.call, what, "changes_board", expected=board, obtained=drawing.call.after
            )

    by_rows = [drawing for drawing in drawings if drawing.seen != drawing.board]
    by_columns = [drawing for drawing in drawings if drawing.seen != transposed(drawing.board)]
    if by_rows and by_columns:
        wrong = min(by_rows, by_columns, key=len)[0]
        return (
            _erased(wrong, layout, opens_window)
            or _wrong_size(wrong, drawings, layout)
            or _failure(wrong, _diagnose(drawings))
        )
    for drawing in drawings[1:3]:
        if merged := merged_cells(drawing.picture, layout):
            what = messages("cells_merge", first=merged[0], second=merged[1])
            board = drawing.board
            verdict = failure(
                drawing.call,
                what,
                "no_grid",
                expected=board,
                obtained=board,
                board=board,
                marks=merged,
            )
            return replace(verdict, expected=None, obtained=None)

    remarks = [messages("remark.rows_as_columns")] if by_rows else []
    if opens_window:
        remarks.append(messages("remark.opens_window"))
    elif _draw(attempt, layout, [grid(size, cells(size)), grid(size)]).seen != grid(size):
        remarks.append(messages("remark.does_not_erase"))
    return passed(*remarks, message=messages("accepted.dessine_plateau") if by_rows else None)


def _draw(
    attempt: Attempt, layout: Layout, boards: Sequence[Grid], opens_window: bool = False
) -> Drawing:
    """Draws the boards one after the other, in a new window."""
    with headless() if opens_window else lab_window(layout.width, layout.height) as screen:
        call = [probe(attempt, board) for board in boards][-1]
    if isinstance(call.error, WindowClosed):
        call = replace(call, outcome=replace(call.outcome, error=None))
    return Drawing(call, screen.picture, read_board(screen.picture, layout))


def _erased(wrong: Drawing, layout: Layout, opens_window: bool) -> Verdict | None:
    """More of an all-on board is red when `efface_tout` does nothing."""
    attempt, lit = wrong.call.attempt, grid(layout.size, cells(layout.size))
    with erasures(allowed=True) as lines:
        erased = _draw(attempt, layout, [lit], opens_window)
    with erasures(allowed=False):
        kept = _draw(attempt, layout, [lit], opens_window)
    if len(differences(lit, kept.seen)) < len(differences(lit, erased.seen)) and lines:
        return _failure(wrong, "erased_drawing", lines[-1])
    return None


def _wrong_size(wrong: Drawing, drawings: Sequence[Drawing], layout: Layout) -> Verdict | None:
    """Every board would be right in a window of the drawing's size."""
    own = Layout(*extent(drawings[2].picture), layout.size)
    if own == layout or not layout.size <= min(own[:2]) <= max(own[:2]) <= LARGEST_DRAWING:
        return None
    seen, boards = [read_board(d.picture, own) for d in drawings], [d.board for d in drawings]
    if boards not in (seen, list(map(transposed, seen))):
        return None
    line = size_line(wrong.call.attempt, own.width, own.size)
    return _failure(wrong, "wrong_drawing_size", line, **sizes_of(own, layout))


def _failure(
    drawing: Drawing, mistake: str | None, line: int | None = None, **facts: Any
) -> Verdict:
    wrong = sorted(differences(drawing.board, drawing.seen))
    i, j = wrong[0] if wrong else (0, 0)
    look = {0: "white", 1: "red", UNREADABLE: "unclear"}[drawing.seen[i][j]]
    state = "on" if drawing.board[i][j] else "off"
    what = messages(
        "cell_looks", cell=(i, j), state=messages(f"state.{state}"), look=messages(f"look.{look}")
    )
    return failure(
        drawing.call,
        what,
        mistake,
        expected=drawing.board,
        obtained=drawing.seen,
        board=drawing.seen,
        marks=wrong,
        line=line,
        **facts,
    )


def _diagnose(drawings: Sequence[Drawing]) -> str | None:
    _, dark, lit, *_ = drawings
    everywhere = cells(len(dark.board))
    if not lit.picture.shapes:
        return "draws_nothing"
    if all(flipped(d.board, everywhere) in (d.seen, transposed(d.seen)) for d in drawings):
        return "colours_swapped"
    if lit.picture == dark.picture:
        return "one_colour"
    fills = {shade(rgb(shape.fill)) for shape in lit.picture.shapes if shape.fill}
    if 1 not in fills:
        outlines = {shade(rgb(shape.outline)) for shape in lit.picture.shapes if shape.outline}
        return "outline_for_fill" if 1 in outlines else "wrong_colours"
    if dark.seen == [[UNREADABLE] * len(dark.board)] * len(dark.board):
        return "wrong_colours"
    if lit.seen != lit.board and is_suspected(lit.call.attempt, "returns_in_loop"):
        return "returns_in_loop"
    if dark.seen == dark.board:
        return "part_not_drawn" if lit.seen != lit.board else "cells_misplaced"
    return None
