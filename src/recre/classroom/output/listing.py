"""A student's code as HTML, numbered and coloured. It is never parsed: it may be anything."""

import keyword
import re
from collections.abc import Collection, Mapping, Sequence

from recre.classroom.output.markup import Html, joined, tag

MOST_LINES = 600
LONGEST_LINE = 300
MOST_BLOCK_LINES = 24

Lines = Mapping[int, str]
"""By their numbers in the file."""

_DEFINITION = re.compile(r"(?:def|class)\s+(\w+)|(\w+)\s*=")
_TOKEN = re.compile(
    r"(?P<comment>#.*)"
    r"|(?P<string>\"\"\"[\s\S]*?(?:\"\"\"|\Z)|'''[\s\S]*?(?:'''|\Z)|\"[^\"\n]*\"|'[^'\n]*')"
    rf"|(?P<keyword>\b(?:{'|'.join(keyword.kwlist)})\b)"
)


def lines_of(text: str) -> Lines:
    lines = enumerate(text.rstrip().split("\n"), 1)
    return {number: shortened(line) for number, line in lines}


def shortened(line: str) -> str:
    return line if len(line) <= LONGEST_LINE else line[:LONGEST_LINE] + "…"


def listing(lines: Lines, faulty: Collection[int | None]) -> Html:
    markup = coloured("\n".join(lines.values())).split("\n")
    rows = (
        tag("mark" if number in faulty else "span", Html(line + "\n"), data_line=number)
        for number, line in zip(lines, markup, strict=False)
    )
    return tag("pre", rows, class_="listing")


def excerpt(lines: Lines, defines: Collection[str], fault: int | None) -> Lines:
    """The block that answers the question and the one that holds the fault; or else the last."""
    starts = [number for number, line in lines.items() if re.match(r"[^\s#)\]}]", line)]
    by_name = {m[1] or m[2]: n for n in starts if (m := _DEFINITION.match(lines[n]))}
    wanted = [
        number for number in (*map(by_name.get, defines), fault) if number and number in lines
    ]
    numbers = {n for focus in wanted or starts[-1:] for n in _block(lines, starts, focus)}
    return {number: lines[number] for number in sorted(numbers)}


def _block(lines: Lines, starts: Sequence[int], focus: int) -> range:
    start = max((number for number in starts if number <= focus), default=1)
    end = min((number for number in starts if number > focus), default=len(lines) + 1)
    while end - 1 > focus and lines[end - 1][:1] in ("", "#"):
        end -= 1
    start = max(start, min(focus - MOST_BLOCK_LINES // 2, end - MOST_BLOCK_LINES))
    return range(start, min(end, start + MOST_BLOCK_LINES))


def coloured(text: str) -> Html:
    """No element spans two lines, so the result can be split."""
    pieces: list[str] = []
    done = 0
    for token in _TOKEN.finditer(text):
        pieces.append(joined(text[done : token.start()]))
        rows = token[0].split("\n")
        pieces.append("\n".join(tag("span", row, class_=token.lastgroup) for row in rows))
        done = token.end()
    return Html("".join([*pieces, joined(text[done:])]))
