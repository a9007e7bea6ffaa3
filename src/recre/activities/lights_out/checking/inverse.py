"""`inverse(plateau, i, j)`, in place: one cell, or else the cell and its neighbours."""

from itertools import product

from recre.activities.lights_out.checking.grids import (
    Grid,
    cells,
    cross,
    differences,
    flipped,
    is_grid,
    telling_boards,
)
from recre.activities.lights_out.checking.probe import Probe, failure, messages, probe
from recre.activities.lights_out.checking.sizes import Sizes, for_any_size
from recre.activities.lights_out.checking.suspects import is_suspected
from recre.activities.lights_out.checking.voisines import stray_cell
from recre.activities.lights_out.checking.writes import Writes, watch
from recre.checker.attempt import Attempt
from recre.checker.verdict import Verdict, passed
from recre.puzzles.lights_out.board import Cell

Diagnosis = tuple[str | None, Cell | None]


_WRONG_WRITES = {"sets_without_flipping", "value_unchanged", "not_zero_or_one", "row_for_column"}


def check(attempt: Attempt) -> Verdict:
    return for_any_size(attempt, _check_with)


def flips_neighbours(attempt: Attempt, size: int) -> bool:
    """Which reading the student seems to follow, right or not."""
    for board in telling_boards(size):
        after = probe(attempt, board, 1, 1, name="inverse").after
        if is_grid(after, size) and len(differences(board, after) & cross(size, (1, 1))) > 1:
            return True
    return False


def _check_with(attempt: Attempt, sizes: Sizes) -> Verdict:
    size = sizes.NB_CASES
    is_press = flips_neighbours(attempt, size)
    failing = _first_failure(attempt, size, is_press)
    if failing is None:
        return (
            passed(messages("remark.with_neighbours"), message=messages("accepted.inverse"))
            if is_press
            else passed()
        )
    mistake, culprit = _diagnose(failing, is_press)
    if not is_press and (smaller := _first_failure(attempt, 2, is_press)):
        failing = smaller if _diagnose(smaller, is_press)[0] == mistake else failing
        _, culprit = _diagnose(failing, is_press)

    board, i, j = failing.arguments
    expected = flipped(board, _to_flip(len(board), (i, j), is_press))
    after = failing.after if is_grid(failing.after, len(board)) else board
    what = messages(
        "left_wrong_board", call=failing.call if len(board) == 2 else f"inverse(plateau, {i}, {j})"
    )
    return failure(
        failing,
        what,
        mistake,
        expected=expected,
        obtained=failing.after,
        board=after,
        marks=differences(expected, after),
        line=_line_that_flips(failing, mistake, culprit),
        cell=culprit,
    )


def _to_flip(size: int, cell: Cell, is_press: bool) -> set[Cell]:
    return cross(size, cell) if is_press else {cell}


def _first_failure(attempt: Attempt, size: int, is_press: bool) -> Probe | None:
    for board, cell in product(telling_boards(size), cells(size)):
        result = probe(attempt, board, *cell)
        if result.error or result.after != flipped(board, _to_flip(size, cell, is_press)):
            return result
    return None


def _diagnose(failing: Probe, is_press: bool) -> Diagnosis:
    board, i, j = failing.arguments
    size, after = len(board), failing.after
    if failing.error:
        overshoots = is_press and isinstance(failing.error, IndexError) and size - 1 in (i, j)
        stray = (size, j) if i == size - 1 else (i, size)
        return ("neighbour_at_n", stray) if overshoots else (None, None)
    if not is_grid(after, size):
        return "breaks_the_board", None
    changed, asked = differences(board, after), _to_flip(size, (i, j), is_press)
    if odd := [(k, m) for k, m in sorted(changed) if after[k][m] not in (0, 1)]:
        return "not_zero_or_one", odd[0]
    if i != j and changed == _to_flip(size, (j, i), is_press):
        return "row_for_column", (j, i)
    if changed - asked:
        return (
            _stray_flip((i, j), changed, size) if is_press else ("wrong_cell", min(changed - asked))
        )
    return _missed_flip(failing, min(asked - changed), is_press)


def _stray_flip(cell: Cell, changed: set[Cell], size: int) -> Diagnosis:
    mistake, stray = stray_cell(cell, changed, size) or (None, None)
    # Index -1 is the far edge, so a neighbour at -1 shows there and raises nothing.
    wrapped_back = mistake == "wraps_around" and stray is not None and stray > cell
    return (
        ("neighbour_at_minus_one", _before_the_edge(cell, stray))
        if wrapped_back and stray
        else (mistake, stray)
    )


def _before_the_edge(cell: Cell, stray: Cell) -> Cell:
    return (cell[0], -1) if stray[0] == cell[0] else (-1, cell[1])


def _missed_flip(failing: Probe, missed: Cell, is_press: bool) -> Diagnosis:
    board, i, j = failing.arguments
    writes = _writes(failing.attempt, board, (i, j))
    on_opposite = _writes(failing.attempt, flipped(board, cells(len(board))), (i, j))
    own = [write.value for write in writes.get(missed, [])]
    opposite = [write.value for write in on_opposite.get(missed, [])]
    start = board[missed[0]][missed[1]]
    if own == [1 - start, start]:
        return "ifs_undo_each_other" if len(opposite) < 2 else "flipped_twice", missed
    if own[:2] == [1 - start, start]:
        return "flipped_twice", missed
    if not own and is_suspected(failing.attempt, "comparison_for_assignment"):
        return "comparison_for_assignment", missed
    if opposite and opposite[-1] == start:
        return "sets_without_flipping", missed
    if own == [start]:
        return "value_unchanged", missed
    if not writes:
        return "flips_a_copy", missed
    if is_press and not own:
        return "cell_not_flipped" if missed == (i, j) else "forgotten_neighbour", missed
    return None, None


def _line_that_flips(failing: Probe, mistake: str | None, culprit: Cell | None) -> int | None:
    """The last one to write in a cell that got a wrong value, or should have been left alone."""
    board, i, j = failing.arguments
    if culprit is None or (mistake not in _WRONG_WRITES and culprit in cross(len(board), (i, j))):
        return None
    place = (culprit[0] % len(board), culprit[1] % len(board))
    writes = _writes(failing.attempt, board, (i, j)).get(place)
    return writes[-1].line if writes else None


def _writes(attempt: Attempt, board: Grid, cell: Cell) -> Writes:
    writes: Writes = {}
    watch(given := list(board), writes)
    attempt.call("inverse", given, *cell)
    return writes
