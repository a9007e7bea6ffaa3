"""Copies and shows the values that a student's code produces, without running any of it."""

from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from types import MemberDescriptorType
from typing import Any

LONGEST_TEXT = 240
MOST_ITEMS = 100_000
DEEPEST_NESTING = 20

SCALARS = frozenset({bool, int, float, str, bytes, range, type(None)})


@dataclass(frozen=True, eq=False)
class Opaque:
    """Stands for a value that is not plain data. It is equal to nothing, whatever that claimed."""

    label: str

    def __repr__(self) -> str:
        return self.label


@dataclass(frozen=True, eq=False)
class Instance(Opaque):
    """An object of one of the program's classes. Its label is the name of the class."""

    fields: Mapping[str, Any]

    def __repr__(self) -> str:
        hidden = f"_{self.label}__"
        pairs = (f"{name.replace(hidden, '__')}={part!r}" for name, part in self.fields.items())
        return f"{self.label}({', '.join(pairs)})"


def plain(
    value: object, most_items: int = MOST_ITEMS, stand_ins: Mapping[int, object] | None = None
) -> Any:
    """A deep copy made of built-in types only. `stand_ins` replaces some objects, by `hash_of`."""
    room = most_items
    open_objects: list[object] = []

    def copy(item: Any, depth: int) -> Any:
        nonlocal room
        room -= 1
        if type(item) in SCALARS or issubclass(type(item), Opaque):
            return item
        if stand_ins and hash_of(item) in stand_ins:
            return stand_ins[hash_of(item)]
        if depth > DEEPEST_NESTING or room < 0 or any(item is outer for outer in open_objects):
            return Opaque("...")
        if issubclass(type(item), dict):
            pairs = islice(dict.items(item), most_items)
            return {copy(key, depth + 1): copy(part, depth + 1) for key, part in pairs}
        for kind in (list, tuple, set, frozenset):
            if issubclass(type(item), kind):
                parts = islice(kind.__iter__(item), most_items)
                return kind(copy(part, depth + 1) for part in parts)
        if type(item) is deque:
            return Opaque(f"deque({shown(copy(list(item), depth))})")
        if type(item).__module__ != "__main__":
            return Opaque(f"<{type(item).__name__}>")
        open_objects.append(item)
        fields = {name: copy(part, depth + 1) for name, part in _fields(item).items()}
        open_objects.pop()
        return Instance(type(item).__name__, fields)

    return copy(value, 0)


def hash_of(value: object) -> int:
    """As unique as `id` among living objects, and it does not wake the audit hook."""
    return object.__hash__(value)


def shown(value: object) -> str:
    """As Python writes it, which tells `1` from `1.0` and `'1'`, and makes spaces visible."""
    try:
        text = repr(plain(value, LONGEST_TEXT)).replace("`", "'")
    except ValueError:  # An integer with too many digits to write.
        text = "..."
    return text if len(text) <= LONGEST_TEXT else text[: LONGEST_TEXT - 1] + "…"


def call_text(name: str, *arguments: object) -> str:
    return f"{name}({', '.join(map(shown, arguments))})"


def _fields(item: object) -> dict[str, object]:
    fields: dict[str, object] = {}
    for kind in reversed(type(item).__mro__):
        for name, slot in vars(kind).items():
            if isinstance(slot, MemberDescriptorType):
                with suppress(AttributeError):
                    fields[name] = slot.__get__(item)
    with suppress(AttributeError):
        fields |= object.__getattribute__(item, "__dict__")
    return fields
