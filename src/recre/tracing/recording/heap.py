"""Numbers the objects that a run meets, and writes down how each differs from its last copy."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import compress, count
from operator import is_not
from typing import Any

from recre.tracing.recording.events import Event, Value
from recre.tracing.recording.inspection import MOST_PARTS, Shape, shape_of, text_of

EXACT = 2**53
"""JavaScript rounds larger integers."""

# Looking at an object costs about as much as comparing so many of its parts.
_COST_OF_A_LOOK = 50


@dataclass(slots=True)
class _Copy:
    original: Any
    """Kept alive, so that no other object takes its `id`."""
    number: int
    shape: Shape
    parts: list[object]
    size: int = 0


class Heap:
    def __init__(self, events: list[Event]) -> None:
        self.written = 0
        """How many parts the events hold."""
        self.compared = 0
        self.unread: list[_Copy] = []
        """Objects that have a number, and whose parts are still to be written."""
        self.changed_by_reading: list[object] = []
        self._events = events
        self._copies: dict[int, _Copy] = {}
        self._mutable: list[_Copy] = []
        self._shapes: dict[int, tuple[type, Shape | None]] = {}

    def value(self, value: Any) -> Value:
        cls = type(value)
        if (cls is int and -EXACT < value < EXACT) or cls is bool or value is None:
            return value  # type: ignore[no-any-return]
        if copy := self._copies.get(id(value)):
            return (copy.number,)
        if id(cls) not in self._shapes:
            self._shapes[id(cls)] = cls, shape_of(cls)
        shape = self._shapes[id(cls)][1]
        return self._add(value, shape) if shape else text_of(value)

    def read_new(self, most_written: int) -> None:
        while self.unread and self.written <= most_written:
            self._compare(self.unread.pop())

    def compare_all(self) -> None:
        for copy in tuple(self._mutable):
            self._compare(copy)

    def compare(self, value: object) -> None:
        if copy := self._copies.get(id(value)):
            self._compare(copy)

    def compare_with_parts(self, value: object) -> None:
        """A `+=` on one of its parts may change that part in place."""
        if copy := self._copies.get(id(value)):
            self._compare(copy)
            for part in list(filter(None, map(self._copies.get, map(id, copy.parts)))):
                self._compare(part)

    def compare_item(self, value: list[Any], key: int) -> None:
        """After `value[key] = …` or `+= …`. It costs the same whatever the length."""
        copy = self._copies.get(id(value))
        if copy is None:
            return
        size = copy.size
        if len(value) != size:
            self.compare_with_parts(value)
        elif -size <= key < size and (index := key % size) < MOST_PARTS:
            part = value[index]
            if part is not copy.parts[index]:
                copy.parts[index] = part
                shown = part if type(part) is int and -EXACT < part < EXACT else self.value(part)
                self._events.append(("put", copy.number, index, shown))
            elif type(part) is not int:
                self.compare(part)

    def compare_end(self, value: list[object], calls: int) -> None:
        """After at most so many calls to `append` and `pop()`."""
        copy = self._copies.get(id(value))
        if copy is None:
            return
        parts, size = copy.parts, len(value)
        start = known = len(parts)
        if size < start:
            start = size
        if calls > 1:
            earliest = max(0, start - calls)
            start = earliest + _common_length(parts[earliest:], value[earliest:start])
        self._splice(copy, start, known, value[start:MOST_PARTS], size)

    def _add(self, value: object, shape: Shape) -> tuple[int]:
        copy = _Copy(value, len(self._copies), shape, [])
        self._events.append(("new", shape.kind, shape.name))
        self._copies[id(value)] = copy
        self.unread.append(copy)
        if shape.kind != "tuple":
            self._mutable.append(copy)
        if issubclass(type(value), defaultdict):
            self.changed_by_reading.append(value)
        return (copy.number,)

    def _compare(self, copy: _Copy) -> None:
        """Writes the shorter of two accounts: one splice, or each changed part and a new end."""
        old, (new, size) = copy.parts, copy.shape.read(copy.original)
        self.compared += _COST_OF_A_LOOK + len(new)
        changed = list(compress(count(), map(is_not, old, new)))
        shared = min(len(old), len(new))
        if changed and len(old) != len(new):
            start = changed[0]
            kept = _common_length(old[start:][::-1], new[start:][::-1])
            if shared - kept - start < len(changed):
                self._splice(copy, start, len(old) - kept, new[start : len(new) - kept], size)
                return
        for index in changed:
            self._events.append(("put", copy.number, index, self.value(new[index])))
            old[index] = new[index]
        self.written += len(changed)
        self._splice(copy, shared, len(old), new[shared:], size)

    def _splice(self, copy: _Copy, start: int, end: int, parts: list[object], size: int) -> None:
        if parts or start < end or size != copy.size:
            values = [*map(self.value, parts)] if parts else ()
            self._events.append(("splice", copy.number, start, end - start, values, size))
            copy.parts[start:end] = parts
            copy.size = size
            self.written += len(parts)


def _common_length(first: list[object], second: list[object]) -> int:
    differences = compress(count(), map(is_not, first, second))
    return next(differences, min(len(first), len(second)))
