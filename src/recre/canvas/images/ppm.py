"""Reads PPM and PGM, in bytes or in the digits that students write by hand."""

import re
import sys
from array import array
from itertools import islice

from recre.canvas.images.bitmap import Bitmap, check_size

_HEADER = re.compile(rb"P([2356])" + rb"(?:\s|#[^\r\n]*+)++(\d+)" * 3 + rb"\s")
_WORD = re.compile(rb"#.*|([^\s#]+)")


def read_ppm(data: bytes) -> Bitmap:
    header = _HEADER.match(data)
    if header is None:
        raise ValueError("malformed PPM")
    kind, width, height, top = map(int, header.groups())
    check_size(width, height)
    channels, start = 3 if kind in (3, 6) else 1, header.end()
    count = channels * width * height
    levels = bytes(min(255, value * 255 // top) for value in range(256 if top < 256 else 65536))
    if kind in (2, 3):
        words = (match[1] for match in _WORD.finditer(data, start) if match[1])
        samples = bytes(int(word) * 255 // top for word in islice(words, count))
    elif top > 255:
        wide = array("H", data[start : start + 2 * count])
        if sys.byteorder == "little":
            wide.byteswap()
        samples = bytes(map(levels.__getitem__, wide))
    else:
        samples = data[start : start + count].translate(levels)
    if len(samples) < count:
        raise ValueError("truncated PPM")

    def decode() -> bytes:
        rgba = bytearray(b"\xff") * (4 * width * height)
        for channel in range(3):
            rgba[channel::4] = samples[channel % channels :: channels]
        return bytes(rgba)

    return Bitmap(width, height, decode, has_alpha=False)
