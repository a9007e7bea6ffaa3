"""Copies and shows the values that a student's code produces, without running any of it."""

from dataclasses import dataclass
from itertools import islice
from typing import Any

LONGEST_TEXT = 240
MOST_ITEMS = 100_000
DEEPEST_NESTING = 20

_SCALARS = (bool, int, float, str, bytes, range, type(None))


@dataclass(frozen=True, eq=False)
class Opaque:
    """Stands for a value that is not plain data. It is equal to nothing, whatever that claimed."""

    label: str

    def __repr__(self) -> str:
        return self.label


def plain(value: object, most_items: int = MOST_ITEMS) -> Any:
    """A deep copy made of built-in types only."""
    room = most_items

    def copy(item: Any, depth: int) -> Any:
        nonlocal room
        room -= 1
        if type(item) in _SCALARS:
            return item
        if depth > DEEPEST_NESTING or room < 0:
            return Opaque("...")
        if issubclass(type(item), dict):
            pairs = islice(dict.items(item), most_items)
            return {copy(key, depth + 1): copy(part, depth + 1) for key, part in pairs}
        for kind in (list, tuple, set, frozenset):
            if issubclass(type(item), kind):
                parts = islice(kind.__iter__(item), most_items)
                return kind(copy(part, depth + 1) for part in parts)
        return Opaque(f"<{type(item).__name__}>")

    return copy(value, 0)


def shown(value: object) -> str:
    """As Python writes it, which tells `1` from `1.0` and `'1'`, and makes spaces visible."""
    try:
        text = repr(plain(value, LONGEST_TEXT)).replace("`", "'")
    except ValueError:  # An integer with too many digits to write.
        text = "..."
    return text if len(text) <= LONGEST_TEXT else text[: LONGEST_TEXT - 1] + "…"


def call_text(name: str, *arguments: object) -> str:
    return f"{name}({', '.join(map(shown, arguments))})"
