"""The structure of a MkDocs page: prose, code, macro calls, and the boxes that hold them."""

import ast
import re
import textwrap
import warnings
from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple

from recre.exercises.formats.pmt.front_matter import list_of, split_head, value_of
from recre.exercises.formats.pmt.scanning import FENCE, INLINE_CODE, Ends, visible

MOST_NESTED_BOXES = 10
SCISSORS = r"-++8<-++"
_CALL_START = r"\{\{-?\s*+(?P<call>\w++[ ]?\()"
_CALL_EDGE = rf"\)\s*+-?\}}\}}|{_CALL_START}"
"""A call that another follows before its end was never closed."""

_OPENER = re.compile(
    rf"""
      ^(?P<margin>[ ]*+)
        (?: (?P<mark>!!!|\?\?\?\+?|===[+!]{{0,2}})[ ]*+(?P<head>[\w"{{][^\n]*+)\n
          | (?P<slashes>/{{3,}}+)[ ]*+(?P<slash_head>\w[^\n]*+)\n
          | (?P<scissors>{SCISSORS})(?P<included>[^\n]*+)\n
          | <details\b[^<>]*+>\s*+<summary\b[^<>]*+>(?P<summary>.{{0,200}}?)</summary>
          | {FENCE} )
    | ^(?P<level>\#{{1,6}}+(?=[ ])|\#{{2,6}}+)(?P<heading>[^\n]++)\n
    | {INLINE_CODE}
    | {_CALL_START}
    """,
    re.MULTILINE | re.VERBOSE,
)
_NOTE = re.compile(r"(?m)^\[(\^[^\]\n]++|[^\]\n]++(?=\]: *+\S++ *+(?:$|\")))\]:.*+(?:\n {4}.*+)*+")

Form = Literal["open", "folded", "unfolded", "tab"]
_FORMS: dict[str, Form] = {"!!!": "open", "???": "folded", "???+": "unfolded"}
_SLASH_FORMS: dict[str, Form] = {"details": "folded", "tab": "tab"}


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


class Inclusion(NamedTuple):
    target: str
    """A file's name, which `:SECTION` or `:FIRST:LAST` may follow."""


class Box(NamedTuple):
    """An admonition or a tab."""

    title: str
    kind: str
    form: Form
    blocks: "list[Block]"
    margin: int = 0
    """Its indentation, which keeps it in its list's item."""


Block = Prose | Code | Heading | Macro | Inclusion | Box


class Page(NamedTuple):
    title: str
    blocks: list[Block]
    notes: Mapping[str, str] = {}
    """The definitions of footnotes and of named links, by label. They serve the whole page."""
    tags: tuple[str, ...] = ()
    difficulty: str = ""


def parse_page(text: str) -> Page:
    """The title is that of the front matter, or else the heading that opens the page."""
    head, text = split_head(text)
    text = re.sub(r"(?m)^[ \t\xa0]+", lambda m: m[0].replace("\xa0", " ").expandtabs(4), text)
    text = visible(text)
    title, blocks = value_of(head, "title"), list(_blocks(text + "\n", 0))
    if blocks and isinstance(first := blocks[0], Heading) and first.level == 1:
        title, blocks = title or first.title, blocks[1:]
    notes = {note[1].lower(): note[0] for note in _NOTE.finditer(text)}
    return Page(title, blocks, notes, list_of(head, "tags"), value_of(head, "difficult[yée]"))


def parse_macro(call: str) -> Macro:
    """An argument that is not written out in full is read as None."""
    name = call.partition("(")[0].strip()
    node = parse_quietly(call)
    match node:
        case ast.Module(body=[ast.Expr(value=ast.Call(args=arguments, keywords=keywords))]):
            options = {option.arg: _literal(option.value) for option in keywords if option.arg}
            named = [options["py_name"]] if "py_name" in options else []
            return Macro(name, (*named, *map(_literal, arguments)), options)
    return Macro(name, (None,), {})


def parse_quietly(source: str) -> ast.Module | None:
    """None if it is not Python."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _blocks(text: str, depth: int) -> Iterator[Block]:
    ends = Ends(text)
    start = position = 0
    while token := _OPENER.search(text, position):
        found, position = _opened_by(token, ends, depth)
        if found:
            if text[start : token.start()].strip():
                yield Prose(text[start : token.start()])
            yield from found
            start = position
    if text[start:].strip():
        yield Prose(text[start:])


def _opened_by(token: re.Match[str], ends: Ends, depth: int) -> tuple[list[Block], int]:
    """The blocks, and where they end. There is none if the token is never closed."""
    text, after = token.string, token.end()
    if token["heading"]:
        title = re.sub(r"\{[^{}]*\}$", "", token["heading"].rstrip()).strip("# ")
        return [Heading(len(token["level"]), title)], after
    if token["call"] and (end := ends.pattern(_CALL_EDGE, after)) and not end["call"]:
        return [parse_macro(text[token.start("call") : end.start() + 1])], end.end()
    if token["ticks"] and (row := ends.row(token["ticks"], after)):
        return [Code(text[token.start() : row.end()])], row.end()
    if token["scissors"]:
        return _inclusions(token, ends)
    return _box(token, ends, depth) if depth < MOST_NESTED_BOXES else ([], after)


def _inclusions(token: re.Match[str], ends: Ends) -> tuple[list[Block], int]:
    """One file on the line itself, or a list of them up to the next scissors."""
    text, after = token.string, token.end()
    if target := token["included"].strip(" \t\"'"):
        return [Inclusion(target)], after
    if row := ends.row(token["scissors"], after):
        names = map(str.strip, text[after : row.start()].split("\n"))
        return [Inclusion(name) for name in names if name and name[0] != ";"], row.end()
    return [], after


def _box(token: re.Match[str], ends: Ends, depth: int) -> tuple[list[Block], int]:
    text, after = token.string, token.end()
    if token["mark"]:
        return _indented_box(token, depth)
    if token["slashes"] and (row := ends.row(token["slashes"], after)):
        return [_slashed_box(token, text[after : row.start()], depth)], row.end()
    if token["summary"] and (end := ends.pattern("</details>", after)):
        inside = list(_blocks(textwrap.dedent(text[after : end.start()]) + "\n", depth + 1))
        return [Box(token["summary"], "", "folded", inside, len(token["margin"]))], end.end()
    return [], after


def _indented_box(token: re.Match[str], depth: int) -> tuple[list[Block], int]:
    text, margin = token.string, len(token["margin"])
    end = token.end()
    while line := text[end : text.find("\n", end) + 1]:
        if line[: margin + 4].strip():
            break
        end += len(line)
    kind, _, title = token["head"].strip().partition('"')
    if kind.startswith("{{"):
        kind, title = "", kind
    form = _FORMS.get(token["mark"], "tab")
    inside = list(_blocks(textwrap.dedent(text[token.end() : end]), depth + 1))
    kind = kind.partition(" ")[0].lower()
    return [Box(title.removesuffix('"'), kind, form, inside, margin)], end


def _slashed_box(token: re.Match[str], body: str, depth: int) -> Box:
    """`/// KIND | Title`, then indented options, then the text."""
    kind, _, title = map(str.strip, token["slash_head"].partition("|"))
    body = re.sub(r"\A(?: {4}\w++:.*+\n)++", "", textwrap.dedent(body))
    inside = list(_blocks(body, depth + 1))
    return Box(title, kind, _SLASH_FORMS.get(kind, "open"), inside, len(token["margin"]))


def _literal(node: ast.expr) -> Any:
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError, RecursionError):
        return None
