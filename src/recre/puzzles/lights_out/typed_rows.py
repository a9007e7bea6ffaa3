"""Finds the rows in a board as people type it, or as Python and spreadsheets write it.

A line can be 60,000 characters long, so each pattern runs only where a quick `in` calls for it.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from recre.puzzles.lights_out.doubts import Note, Place, refuse_two_boards, weigh_blank_columns
from recre.text import Catalog, Refusal

messages = Catalog.beside(__file__)

MAX_TITLE_LINES = 20

_SPACES = " \t\r\n\f\u00a0\u202f\u200b\ufeff\x1a"
_QUOTES = "\"'`‘’“”"
_PUNCTUATION = _SPACES + _QUOTES + ",;|/[]()"
_DROP_PUNCTUATION = str.maketrans("", "", _PUNCTUATION)
_DROP_DIGITS = str.maketrans("", "", "01")
_KEEP_COMMAS = str.maketrans(";", ",", _SPACES + _QUOTES)

_PYTHON_OPENING = re.compile(
    r"""\s*(?:[^\W\d][\w :\[\]]{0,80}[=:]\s*)?(?:(?:\w+\.)?array)?(?=[\[("'])"""
)
_DECIMAL = re.compile(r"(?<![0-9.])([01])(?:\.0*(?:[eE][-+]?0+)?|[eE]\+0+)(?![0-9.])")
_END_OF_STRING = re.compile(r"""(?<=[01]{2})["']""")
_SPREADSHEET_ERROR = re.compile(r"#(N/A|[A-Z/0]+[!?])")
_RULED_LINE = re.compile(r"[-=_+:*~─]+")
_EMPTY_CELLS = re.compile(r'[ "]*[,;\t][,;\s"]*')
_TABBED_CELLS = re.compile(r"\t*[01](?:\t+[01])+\s*")
_SIZE_TITLE = re.compile(r"\s*[1-9][0-9]*\s*[xX×]\s*[1-9][0-9]*\s*")
# O, l, I and x are what a slip in a row looks like, so alone they make no word.
_LOOKALIKES = frozenset("oOlIixX.")
_WORD = re.compile(r"[^\W\d_oOlIxX][^\W\d_]|[^\W\d_][^\W\d_oOlIxX]|[^\W\d_] ?[=°]")


class _Row(NamedTuple):
    line: int
    text: str
    digits: str


def typed_rows(
    lines: Iterable[str], note: Note = lambda message: None
) -> Iterator[tuple[int, str]]:
    """Each row's line and digits. A board on one line, `010 111 010`, has a row for each group."""
    rows = _rows(lines, note)
    opening = list(islice(rows, 2))
    if len(opening) == 1 and re.search("[01]{2}", opening[0].text):
        return ((opening[0].line, group) for group in re.findall("[01]+", opening[0].text))
    return ((row.line, row.digits) for row in chain(opening, rows))


def _rows(lines: Iterable[str], note: Note) -> Iterator[_Row]:
    titles = gap = 0
    is_padded = False
    first: _Row | None = None
    places: list[Place] = []
    for number, line in _whole_lines(lines):
        texts = _split_rows(line)
        is_padded = is_padded or bool(_EMPTY_CELLS.fullmatch(line))
        for rank, text in enumerate(texts):
            digits = text.translate(_DROP_PUNCTUATION)
            if not digits or _RULED_LINE.fullmatch(digits):
                # What follows a line's last bracket is only the end of that line.
                gap += rank == 0 or rank < len(texts) - 1
                continue
            if strays := digits.translate(_DROP_DIGITS):
                titles += 1
                if not first and titles <= MAX_TITLE_LINES and _is_title(line[:200]):
                    break
                raise Refusal(messages("board.stray", line=number, character=_visible(strays[0])))
            blanks = _blanks(number, text, places) if len(texts) == 1 else (0, 0)
            places.append(Place(number, gap, *blanks))
            row, gap = _Row(number, text, digits), 0
            first = first or row
            yield row
    if first and len(places) > 1:
        refuse_two_boards(places, first.text, len(first.digits))
        weigh_blank_columns(places, len(first.digits), is_padded, note)


def _whole_lines(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Without comments. An inner list that runs over several lines is joined to its first."""
    depth = 0
    parts: list[str] = []
    for number, line in enumerate(lines, 1):
        if "#" in line and not _SPREADSHEET_ERROR.search(line):
            line = line.partition("#")[0]
        if "[" in line or "]" in line:
            depth += line.count("[") - line.count("]")
        parts.append(line)
        if depth < 2:
            yield number + 1 - len(parts), " ".join(parts)
            parts.clear()
    if parts:
        yield number + 1 - len(parts), " ".join(parts)


def _split_rows(line: str) -> list[str]:
    """In Python, a row ends with its list, its tuple or its string."""
    if opening := _PYTHON_OPENING.match(line):
        line = line[opening.end() :]
    if "e" in line:
        line = line.replace("True", "1").replace("False", "0")
    if "." in line or "+" in line:
        line = _DECIMAL.sub(r"\1", line)
    if '"' in line or "'" in line:
        line = _END_OF_STRING.sub("]", line)
    return line.replace(")", "]").split("]")


def _is_title(line: str) -> bool:
    """Skipping a first row that has a slip in it would silently solve another board."""
    if _SIZE_TITLE.fullmatch(line):
        return True
    symbols = line.translate(_DROP_PUNCTUATION)
    if _LOOKALIKES.issuperset(symbols) or len(set(symbols)) <= 2 < len(symbols):
        return False
    fields = {field.strip(_PUNCTUATION) for field in re.split("[,;\t]", line)}
    words = [word.strip(_PUNCTUATION) for word in line.split()]
    if fields & {"0", "1"} or 2 * sum(word in ("0", "1") for word in words) > len(words):
        return False
    return bool(_WORD.search(line)) or not re.search(r"\d", line)


def _blanks(line: int, text: str, above: Sequence[Place]) -> tuple[int, int]:
    """A spreadsheet's empty cells on each side. Any other empty cell would shift the row."""
    if "," not in text and ";" not in text:
        if "\t" not in text or not _TABBED_CELLS.fullmatch(text):
            return 0, 0
        text = text.replace("\t", ",")
    cells = text.translate(_KEEP_COMMAS)
    before, inside = len(cells) - len(cells.lstrip(",")), cells.strip(",")
    if ",," in inside or (above and above[0].blanks_before != before):
        raise Refusal(messages("board.empty_cell", line=line))
    is_one_word = len(inside) > 1 and "," not in inside
    return before, 0 if is_one_word else len(cells) - before - len(inside)


def _visible(character: str) -> str:
    return character if character.isprintable() else f"U+{ord(character):04X}"
