"""Looks into a value without running any of the student's code.

So there is no `isinstance`, `getattr`, `repr`, `len`, `==` or hash of a value or of its class here,
until the class is known to be Python's: each of those can be redefined.
"""

import sys
from collections import OrderedDict, deque
from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from functools import partial
from itertools import chain, islice
from types import (
    BuiltinFunctionType,
    FunctionType,
    GetSetDescriptorType,
    MemberDescriptorType,
    MethodType,
    ModuleType,
    SimpleNamespace,
)
from typing import Any, NamedTuple

from recre.tracing.recording.events import Kind

MOST_PARTS = 2_000
LONGEST_TEXT = 200

DRAWING_MODULES = ("recre.canvas", "davistk", "fltk", "upemtk", "turtle")
_WRITTEN_MODULES = ("fractions", "decimal", "datetime")
_WRITTEN_TYPES = frozenset(map(id, (float, complex, range, type(...))))
_SEQUENCES: list[tuple[Any, Kind]] = [
    (list, "list"),
    (deque, "list"),
    (tuple, "tuple"),
    (set, "set"),
    (frozenset, "set"),
]

name_of: Callable[[type], str] = vars(type)["__name__"].__get__
_ancestors: Callable[[type], tuple[type, ...]] = vars(type)["__mro__"].__get__
_members: Callable[[type], Mapping[str, Any]] = vars(type)["__dict__"].__get__


PORTRAIT = "<portrait>"


class Portrait(NamedTuple):
    """How to draw a check's stand-in, which hides its state. Its class holds it as `PORTRAIT`."""

    name: str
    fields: Callable[[], dict[str, object]]


class Shape(NamedTuple):
    """How to read the objects of one class."""

    kind: Kind
    name: str
    read: Callable[[Any], tuple[list[object], int]]
    """Gives an object's first parts, and how many it has in all."""


def shape_of(cls: type) -> Shape | None:
    """None for a class whose objects are shown as text."""
    name = name_of(cls)
    if type(portrait := _members(cls).get(PORTRAIT)) is Portrait:
        return Shape("instance", portrait.name, lambda _: _pairs(dict, portrait.fields()))
    for base, kind in _SEQUENCES:
        if issubclass(cls, base):
            return Shape(kind, name, partial(_items, base))
    if issubclass(cls, dict):
        return Shape(
            "dict", name, partial(_pairs, OrderedDict if issubclass(cls, OrderedDict) else dict)
        )
    is_library = is_in(module_of(cls), (*DRAWING_MODULES, "numpy")) or _is_standard(cls)
    if (is_library and cls is not SimpleNamespace) or issubclass(cls, (type, Enum)):
        return None
    return Shape("instance", name, partial(_fields, _field_holders(cls)))


def text_of(value: Any) -> str:
    cls = type(value)
    if cls is str or cls is bytes:
        return repr(value[:LONGEST_TEXT]) + "…" * (len(value) > LONGEST_TEXT)
    if cls is int:
        return _digits(value)
    if id(cls) in _WRITTEN_TYPES or (module_of(cls) in _WRITTEN_MODULES and _is_standard(cls)):
        try:
            return repr(value)[:LONGEST_TEXT]
        except ValueError:  # It holds an integer with too many digits to write.
            pass
    if cls is MethodType:
        return text_of(value.__func__)
    if cls is FunctionType or cls is BuiltinFunctionType:
        return f"<function {value.__name__}>"
    if issubclass(cls, type):
        return f"<class {name_of(value)}>"
    if issubclass(cls, Enum):
        fields, _ = _fields(_field_holders(cls), value)
        name = dict(zip(fields[::2], fields[1::2], strict=True)).get("_name_")
        return f"{name_of(cls)}.{name if type(name) is str else '…'}"
    return f"<{name_of(cls)}>"


def is_definition(value: object) -> bool:
    return issubclass(
        type(value), (FunctionType, BuiltinFunctionType, MethodType, type, ModuleType)
    )


def module_of(cls: type) -> str:
    name = _members(cls).get("__module__", "builtins")
    return name if type(name) is str else "builtins"


def member(cls: type, name: str) -> object:
    """What the class or an ancestor defines under that name."""
    return next((_members(c)[name] for c in _ancestors(cls) if name in _members(c)), None)


def is_in(module: str, packages: Iterable[str]) -> bool:
    return any(module == package or module.startswith(f"{package}.") for package in packages)


def _is_standard(cls: type) -> bool:
    package = module_of(cls).partition(".")[0]
    return package != "__main__" and package in sys.stdlib_module_names


def _digits(number: int) -> str:
    try:
        text = repr(number)
    except ValueError:
        return f"<int, {number.bit_length()} bits>"
    return text[:LONGEST_TEXT] + "…" * (len(text) > LONGEST_TEXT)


def _items(base: Any, value: object) -> tuple[list[object], int]:
    return list(islice(base.__iter__(value), MOST_PARTS)), base.__len__(value)


def _pairs(base: Any, value: Any) -> tuple[list[object], int]:
    # An OrderedDict hashes each key as it goes through them.
    if base is OrderedDict and not all(type(k) is str or type(k) is int for k in dict.keys(value)):
        base = dict
    pairs = islice(base.items(value), MOST_PARTS)
    return list(chain.from_iterable(pairs)), 2 * base.__len__(value)


def _field_holders(cls: type) -> list[Any]:
    """Python's own descriptors for the instance's slots, and for its `__dict__`."""
    found = [item for c in reversed(_ancestors(cls)) for item in _in_order(_members(c))]
    slots = [item for item in found if type(item) is MemberDescriptorType]
    others = [item for item in found if type(item) is GetSetDescriptorType]
    holders = [item for item in slots if not item.__name__.startswith("__")]
    return holders + [item for item in slots + others if item.__name__ == "__dict__"][:1]


def _in_order(members: Mapping[str, Any]) -> list[Any]:
    """Python sorts slots by name."""
    slots: Any = members.get("__slots__")
    names = [n for n in slots if type(n) is str] if type(slots) in (tuple, list) else []
    return [members[name] for name in dict.fromkeys([*names, *members]) if name in members]


def _fields(holders: list[Any], value: object) -> tuple[list[object], int]:
    parts: list[object] = []
    for holder in holders:
        try:
            held = holder.__get__(value)
        except (AttributeError, TypeError):  # An empty slot, or another class's.
            continue
        if holder.__name__ == "__dict__":
            parts += chain.from_iterable(dict.items(held))
        else:
            parts += holder.__name__, held
    return parts[:MOST_PARTS], len(parts)
