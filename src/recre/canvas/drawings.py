"""What a function draws, as a value that can be compared with what another draws."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from recre.canvas.backends.headless import headless, nobody
from recre.canvas.colours import RGB
from recre.canvas.errors import WindowClosed
from recre.canvas.pixels import render
from recre.canvas.shapes import Label, Picture, Sprite, corner
from recre.canvas.turtle.paper import Paper
from recre.canvas.turtle.world import CURSOR, World

TOLERANCE = 2
"""In pixels. A circle and a polygon of 360 sides are that far apart, once rounded."""

_FARTHEST = 1500
"""From the origin, in pixels. Nothing beyond is compared."""


class Difference(NamedTuple):
    x: float
    y: float
    colour: RGB
    other_colour: RGB


class Drawing:
    """Equal to another that looks the same, whatever the order, direction or length of its lines.

    It goes on past the window's edges, and the turtles themselves are no part of it.
    """

    def __init__(self, picture: Picture, paper: Paper | None = None) -> None:
        """`paper` is the turtles' plane, if they drew it."""
        self._paper = paper
        self._origin = x, y = (picture.width // 2, picture.height // 2) if paper else (0, 0)
        self.shapes = tuple(s.shifted(-x, -y) for s in picture.shapes if CURSOR not in s.tags)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Drawing) and self.difference(other) is None

    def __bool__(self) -> bool:
        return bool(self.shapes)

    def __repr__(self) -> str:
        left, top, right, bottom = self._box
        return f"<drawing {right - left} × {bottom - top}>"

    def difference(self, other: "Drawing", tolerance: int = TOLERANCE) -> Difference | None:
        """The first pixel whose colour in one drawing is nowhere near it in the other."""
        if self.shapes == other.shapes:
            return None
        margin = tolerance + max(shape.pen for shape in self.shapes + other.shapes)
        boxes = [*self._box, *other._box]
        left, top = (max(-_FARTHEST, min(boxes[axis::2]) - margin) for axis in (0, 1))
        right, bottom = (min(_FARTHEST, max(boxes[axis::2]) + margin) for axis in (0, 1))
        width, height = right - left, bottom - top
        mine, theirs = (drawn._rows(left, top, width, height) for drawn in (self, other))
        for x, y in _unequal(mine, theirs):
            if not (
                _is_near(mine[y][x], theirs, x, y, tolerance)
                and _is_near(theirs[y][x], mine, x, y, tolerance)
            ):
                point = (self if self else other)._point_at(left + x, top + y)
                return Difference(*point, _rgb(mine[y], x), _rgb(theirs[y], x))
        return None

    def _point_at(self, x: int, y: int) -> tuple[float, float]:
        """In the coordinates that the program used."""
        return (
            self._paper.point_at(x + self._origin[0], y + self._origin[1])
            if self._paper
            else (x, y)
        )

    @cached_property
    def _box(self) -> tuple[int, int, int, int]:
        values: list[int] = []
        for shape in self.shapes:
            values += shape.pixels
            if isinstance(shape.detail, Label | Sprite):
                (x, y), (width, height) = corner(shape, shape.detail), shape.detail.size
                values += [x, y, x + width, y + height]
        across, down = values[::2] or [0], values[1::2] or [0]
        return min(across), min(down), max(across), max(down)

    def _rows(self, left: int, top: int, width: int, height: int) -> list[memoryview]:
        shapes = tuple(shape.shifted(-left, -top) for shape in self.shapes)
        pixels = memoryview(render(Picture(width, height, shapes)).rgba).cast("I")
        return [pixels[y * width : (y + 1) * width] for y in range(height)]


def drawing(function: Callable[..., object], /, *arguments: object, **options: object) -> Drawing:
    """Call a function on a fresh screen, where every turtle starts anew, and give what it drew."""
    with headless(nobody) as screen, suppress(WindowClosed):
        function(*arguments, **options)
    tenant = screen.window and screen.window.tenant
    return Drawing(screen.picture, tenant.paper if isinstance(tenant, World) else None)


def _unequal(mine: list[memoryview], theirs: list[memoryview]) -> Iterator[tuple[int, int]]:
    for y, (one, other) in enumerate(zip(mine, theirs, strict=True)):
        if one != other:
            yield from ((x, y) for x, (a, b) in enumerate(zip(one, other, strict=True)) if a != b)


def _is_near(colour: int, rows: list[memoryview], x: int, y: int, reach: int) -> bool:
    around = rows[max(0, y - reach) : y + reach + 1]
    return any(colour in row[max(0, x - reach) : x + reach + 1] for row in around)


def _rgb(row: memoryview, x: int) -> RGB:
    red, green, blue, _ = row[x : x + 1].tobytes()
    return red, green, blue
