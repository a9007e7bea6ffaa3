"""`voisines(i, j)`: the real neighbours in any order, always with the cell or always without."""

from collections.abc import Collection

from recre.activities.lights_out.checking.grids import as_cells, cells, cross, grid
from recre.activities.lights_out.checking.origins import line_that_lists
from recre.activities.lights_out.checking.probe import (
    Probe,
    failure,
    messages,
    missing_return,
    probe,
)
from recre.activities.lights_out.checking.sizes import Sizes, for_any_size
from recre.activities.lights_out.checking.suspects import is_suspected
from recre.checker.attempt import Attempt
from recre.checker.verdict import Verdict, passed
from recre.puzzles.lights_out.board import Cell
from recre.tracing.values import shown


def check(attempt: Attempt) -> Verdict:
    return for_any_size(attempt, _check_with)


def stray_cell(cell: Cell, found: Collection[Cell], size: int) -> tuple[str, Cell] | None:
    """Names the mistake behind a cell that is no neighbour, where its place tells."""
    i, j = cell
    sides = {(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)}
    extra = sorted(set(found) - cross(size, cell))
    diagonal = [(k, m) for k, m in extra if abs(k - i) == abs(m - j) == 1]
    if diagonal:
        return "diagonals", max(diagonal)
    for stray in extra:
        if stray in sides:
            return "neighbour_at_minus_one" if -1 in stray else "neighbour_at_n", stray
        if stray in {(k % size, m % size) for k, m in sides}:
            return "wraps_around", stray
    return ("not_a_neighbour", extra[0]) if extra else None


def _check_with(attempt: Attempt, sizes: Sizes) -> Verdict:
    size = sizes.NB_CASES
    inner = probe(attempt, 1, 1)
    with_cell = (1, 1) in (as_cells(inner.value) or [(1, 1)])
    for cell in cells(size):
        result = probe(attempt, *cell)
        expected = sorted(cross(size, cell) - (set() if with_cell else {cell}))
        found = as_cells(result.value)
        if found is None or sorted(found) != expected:
            mistake, culprit = _diagnose(result, expected, size)
            line = None
            if found and culprit in found and culprit not in expected:
                line = line_that_lists(result, found, culprit)
            return failure(
                result,
                messages("returned_only", call=result.call, obtained=shown(result.value)),
                mistake,
                expected=expected,
                obtained=result.value if found is None else sorted(found),
                board=grid(size, expected),
                marks=found or [],
                line=line,
                cell=culprit,
            )
    if with_cell:
        return passed()
    return passed(messages("remark.without_the_cell"), message=messages("accepted.voisines"))


def _diagnose(result: Probe, expected: list[Cell], size: int) -> tuple[str | None, Cell | None]:
    found = as_cells(result.value)
    if result.error or result.value is None:
        return missing_return(result), None
    if found is None:
        return "not_a_list_of_pairs", None
    if stray := stray_cell(result.arguments, found, size):
        return stray
    if twice := [cell for cell in found if found.count(cell) > 1]:
        return "listed_twice", twice[0]
    if len(found) <= 2 and is_suspected(result.attempt, "returns_in_loop"):
        return "returns_in_loop", None
    forgotten = [cell for cell in expected if cell not in found and cell != result.arguments]
    if forgotten:
        return "forgotten_neighbour", forgotten[0]
    return "cell_only_sometimes", result.arguments
