"""Which pixels a shape paints, row by row.

As in X11, a pixel is painted if its coordinates lie inside the shape, or on its top or left edge.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from recre.canvas.shapes import Label, Shape, Sweep, text_lines

Point = tuple[float, float]
Span = tuple[float, float]


class Polygon(NamedTuple):
    """Filled by the even-odd rule."""

    vertices: Sequence[Point]

    @property
    def rows(self) -> Span:
        return min(y for _, y in self.vertices), max(y for _, y in self.vertices)

    def spans(self, y: int) -> Iterator[Span]:
        crossings = sorted(
            ax + (y - ay) * (bx - ax) / (by - ay)
            for (ax, ay), (bx, by) in pairwise([*self.vertices, self.vertices[0]])
            if (ay <= y) != (by <= y)
        )
        return zip(crossings[::2], crossings[1::2], strict=True)


class Ellipse(NamedTuple):
    x: float
    y: float
    across: float
    down: float
    thickness: float = math.inf
    """How far in from its edge it is painted."""

    @property
    def rows(self) -> Span:
        return self.y - self.down, self.y + self.down

    def spans(self, y: int) -> Iterator[Span]:
        outer, inner = self._half_chord(y, 0), self._half_chord(y, self.thickness)
        yield self.x - outer, self.x - inner
        yield self.x + inner, self.x + outer

    def _half_chord(self, y: int, inset: float) -> float:
        across, down = self.across - inset, self.down - inset
        if across <= 0 or abs(y - self.y) >= down:
            return 0
        return across * math.sqrt(1 - ((y - self.y) / down) ** 2)


Region = Polygon | Ellipse


def regions(shape: Shape) -> list[tuple[str, Region]]:
    """Each with its colour, in painting order. An image has none."""
    inside, edge = _inside_and_edge(shape)
    layers = ((shape.fill, inside), (shape.outline, edge))
    return [(colour, region) for colour, layer in layers if colour for region in layer]


def _inside_and_edge(shape: Shape) -> tuple[Sequence[Region], Sequence[Region]]:
    pixels, pen = shape.pixels, shape.pen
    points: list[Point] = list(zip(pixels[::2], pixels[1::2], strict=True))
    if isinstance(shape.detail, Label):
        return _lettering(shape, shape.detail), []
    match shape.kind:
        case "line":
            return [], _stroke(points, pen)
        case "stroke":
            return [], _stroke([points[0], *points, points[-1]], pen)
        case "polygon":
            return [Polygon(points)], _stroke([*points, *points[:2]], pen)
        case "rectangle":
            return _rectangle(*pixels, pen=pen)
        case "oval" | "arc":
            left, top, right, bottom = pixels
            x, y = (left + right) / 2, (top + bottom) / 2
            oval = Ellipse(x, y, right - x, bottom - y)
            if isinstance(shape.detail, Sweep):
                return [], _stroke(_along(oval, shape.detail), pen)
            return [oval], [Ellipse(x, y, oval.across + pen / 2, oval.down + pen / 2, pen)]
    return [], []


def _rectangle(*corners: int, pen: int) -> tuple[list[Region], list[Region]]:
    left, top, right, bottom = corners
    sides = [(left, y, right, y) for y in (top, bottom)] + [
        (x, top, x, bottom) for x in (left, right)
    ]
    return [_box(*corners, margin=0)], [_box(*side, margin=pen / 2) for side in sides]


def _box(*corners: int, margin: float) -> Polygon:
    left, top = (value - margin for value in corners[:2])
    right, bottom = (value + margin for value in corners[2:])
    return Polygon([(left, top), (right, top), (right, bottom), (left, bottom)])


def _stroke(path: Sequence[Point], pen: float) -> list[Region]:
    """Flat at the ends, and round at the joints."""
    parts: list[Region] = [Ellipse(x, y, pen / 2, pen / 2) for x, y in path[1:-1]]
    for (ax, ay), (bx, by) in pairwise(path):
        if length := math.hypot(bx - ax, by - ay):
            dx, dy = (ay - by) * pen / 2 / length, (bx - ax) * pen / 2 / length
            corners = [
                (ax + dx, ay + dy),
                (bx + dx, by + dy),
                (bx - dx, by - dy),
                (ax - dx, ay - dy),
            ]
            parts.append(Polygon(corners))
    return parts


def _along(oval: Ellipse, sweep: Sweep) -> list[Point]:
    steps = 1 + int(abs(sweep.extent) / 3)
    angles = (math.radians(sweep.start + sweep.extent * step / steps) for step in range(steps + 1))
    return [(oval.x + oval.across * math.cos(a), oval.y - oval.down * math.sin(a)) for a in angles]


def _lettering(shape: Shape, label: Label) -> list[Region]:
    from recre.canvas.lettering import pen_strokes

    pen = max(1.1, label.font.pixels / 11)
    return [
        region
        for line in text_lines(shape, label)
        for path in pen_strokes(line, label.font)
        for region in _stroke([path[0], *path, path[-1]], pen)
    ]
