"""The little of YAML that a page's head and `mkdocs.yml` are read for: a value, or a list.

A YAML parser would refuse a whole head for one title with a colon in it.
"""

import re
from itertools import takewhile

_HEAD = re.compile(r"\A\s*+---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*+(?:\n|\Z)", re.DOTALL)
# MkDocs needs no dashes. A usual key must come first, so that "Consigne: …" stays in the statement.
_BARE_HEAD = re.compile(
    r"\A((?:authors?|title|tags|hide|difficulty):.*\n(?:(?:[\w-]++:|[ \t]++\S).*\n)*+)"
    r"(?:\s*+---[ \t]*+\n)?"
)
_QUOTED = re.compile(r"""(["'])(.*)\1""")


def split_head(page: str) -> tuple[str, str]:
    """The front matter, then the rest."""
    head = _HEAD.match(page) or _BARE_HEAD.match(page)
    return (head[1] or "", page[head.end() :]) if head else ("", page)


def value_of(yaml: str, key: str) -> str:
    """`key` is a pattern, matched from the start of a line."""
    line = re.search(rf"(?mi)^(?:{key}) *+:(.*)", yaml)
    return _scalar(line[1]) if line else ""


def list_of(yaml: str, key: str) -> tuple[str, ...]:
    """At any depth; in brackets, between commas, or one item to a line."""
    line = re.search(rf"(?mi)^ *+{key} *:(.*)", yaml)
    if not line:
        return ()
    if inline := _scalar(line[1]):
        items = inline.strip("[]").split(",")
    else:
        rows = (row.strip() for row in yaml[line.end() :].split("\n"))
        listed = takewhile(lambda row: row[:1] in ("-", "#", ""), rows)
        items = [row[1:] for row in listed if row.startswith("-")]
    return tuple(dict.fromkeys(filter(None, map(_scalar, items))))


def _scalar(text: str) -> str:
    if quoted := _QUOTED.match(text.strip()):
        return quoted[2].replace("''", "'")
    return f" {text}".partition(" #")[0].strip()
