"""Reads every kind of PNG, and writes one kind (ISO/IEC 15948)."""

import struct
import zlib
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from typing import NamedTuple

from recre.canvas.images.bitmap import Bitmap, Encoded, check_size
from recre.canvas.images.pillow import read_with_pillow

SIGNATURE = b"\x89PNG\r\n\x1a\n"

_ESSENTIAL = (b"IHDR", b"PLTE", b"tRNS", b"IDAT")
_PIECE = 16_384
_GREY, _RGB, _PALETTE, _GREY_ALPHA, _RGBA = 0, 2, 3, 4, 6
_CHANNELS = {_GREY: 1, _RGB: 3, _PALETTE: 1, _GREY_ALPHA: 2, _RGBA: 4}
_DEPTHS = {_GREY: (1, 2, 4, 8, 16), _PALETTE: (1, 2, 4, 8)}
# The first column and row of each interlacing pass, then its steps across and down.
_ADAM7 = (
    (0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4),
    (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2),
)  # fmt: skip


class _Header(NamedTuple):
    width: int
    height: int
    depth: int
    model: int
    interlaced: int

    @property
    def bits(self) -> int:
        return self.depth * _CHANNELS[self.model]


class _Row(NamedTuple):
    pixels: range
    """Where they go in the image."""
    length: int
    """In the stream: the number of its filter, then its bytes."""
    first_of_pass: bool


def write_png(bitmap: Bitmap, compression: int = 6) -> bytes:
    stride, rgba = 4 * bitmap.width, bitmap.rgba
    stream = b"".join(b"\0" + rgba[at : at + stride] for at in range(0, len(rgba), stride))
    header = struct.pack(">IIBB3x", bitmap.width, bitmap.height, 8, _RGBA)
    return _assemble({b"IHDR": header, b"IDAT": zlib.compress(stream, compression)})


def read_png(data: bytes) -> Bitmap:
    chunks = _chunks(data)
    header = _Header(*struct.unpack(">IIBB2xB", chunks[b"IHDR"]))
    check_size(header.width, header.height)
    rows = list(_rows(header))
    if header.depth not in _DEPTHS.get(header.model, (8, 16)):
        raise ValueError("impossible depth")
    # Without its colour profile, which only a browser would apply.
    needed = (b"IHDR", b"PLTE", b"IDAT") if header.model == _PALETTE else (b"IHDR", b"IDAT")
    plain = {name: chunks[name] for name in _ESSENTIAL if name in chunks or name in needed}
    file = Encoded("png", _assemble(plain))
    if any(line[0] > 4 for line in _lines(chunks[b"IDAT"], rows)):
        raise ValueError("unknown filter")

    def decode() -> bytes:
        # At other depths, Pillow reads greys and transparency in its own way.
        with suppress(ImportError):
            if header.depth == 8:
                return read_with_pillow(file.data).rgba
        return _decode(header, plain, rows)

    has_alpha = header.model in (_GREY_ALPHA, _RGBA) or b"tRNS" in chunks
    return Bitmap(header.width, header.height, decode, file, has_alpha)


def _decode(header: _Header, chunks: dict[bytes, bytes], rows: list[_Row]) -> bytes:
    image = memoryview(bytearray(4 * header.width * header.height)).cast("I")
    above = bytearray()
    for row, filtered in zip(rows, _lines(chunks[b"IDAT"], rows), strict=True):
        line = bytearray(filtered[1:])
        above = bytearray(len(line)) if row.first_of_pass else above
        _unfilter(filtered[0], line, above, max(1, header.bits // 8))
        rgba = _to_rgba(header, chunks, line)[: 4 * len(row.pixels)]
        image[row.pixels.start : row.pixels.stop : row.pixels.step] = memoryview(rgba).cast("I")
        above = line
    return image.tobytes()


def _lines(compressed: bytes, rows: list[_Row]) -> Iterator[bytes]:
    """Each row's filter and bytes. They are inflated one at a time, to spare memory."""
    inflater, source = zlib.decompressobj(), BytesIO(compressed)
    for row in rows:
        line = b""
        while len(line) < row.length:
            data = inflater.unconsumed_tail or source.read(_PIECE)
            more = inflater.decompress(data, row.length - len(line))
            if not more and (inflater.eof or not data):
                raise ValueError("truncated PNG")
            line += more
        yield line


def _assemble(chunks: dict[bytes, bytes]) -> bytes:
    return SIGNATURE + b"".join(
        struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))
        for name, body in (chunks | {b"IEND": b""}).items()
    )


def _chunks(data: bytes) -> dict[bytes, bytes]:
    parts: dict[bytes, bytearray] = {}
    at = len(SIGNATURE)
    while at + 8 <= len(data):
        length, name = struct.unpack_from(">I4s", data, at)
        if name in _ESSENTIAL:
            parts.setdefault(name, bytearray()).extend(data[at + 8 : at + 8 + length])
        at += length + 12
    return {name: bytes(body) for name, body in parts.items()}


def _rows(header: _Header) -> Iterator[_Row]:
    for left, top, across, down in _ADAM7 if header.interlaced else ((0, 0, 1, 1),):
        for y in range(top, header.height, down):
            if pixels := range(y * header.width + left, (y + 1) * header.width, across):
                yield _Row(pixels, 1 + (len(pixels) * header.bits + 7) // 8, y == top)


def _unfilter(method: int, line: bytearray, above: bytearray, step: int) -> None:
    for at in range(len(line) if method else 0):
        left, up = line[at - step] if at >= step else 0, above[at]
        if method == 4:
            corner = above[at - step] if at >= step else 0
            to_left, to_up = abs(up - corner), abs(left - corner)
            to_corner = abs(left + up - 2 * corner)
            nearer = up if to_up <= to_corner else corner
            guess = left if to_left <= to_up and to_left <= to_corner else nearer
        else:
            guess = left if method == 1 else up if method == 2 else (left + up) // 2
        line[at] = (line[at] + guess) & 255


def _to_rgba(header: _Header, chunks: dict[bytes, bytes], line: bytearray) -> bytes:
    depth, channels, clear = header.depth, _CHANNELS[header.model], chunks.get(b"tRNS", b"")
    top = min(255, 2**depth - 1)
    if depth < 8:
        line = bytearray(byte >> at & top for byte in line for at in range(8 - depth, -1, -depth))
    samples = line[::2] if depth == 16 else line
    planes = [samples[channel::channels] for channel in range(channels)]
    if header.model == _PALETTE:
        tables = [chunks[b"PLTE"][channel::3] for channel in range(3)] + [clear]
        planes = [samples.translate(table.ljust(256, b"\xff")[:256]) for table in tables]
    elif header.model in (_GREY, _RGB):
        # One colour may stand for transparent. It is written on two bytes a sample.
        key, size = (clear, 2 * channels) if depth == 16 else (clear[1::2], channels)
        planes = [bytearray(value * 255 // top for value in plane) for plane in planes]
        planes.append(
            bytearray(255 * (line[at : at + size] != key) for at in range(0, len(line), size))
        )
    rgba = bytearray(4 * len(planes[0]))
    for channel, plane in enumerate(planes if len(planes) == 4 else [planes[0]] * 2 + planes):
        rgba[channel::4] = plane
    return bytes(rgba)
