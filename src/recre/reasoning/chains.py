"""Reads `a = b ≤ c` as people type it."""

import re
from typing import cast

from recre.reasoning.formula import Formula, Unusable
from recre.reasoning.parser import parse_formula
from recre.reasoning.relations import Link, Relation
from recre.reasoning.spelling import plain_formula

_SPELLINGS: dict[Relation, str] = {
    "≤": r"<=|=<|[≤⩽≦]|\\le(?:q|qslant)?(?![a-z])",
    "≥": r">=|[≥⩾≧]|\\ge(?:q|qslant)?(?![a-z])",
    "=": r"=+",
    "<": r"(?<!<)<(?!<)",
    ">": r">",
}
RELATION = re.compile("|".join(f"({spelling})" for spelling in _SPELLINGS.values()))
# Typed without brackets at the head of a calculation, `u_n+1` is the next term.
_LOOSE_NEXT_TERM = re.compile(r"^([a-mo-z])_?n *\+ *1$")


def cut_at_relations(text: str) -> tuple[list[str], list[Relation]]:
    """The sides, of which there is one more than there are relations."""
    relations = [list(_SPELLINGS)[cast(int, m.lastindex) - 1] for m in RELATION.finditer(text)]
    return RELATION.split(text)[:: len(_SPELLINGS) + 1], relations


def read_side(text: str, *, is_first: bool = False) -> Formula:
    plain = plain_formula(text.replace("&", ""))
    if not plain:
        raise Unusable("no_side")
    return parse_formula(_LOOSE_NEXT_TERM.sub(r"\1(n+1)", plain) if is_first else plain)


def read_chain(text: str) -> list[Link]:
    texts, relations = cut_at_relations(text)
    sides = [read_side(side, is_first=rank == 0) for rank, side in enumerate(texts)]
    return list(map(Link, sides, relations, sides[1:]))
