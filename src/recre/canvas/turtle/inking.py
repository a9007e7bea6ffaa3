"""A turtle's methods for its pen, and for marks other than its trail."""

from typing import Any

from recre.canvas.api.arguments import text
from recre.canvas.shapes import Label
from recre.canvas.turtle import arguments
from recre.canvas.turtle.arguments import number
from recre.canvas.turtle.handle import Handle
from recre.canvas.turtle.vectors import Vec2D
from recre.canvas.turtle.world import current_world

_ALIGNMENTS = {"left": ("sw", 1), "center": ("s", 0.5), "right": ("se", 0)}
"""The anchor, and the share of the text that lies to the right of it."""


class Inking(Handle):
    def pendown(self) -> None:
        self._set_pen(is_down=True)

    def penup(self) -> None:
        self._set_pen(is_down=False)

    def isdown(self) -> bool:
        return self._body.pen.is_down

    def pensize(self, width: float | None = None) -> float | None:
        if width is None:
            return self._body.pen.size
        self._set_pen(size=number("width", width))
        return None

    def speed(self, speed: float | str | None = None) -> int | None:
        """From 1, the slowest, to 10. With 0, moves are not animated."""
        if speed is None:
            return self._body.pen.speed
        self._set_pen(speed=arguments.speed(speed))
        return None

    def pencolor(self, *args: Any) -> Any:
        return self._set_pen(colour=read_ink(*args)) if args else _as_given(self._body.pen.colour)

    def fillcolor(self, *args: Any) -> Any:
        return self._set_pen(fill=read_ink(*args)) if args else _as_given(self._body.pen.fill)

    def color(self, *args: Any) -> Any:
        """Set or return the colours of the pen and of the filling. One colour sets both."""
        if not args:
            return _as_given(self._body.pen.colour), _as_given(self._body.pen.fill)
        colour, fill = map(read_ink, args) if len(args) == 2 else [read_ink(*args)] * 2
        return self._set_pen(colour=colour, fill=fill)

    def begin_fill(self) -> None:
        with self._command(takes_time=False) as body:
            body.begin_fill()

    def end_fill(self) -> None:
        """Fill the shape drawn since `begin_fill`."""
        with self._command(takes_time=False) as body:
            body.end_fill()

    def filling(self) -> bool:
        return self._body.filling is not None

    def dot(self, size: Any = None, *color: Any) -> None:
        """Draw a disc of that diameter. The colour may also be given alone."""
        if isinstance(size, str | tuple) and not color:
            size, color = None, (size,)
        with self._command() as body:
            usual = max(body.pen.size + 4, 2 * body.pen.size)
            colour = read_ink(*color) if color else body.pen.colour
            body.mark(body.paper.dot(body.position, colour, number("size", size or usual)))

    def write(
        self, arg: object, move: bool = False, align: str = "left", font: object = ("Arial", 8)
    ) -> None:
        """Write just above the turtle. With `move`, it then goes to the end of the text."""
        anchor, share = _ALIGNMENTS[arguments.choice("align", str(align).lower(), _ALIGNMENTS)]
        label = Label(text(str(arg)), arguments.font(font), anchor)
        with self._command(takes_time=False) as body:
            body.mark(body.paper.writing(body.position, body.pen.colour, label))
            if move:
                width = label.size[0] / body.paper.scale[0]
                body.travel([body.position + Vec2D(share * width, 0)])

    def stamp(self) -> int:
        """Print the turtle's costume, and return an id for `clearstamp`."""
        with self._command(takes_time=False) as body:
            numbers = [body.mark(shape) for shape in body.likeness()] or [body.mark(None)]
            body.stamps[numbers[0]] = numbers
        return numbers[0]

    def clearstamp(self, stampid: int) -> None:
        with self._command(takes_time=False) as body:
            body.erase(body.stamps.get(stampid, []))

    def clearstamps(self, n: int | None = None) -> None:
        """Erase the first `n` stamps, the last ones if `n` is negative, or else all."""
        with self._command(takes_time=False) as body:
            stamps = list(body.stamps.values())
            for numbers in stamps[n:] if n and n < 0 else stamps[:n]:
                body.erase(numbers)

    pd = down = pendown
    pu = up = penup
    width = pensize


def read_ink(*colour: Any) -> str:
    return arguments.colour(colour, current_world().colour_scale)


def _as_given(colour: str) -> object:
    return arguments.colour_as_given(colour, current_world().colour_scale)
