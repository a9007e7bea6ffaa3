"""The `Turtle` class: its moves, its ink and its looks, and the methods that concern them all."""

from collections import deque
from collections.abc import Mapping
from copy import copy
from typing import Any, Self

from recre.canvas.turtle import arguments
from recre.canvas.turtle.arguments import number
from recre.canvas.turtle.body import UNDO_STEPS
from recre.canvas.turtle.costumes import Distortion
from recre.canvas.turtle.dressing import RESIZINGS, Dressing
from recre.canvas.turtle.inking import Inking, read_ink
from recre.canvas.turtle.listening import Handler, Trigger
from recre.canvas.turtle.moving import Moving
from recre.canvas.turtle.screen import SCREEN, TurtleScreen
from recre.canvas.turtle.vectors import Vec2D
from recre.canvas.turtle.world import current_world


class Turtle(Moving, Inking, Dressing):
    """It starts at the centre of the window, facing east, with its pen down."""

    screen = SCREEN

    def __init__(
        self, shape: str = "classic", undobuffersize: int = UNDO_STEPS, visible: bool = True
    ) -> None:
        world = current_world(reopen=True)
        body = world.body_of(self)
        body.costume = arguments.choice("shape", shape, world.costumes)
        body.pen = body.pen._replace(is_shown=bool(visible))
        body.memories = deque(maxlen=undobuffersize or 0)

    def pen(self, pen: Mapping[str, Any] | None = None, **pendict: Any) -> dict[str, Any] | None:
        """Return all the pen's settings, or set some of them."""
        now = self._body.pen
        across, along, shear, tilt = now.distortion
        settings: dict[str, Any] = {
            "shown": now.is_shown, "pendown": now.is_down, "pencolor": now.colour,
            "fillcolor": now.fill, "pensize": now.size, "speed": now.speed,
            "resizemode": now.resizing, "stretchfactor": (across, along), "shearfactor": shear,
            "outline": now.edge, "tilt": tilt,
        }  # fmt: skip
        if not (pen or pendict):
            return settings
        settings |= {**(pen or {}), **pendict}
        stretch = settings["stretchfactor"]
        across, along = arguments.point(stretch, None if isinstance(stretch, tuple) else stretch)
        self._set_pen(
            is_shown=bool(settings["shown"]),
            is_down=bool(settings["pendown"]),
            colour=read_ink(settings["pencolor"]),
            fill=read_ink(settings["fillcolor"]),
            size=number("pensize", settings["pensize"]),
            speed=arguments.speed(settings["speed"]),
            resizing=arguments.choice("resizemode", settings["resizemode"], RESIZINGS),
            distortion=Distortion(across, along, settings["shearfactor"], settings["tilt"]),
            edge=number("outline", settings["outline"]),
        )
        return None

    def clear(self) -> None:
        """Erase what this turtle has drawn. It does not move."""
        with self._command(takes_time=False) as body:
            body.clear()

    def reset(self) -> None:
        """Erase what this turtle has drawn, and start again."""
        with self._command(takes_time=False) as body:
            body.reset()

    def clone(self) -> Self:
        """Another turtle, in the same place and with the same pen."""
        twin = copy(self)
        body, other = self._body, twin._body
        other.position, other.angle, other.pen = body.position, body.angle, body.pen
        other.costume, other.full_turn = body.costume, body.full_turn
        return twin

    def undo(self) -> None:
        """Take back the last command."""
        if (body := self._body).memories:
            body.undo()
            current_world().changed(body)

    def undobufferentries(self) -> int:
        return len(self._body.memories)

    def setundobuffer(self, size: int | None) -> None:
        self._body.memories = deque(maxlen=max(0, size or 0))

    def begin_poly(self) -> None:
        """Start to note the points that the turtle goes through, for `get_poly`."""
        self._body.trail, self._body.is_trailing = [self._body.position], True

    def end_poly(self) -> None:
        self._body.is_trailing = False

    def get_poly(self) -> tuple[Vec2D, ...] | None:
        return tuple(self._body.trail) if self._body.trail else None

    def onclick(self, fun: Handler | None, btn: int = 1, add: object = None) -> None:
        """Call `fun(x, y)` at each click on this turtle."""
        current_world().listeners.bind(Trigger("click", int(btn), self._body), fun, add)

    def ondrag(self, fun: Handler | None, btn: int = 1, add: object = None) -> None:
        """Call `fun(x, y)` as the mouse moves, after a click on this turtle."""
        current_world().listeners.bind(Trigger("drag", int(btn), self._body), fun, add)

    def onrelease(self, fun: Handler | None, btn: int = 1, add: object = None) -> None:
        """Call `fun(x, y)` when the button comes up, after a click on this turtle."""
        current_world().listeners.bind(Trigger("drop", int(btn), self._body), fun, add)

    def getturtle(self) -> Self:
        return self

    def getscreen(self) -> TurtleScreen:
        return SCREEN

    getpen = getturtle


class RawTurtle(Turtle):
    """A turtle that is told its screen. There is only one."""

    def __init__(self, canvas: object = None, *options: Any, **named: Any) -> None:
        super().__init__(*options, **named)
