"""A turtle's methods for going places."""

import math
from typing import Any

from recre.canvas.turtle.arguments import number, point, refusal
from recre.canvas.turtle.handle import Handle
from recre.canvas.turtle.vectors import Vec2D, bearing, direction

_MOST_SIDES = 100_000


class Moving(Handle):
    def forward(self, distance: float) -> None:
        self._advance(number("distance", distance))

    def back(self, distance: float) -> None:
        self._advance(-number("distance", distance))

    def left(self, angle: float) -> None:
        with self._command() as body:
            body.turn(body.degrees(number("angle", angle)))

    def right(self, angle: float) -> None:
        with self._command() as body:
            body.turn(-body.degrees(number("angle", angle)))

    def goto(self, x: Any, y: float | None = None) -> None:
        """Go to (x, y), or to a pair, without turning."""
        self._go(point(x, y))

    def setx(self, x: float) -> None:
        self._go(Vec2D(number("x", x), self._body.position[1]))

    def sety(self, y: float) -> None:
        self._go(Vec2D(self._body.position[0], number("y", y)))

    def teleport(
        self, x: float | None = None, y: float | None = None, *, fill_gap: bool = False
    ) -> None:
        """Jump without drawing. Unless `fill_gap`, a filling ends here and starts again there."""
        with self._command() as body:
            here, restarts = body.position, body.filling and not fill_gap
            if restarts:
                body.end_fill()
            body.position = point(here[0] if x is None else x, here[1] if y is None else y)
            if restarts:
                body.begin_fill()

    def setheading(self, to_angle: float) -> None:
        """Turn the short way to this heading."""
        with self._command() as body:
            goal = body.angle_of(number("to_angle", to_angle))
            body.turn((goal - body.angle + 180) % 360 - 180)
            body.angle = goal

    def home(self) -> None:
        """Go to (0, 0), and take the first heading again."""
        self._go(Vec2D(0, 0))
        Moving.setheading(self, 0)

    def circle(self, radius: float, extent: float | None = None, steps: int | None = None) -> None:
        """Follow a circle whose centre is on the left: `extent` of it, in `steps` segments."""
        with self._command() as body:
            radius = number("radius", radius)
            degrees = 360 if extent is None else body.degrees(number("extent", extent))
            # So many sides keep within a third of a pixel of the circle.
            smooth = (8 + 4 * math.sqrt(abs(radius * body.paper.scale[0]))) * abs(degrees) / 360
            sides = math.ceil(smooth or 1) if steps is None else int(number("steps", steps))
            if sides < 1:
                raise refusal("argument.positive", steps, name="steps")
            body.go_round(radius, degrees, min(sides, _MOST_SIDES))

    def position(self) -> Vec2D:
        return self._body.position

    def xcor(self) -> float:
        return self._body.position[0]

    def ycor(self) -> float:
        return self._body.position[1]

    def heading(self) -> float:
        return self._body.heading_of(self._body.angle)

    def towards(self, x: Any, y: float | None = None) -> float:
        """The heading that leads to a point, or to another turtle."""
        return self._body.heading_of(bearing(self._way_to(x, y)))

    def distance(self, x: Any, y: float | None = None) -> float:
        """To a point, or to another turtle."""
        return abs(self._way_to(x, y))

    def degrees(self, fullcircle: float = 360.0) -> None:
        """Count angles so that a full turn is `fullcircle`."""
        if not number("fullcircle", fullcircle):
            raise refusal("argument.positive", fullcircle, name="fullcircle")
        self._body.full_turn = fullcircle

    def radians(self) -> None:
        self._body.full_turn = math.tau

    def _advance(self, distance: float) -> None:
        (x, y), (cos, sin) = self._body.position, direction(self._body.angle)
        self._go(Vec2D(x + distance * cos, y + distance * sin))

    def _go(self, goal: Vec2D) -> None:
        with self._command() as body:
            body.travel([goal])

    def _way_to(self, x: Any, y: float | None) -> Vec2D:
        return (x._body.position if isinstance(x, Handle) else point(x, y)) - self._body.position

    fd = forward
    bk = backward = back
    lt = left
    rt = right
    setpos = setposition = goto
    seth = setheading
    pos = position
