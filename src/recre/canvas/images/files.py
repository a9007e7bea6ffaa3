"""Opens an image file, whatever its name says that it holds."""

import struct
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from recre.canvas.errors import ArgumentNonValide, bad_argument
from recre.canvas.images.bitmap import LONGEST_SIDE, MAX_PIXELS, Bitmap, TooLarge
from recre.canvas.images.gif import read_gif
from recre.canvas.images.jpeg import START, read_jpeg
from recre.canvas.images.pillow import read_with_pillow
from recre.canvas.images.png import SIGNATURE, read_png
from recre.canvas.images.ppm import read_ppm
from recre.text.decoding import decode
from recre.text.files import MEGABYTE

LARGEST_FILE = 50 * MEGABYTE

_DAMAGE = (ValueError, LookupError, ArithmeticError, StopIteration, struct.error, zlib.error)


def open_image(name: str) -> Bitmap:
    """The file is looked for in the current folder, then beside the program."""
    for path in (Path(name), Path(sys.path[0], name)):
        try:
            stamp = path.stat()
            if stamp.st_size > LARGEST_FILE:
                raise bad_argument("image.too_heavy", name, limit=LARGEST_FILE / MEGABYTE)
            return _load(name, path, (stamp.st_ino, stamp.st_mtime_ns, stamp.st_size))
        except OSError:
            continue
    raise bad_argument("image.missing", name)


def too_large(name: str) -> ArgumentNonValide:
    return bad_argument("image.too_large", name, pixels=MAX_PIXELS, side=LONGEST_SIDE)


@lru_cache(maxsize=256)
def _load(name: str, path: Path, version: object) -> Bitmap:
    """Cached, because games draw the same file at every frame."""
    data = path.read_bytes()
    # The page cannot have Pillow, so there it is no use advising it.
    in_page = sys.platform == "emscripten"
    with _explained(name, "image.convert" if in_page else "image.format"):
        bitmap = _read(data)
    later = _explained(name, "image.convert" if in_page else "image.no_pixels")
    bitmap.decode = later(bitmap.decode)
    return bitmap


@contextmanager
def _explained(name: str, without_pillow: str) -> Iterator[None]:
    try:
        yield
    except TooLarge:
        raise too_large(name) from None
    except ImportError:
        raise bad_argument(without_pillow, name) from None
    except _DAMAGE:
        raise bad_argument("image.damaged", name) from None


def _read(data: bytes) -> Bitmap:
    if data.startswith(SIGNATURE):
        return read_png(data)
    if data.startswith(b"GIF8"):
        return read_gif(data)
    if data.startswith(START):
        return read_jpeg(data)
    if data.startswith((b"P2", b"P3", b"P5", b"P6")):
        return read_ppm(data)
    if decode(data[:200]).text.startswith(("P2", "P3")):
        # Typed in an editor that adds a byte order mark.
        return read_ppm(decode(data).text.encode())
    return read_with_pillow(data)
