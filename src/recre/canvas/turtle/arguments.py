"""Reads what a program gives to `turtle`. It refuses what CPython's refuses, in plain words."""

import re
from collections.abc import Collection
from typing import Any

from recre.canvas.api import arguments
from recre.canvas.colours import read_colour, rgb
from recre.canvas.errors import ArgumentNonValide, WindowClosed, bad_argument
from recre.canvas.fonts import Font
from recre.canvas.turtle.vectors import Vec2D

_SPEEDS = {"fastest": 0, "fast": 10, "normal": 6, "slow": 3, "slowest": 1}


class TurtleGraphicsError(ArgumentNonValide):
    """An argument that `turtle` cannot use."""


class Terminator(WindowClosed):
    """Quietly ends a program that goes on drawing after its window has closed."""


def refusal(key: str, value: object, **facts: object) -> TurtleGraphicsError:
    return TurtleGraphicsError(bad_argument(key, value, **facts).message)


def number(name: str, value: object) -> float:
    if isinstance(value, str):
        raise refusal("turtle.text", value, name=name)
    return arguments.number(name, value)


def point(x: Any, y: object = None) -> Vec2D:
    """From two numbers, or from a pair."""
    if y is None:
        try:
            x, y = x
        except (TypeError, ValueError):
            raise refusal("turtle.point", x) from None
    return Vec2D(number("x", x), number("y", y))


def choice(name: str, value: object, known: Collection[str]) -> str:
    if not isinstance(value, str) or value not in known:
        listed = ", ".join(f"`'{option}'`" for option in known)
        raise refusal("turtle.choice", value, name=name, known=listed)
    return value


def speed(value: object) -> int:
    if isinstance(value, str):
        return _SPEEDS[choice("speed", value, _SPEEDS)]
    level = number("speed", value)
    return round(level) if 0.5 < level < 10.5 else 0


def colour(given: tuple[Any, ...], scale: float) -> str:
    """From a name, a triple or three numbers. `scale` is the colour mode."""
    value = given[0] if len(given) == 1 else given
    if isinstance(value, str):
        try:
            read_colour(value)
        except ArgumentNonValide as error:
            raise TurtleGraphicsError(error.message) from None
        return value
    try:
        red, green, blue = (round(part * (255 / scale)) for part in value)
    except (TypeError, ValueError, OverflowError):
        raise refusal("colour.unknown", value) from None
    if not all(0 <= level <= 255 for level in (red, green, blue)):
        raise refusal("turtle.colour_mode" if scale == 1 else "colour.triple", value)
    return f"#{red:02x}{green:02x}{blue:02x}"


def colour_as_given(spelling: str, scale: float) -> str | tuple[float, ...]:
    """A name stays a name, and a code becomes a triple."""
    if not spelling.startswith("#"):
        return spelling
    return tuple(level * scale / 255 for level in rgb(read_colour(spelling)))


def font(value: object) -> Font:
    """From `("Arial", 12, "bold")` or `"Arial 12"`, in whole or in part. Styles are not drawn."""
    words = " ".join(map(str, value)) if isinstance(value, tuple | list) else str(value)
    size = re.search(r"(?<!\S)-?\d+(?:\.\d*)?(?!\S)", words)
    return arguments.font(words, size[0] if size else 0)
