"""A turtle's methods for its own looks."""

from recre.canvas.shapes import Sprite
from recre.canvas.turtle import arguments
from recre.canvas.turtle.arguments import number
from recre.canvas.turtle.costumes import Distortion
from recre.canvas.turtle.handle import Handle
from recre.canvas.turtle.vectors import Vec2D

RESIZINGS = ("auto", "user", "noresize")


class Dressing(Handle):
    def showturtle(self) -> None:
        self._set_pen(is_shown=True)

    def hideturtle(self) -> None:
        self._set_pen(is_shown=False)

    def isvisible(self) -> bool:
        return self._body.pen.is_shown

    def shape(self, name: str | None = None) -> str | None:
        """Set or return the costume, such as `'turtle'`, `'square'` or a registered name."""
        if name is None:
            return self._body.costume
        with self._command(takes_time=False) as body:
            body.costume = arguments.choice("shape", name, body.world.costumes)
        return None

    def resizemode(self, rmode: str | None = None) -> str | None:
        """Whether the costume follows the pen (`'auto'`), `shapesize` (`'user'`) or neither."""
        if rmode is None:
            return self._body.pen.resizing
        if rmode.lower() in RESIZINGS:
            self._set_pen(resizing=rmode.lower())
        return None

    def shapesize(
        self,
        stretch_wid: float | None = None,
        stretch_len: float | None = None,
        outline: float | None = None,
    ) -> tuple[float, float, float] | None:
        """Stretch the costume across and along the heading. One factor does both."""
        pen = self._body.pen
        across, along = pen.distortion[:2]
        if stretch_wid is stretch_len is outline is None:
            return across, along, pen.edge
        if stretch_wid is not None:
            across = along = number("stretch_wid", stretch_wid)
        if stretch_len is not None:
            along = number("stretch_len", stretch_len)
        edge = pen.edge if outline is None else number("outline", outline)
        distortion = pen.distortion._replace(across=across, along=along)
        self._set_pen(resizing="user", distortion=distortion, edge=edge)
        return None

    def shearfactor(self, shear: float | None = None) -> float | None:
        distortion = self._body.pen.distortion
        if shear is None:
            return distortion.shear
        self._set_pen(resizing="user", distortion=distortion._replace(shear=number("shear", shear)))
        return None

    def tiltangle(self, angle: float | None = None) -> float | None:
        """Set or return how far the costume is turned from the heading."""
        body = self._body
        if angle is None:
            return body.heading_of(body.angle_of(0) + body.pen.distortion.tilt)
        tilt = body.angle_of(number("angle", angle)) - body.angle_of(0)
        self._set_pen(resizing="user", distortion=body.pen.distortion._replace(tilt=tilt))
        return None

    def tilt(self, angle: float) -> None:
        """Turn the costume further, without changing the heading."""
        Dressing.tiltangle(self, number("angle", angle) + (Dressing.tiltangle(self) or 0))

    def shapetransform(
        self,
        t11: float | None = None,
        t12: float | None = None,
        t21: float | None = None,
        t22: float | None = None,
    ) -> tuple[float, ...] | None:
        """Set or return the matrix that stretches, shears and tilts the costume."""
        given, matrix = (t11, t12, t21, t22), self._body.pen.distortion.matrix
        if given == (None,) * 4:
            return matrix
        a, b, c, d = (old if new is None else new for old, new in zip(matrix, given, strict=True))
        if a * d == b * c:
            raise arguments.refusal("turtle.flat", (a, b, c, d))
        self._set_pen(resizing="user", distortion=Distortion.of_matrix(a, b, c, d))
        return None

    def get_shapepoly(self) -> tuple[Vec2D, ...] | None:
        """The corners of the costume, if it is one polygon."""
        body = self._body
        costume = body.world.costumes[body.costume]
        if isinstance(costume, Sprite) or len(costume) != 1:
            return None
        return tuple(body.distortion.apply(costume[0].outline))

    st = showturtle
    ht = hideturtle
    turtlesize = shapesize
    settiltangle = tiltangle
