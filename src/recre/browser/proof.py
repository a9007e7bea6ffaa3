"""The routes behind a proof's page."""

from collections.abc import Iterator, Mapping
from typing import Any

from recre.checker.proofs.answer import read_answer
from recre.reasoning.calculation import Circular, Restated
from recre.reasoning.chains import read_side
from recre.reasoning.formula import to_tex
from recre.reasoning.induction import Induction, read_induction
from recre.reasoning.link_feedback import explain_link
from recre.reasoning.links import Proven, Refuted
from recre.reasoning.passage import Piece
from recre.reasoning.reading import Announced, Maths, Outcome, Unread, judge, read
from recre.source.parsing import parse
from recre.text import Language

Record = dict[str, Any]

_TONES: dict[type, str] = {
    Proven: "holds",
    Restated: "holds",
    Refuted: "fails",
    Circular: "fails",
    Announced: "neutral",
}


def answer(language: Language, name: str, text: str) -> Record:
    """A proof that the page did not write itself, in the form in which it would have."""
    nodes = [statement.node for statement in parse(text).statements if name in statement.binds]
    return read_answer(name, getattr(nodes[-1], "value", None)).to_json() if nodes else {}


def formula(language: Language, text: str) -> str:
    return to_tex(read_side(text))


def read_through(
    language: Language,
    text: str,
    data: Mapping[str, str] | None,
    is_prose: bool,
    is_judged: bool,
) -> list[list[Record]]:
    """Each line as words and TeX and, if asked, what was found of each link."""
    induction = read_induction(data) if data else None
    lines = read(text, induction)
    links = judge(lines, induction, is_prose=is_prose)[0] if is_judged else []
    notes = {link.place: _note(link.outcome, induction, is_prose, language) for link in links}
    return [
        [part for column, piece in enumerate(line) for part in _parts(piece, (row, column), notes)]
        for row, line in enumerate(lines)
    ]


def _parts(
    piece: Piece | Maths, place: tuple[int, int], notes: Mapping[tuple[int, int, int], Record]
) -> Iterator[Record]:
    if isinstance(piece, Piece):
        yield {"words": piece.text}
        return
    own = [notes.get((*place, rank)) for rank in range(len(piece.steps))]
    if sides := piece.to_tex():
        pairs = zip(sides, [None, *own], strict=True)
        yield from ({"tex": tex, "note": note} for tex, note in pairs if tex)
    else:
        faults = (note for note in own if note and note["tone"] != "holds")
        yield {"tex": piece.piece.to_tex(), "note": next(faults, None)}


def _note(
    outcome: Outcome, induction: Induction | None, is_prose: bool, language: Language
) -> Record:
    text = explain_link(outcome, induction).message.text(language)
    tone = _TONES.get(type(outcome), "unsure")
    # Prose is full of equalities that define a name, such as `N = 12`, and are no calculation.
    return {"tone": "unread" if is_prose and isinstance(outcome, Unread) else tone, "text": text}
