"""Finds where a construct ends, and removes those that a reader never sees.

A page is read in linear time, however much it opens and never closes: a search either moves the
reader past all that it looked at, or is known from then on to fail.
"""

import re
from base64 import b64encode
from bisect import bisect_left
from collections import defaultdict

FENCE = r"(?P<ticks>`{3,}+|~{3,}+)[^\n`]*+\n"
INLINE_CODE = r"`[^`\n]++`"

_BARE_ROW = re.compile(r"(?m)^[ \t]*+(`{3,}+|~{3,}+|/{3,}+|-++8<-++)[ \t]*+$\n?")
_RAW = re.compile(r"\{%-? *+(end)?raw *+-?%\}")
_UNSEEN = re.compile(
    rf"^[ \t]*+{FENCE}|{INLINE_CODE}|(?P<opener><!--|\{{\#(?=\s)|\{{%|<(?:script|style|svg)\b)",
    re.MULTILINE,
)
_CLOSERS = {
    "<!--": "-->",
    "{#": r"\#\}",
    "{%": r"%\}",
    "<script": "</script>",
    "<style": "</style>",
    "<svg": "</svg>",
}
_INCLUDE = re.compile(r"""\{%-?\s*+include\s*+["']([^"'\n]++)["']""")


class Ends:
    """Of the constructs in one text, asked for from left to right."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._absent: set[str] = set()
        self._rows: dict[str, list[re.Match[str]]] = defaultdict(list)
        for row in _BARE_ROW.finditer(text):
            self._rows[row[1]].append(row)

    def pattern(self, pattern: str, start: int) -> re.Match[str] | None:
        if pattern in self._absent:
            return None
        found = re.compile(pattern).search(self._text, start)
        if not found:
            self._absent.add(pattern)
        return found

    def row(self, marks: str, start: int) -> re.Match[str] | None:
        """The next line that holds these marks alone."""
        rows = self._rows[marks]
        index = bisect_left(rows, start, key=lambda row: row.start())
        return rows[index] if index < len(rows) else None


def visible(page: str) -> str:
    """Without comments, scripts, styles and Jinja's statements, except as quoted in code."""
    text = _without_raw_marks(page)
    ends = Ends(text)
    kept: list[str] = []
    start = position = 0
    while token := _UNSEEN.search(text, position):
        position = token.end()
        if token["ticks"] and (row := ends.row(token["ticks"], position)):
            position = row.end()
        elif token["opener"] and (end := ends.pattern(_CLOSERS[token["opener"]], position)):
            kept += text[start : token.start()], _stand_in(text[token.start() : end.end()])
            start = position = end.end()
    return "".join((*kept, text[start:]))


def _without_raw_marks(text: str) -> str:
    """A word joiner keeps what is only quoted from being read as Jinja."""
    first, *pieces = _RAW.split(text)
    quoted = (
        piece if end else re.sub(r"\{(?=[{%#])", "{\u2060", piece)
        for end, piece in zip(pieces[::2], pieces[1::2], strict=True)
    )
    return "".join((first, *quoted))


def _stand_in(construct: str) -> str:
    if included := _INCLUDE.match(construct):
        return f'--8<-- "{included[1]}"'
    if not construct.startswith("<svg"):
        return ""
    # As a picture, a drawing can run no script.
    if "xmlns=" not in construct.partition(">")[0]:
        construct = construct.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
    return f'<img alt="" src="data:image/svg+xml;base64,{b64encode(construct.encode()).decode()}">'
