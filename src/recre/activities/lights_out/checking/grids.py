"""Boards as the lab writes them: lists of rows of 0 and 1."""

from collections.abc import Collection, Iterable
from itertools import product
from typing import Any, TypeGuard

from recre.puzzles.lights_out.board import Board, Cell
from recre.puzzles.lights_out.rules import neighbours
from recre.tracing.values import shown

Grid = list[list[Any]]

LARGEST_SHOWN = 12


def cells(size: int) -> list[Cell]:
    return list(product(range(size), range(size)))


def grid(size: int, lit: Collection[Cell] = ()) -> Grid:
    return [[int((i, j) in lit) for j in range(size)] for i in range(size)]


def telling_boards(size: int) -> list[Grid]:
    """All off, all on, then the bits of each cell's number, which tell any two cells apart."""
    everywhere = cells(size)
    spelt = (
        [cell for number, cell in enumerate(everywhere) if number >> bit & 1]
        for bit in range((len(everywhere) - 1).bit_length())
    )
    return [grid(size, lit) for lit in ([], everywhere, *spelt)]


def flipped(board: Grid, changed: Collection[Cell]) -> Grid:
    return [[v ^ ((i, j) in changed) for j, v in enumerate(row)] for i, row in enumerate(board)]


def cross(size: int, cell: Cell) -> set[Cell]:
    """The cells that a press changes."""
    return {cell, *neighbours(Board.off(size, size), cell)}


def transposed(board: Grid) -> Grid:
    return [list(column) for column in zip(*board, strict=True)]


def differences(board: Grid, other: Grid) -> set[Cell]:
    return {(i, j) for i, j in cells(len(board)) if board[i][j] != other[i][j]}


def is_grid(value: object, size: int | None = None) -> TypeGuard[Grid]:
    """A list of lists, and a square of that size if one is given."""
    if not isinstance(value, list) or not all(isinstance(row, list) for row in value):
        return False
    return size is None or [*map(len, value)] == [size] * size


def written(value: object) -> str:
    """One row a line, so that two boards can be compared side by side."""
    if is_grid(value) and 0 < len(value) <= LARGEST_SHOWN:
        return "[" + ",\n ".join(map(shown, value)) + "]"
    return shown(value)


def picture(board: Grid, marks: Iterable[Cell] = ()) -> str:
    """`#` is on and `.` is off. Marked cells are in brackets, even just outside the board."""
    size, marked = len(board), set(marks)
    span = range(-1, size + 1) if marked - set(cells(size)) else range(size)

    def symbol(i: int, j: int) -> str:
        value = board[i][j] if 0 <= i < size and 0 <= j < size else " "
        text = "#" if value == 1 else "." if value == 0 else " " if value == " " else "?"
        return f"[{text}]" if (i, j) in marked else f" {text} "

    return "\n".join("".join(symbol(i, j) for j in span).rstrip() for i in span)


def replay_state(board: Grid, marks: Iterable[Cell] = ()) -> dict[str, Any]:
    near = range(-1, len(board) + 1)
    return {
        "board": [[int(value == 1) for value in row] for row in board],
        "marks": [[i, j] for i, j in sorted(marks) if i in near and j in near],
    }


def as_cells(value: object) -> list[Cell] | None:
    """None unless it is a collection of pairs of whole numbers."""
    if not isinstance(value, list | tuple | set | frozenset):
        return None
    found = []
    for item in value:
        match item:
            case [int(i), int(j)]:
                found.append((i, j))
            case _:
                return None
    return found
