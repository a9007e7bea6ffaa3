"""Rewrites a page's boxes, macros and inclusions as the `:::` blocks of our statements.

What happens within a paragraph is left to `recre.site.mkdocs`.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import groupby
from textwrap import indent

from recre.exercises.formats.pmt.blocks import (
    SCISSORS,
    Block,
    Box,
    Code,
    Heading,
    Inclusion,
    Macro,
    Prose,
    parse_macro,
    parse_page,
)
from recre.exercises.formats.pmt.outline import EDITORS, is_solution
from recre.exercises.formats.pmt.quoting import LISTINGS, Quoter
from recre.text import Catalog, Language

messages = Catalog.beside(__file__)

MOST_NESTED_INCLUSIONS = 4

_SILENT_MACROS = (*EDITORS, "terminal", "run", "remarque", "version_ep", "initexo")
_DIAGRAMS = ("mermaid", "dot", "graphviz", "plantuml")
_CALL = re.compile(r"\{\{ *+(\w++\([^{}\n]*\)) *+\}\}")
_INCLUSION = re.compile(rf"""(?m)^( *+){SCISSORS} *+["']([^"'\n]++)["'] *+$""")
_FENCE = re.compile(r"( *)([`~]+)[ {.]*(\w*)(.*)")
_ABBREVIATION = re.compile(r"(?m)^\*\[[^\]\n]++\] ?:.*")
_LABEL = re.compile(r"\[([^\[\]\n]++)\]")


def rewrite(
    blocks: Iterable[Block],
    language: Language,
    quoter: Quoter,
    notes: Mapping[str, str],
    *,
    reveals: bool = False,
) -> str:
    """Only with `reveals` may a solution be quoted outside a « Correction » box."""
    text = _Rewriter(language, quoter, reveals).blocks(blocks)
    labels = dict.fromkeys(label.lower() for label in _LABEL.findall(text))
    return "\n\n".join((text, *(notes[label] for label in labels if label in notes)))


def plain_title(title: str) -> str:
    """Without its markup."""
    title = _without_calls(title[:300])
    marks = r"`(?:#!\w+ )?|\*\*|(?<!\w)__(?!\w+__\W*`)|(?<=\S)__(?![\w`])|\$|</?[a-z][^<>]*>"
    return " ".join(re.sub(rf"{marks}|(?<!\w):[a-z][\w-]+:(?:\{{[^{{}}]*\}})?", "", title).split())


@dataclass(frozen=True)
class _Rewriter:
    _language: Language
    _quoter: Quoter
    _reveals: bool
    _within: tuple[str, ...] = ()
    """The inclusions that led to these blocks."""

    def blocks(self, blocks: Iterable[Block]) -> str:
        texts = (text.strip("\n") for text in self._texts(blocks))
        return "\n\n".join(filter(str.strip, texts))

    def _texts(self, blocks: Iterable[Block]) -> Iterator[str]:
        for are_tabs, group in groupby(blocks, self._is_tab):
            run = list(group)
            text = self._join(run)
            if are_tabs and isinstance(run[0], Box) and text:
                text = indent(_container("tabs", text), " " * run[0].margin)
            yield text

    def _join(self, blocks: Iterable[Block]) -> str:
        return "\n\n".join(filter(str.strip, (self._block(b).strip("\n") for b in blocks)))

    def _is_tab(self, block: Block) -> bool:
        return isinstance(block, Box) and block.form == "tab" and not self._is_withheld(block)

    def _is_withheld(self, box: Box) -> bool:
        return not self._reveals and is_solution(box)

    def _block(self, block: Block) -> str:
        match block:
            case Prose(text):
                return _ABBREVIATION.sub("", text)
            case Heading(level, title):
                return f"{'#' * max(level, 2)} {_without_calls(title)}"
            case Code(text):
                return self._code(text)
            case Inclusion(target):
                return self._inclusion(target)
            case Box():
                return self._box(block)
            case Macro():
                return self._macro(block)

    def _box(self, box: Box) -> str:
        body = replace(self, _reveals=self._reveals or is_solution(box)).blocks(box.blocks)
        key = f"box.{box.kind}" if f"box.{box.kind}" in messages else "box.note"
        title = _without_calls(box.title).strip() or messages(key).text(self._language)
        if not body and (box.form != "open" or not box.title):
            return ""
        if self._is_tab(box):
            return _container(f"tab {title}", body)
        if self._is_withheld(box):
            name = "solution"
        elif box.form == "open":
            name = "warning" if box.kind in ("warning", "danger", "failure", "bug") else "note"
        else:
            name = "details" if box.form == "folded" else "unfolded"
        return indent(_container(f"{name} {title}", body), " " * box.margin)

    def _code(self, text: str) -> str:
        opening, _, rest = text.partition("\n")
        margin, ticks, language, options = _FENCE.findall(opening)[0]

        def listing(call: re.Match[str]) -> str:
            macro = parse_macro(call[1])
            if macro.name not in LISTINGS:
                return call[0]
            return indent(self._quoter.listing(macro, reveals=self._reveals), margin).lstrip(" ")

        def included(line: re.Match[str]) -> str:
            return indent(self._quoter.included(line[2], reveals=self._reveals)[1], line[1])

        body = _INCLUSION.sub(included, _CALL.sub(listing, rest)).rstrip().removesuffix(ticks)
        code = _fenced(language, body.rstrip().replace("\u2060", ""), margin)
        if language in _DIAGRAMS:
            title = messages("page.diagram").text(self._language)
            return _container(f"details {title}", code)
        caption = re.search(r'title="([^"]++)"', options)
        return f"{margin}*{caption[1].strip()}*\n{code}" if caption else code

    def _inclusion(self, target: str) -> str:
        if target in self._within or len(self._within) >= MOST_NESTED_INCLUSIONS:
            self._quoter.faults.append(messages("quote.endless", name=target))
            return ""
        suffix, text = self._quoter.included(target, reveals=self._reveals)
        if suffix not in (".md", ".html", ".svg", ".txt"):
            return text and _fenced("python" if suffix == ".py" else "", text)
        page = parse_page(text)
        title = [Heading(1, page.title)] if page.title and text.startswith("#") else []
        return replace(self, _within=(*self._within, target)).blocks((*title, *page.blocks))

    def _macro(self, macro: Macro) -> str:
        if macro.name in _SILENT_MACROS:
            return ""
        if macro.name in LISTINGS:
            code = self._quoter.listing(macro, reveals=self._reveals)
            return code and _fenced("python", code)
        if macro.name == "interdiction" and macro.arguments:
            names = ", ".join(f"`{name}`" for name in re.findall(r"[\w.]+", str(macro.arguments)))
            return "> " + messages("page.forbidden", names=names).text(self._language)
        return "> " + messages("page.macro", name=macro.name).text(self._language)


def _container(head: str, body: str) -> str:
    """A block is closed by a row as long as its own, so the outer one must be the longest."""
    colons = max(re.findall(r"(?m)^ *+(:{3,})", body), default="::") + ":"
    return f"{colons} {head}\n{body}\n{colons}"


def _fenced(language: str, code: str, margin: str = "") -> str:
    ticks = max(re.findall("`{3,}", code), default="``") + "`"
    return f"{margin}{ticks}{language}\n{code}\n{margin}{ticks}"


def _without_calls(title: str) -> str:
    """A macro in a title most often numbers it, as `exercice()` does."""
    return _CALL.sub(lambda call: call[1].partition("(")[0].capitalize(), title)
