"""Plays a failed game again with one thing changed, to show what made it fail."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from recre.activities.lights_out.checking.erasures import erasures
from recre.activities.lights_out.checking.grids import cross, differences
from recre.activities.lights_out.checking.player import SIZE, Playthrough, Turn
from recre.activities.lights_out.checking.sight import extent, sizes_of
from recre.activities.lights_out.checking.suspects import size_line, suspect_line
from recre.activities.lights_out.checking.writes import Writes, boards_in_use, shares_rows, watch
from recre.checker.attempt import Attempt
from recre.puzzles.lights_out.board import Cell

OVERFLOW = 1.05
"""A board that passes the edge of its window by less is not cut off for that."""


@dataclass(frozen=True)
class Finding:
    mistake: str
    line: int | None = None
    facts: dict[str, object] = field(default_factory=dict)


def experiment(attempt: Attempt, game: Playthrough) -> Finding | None:
    """For a game that showed the wrong board."""
    findings = (find(attempt, game) for find in (_erased, _overflow, _shared_rows, _far_edge))
    return next(filter(None, findings), None)


def _erased(attempt: Attempt, game: Playthrough) -> Finding | None:
    if len(game.picture.shapes) >= SIZE * SIZE:
        return None
    with erasures(allowed=True) as lines:
        _play(attempt, game, game.turns)
    if not lines:
        return None
    with erasures(allowed=False):
        kept = _play(attempt, game, game.turns)
    return Finding("erased_drawing", lines[-1]) if len(kept.clicks) > len(game.clicks) else None


def _overflow(attempt: Attempt, game: Playthrough) -> Finding | None:
    picture = game.picture
    width, height = extent(picture)
    is_a_board = len(picture.shapes) >= SIZE * SIZE and width == height
    if not (game.clicks and is_a_board) or width < OVERFLOW * min(picture.width, picture.height):
        return None
    facts = sizes_of((width, height), picture)
    return Finding("wrong_drawing_size", size_line(attempt, width, SIZE), facts)


def _shared_rows(attempt: Attempt, game: Playthrough) -> Finding | None:
    rows, columns = set(map(tuple, game.seen)), set(zip(*game.seen, strict=True))
    if not game.clicks or game.seen == game.before or min(len(rows), len(columns)) > 1:
        return None
    shared: list[bool] = []
    again = game.again([game.clicks[-1][0]])
    again.before_each_turn = lambda: shared.extend(map(shares_rows, boards_in_use(SIZE)))
    again.play(attempt)
    return Finding("shared_rows", suspect_line(attempt, "shared_rows")) if any(shared) else None


def _far_edge(attempt: Attempt, game: Playthrough) -> Finding | None:
    """Index -1 is the far edge. A remainder leads there too, but it also leads back."""
    if not game.clicks:
        return None
    (i, j), last = game.clicks[-1][0], SIZE - 1
    outside = {(k % SIZE, m % SIZE): (k, m) for k, m in _sides(i, j)}
    strays = sorted(differences(game.expected, game.seen))
    if not strays or not outside.keys() - cross(SIZE, (i, j)) >= set(strays):
        return None
    stray = strays[0]
    line = _line_that_writes(attempt, game, stray)
    corner = _play(attempt, game, [(last, last)]).seen
    if -1 in outside[stray] and corner[0][last] != 1 and corner[last][0] != 1:
        return Finding("neighbour_at_minus_one", line, {"cell": outside[stray]})
    return Finding("wraps_around", line, {"cell": stray})


def _sides(i: int, j: int) -> list[Cell]:
    return [(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)]


def _line_that_writes(attempt: Attempt, game: Playthrough, cell: Cell) -> int | None:
    writes: Writes = {}

    def watch_boards() -> None:
        for board in boards_in_use(SIZE):
            watch(board, writes)

    pressed = game.clicks[-1][0]
    again = game.again([pressed])
    again.before_each_turn = watch_boards
    again.play(attempt)
    # The program may keep its board by columns.
    by_rows = writes.keys() >= {cell, *cross(SIZE, pressed)}
    found = writes.get(cell if by_rows else (cell[1], cell[0]))
    return found[-1].line if found else None


def _play(attempt: Attempt, game: Playthrough, turns: Sequence[Turn]) -> Playthrough:
    again = game.again(turns)
    again.play(attempt)
    return again
