"""Points of the turtle's plane, whose y goes up."""

import math
from typing import Any, Self

_QUARTERS = ((1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0))


def direction(degrees: float) -> tuple[float, float]:
    """Exact at right angles, so that a square closes exactly."""
    quarters, rest = divmod(degrees, 90)
    if not rest:
        return _QUARTERS[int(quarters) % 4]
    return math.cos(math.radians(degrees)), math.sin(math.radians(degrees))


class Vec2D(tuple[float, float]):
    """A pair that can be added, subtracted, scaled and turned. `a * b` is the inner product."""

    __slots__ = ()

    def __new__(cls, x: float, y: float) -> Self:
        return tuple.__new__(cls, (x, y))

    def __add__(self, other: Any) -> "Vec2D":
        return Vec2D(self[0] + other[0], self[1] + other[1])

    def __sub__(self, other: Any) -> "Vec2D":
        return Vec2D(self[0] - other[0], self[1] - other[1])

    def __mul__(self, other: Any) -> Any:
        if isinstance(other, Vec2D):
            return self[0] * other[0] + self[1] * other[1]
        return Vec2D(self[0] * other, self[1] * other)

    __rmul__ = __mul__

    def __neg__(self) -> "Vec2D":
        return Vec2D(-self[0], -self[1])

    def __abs__(self) -> float:
        return math.hypot(*self)

    def __getnewargs__(self) -> tuple[float, float]:
        return self[0], self[1]

    def __repr__(self) -> str:
        return f"({self[0]:.2f},{self[1]:.2f})"

    def rotate(self, angle: float) -> "Vec2D":
        """Anticlockwise, by that many degrees."""
        (x, y), (cos, sin) = self, direction(angle)
        return Vec2D(x * cos - y * sin, x * sin + y * cos)


ORIGIN = Vec2D(0.0, 0.0)


def bearing(vector: Vec2D) -> float:
    """In degrees, anticlockwise from east."""
    return math.degrees(math.atan2(vector[1], vector[0]))
