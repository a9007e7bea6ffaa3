"""The structure of a MkDocs page: prose, code, macro calls, and the boxes that hold them."""

import ast
import re
import textwrap
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?)\n---[ \t]*(?:\n|\Z)", re.DOTALL)
_UNSEEN = re.compile(r"<!--.*?-->|\{#\s.*?#\}|<(script|style)\b.*?</\1>", re.DOTALL)
_RAW = re.compile(r"\{%-? *raw *-?%\}(.*?)\{%-? *endraw *-?%\}", re.DOTALL)
_TOKEN = re.compile(
    r"""
      ^(?P<margin>[ ]*)(?P<mark>!!!|\?\?\?\+?|===[+!]?)[ ]*(?P<head>[\w"][^\n]*)\n
        (?P<body>(?:(?P=margin)[ ]{4}[^\n]*\n|[ ]*\n)*)
    | ^(?P<fence>[ ]*(?P<ticks>`{3,}|~{3,})[^\n`]*\n(?:[^\n]*\n)*?[ ]*(?P=ticks)[ ]*\n)
    | ^(?P<level>\#{1,6})[ ]+(?P<heading>[^\n]+)\n
    | `[^`\n]+`
    | \{\{-?\s*(?P<call>\w+\((?s:.*?)\))\s*-?\}\}
    """,
    re.MULTILINE | re.VERBOSE,
)


class Prose(NamedTuple):
    text: str


class Code(NamedTuple):
    text: str
    """With its fences."""


class Heading(NamedTuple):
    level: int
    title: str


class Macro(NamedTuple):
    name: str
    arguments: tuple[Any, ...]
    options: Mapping[str, Any]


class Box(NamedTuple):
    """An admonition or a tab."""

    title: str
    kind: str
    is_folded: bool
    blocks: "list[Block]"


Block = Prose | Code | Heading | Macro | Box


class Page(NamedTuple):
    title: str
    blocks: list[Block]


def parse_page(text: str) -> Page:
    """The title is that of the front matter, or else the heading that opens the page."""
    title = ""
    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :]
        if line := re.search(r"(?m)^title *:(.*)", front[1]):
            title = re.sub(r"""^(["'])(.*)\1$""", r"\2", line[1].strip())
    # A word joiner keeps a call that is only quoted from being read as one.
    text = _RAW.sub(lambda raw: raw[1].replace("{{", "{\u2060{"), _UNSEEN.sub("", text))
    text = re.sub(r"(?m)^[ \t\xa0]+", lambda m: m[0].replace("\xa0", " ").expandtabs(4), text)
    blocks = list(_blocks(text + "\n"))
    if blocks and isinstance(first := blocks[0], Heading) and first.level == 1:
        return Page(title or first.title, blocks[1:])
    return Page(title, blocks)


def parse_macro(call: str) -> Macro:
    """An argument that is not written out in full is read as None."""
    name = call.partition("(")[0]
    try:
        node = ast.parse(call, mode="eval").body
    except (SyntaxError, ValueError):
        node = None
    if not isinstance(node, ast.Call):
        return Macro(name, (None,), {})
    options = {option.arg: _literal(option.value) for option in node.keywords if option.arg}
    return Macro(name, tuple(map(_literal, node.args)), options)


def _blocks(text: str) -> Iterator[Block]:
    start = 0
    for token in _TOKEN.finditer(text):
        if block := _block(token):
            if text[start : token.start()].strip():
                yield Prose(text[start : token.start()])
            yield block
            start = token.end()
    if text[start:].strip():
        yield Prose(text[start:])


def _block(token: re.Match[str]) -> Block | None:
    if token["mark"]:
        kind, _, title = token["head"].strip().partition('"')
        inside = list(_blocks(textwrap.dedent(token["body"])))
        is_folded = token["mark"] == "???"
        return Box(title.removesuffix('"'), kind.partition(" ")[0].lower(), is_folded, inside)
    if token["fence"]:
        return Code(token["fence"])
    if token["heading"]:
        return Heading(len(token["level"]), re.sub(r"\{[^}]*\}\s*$", "", token["heading"]).strip())
    return parse_macro(token["call"]) if token["call"] else None


def _literal(node: ast.expr) -> Any:
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError):
        return None
