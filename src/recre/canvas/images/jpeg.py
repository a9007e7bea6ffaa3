"""Reads the size of a JPEG (ITU-T T.81). Its pixels are left to a browser, or to Pillow."""

import struct

from recre.canvas.images.bitmap import Bitmap, Encoded, check_size
from recre.canvas.images.pillow import read_with_pillow

START = b"\xff\xd8"

_END, _FILL, _SCAN = b"\xff\xd9", 0xFF, 0xDA
_FRAMES = (0xC0, 0xC1, 0xC2)
# The camera's orientation and the colour profile, which only a browser would apply.
_DROPPED = (0xE1, 0xE2)


def read_jpeg(data: bytes) -> Bitmap:
    kept, at, width, height = bytearray(START), len(START), 0, 0
    while (marker := data[at + 1]) != _SCAN:
        if data[at] != _FILL or marker in (_FILL, 0):
            at = data.index(_FILL, at + 1)
            continue
        end = at + 2 + struct.unpack_from(">H", data, at + 2)[0]
        if marker in _FRAMES:
            height, width = struct.unpack_from(">HH", data, at + 5)
        if marker not in _DROPPED:
            kept += data[at:end]
        at = end
    check_size(width, height)
    if data.find(_END, at) < 0:
        raise ValueError("truncated JPEG")
    file = Encoded("jpeg", bytes(kept) + data[at:])
    return Bitmap(width, height, lambda: read_with_pillow(file.data).rgba, file, has_alpha=False)
