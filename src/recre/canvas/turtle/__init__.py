"""Python's `turtle`, as its documentation describes it, drawn on Récré's canvas."""

from collections.abc import Callable
from typing import Any

from recre.canvas.turtle.arguments import Terminator, TurtleGraphicsError
from recre.canvas.turtle.costumes import Shape
from recre.canvas.turtle.screen import Screen, TurtleScreen
from recre.canvas.turtle.turtles import RawTurtle, Turtle
from recre.canvas.turtle.vectors import Vec2D

Pen, RawPen = Turtle, RawTurtle


def _methods(instance: object) -> dict[str, Callable[..., Any]]:
    names = (name for name in dir(type(instance)) if not name.startswith("_"))
    return {name: getattr(instance, name) for name in names if name != "screen"}


# Made without `__init__`, so that importing opens no window. Where the screen and the turtle share
# a name (`clear`, `reset`, `onclick`), the function is the turtle's.
_functions = _methods(TurtleScreen()) | _methods(Turtle.__new__(Turtle))
globals().update(_functions)

__all__ = [
    "Pen", "RawPen", "RawTurtle", "Screen", "Shape", "Terminator", "Turtle", "TurtleGraphicsError",
    "TurtleScreen", "Vec2D",
]  # fmt: skip
__all__ += list(_functions)
