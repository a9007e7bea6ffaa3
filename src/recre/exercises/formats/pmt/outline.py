"""Shares a page's text among its editors, each of which becomes a question."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile
from typing import TypeGuard

from recre.exercises.activity import slug
from recre.exercises.formats.pmt.blocks import Block, Box, Heading, Macro

EDITORS = ("IDE", "IDEv")
VERSIONS = ("IDE_versions", "IDE_double", "double_IDE")
MOST_VERSIONS = 8
"""Of one exercise, each of which repeats its statement."""

_VERSION_TITLES = ("Version vide", "Version à trous")
# On a title as `slug` spells it: « Une solution possible », but not « Solution aqueuse ».
_SOLUTION_TITLE = re.compile(
    r"(?:(?:afficher|voir|show|la|le|les|une|un|autre|elements?|proposition|exemple|de|the|\d+)-)*+"
    r"(?:corrections?|corriges?|solutions?|reponses?|answers?)"
    r"(?:-(?:\w|\d+\w?|q\d+|questions?|exercices?|exo|de|du|des|la|python|possibles?|proposees?"
    r"|optimale|alternative|commentee?|detaillee?|complete|recursive|iterative|video)\b)*+"
    r"(?:-(?:avec|sans|en|par|pour)-.*)?"
)
_SOLUTION_KINDS = ("solution", "correction", "corrige", "corrigé", "reponse", "réponse")

Blocks = tuple[Block, ...]


@dataclass(frozen=True)
class Part:
    editor: Macro
    titles: tuple[str, ...] = ()
    blocks: Blocks = ()
    new_blocks: Blocks = ()
    """Those of its blocks that the part just before does not have too."""
    is_solution: bool = False
    """Whether the editor stands in a « Correction » box, so that it holds an answer."""
    is_version: bool = False
    """Whether it is another way to answer the part just before."""

    def between(self, before: Blocks, after: Blocks, *, is_repeat: bool = False) -> "Part":
        new = self.new_blocks if is_repeat else (*before, *self.new_blocks, *after)
        return replace(self, blocks=(*before, *self.blocks, *after), new_blocks=new)


def outline(blocks: Sequence[Block]) -> tuple[Blocks, list[Part]]:
    """What the page says before its first exercise, then a part for each editor.

    A page with a single exercise is all statement, so it has no preamble.
    """
    preamble, parts = _shared_out(_with_solutions_boxed(blocks), ())
    if all(part.is_version for part in parts[1:]):
        return (), led_by(preamble, parts)
    return preamble, parts


def led_by(before: Blocks, parts: Sequence[Part], after: Blocks = ()) -> list[Part]:
    """Gives `before` to the first exercise and `after` to the last, in each of their versions."""
    firsts = [index for index, part in enumerate(parts) if not (index and part.is_version)]
    first_ends = firsts[1] if len(firsts) > 1 else len(parts)
    return [
        part.between(before if index < first_ends else (), (), is_repeat=index > 0).between(
            (), after if index >= firsts[-1] else (), is_repeat=index < len(parts) - 1
        )
        for index, part in enumerate(parts)
    ]


def holds_editor(block: Block) -> bool:
    if isinstance(block, Box):
        return any(map(holds_editor, block.blocks))
    return _is_editor(block) or (isinstance(block, Macro) and block.name in VERSIONS)


def is_solution(block: Block) -> TypeGuard[Box]:
    return isinstance(block, Box) and (block.kind in _SOLUTION_KINDS or names_solution(block.title))


def names_solution(title: str) -> bool:
    words = re.sub("_|<[^<>]*>", " ", title[:200])
    return bool(_SOLUTION_TITLE.fullmatch(slug(re.split(r"\s:\s", words)[0])))


def solutions_in(blocks: Iterable[Block]) -> Iterator[Box]:
    for block in blocks:
        if is_solution(block):
            yield block
        elif isinstance(block, Box):
            yield from solutions_in(block.blocks)


def without_solutions(blocks: Iterable[Block]) -> list[Block]:
    return [
        block._replace(blocks=without_solutions(block.blocks)) if isinstance(block, Box) else block
        for block in blocks
        if not is_solution(block)
    ]


def _with_solutions_boxed(blocks: Sequence[Block]) -> list[Block]:
    """What a heading calls a solution is one too, unless an exercise stands under it."""
    boxed: list[Block] = []
    start = 0
    while start < len(blocks):
        block, end = blocks[start], start + 1
        if isinstance(block, Heading) and names_solution(block.title):
            while end < len(blocks) and not _ends_section(blocks[end], block.level):
                end += 1
            if end == len(blocks) or not holds_editor(blocks[end]):
                boxed.append(Box(block.title, "", "folded", list(blocks[start + 1 : end])))
                start = end
                continue
        boxed += blocks[start:end]
        start = end
    return boxed


def _ends_section(block: Block, level: int) -> bool:
    return block.level <= level if isinstance(block, Heading) else holds_editor(block)


def _shared_out(page: Sequence[Block], titles: tuple[str, ...]) -> tuple[Blocks, list[Part]]:
    """Each exercise gets the text that leads to it, and the hints and solutions that follow it."""
    blocks = tuple(_with_versions_as_tabs(page))
    places = [index for index, block in enumerate(blocks) if holds_editor(block)]
    runs = _runs(blocks, places)
    if not runs:
        return (), []
    cuts = [_cut(blocks, one[-1] + 1, other[0]) for one, other in pairwise(runs)]
    start = _first_own_block(blocks, places[0], blocks[cuts[0]] if cuts else None)
    preamble, parts = blocks[:start], []
    for run, (first, last) in zip(runs, pairwise((start, *cuts, len(blocks))), strict=True):
        lead, named = blocks[first : run[0]], titles
        if len(runs) > 1 and lead and isinstance(heading := lead[0], Heading):
            lead, named = lead[1:], (*titles, heading.title)
        own: list[Part] = []
        for place in run:
            opening, inside = _parts_in(blocks[place], named)
            if len(places) == 1 and not all(part.is_version for part in inside[1:]):
                preamble, lead, opening = (*preamble, *lead, *opening), (), ()
            head, *rest = led_by(opening, inside)
            own += replace(head, is_version=bool(own)), *rest
        parts += led_by(lead, own, blocks[run[-1] + 1 : last])
    return preamble, parts


def _runs(blocks: Blocks, places: Sequence[int]) -> list[list[int]]:
    """Editors or tabs that follow one another with nothing between answer the same text."""
    runs: list[list[int]] = []
    for place in places:
        follows = runs and runs[-1][-1] == place - 1 and len(runs[-1]) < MOST_VERSIONS
        if follows and _is_version(blocks[place], blocks[place - 1]):
            runs[-1].append(place)
        else:
            runs.append([place])
    return runs


def _is_version(block: Block, previous: Block) -> bool:
    if not isinstance(block, Box) or is_solution(block):
        return isinstance(previous, Macro) or is_solution(block)
    is_numbered = re.match(r"(?i)\W*+(?:question|exercice|exercise|partie|part|étape)", block.title)
    return block.form == "tab" and not is_numbered


def _cut(blocks: Blocks, start: int, end: int) -> int:
    """Where the text between two exercises stops being about the first."""
    between = blocks[start:end]
    headings = [(b.level, index) for index, b in enumerate(between) if isinstance(b, Heading)]
    if headings:
        return start + min(headings)[1]
    solutions = [index + 1 for index, block in enumerate(between) if is_solution(block)]
    cut = solutions[-1] if solutions else 0
    return start + cut + len(list(takewhile(_is_afterword, between[cut:])))


def _is_afterword(block: Block) -> bool:
    if isinstance(block, Box):
        return block.form == "folded" and block.kind != "question"
    return isinstance(block, Macro) and block.name in ("figure", "terminal")


def _first_own_block(blocks: Blocks, place: int, second_starts_with: Block | None) -> int:
    """The first exercise starts as the second does: at a heading, or else at its box."""
    headings = {index: b.level for index, b in enumerate(blocks[:place]) if isinstance(b, Heading)}
    if isinstance(second_starts_with, Heading):
        peers = [index for index, level in headings.items() if level <= second_starts_with.level]
        if peers:
            return peers[-1]
    return place if isinstance(blocks[place], Box) else max(headings, default=0)


def _parts_in(block: Block, titles: tuple[str, ...]) -> tuple[Blocks, list[Part]]:
    if not isinstance(block, Box):
        return (), [Part(block, titles)] if _is_editor(block) else []
    opening, parts = _shared_out(block.blocks, (*titles, block.title) if block.title else titles)
    hidden = is_solution(block)
    return opening, [replace(part, is_solution=part.is_solution or hidden) for part in parts]


def _is_editor(block: Block) -> TypeGuard[Macro]:
    """One that names no script is a free page, which the site has anyway."""
    return isinstance(block, Macro) and block.name in EDITORS and block.arguments not in ((), ("",))


def _with_versions_as_tabs(blocks: Sequence[Block]) -> Iterator[Block]:
    for block in blocks:
        if isinstance(block, Macro) and block.name in VERSIONS:
            for rank, script in enumerate(block.arguments[:2] or [None], 1):
                title = str(block.options.get(f"title{rank}") or _VERSION_TITLES[rank - 1])
                yield Box(title, "", "tab", [Macro("IDE", (script or None,), block.options)])
        else:
            yield block
