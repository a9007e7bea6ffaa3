"""`gagne(plateau)`: whether all cells are on, leaving the board unchanged."""

from collections.abc import Iterator

from recre.activities.lights_out.checking.grids import Grid, cells, flipped, grid, is_grid
from recre.activities.lights_out.checking.probe import (
    Probe,
    failure,
    messages,
    missing_return,
    probe,
)
from recre.activities.lights_out.checking.sizes import LAB
from recre.activities.lights_out.checking.suspects import is_suspected
from recre.checker.attempt import Attempt
from recre.checker.verdict import Verdict, passed

# The statement's examples are 2 × 2, and most mistakes cannot show on a single cell.
SIZES = (2, 3, 1, 5, 6)


def check(attempt: Attempt) -> Verdict:
    for board in (board for size in SIZES for board in _boards(size)):
        result = probe(attempt, board)
        if not result.error and result.after != board:
            what = messages("changed_the_board", call=result.call)
            after = result.after if is_grid(result.after, len(board)) else board
            return failure(
                result, what, "changes_board", expected=board, obtained=result.after, board=after
            )
        if not _is_right(result):
            off = [(i, j) for i, j in cells(len(board)) if not board[i][j]]
            return failure(
                result,
                result.returned(not off),
                _diagnose(result),
                expected=not off,
                obtained=result.value,
                board=board,
                marks=off,
            )
    return passed()


def _boards(size: int) -> Iterator[Grid]:
    everywhere = cells(size)
    lit = grid(size, everywhere)
    yield lit
    yield from (flipped(lit, [cell]) for cell in everywhere)
    yield grid(size)
    if size == 2:
        yield from (
            grid(2, [cell for k, cell in enumerate(everywhere) if bits >> k & 1])
            for bits in range(16)
        )
    for line in range(size):
        yield flipped(lit, [(line, j) for j in range(size)])
        yield flipped(lit, [(i, line) for i in range(size)])


def _is_right(result: Probe) -> bool:
    return not result.error and result.value == all(map(all, result.arguments[0]))


def _diagnose(result: Probe) -> str | None:
    attempt = result.attempt
    if all(_is_right(probe(attempt, board)) for board in _boards(LAB.NB_CASES)):
        return "fixed_size" if len(result.arguments[0]) > 1 else None
    if isinstance(result.error, IndexError):
        fits_the_lab = not any(probe(attempt, board).error for board in _boards(LAB.NB_CASES))
        is_fixed = fits_the_lab and is_suspected(attempt, "fixed_size")
        return "fixed_size" if is_fixed else "index_past_the_end"
    if result.error or result.value is None:
        return missing_return(result)
    if result.value not in (True, False):
        return "not_a_boolean"

    lit = grid(3, cells(3))
    when_on, when_off = probe(attempt, lit).value, probe(attempt, grid(3)).value
    if not when_on:
        return "off_for_on" if when_off else "never_wins"
    looked_at = [cell for cell in cells(3) if not probe(attempt, flipped(lit, [cell])).value]
    if len(looked_at) == len(cells(3)):
        return None
    if is_suspected(attempt, "returns_in_loop") and all(i == 0 for i, _ in looked_at):
        return "returns_in_loop"
    if not looked_at:
        return "always_wins" if when_off else "some_for_all"
    return "one_row" if len({i for i, _ in looked_at}) == 1 < len(looked_at) else "skips_cells"
