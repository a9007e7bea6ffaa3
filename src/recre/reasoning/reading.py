"""Reads a written proof or a calculation through: typesets it, and judges each of its links."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from recre.reasoning.calculation import Calculation, Circular, Judgement, Progress
from recre.reasoning.chains import cut_at_relations, read_side
from recre.reasoning.formula import (
    Formula,
    Number,
    Term,
    Unusable,
    Variable,
    parts,
    rewritten,
    terms,
    to_tex,
)
from recre.reasoning.induction import Induction
from recre.reasoning.links import examine, examine_at
from recre.reasoning.passage import Piece, pieces_of
from recre.reasoning.relations import TEX, Link, Relation

MOST_CHARACTERS = 20_000
MOST_LINKS = 200

_END_OF_SENTENCE = re.compile(r"[.;?!]")
_MODULAR = re.compile(r"(?i)\bmod(?:ulo)?\b|≡")


@dataclass(frozen=True)
class Unread:
    problem: Unusable


@dataclass(frozen=True)
class Announced:
    """In prose, the property on its own, as after « Montrons que »."""

    rank: str


Outcome: TypeAlias = Judgement | Unread | Announced


class Step(NamedTuple):
    """A relation and its right side."""

    relation: Relation
    text: str
    right: Formula | Unusable


class Maths(NamedTuple):
    piece: Piece
    first: Formula | Unusable | None
    """None if it starts with a relation, and so goes on from the last calculation."""
    steps: Sequence[Step]

    def to_tex(self) -> list[str] | None:
        """Its first side, then each step. None unless all of it was read."""
        sides = [self.first, *(step.right for step in self.steps)]
        if any(isinstance(side, Unusable) for side in sides):
            return None
        first, *others = (to_tex(s) if isinstance(s, Formula) else "" for s in sides)
        return [
            first,
            *(rf"\;{TEX[s.relation]}\; {tex}" for s, tex in zip(self.steps, others, strict=True)),
        ]


class Judged(NamedTuple):
    place: tuple[int, int, int]
    """The ranks, from 0, of its line, of its piece in the line, and of its step in the piece."""
    text: str
    outcome: Outcome


Line = list[Piece | Maths]


def read(text: str, induction: Induction | None) -> list[Line]:
    if len(text) > MOST_CHARACTERS:
        raise Unusable("long_text", limit=MOST_CHARACTERS)
    name = induction.name if induction else None
    lines: list[Line] = [
        [piece if piece.kind == "words" else _maths(piece, name) for piece in pieces_of(line)]
        for line in text.split("\n")
    ]
    if sum(len(p.steps) for line in lines for p in line if isinstance(p, Maths)) > MOST_LINKS:
        raise Unusable("many_links", limit=MOST_LINKS)
    return lines


def judge(
    lines: Sequence[Line], induction: Induction | None, *, is_prose: bool
) -> tuple[list[Judged], Progress]:
    calculation = Calculation(induction) if induction else None
    judged = []
    for place, text, link, n, is_alone in _links(lines):
        outcome: Outcome
        if isinstance(link, Unusable):
            outcome = Unread(link)
        elif n is not None:
            outcome = examine_at(link, induction, n)
        else:
            outcome = calculation.add(link) if calculation else examine(link, None)
        if is_prose and is_alone and outcome == Circular():
            outcome = Announced("n + 1")
        elif is_prose and is_alone and induction and link == induction.claim and n is None:
            outcome = Announced("n")
        judged.append(Judged(place, text, outcome))
    return judged, calculation.progress() if calculation else "not_reached"


def _maths(piece: Piece, name: str | None) -> Maths:
    (first, *others), relations = cut_at_relations(piece.text)
    steps = [
        Step(relation, text.strip(), _side(text, name))
        for relation, text in zip(relations, others, strict=True)
    ]
    goes_on = steps and not first.strip(" &")
    return Maths(piece, None if goes_on else _side(first, name, is_first=bool(steps)), steps)


def _side(text: str, name: str | None, *, is_first: bool = False) -> Formula | Unusable:
    try:
        formula = read_side(text, is_first=is_first)
    except Unusable as problem:
        return problem
    for term in terms(formula):
        if name and term.name != name.lower():
            return Unusable("unknown_term", name=term.name, known=name)
        if not name and not re.search(rf"(?<![a-zA-Z]){re.escape(term.name)}", text):
            return Unusable("unknown_name", name=term.name)
    return rewritten(
        formula, lambda p: Term(name, p.index) if name and isinstance(p, Term) else None
    )


class _Found(NamedTuple):
    place: tuple[int, int, int]
    text: str
    link: Link | Unusable
    n: int | None
    """The value that the sentence gives n, as in « Pour n = 1, … »."""
    is_alone: bool


def _links(lines: Sequence[Line]) -> Iterator[_Found]:
    left: Formula | Unusable = Unusable("no_side")
    n = None
    for row, line in enumerate(lines):
        if any(isinstance(piece, Piece) and _MODULAR.search(piece.text) for piece in line):
            continue
        if not _goes_on(line):
            n = None
        for column, piece in enumerate(line):
            if isinstance(piece, Piece):
                n = None if _END_OF_SENTENCE.search(piece.text) else n
            elif (condition := _condition_on_n(piece)) is not None:
                n = condition if piece.steps[0].relation == "=" else None
            else:
                left = left if piece.first is None else piece.first
                is_alone = piece.first is not None and len(piece.steps) == 1
                for rank, (relation, text, right) in enumerate(piece.steps):
                    link = _link(left, relation, right)
                    at = n if n is not None or isinstance(link, Unusable) else _any_rank(link)
                    yield _Found((row, column, rank), f"{relation} {text}", link, at, is_alone)
                    left = right


def _goes_on(line: Line) -> bool:
    return any(isinstance(piece, Maths) and piece.first is None for piece in line[:2])


def _link(
    left: Formula | Unusable, relation: Relation, right: Formula | Unusable
) -> Link | Unusable:
    if isinstance(left, Unusable):
        return left
    return right if isinstance(right, Unusable) else Link(left, relation, right)


def _any_rank(link: Link) -> int | None:
    """A link with no n, such as `m(1) = 1`, is true or false whatever n is."""
    return None if Variable() in (*parts(link.left), *parts(link.right)) else 1


def _condition_on_n(maths: Maths) -> int | None:
    """`n ≥ 1` or `n = 1` says which n is meant, and claims nothing."""
    match maths:
        case Maths(_, Variable(), [Step(_, _, Number(value))]) if value.denominator == 1:
            return int(value)
    return None
