"""`pixel_vers_case(x, y)`: (row, column), or else (column, row) used consistently."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from recre.activities.lights_out.checking.grids import grid
from recre.activities.lights_out.checking.probe import (
    Probe,
    failure,
    messages,
    missing_return,
    probe,
)
from recre.activities.lights_out.checking.sizes import Sizes, for_any_size
from recre.checker.attempt import Attempt
from recre.checker.verdict import Verdict, passed
from recre.puzzles.lights_out.board import Cell


def check(attempt: Attempt) -> Verdict:
    return for_any_size(attempt, _check_with)


def _check_with(attempt: Attempt, sizes: Sizes) -> Verdict:
    results = []
    for pixel in _pixels(sizes):
        results.append(probe(attempt, *pixel))
        if results[-1].error:
            break

    def misses(order: int) -> list[tuple[Probe, Cell]]:
        expected = ((result, _cell(result, sizes, order)) for result in results)
        return [(result, cell) for result, cell in expected if _pair(result) != cell]

    by_rows, by_columns = misses(1), misses(-1)
    if not by_rows:
        return passed()
    if not by_columns:
        what = by_rows[0][0].returned(by_rows[0][1])
        return passed(messages("remark.column_first"), message=messages("accepted", what=what))
    result, cell = min(by_rows, by_columns, key=len)[0]
    pair = _pair(result)
    return failure(
        result,
        result.returned(cell),
        _diagnose(result, results, sizes),
        expected=cell,
        obtained=result.value,
        board=grid(sizes.NB_CASES, [cell]),
        marks=[pair] if pair else [],
    )


def _pixels(sizes: Sizes) -> Iterator[tuple[int, int]]:
    """The statement's examples, the middle of every cell, then both sides of every border."""
    yield from ((3, 4), (100, 4), (4, 100))
    lines, (width, height) = range(sizes.NB_CASES), (sizes.cell_width, sizes.cell_height)
    yield from ((j * width + width // 2, i * height + height // 2) for i in lines for j in lines)
    for line in lines:
        for offset in (0, 1, -2, -1):
            yield line * width + offset % width, 4
            yield 3, line * height + offset % height
            yield line * width + offset % width, line * height + offset % height


def _cell(result: Probe, sizes: Sizes, order: int) -> Cell:
    x, y = result.arguments
    first, second = (y // sizes.cell_height, x // sizes.cell_width)[::order]
    return first, second


def _pair(result: Probe) -> Cell | None:
    """Whole numbers only: `1.0` cannot index a list."""
    match result.value:
        case [int(first), int(second)]:
            return first, second
    return None


def _diagnose(failing: Probe, results: Sequence[Probe], sizes: Sizes) -> str | None:
    if not failing.error and _is_right_in_the_middles(results, sizes):
        return "wrong_on_borders"
    if failing.error or failing.value is None:
        return missing_return(failing)
    match failing.value:
        case [float(), int() | float()] | [int(), float()]:
            return "true_division"
    if not all(map(_pair, results)):
        return None if _pair(failing) else "not_a_pair"

    return _wrong_formula(results, sizes) or _partly_right(results, sizes)


def _wrong_formula(results: Sequence[Probe], sizes: Sizes) -> str | None:
    side = sizes.cell_width
    formulas: list[tuple[str, Callable[[int], int]]] = [
        ("counts_from_one", lambda pixel: pixel // side + 1),
        ("rounds_to_nearest", lambda pixel: round(pixel / side)),
        ("remainder_for_quotient", lambda pixel: pixel % side),
    ]
    formulas += [
        ("wrong_cell_size", partial(_cells_before, side=other))
        for other in range(1, sizes.LARGEUR + 1)
        if other != side
    ]
    for mistake, formula in formulas:
        if all(sorted(r.value) == sorted(map(formula, r.arguments)) for r in results):
            return mistake
    return None


def _cells_before(pixel: int, side: int) -> int:
    return pixel // side


def _is_right_in_the_middles(results: Sequence[Probe], sizes: Sizes) -> bool:
    middles = results[3 : 3 + sizes.NB_CASES**2]
    return bool(middles) and any(
        all(_pair(result) == _cell(result, sizes, order) for result in middles) for order in (1, -1)
    )


def _partly_right(results: Sequence[Probe], sizes: Sizes) -> str | None:
    for order in (1, -1):
        for axis in (0, 1):
            if all(r.value[axis] == _cell(r, sizes, order)[axis] for r in results):
                return "one_coordinate_wrong"
    return None
