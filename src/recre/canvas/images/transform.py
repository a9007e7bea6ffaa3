"""Stretches and turns pixels, where no browser is there to do it."""

import math
from array import array
from functools import cache, lru_cache, partial

from recre.canvas.images.bitmap import Bitmap, check_size


def transformed(source: Bitmap, width: int, height: int, angle: float) -> Bitmap:
    """Stretched, then turned anticlockwise by that many degrees, nearest pixel for pixel."""
    if (width, height, angle) == (source.width, source.height, 0):
        return source
    return _transformed(source, width, height, angle)


@lru_cache(maxsize=512)
def _transformed(source: Bitmap, width: int, height: int, angle: float) -> Bitmap:
    cos, sin = round(math.cos(math.radians(angle)), 12), round(math.sin(math.radians(angle)), 12)
    box = (
        math.ceil(abs(width * cos) + abs(height * sin)),
        math.ceil(abs(width * sin) + abs(height * cos)),
    )
    check_size(*box)
    across, down = source.width / width, source.height / height
    matrix = (
        *(across * cos, across * -sin, (source.width - across * (box[0] * cos - box[1] * sin)) / 2),
        *(down * sin, down * cos, (source.height - down * (box[0] * sin + box[1] * cos)) / 2),
    )
    return Bitmap(*box, partial(_pixels, source, box, matrix, angle))


def _pixels(source: Bitmap, box: tuple[int, int], matrix: tuple[float, ...], angle: float) -> bytes:
    """`matrix` takes a point of the box to the source."""
    try:
        from PIL import Image
    except ImportError:
        return _turn(source, box, matrix) if angle else _stretch(source, *box)
    image = Image.frombytes("RGBA", (source.width, source.height), source.rgba)
    return image.transform(box, Image.Transform.AFFINE, matrix).tobytes()


def _stretch(source: Bitmap, width: int, height: int) -> bytes:
    pixels, columns = memoryview(source.rgba).cast("I"), _nearest(source.width, width)

    @cache
    def row(y: int) -> "array[int]":
        line = pixels[y * source.width : (y + 1) * source.width].tolist()
        return array("I", [line[x] for x in columns])

    return b"".join(map(row, _nearest(source.height, height)))


def _nearest(before: int, after: int) -> list[int]:
    """For each of `after` rows or columns, the one of `before` that it shows."""
    return [(2 * rank + 1) * before // (2 * after) for rank in range(after)]


def _turn(source: Bitmap, box: tuple[int, int], matrix: tuple[float, ...]) -> bytes:
    (width, height), (a, b, c, d, e, f) = box, matrix
    before = memoryview(source.rgba).cast("I")
    after = memoryview(bytearray(4 * width * height)).cast("I")
    for row in range(height):
        left, top = a / 2 + b * (row + 0.5) + c, d / 2 + e * (row + 0.5) + f
        for column in range(width):
            x, y = left + a * column, top + d * column
            if 0 <= x < source.width and 0 <= y < source.height:
                after[row * width + column] = before[int(y) * source.width + int(x)]
    return after.tobytes()
