"""What a picture looks like, with no screen: one pixel, or all of them."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from recre.canvas.colours import RGB, rgb
from recre.canvas.images import Bitmap
from recre.canvas.regions import Region, regions
from recre.canvas.shapes import BACKGROUND, Label, Picture, Shape, Sprite, corner


def colour_at(picture: Picture, x: float, y: float) -> RGB:
    """The red, green and blue that show at a pixel, each from 0 to 255."""
    x, y = int(x), int(y)
    veils = []
    colour = rgb(BACKGROUND)
    for shape in reversed(picture.shapes):
        if isinstance(shape.detail, Sprite):
            veils.append(_image_pixel(shape, shape.detail, x, y))
        elif paint := _paint_at(shape, x, y):
            colour = rgb(paint)
            break
    for veil in reversed(veils):
        colour = _blend(veil, colour)
    return colour


def touches(shape: Shape, x: int, y: int) -> bool:
    """As in Tk, the whole box of a text or an image counts, and an empty inside does not."""
    if isinstance(shape.detail, Label | Sprite):
        (left, top), (width, height) = corner(shape, shape.detail), shape.detail.size
        return 0 <= x - left < width and 0 <= y - top < height
    return bool(_paint_at(shape, x, y))


def render(picture: Picture) -> Bitmap:
    width, height = picture.width, picture.height
    rows = [bytearray(_opaque(BACKGROUND) * width) for _ in range(height)]
    for shape in picture.shapes:
        if isinstance(shape.detail, Sprite):
            _paste(shape, shape.detail, rows)
        for colour, top, bottom, region in _layers(shape):
            for y in range(max(0, ceil(top)), min(height, ceil(bottom))):
                for left, right in region.spans(y):
                    start, stop = max(0, ceil(left)), min(width, ceil(right))
                    if start < stop:
                        rows[y][4 * start : 4 * stop] = _opaque(colour) * (stop - start)
    return Bitmap(width, height, lambda: b"".join(rows))


def _paint_at(shape: Shape, x: int, y: int) -> str | None:
    if shape.kind in ("rectangle", "oval", "line"):
        # Most shapes are far from the pixel, and checkers ask about many pixels.
        (ax, ay, bx, by), reach = shape.points, shape.width + 2
        if (x + reach < ax and x + reach < bx) or (x - reach > ax and x - reach > bx):
            return None
        if (y + reach < ay and y + reach < by) or (y - reach > ay and y - reach > by):
            return None
    for colour, top, bottom, region in reversed(_layers(shape)):
        if top <= y < bottom and any(left <= x < right for left, right in region.spans(y)):
            return colour
    return None


@lru_cache(maxsize=1024)
def _layers(shape: Shape) -> list[tuple[str, float, float, Region]]:
    return [(colour, *region.rows, region) for colour, region in regions(shape)]


def _image_pixel(shape: Shape, sprite: Sprite, x: int, y: int) -> bytes:
    if not touches(shape, x, y):
        return bytes(4)
    left, top = corner(shape, sprite)
    at = 4 * ((y - top) * sprite.bitmap.width + x - left)
    return sprite.bitmap.rgba[at : at + 4]


def _paste(shape: Shape, sprite: Sprite, rows: list[bytearray]) -> None:
    (left, top), bitmap = corner(shape, sprite), sprite.bitmap
    for y in range(max(0, top), min(len(rows), top + bitmap.height)):
        row, offset = rows[y], 4 * ((y - top) * bitmap.width - left)
        start, stop = 4 * max(0, left), min(len(row), 4 * (left + bitmap.width))
        if start >= stop:
            return
        pixels = bitmap.rgba[offset + start : offset + stop]
        if not pixels[3::4].strip(b"\xff"):
            row[start:stop] = pixels
            continue
        for at in range(start, stop, 4):
            row[at : at + 3] = _blend(pixels[at - start : at - start + 4], row[at : at + 3])


def _blend(rgba: bytes, under: Sequence[int]) -> RGB:
    alpha = rgba[3]
    red, green, blue = ((rgba[n] * alpha + under[n] * (255 - alpha)) // 255 for n in range(3))
    return red, green, blue


def _opaque(colour: str) -> bytes:
    return bytes((*rgb(colour), 255))
