"""The shapes of one window, by id and by tag, and what a back end must repaint.

Most answers to the lab redraw the board without erasing it. So once a scene is crowded, a shape
that a later one covers exactly is hidden from the back ends. It keeps its id and its tags, and
shows again if its cover is erased or changed.
"""

from bisect import insort
from collections.abc import Callable, Hashable
from typing import NamedTuple

from recre.canvas.shapes import Picture, Shape, Sprite

CROWD = 500


class Changes(NamedTuple):
    cleared: bool
    """Whether everything was erased first."""
    shapes: dict[int, Shape | None]
    """By id, which is also the stacking order. None is a shape that no longer shows."""


class Scene:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.title = "davistk"
        self.last_id = 0
        self.before_reading: Callable[[], None] = lambda: None
        """For shapes that move far more often than anyone looks, as turtles do."""
        self.clear()

    def clear(self) -> None:
        self.shapes: dict[int, Shape] = {}
        self._tagged: dict[str, dict[int, None]] = {}
        self._shown: dict[int, Shape] = {}
        self._hidden: dict[Hashable, list[int]] = {}
        self._crowd = CROWD
        self._cleared = True
        self._changed: dict[int, Shape | None] = {}

    def add(self, shape: Shape) -> int:
        self.last_id = number = self.last_id + 1
        self.shapes[number] = self._shown[number] = self._changed[number] = shape
        for tag in shape.tags:
            self._tagged.setdefault(tag, {})[number] = None
        return number

    def reserve(self) -> int:
        """A place in the stack, for a shape to come."""
        self.last_id += 1
        return self.last_id

    def put(self, number: int, shape: Shape | None) -> None:
        """Fill or empty a reserved place. The shape has no tags."""
        if number in self.shapes:
            self.remove(number)
        if shape:
            self.shapes[number] = self._shown[number] = self._changed[number] = shape

    def find(self, target: int | str) -> list[int]:
        """The ids that an id or a tag stands for, lowest first."""
        if isinstance(target, int):
            return [target] if target in self.shapes else []
        return list(self.shapes if target == "all" else self._tagged.get(target, ()))

    def remove(self, number: int) -> None:
        self._withdraw(number)
        for tag in self.shapes.pop(number).tags:
            del self._tagged[tag][number]

    def replace(self, number: int, shape: Shape) -> None:
        """The shape keeps its place in the stack, and must keep its tags."""
        self._withdraw(number)
        self.shapes[number] = self._shown[number] = self._changed[number] = shape

    def picture(self) -> Picture:
        self.before_reading()
        self._hide_covered()
        shown = self._shown
        return Picture(self.width, self.height, tuple([shown[number] for number in sorted(shown)]))

    def take_changes(self) -> Changes:
        """What has changed since the last call."""
        self.before_reading()
        self._hide_covered()
        changes = Changes(self._cleared, self._changed)
        self._cleared, self._changed = False, {}
        return changes

    def _withdraw(self, number: int) -> None:
        covered = self._hidden.get(_footprint(self.shapes[number])) if self._hidden else None
        if self._shown.pop(number, None):
            self._changed[number] = None
            if covered:
                top = covered.pop()
                self._shown[top] = self._changed[top] = self.shapes[top]
        elif covered:
            covered.remove(number)

    def _hide_covered(self) -> None:
        """Runs each time the shapes on show have doubled, so costs O(1) a shape."""
        if len(self._shown) <= self._crowd:
            return
        tops: dict[Hashable, int] = {}
        for number in sorted(self._shown):
            footprint = _footprint(self._shown[number])
            if (below := tops.get(footprint)) and footprint is not None:
                insort(self._hidden.setdefault(footprint, []), below)
                del self._shown[below]
                self._changed[below] = None
            tops[footprint] = number
        self._crowd = 2 * len(self._shown)


def _footprint(shape: Shape) -> Hashable:
    """Equal for shapes that paint the same pixels; None for one that lets others show through."""
    kind, points, fill, outline, width, _, detail = shape
    if kind == "image" and isinstance(detail, Sprite) and detail.original.translucent:
        return None
    return kind, points, not fill, not outline, width, detail
