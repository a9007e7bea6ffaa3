"""What a picture is made of. The origin is at the top left, and later shapes cover earlier ones."""

from math import floor
from typing import Literal, NamedTuple

from recre.canvas.colours import TRANSPARENT, Colour
from recre.canvas.fonts import Font
from recre.canvas.images import Bitmap
from recre.canvas.images.transform import transformed

BACKGROUND = "#ffffff"

Kind = Literal["line", "stroke", "rectangle", "oval", "polygon", "arc", "text", "image"]
"""A stroke is a turtle's trail: a broken line with round ends."""

ANCHORS = {
    "nw": (0, 0), "n": (0.5, 0), "ne": (1, 0),
    "w": (0, 0.5), "center": (0.5, 0.5), "e": (1, 0.5),
    "sw": (0, 1), "s": (0.5, 1), "se": (1, 1),
}  # fmt: skip
"""Where each anchor lies in a box, as shares of its width and height."""


class Sweep(NamedTuple):
    """In degrees, anticlockwise from east."""

    start: float
    extent: float


class Label(NamedTuple):
    text: str
    font: Font
    anchor: str

    @property
    def size(self) -> tuple[int, int]:
        lines = self.text.split("\n")
        return max(map(self.font.width, lines)), len(lines) * self.font.height


class Sprite(NamedTuple):
    """An image, stretched to a size and then turned anticlockwise."""

    file: str
    original: Bitmap
    stretched: tuple[int, int]
    angle: float
    anchor: str

    @property
    def bitmap(self) -> Bitmap:
        return transformed(self.original, *self.stretched, self.angle)

    @property
    def size(self) -> tuple[int, int]:
        return self.bitmap.width, self.bitmap.height


class Shape(NamedTuple):
    kind: Kind
    points: tuple[float, ...]
    """x, y, x, y…: the vertices; the box of a rectangle, oval or arc; or else the anchor."""
    fill: Colour = TRANSPARENT
    outline: Colour = TRANSPARENT
    """Lines, strokes and texts have one colour, which is both their fill and their outline."""
    width: float = 1
    tags: tuple[str, ...] = ()
    detail: Sweep | Label | Sprite | None = None

    @property
    def pixels(self) -> list[int]:
        """The points, rounded as Tk rounds them."""
        return [floor(value + 0.5) for value in self.points]

    @property
    def pen(self) -> int:
        """The outline's width in pixels. As in Tk, it is never less than one."""
        return max(1, int(self.width + 0.5))

    def shifted(self, right: float, down: float) -> "Shape":
        points = [value + (down if rank % 2 else right) for rank, value in enumerate(self.points)]
        return Shape(self.kind, tuple(points), *self[2:])


class Picture(NamedTuple):
    width: int
    height: int
    shapes: tuple[Shape, ...]


class TextLine(NamedTuple):
    text: str
    left: int
    baseline: int
    width: int


def corner(shape: Shape, content: Label | Sprite) -> tuple[int, int]:
    """The top left of a text or an image."""
    (x, y), (width, height), (across, down) = shape.pixels, content.size, ANCHORS[content.anchor]
    return x - int(width * across), y - int(height * down)


def middle(shape: Shape, sprite: Sprite) -> tuple[float, float]:
    """The point around which an image is turned."""
    (left, top), (width, height) = corner(shape, sprite), sprite.size
    return left + width / 2, top + height / 2


def text_lines(shape: Shape, label: Label) -> list[TextLine]:
    """Text is laid out here, so that every back end puts it in the same place."""
    (left, top), font = corner(shape, label), label.font
    return [
        TextLine(line.expandtabs(), left, top + rank * font.height + font.ascent, font.width(line))
        for rank, line in enumerate(label.text.split("\n"))
        if line.strip()
    ]
