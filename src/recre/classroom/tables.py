"""Tables in CSV, on their way to and from a spreadsheet."""

import csv
import io
import re
from collections.abc import Callable
from typing import NamedTuple

from recre.text.decoding import guess_encoding

_MOST_TITLE_LINES = 20
_LONGEST_CELL = 50_000_000
_FORMULA = re.compile(r"['\s]*[=+\-@]")


class FrenchExcel(csv.excel):
    delimiter = ";"
    # LibreOffice offers to split at commas too, which would cut an unquoted 17,5 in two.
    quoting = csv.QUOTE_ALL


class Table(NamedTuple):
    header: list[str]
    rows: list[tuple[int, list[str]]]
    """Those that are not empty, each with the number of its last line."""


def read_table(data: bytes, is_header: Callable[[list[str]], bool]) -> Table | None:
    """With whichever separator gives a header, below any lines of title."""
    # Line ends are left alone: those inside a cell are the teacher's.
    text = data.decode(guess_encoding(data), errors="replace")
    csv.field_size_limit(_LONGEST_CELL)
    for delimiter in ",;\t|":
        table = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
        try:
            for _, header in zip(range(_MOST_TITLE_LINES), table, strict=False):
                if is_header(header):
                    return Table(header, [(table.line_num, r) for r in table if "".join(r).strip()])
        except csv.Error:
            continue
    return None


def number_cell(value: float | None) -> str:
    return "" if value is None else f"{value:.2f}".rstrip("0").rstrip(".").replace(".", ",")


def text_cell(text: str) -> str:
    """A spreadsheet computes what starts like a formula, unless an apostrophe comes first."""
    return f"'{text}" if _FORMULA.match(text) else text


def as_typed(cell: str) -> str:
    """The text of which `text_cell` made this cell."""
    text = cell.replace("\r\n", "\n").replace("\r", "\n").strip()
    return text.removeprefix("'") if _FORMULA.match(text) else text
