"""Refuses rows that are each well formed, but that might not be the board that was meant.

Most boards are square, so a square settles a doubt, and any other shape leaves it open.
"""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from recre.text import Catalog, Message, Refusal

messages = Catalog.beside(__file__)

Note = Callable[[Message], None]
"""Tells the user how a doubt was settled."""

_GROUPS = re.compile(r"[01]{2}[^01]+[01]{2}")
_NEAR, _FAR = re.compile(r"[01] [01]"), re.compile(r"[01](?: {3,}| *\t[ \t]*| +\| +)[01]")


class Place(NamedTuple):
    """How a row stands in its file."""

    line: int
    gap: int
    """How many lines without a row, and ends of lists, come just before it."""
    blanks_before: int = 0
    blanks_after: int = 0
    """A spreadsheet's empty cells, on each side."""


def refuse_two_boards(places: Sequence[Place], first_row: str, width: int) -> None:
    """One above the other, or side by side. Evenly spaced rows are one board."""
    height = len(places)
    usual = min((place.gap for place in places[1:]), default=0)
    starts = [row for row in range(1, height) if places[row].gap > usual]
    parts = [end - start for start, end in pairwise([0, *starts, height]) if end - start > 1]
    if len(parts) > 1 and (height != width or len(set(parts)) == 1):
        raise Refusal(messages("board.second", line=places[starts[0]].line))
    is_split = _GROUPS.search(first_row) or (_NEAR.search(first_row) and _FAR.search(first_row))
    if is_split and "[" not in first_row and 1 < height != width:
        raise Refusal(messages("board.side_by_side", line=places[0].line))


def weigh_blank_columns(places: Sequence[Place], width: int, is_padded: bool, note: Note) -> None:
    """It may be a column of cells that are off. A sheet with empty rows too is merely padded."""
    height = len(places)
    after = next((place for place in places if place.blanks_after), None)
    if after and (width < height or (width > height and not is_padded)):
        raise Refusal(messages("board.blank_last_column", line=after.line))
    if places[0].blanks_before and width < height:
        raise Refusal(messages("board.blank_first_column", line=places[0].line))
    if after or places[0].blanks_before:
        note(messages("board.blanks_dropped", height=height, width=width))
