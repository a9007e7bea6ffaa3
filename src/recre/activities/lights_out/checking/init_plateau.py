"""`init_plateau(n)`: an all-off square whose rows are not shared."""

from recre.activities.lights_out.checking.grids import grid, is_grid
from recre.activities.lights_out.checking.probe import (
    Probe,
    advice,
    failure,
    messages,
    missing_return,
    probe,
)
from recre.activities.lights_out.checking.sizes import LAB
from recre.activities.lights_out.checking.suspects import is_suspected
from recre.activities.lights_out.checking.writes import shares_rows
from recre.checker.attempt import Attempt
from recre.checker.verdict import Verdict, passed
from recre.tracing.values import plain

# 2 comes twice, to catch a board that is kept from one call to the next.
SIZES = (1, 2, 2, 3, 4, 5, 6, 7, 12)


def check(attempt: Attempt) -> Verdict:
    earlier_rows: list[object] = []
    for size in SIZES:
        result = probe(attempt, size)
        rows = result.outcome.value
        if is_grid(result.value) and shares_rows(rows) and size > 1:
            return _shared_rows(result)
        if result.value != grid(size):
            mistake = _diagnose(result, size)
            return failure(
                result,
                result.returned(grid(size)),
                mistake,
                expected=grid(size),
                obtained=result.value,
            )
        if not set(map(id, rows)).isdisjoint(map(id, earlier_rows)):
            what = messages("same_board_twice", call=result.call)
            return Verdict(advice("kept_board", what), mistake="kept_board", example=result.call)
        earlier_rows += rows
    return passed()


def _shared_rows(result: Probe) -> Verdict:
    size, rows = result.arguments[0], result.outcome.value
    rows[0][:1] = [1]
    obtained = plain(rows)
    board = obtained if is_grid(obtained, size) else None
    return failure(
        result,
        messages("rows_change_together", call=result.call),
        "shared_rows",
        expected=grid(size, [(0, 0)]),
        obtained=obtained,
        board=board,
    )


def _diagnose(result: Probe, size: int) -> str | None:
    attempt, value = result.attempt, result.value
    if size != LAB.NB_CASES and is_grid(probe(attempt, LAB.NB_CASES).value, LAB.NB_CASES):
        other = probe(attempt, 3).value
        if is_grid(other) and LAB.NB_CASES in (len(other), *map(len, other)):
            return "fixed_size"
    if result.error or value is None:
        return missing_return(result)
    if is_grid(value, size):
        return "not_zeros"
    if not isinstance(value, list) or not is_grid(value):
        return "not_a_list_of_lists"
    if size > 1 and len(value) == 1 and is_suspected(attempt, "returns_in_loop"):
        return "returns_in_loop"
    if len(value) != size:
        return "wrong_row_count"
    return "wrong_row_length"
