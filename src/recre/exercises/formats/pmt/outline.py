"""Shares a page's text among its editors, each of which becomes a question."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeGuard

from recre.exercises.formats.pmt.blocks import Block, Box, Heading, Macro

EDITORS = ("IDE", "IDEv")
VERSIONS = ("IDE_versions", "IDE_double", "double_IDE")
_VERSION_TITLES = ("Version vide", "Version à trous")


@dataclass(frozen=True)
class Part:
    editor: Macro
    titles: tuple[str, ...]
    blocks: tuple[Block, ...]


def parts_of(blocks: Sequence[Block], titles: tuple[str, ...] = ()) -> list[Part]:
    """An editor gets the text that leads to it, after the text that all of them share.

    What is shared is whatever comes before the box or the heading of the first editor. What
    follows the last editor of a box, such as a hint, goes to the editors just above.
    """
    blocks = list(_with_versions_as_tabs(blocks))
    places = [index for index, block in enumerate(blocks) if holds_editor(block)]
    if not places:
        return []
    start = _first_own_block(blocks, places)
    shared = tuple(blocks[:start])
    parts: list[Part] = []
    lead: tuple[Block, ...] = ()
    for place in places:
        # Editors that follow one another with nothing between answer the same text.
        lead = tuple(blocks[start:place]) or lead
        named = titles
        if len(places) > 1 and lead and isinstance(lead[0], Heading):
            named = (*titles, lead[0].title)
        text = (*shared, *(lead if named is titles else lead[1:]))
        after = tuple(blocks[places[-1] + 1 :]) if _ends_a_run(place, places) else ()
        for part in _parts_in(blocks[place], named):
            parts.append(Part(part.editor, part.titles, (*text, *part.blocks, *after)))
        start = place + 1
    return parts


def opening_of(blocks: Sequence[Block]) -> tuple[Block, ...]:
    """The text that every editor of the page shares, or else that of the first."""
    places = [index for index, block in enumerate(blocks) if holds_editor(block)]
    return tuple(blocks[: _first_own_block(blocks, places) or places[0]])


def holds_editor(block: Block) -> bool:
    if isinstance(block, Box):
        return any(map(holds_editor, block.blocks))
    return _is_editor(block) or (isinstance(block, Macro) and block.name in VERSIONS)


def _is_editor(block: Block) -> TypeGuard[Macro]:
    """One that names no script is a free page, which the site has anyway."""
    return isinstance(block, Macro) and block.name in EDITORS and block.arguments not in ((), ("",))


def _parts_in(block: Block, titles: tuple[str, ...]) -> list[Part]:
    if isinstance(block, Box):
        return parts_of(block.blocks, (*titles, block.title) if block.title else titles)
    return [Part(block, titles, ())] if _is_editor(block) else []


def _first_own_block(blocks: Sequence[Block], places: Sequence[int]) -> int:
    if isinstance(blocks[places[0]], Box):
        return places[0]
    headings = [index for index in range(places[0]) if isinstance(blocks[index], Heading)]
    return headings[-1] if headings else 0


def _ends_a_run(place: int, places: Sequence[int]) -> bool:
    """Whether only editors lie between this one and the last."""
    return set(range(place, places[-1])) <= set(places)


def _with_versions_as_tabs(blocks: Sequence[Block]) -> Iterator[Block]:
    for block in blocks:
        if isinstance(block, Macro) and block.name in VERSIONS:
            for rank, script in enumerate(block.arguments[:2], 1):
                title = str(block.options.get(f"title{rank}") or _VERSION_TITLES[rank - 1])
                yield Box(title, "", False, [Macro("IDE", (script,), block.options)])
        else:
            yield block
