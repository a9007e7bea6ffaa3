"""Boards as text: a row of 0 and 1 a line."""

import re
from collections.abc import Iterable, Iterator

from recre.puzzles.lights_out.board import Board, check_size
from recre.puzzles.lights_out.doubts import Note
from recre.puzzles.lights_out.typed_rows import typed_rows
from recre.text import Catalog, Refusal

messages = Catalog.beside(__file__)

_SIZE = re.compile(r"\s*(-?[0-9]+)\s*(?:[x×*]\s*(-?[0-9]+)\s*)?", re.IGNORECASE)


def format_rows(board: Board) -> list[str]:
    return list(iterate_rows(board))


def iterate_rows(board: Board) -> Iterator[str]:
    """One row at a time: the text of a large board is eight times its size."""
    return (f"{row:b}".zfill(board.width) for row in board.rows)


def parse_size(text: str) -> tuple[int, int] | None:
    """`5` or `4x7`, as rows and columns; None if the text is not a size at all."""
    if not (match := _SIZE.fullmatch(text)):
        return None
    # Ten digits are enough to be past the limit, and `int` refuses thousands.
    height, width = (int(side.lstrip("0")[:10] or 0) for side in (match[1], match[2] or match[1]))
    check_size(height, width)
    return height, width


def parse_board(
    text: str | Iterable[str], torus: bool = False, note: Note = lambda message: None
) -> Board:
    """From a text, or from its lines. What is not plainly a board is refused by its line."""
    rows: list[int] = []
    width = first_line = 0
    for line, digits in typed_rows(text.splitlines() if isinstance(text, str) else text, note):
        if not rows:
            width, first_line = len(digits), line
        elif len(digits) != width:
            facts = {"line": line, "row": len(rows) + 1, "found": len(digits), "width": width}
            key = "board.ragged_list" if line == first_line else "board.ragged"
            raise Refusal(messages(key, first=first_line, **facts))
        check_size(len(rows) + 1, width)
        rows.append(int(digits, 2))
    if not rows:
        raise Refusal(messages("board.empty"))
    return Board(tuple(rows), width, torus)
