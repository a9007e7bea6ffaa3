"""Reads a board off a picture, as a player would, whatever shapes and shades draw it."""

from collections import defaultdict
from collections.abc import Sequence
from colorsys import rgb_to_hsv
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

from recre.activities.lights_out.checking.grids import Grid, cells
from recre.canvas.colours import RGB
from recre.canvas.pixels import colour_at
from recre.canvas.shapes import Picture, Shape
from recre.puzzles.lights_out.board import Cell

UNREADABLE = "?"

# Where a cell is looked at, as shares of its sides: near the middle, then all round it. None lies
# on a diagonal or a median, where a line might run.
_SAMPLES = ((0.6, 0.46), (0.32, 0.2), (0.8, 0.32), (0.68, 0.8), (0.2, 0.68))
_FIRST_SAMPLE, _LAST_SAMPLE = min(map(min, _SAMPLES)), max(map(max, _SAMPLES))
_LEAST_CONTRAST = 12


class Layout(NamedTuple):
    """The part of the window that the board fills, from the top left."""

    width: int
    height: int
    size: int

    def pixel(self, cell: Cell, across: float = 0.5, down: float = 0.5) -> tuple[int, int]:
        i, j = cell
        return int((j + across) * self.width / self.size), int((i + down) * self.height / self.size)


def read_board(picture: Picture, layout: Layout) -> Grid:
    """1 for a red cell, 0 for a white one, and `UNREADABLE` for any other."""
    # A cell is read from the shapes near it alone, so it is read again only when they change.
    near: defaultdict[Cell, list[Shape]] = defaultdict(list)
    for shape in _without_repeats(picture).shapes:
        for cell in _cells_near(shape, layout):
            near[cell].append(shape)
    lines = range(layout.size)
    return [[_read_cell(tuple(near[i, j]), layout, (i, j)) for j in lines] for i in lines]


def merged_cells(picture: Picture, layout: Layout) -> tuple[Cell, Cell] | None:
    """Two cells side by side with nothing to see between their middles, if there are any."""
    for i, j in cells(layout.size):
        for other in ((i, j + 1), (i + 1, j)):
            if max(other) < layout.size and not _are_apart(picture, layout, (i, j), other):
                return (i, j), other
    return None


def extent(picture: Picture) -> tuple[int, int]:
    """How far right and how far down the shapes reach. Texts do not count."""
    points = [shape.pixels for shape in picture.shapes if shape.kind != "text"]
    xs, ys = ([value for pixels in points for value in pixels[axis::2]] for axis in (0, 1))
    return max(xs, default=0), max(ys, default=0)


def sizes_of(drawn: Sequence[Any], window: Sequence[Any]) -> dict[str, Any]:
    """For a message. Each starts with a width and a height."""
    return {"drawn": f"{drawn[0]} × {drawn[1]}", "window": f"{window[0]} × {window[1]}"}


@lru_cache(maxsize=256)
def shade(colour: RGB) -> int | None:
    """1 for a red, from pink to maroon; 0 for a white, down to light grey."""
    hue, saturation, brightness = rgb_to_hsv(*colour)
    if saturation >= 0.2 and brightness >= 80 and not 25 < hue * 360 < 325:
        return 1
    return 0 if saturation < 0.25 and brightness >= 160 else None


@lru_cache(maxsize=1024)
def _cells_near(shape: Shape, layout: Layout) -> list[Cell]:
    """At least the cells that have a sample under the shape."""
    if shape.kind not in ("rectangle", "oval", "line"):
        return list(cells(layout.size))
    reach, xs, ys = shape.width + 2, shape.points[::2], shape.points[1::2]
    rows, columns = [], []
    for rank in range(layout.size):
        left, top = layout.pixel((rank, rank), _FIRST_SAMPLE, _FIRST_SAMPLE)
        right, bottom = layout.pixel((rank, rank), _LAST_SAMPLE, _LAST_SAMPLE)
        if min(ys) - reach <= bottom and top <= max(ys) + reach:
            rows.append(rank)
        if min(xs) - reach <= right and left <= max(xs) + reach:
            columns.append(rank)
    return list(product(rows, columns))


@lru_cache(maxsize=1024)
def _read_cell(shapes: tuple[Shape, ...], layout: Layout, cell: Cell) -> int | str:
    picture = Picture(layout.width, layout.height, shapes)
    shades = [shade(colour_at(picture, *layout.pixel(cell, *sample))) for sample in _SAMPLES]
    # A small disc is red in the middle only, and a digit may hide the middle of a square.
    if shades[0] == 1 or shades.count(1) >= 2:
        return 1
    return 0 if 1 not in shades and (shades[0] == 0 or shades.count(0) > 2) else UNREADABLE


def _are_apart(picture: Picture, layout: Layout, cell: Cell, other: Cell) -> bool:
    (x, y), (far_x, far_y) = layout.pixel(cell), layout.pixel(other)
    length = far_x - x + far_y - y
    inside = colour_at(picture, x, y)
    from_the_border = sorted(range(length + 1), key=lambda step: abs(2 * step - length))
    for step in from_the_border:
        colour = colour_at(picture, x + step * (far_x > x), y + step * (far_y > y))
        if max(abs(a - b) for a, b in zip(colour, inside, strict=True)) >= _LEAST_CONTRAST:
            return True
    return False


def _without_repeats(picture: Picture) -> Picture:
    """Most answers redraw without erasing. Of identical shapes, only the topmost can be seen."""
    shapes = {(*shape[:5], id(shape.detail)): shape for shape in picture.shapes[::-1]}
    return picture._replace(shapes=tuple(reversed(shapes.values())))
