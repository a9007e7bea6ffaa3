"""The five ways to compare two numbers."""

from fractions import Fraction
from typing import Literal, NamedTuple

from recre.reasoning.formula import Formula, to_tex, to_text

Relation = Literal["=", "≤", "≥", "<", ">"]

# The signs of left − right that each relation allows.
_SIGNS: dict[Relation, set[int]] = {"=": {0}, "≤": {-1, 0}, "≥": {0, 1}, "<": {-1}, ">": {1}}
_REVERSED: dict[Relation, Relation] = {"=": "=", "≤": "≥", "≥": "≤", "<": ">", ">": "<"}
TEX: dict[Relation, str] = {"=": "=", "≤": r"\leqslant", "≥": r"\geqslant", "<": "<", ">": ">"}


class Link(NamedTuple):
    left: Formula
    relation: Relation
    right: Formula

    def to_text(self) -> str:
        return f"{to_text(self.left)} {self.relation} {to_text(self.right)}"

    def right_to_text(self) -> str:
        """As the next line of a calculation."""
        return f"{self.relation} {to_text(self.right)}"

    def to_tex(self) -> str:
        return f"{to_tex(self.left)} {TEX[self.relation]} {to_tex(self.right)}"


def holds(left: Fraction, relation: Relation, right: Fraction) -> bool:
    return (left > right) - (left < right) in _SIGNS[relation]


def implies(known: Relation | None, wanted: Relation) -> bool:
    return known is not None and _SIGNS[known] <= _SIGNS[wanted]


def reverse(relation: Relation) -> Relation:
    return _REVERSED[relation]


def followed_by(first: Relation, second: Relation) -> Relation | None:
    """What `a first b second c` says of a and c. After a rise and a fall, nothing."""
    if {-1, 1} <= _SIGNS[first] | _SIGNS[second]:
        return None
    if "=" in (first, second):
        return second if first == "=" else first
    return first if implies(first, second) else second
