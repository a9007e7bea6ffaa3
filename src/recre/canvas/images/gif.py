"""Reads the first picture of a GIF, as Tk does."""

import struct
from io import BytesIO

from recre.canvas.images.bitmap import Bitmap, Encoded, check_size

_EXTENSION, _GRAPHIC_CONTROL, _TRAILER = b"!", b"\xf9", b";"
_MAX_CODE_BITS = 12


def read_gif(data: bytes) -> Bitmap:
    file = BytesIO(data)
    width, height, flags = struct.unpack("<6xHHB2x", file.read(13))
    palette, clear = _palette(file, flags), None
    while file.read(1) == _EXTENSION:
        label, body = file.read(1), _blocks(file)
        if label == _GRAPHIC_CONTROL and body[0] & 1:
            clear = body[3]
    left, top, columns, rows, flags = struct.unpack("<HHHHB", file.read(9))
    width, height = max(width, left + columns), max(height, top + rows)
    check_size(width, height)
    palette = _palette(file, flags) or palette
    colours = [palette[3 * n : 3 * n + 3].ljust(3, b"\0") + b"\xff" for n in range(256)]
    if clear is not None:
        colours[clear] = bytes(4)

    depth, codes = file.read(1)[0], _blocks(file)
    passes = ((0, 8), (4, 8), (2, 4), (1, 2)) if flags & 0x40 else ((0, 1),)

    def decode() -> bytes:
        indexes, rgba = _expand(depth, codes, columns * rows), bytearray(4 * width * height)
        for rank, y in enumerate(y for first, step in passes for y in range(first, rows, step)):
            at = 4 * ((top + y) * width + left)
            row = indexes[rank * columns : (rank + 1) * columns]
            rgba[at : at + 4 * columns] = b"".join([colours[index] for index in row])
        return bytes(rgba)

    size = struct.pack("<HH", width, height)
    first_picture = Encoded("gif", data[:6] + size + data[10 : file.tell()] + _TRAILER)
    return Bitmap(width, height, decode, first_picture)


def _palette(file: BytesIO, flags: int) -> bytes:
    return file.read(3 * (2 << (flags & 7))) if flags & 0x80 else b""


def _blocks(file: BytesIO) -> bytes:
    body = bytearray()
    while size := file.read(1)[0]:
        body += file.read(size)
    return bytes(body)


def _expand(depth: int, data: bytes, count: int) -> bytearray:
    """LZW: each code names a known string, and defines the last one extended by a byte."""
    reset = 1 << depth
    roots = [bytes([index]) for index in range(reset)] + [b"", b""]
    strings, previous = roots.copy(), b""
    output, source, buffer, held = bytearray(), iter(data), 0, 0
    while len(output) < count:
        bits = min(len(strings).bit_length(), _MAX_CODE_BITS)
        while held < bits:
            buffer, held = buffer | next(source) << held, held + 8
        code, buffer, held = buffer & (1 << bits) - 1, buffer >> bits, held - bits
        if code == reset:
            strings, previous = roots.copy(), b""
            continue
        string = previous + previous[:1] if code == len(strings) else strings[code]
        if previous and len(strings) < 1 << _MAX_CODE_BITS:
            strings.append(previous + string[:1])
        output += string
        previous = string
    return output
