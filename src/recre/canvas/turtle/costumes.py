"""What a turtle looks like. A costume is drawn facing up, around (0, 0)."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from recre.canvas.shapes import Sprite
from recre.canvas.turtle import arguments
from recre.canvas.turtle.vectors import Vec2D, bearing

Outline = Sequence[tuple[float, float]]


class Part(NamedTuple):
    """With no colours of its own, it takes the turtle's."""

    outline: Outline
    fill: str | None = None
    edge: str | None = None


Costume = Sequence[Part] | Sprite


class Shape:
    """A costume for `register_shape`: `Shape("polygon", points)`, or `Shape("compound")`."""

    def __init__(self, type_: str, data: Iterable[object] | None = None) -> None:
        arguments.choice("type_", type_, ("polygon", "compound"))
        self.parts = [Part(_outline(data))] if data else []

    def addcomponent(self, poly: Iterable[object], fill: Any, outline: Any = None) -> None:
        """Add a polygon, with its colours."""
        inside = arguments.colour((fill,), 1)
        edge = inside if outline is None else arguments.colour((outline,), 1)
        self.parts.append(Part(_outline(poly), inside, edge))


class Distortion(NamedTuple):
    """A costume is stretched, then sheared, then tilted anticlockwise by some degrees."""

    across: float = 1.0
    along: float = 1.0
    shear: float = 0.0
    tilt: float = 0.0

    @classmethod
    def of_matrix(cls, t11: float, t12: float, t21: float, t22: float) -> "Distortion":
        tilt = bearing(first := Vec2D(t11, t21))
        lean, along = Vec2D(t12, t22).rotate(-tilt)
        return cls(abs(first), along, lean / along, tilt)

    @property
    def matrix(self) -> tuple[float, float, float, float]:
        (t11, t21), (t12, t22) = self.apply([(1, 0), (0, 1)])
        return t11, t12, t21, t22

    def apply(self, outline: Outline) -> Iterator[Vec2D]:
        for x, y in outline:
            forwards = y * self.along
            yield Vec2D(x * self.across + forwards * self.shear, forwards).rotate(self.tilt)


def usual_costumes() -> dict[str, Costume]:
    outlines: dict[str, Outline] = {
        "arrow": [(0, 10), (10, 0), (-10, 0)],
        "circle": [Vec2D(10, 0).rotate(angle) for angle in range(0, 360, 15)],
        "classic": _mirrored([(0, 0), (5, -9), (0, -7)]),
        "square": [(10, 10), (10, -10), (-10, -10), (-10, 10)],
        "triangle": [Vec2D(0, 11.55).rotate(angle) for angle in (0, 120, 240)],
        "turtle": _mirrored([
            (0, 16), (2.5, 14.5), (2.5, 11.5), (1.5, 9.5), (4, 8), (8, 10), (9.5, 7.5), (6, 5),
            (7, 1), (6, -3), (9, -6), (7, -8), (4, -5.5), (1, -7), (0, -10),
        ]),
    }  # fmt: skip
    return {"blank": [], **{name: [Part(outline)] for name, outline in outlines.items()}}


def _mirrored(half: Outline) -> Outline:
    return [*half, *((-x, y) for x, y in reversed(half[1:-1]))]


def _outline(points: Iterable[object]) -> Outline:
    return tuple(map(arguments.point, points))
