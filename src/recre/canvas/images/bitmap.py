"""A grid of pixels."""

from collections.abc import Callable
from functools import cached_property
from typing import Literal, NamedTuple

MAX_PIXELS = 16_000_000
LONGEST_SIDE = 16_000
"""Work is also done for each row, and browsers draw nothing much longer."""

_QUICK_TO_DECODE = 250_000


class TooLarge(ValueError):
    pass


def check_size(width: int, height: int) -> None:
    if width * height > MAX_PIXELS or max(width, height) > LONGEST_SIDE:
        raise TooLarge
    if width < 1 or height < 1:
        raise ValueError("empty image")


class Encoded(NamedTuple):
    """A file that a browser reads by itself."""

    format: Literal["png", "gif", "jpeg"]
    data: bytes


class Bitmap:
    """Pixels are decoded on demand: Tk and browsers read a file far faster than Python does."""

    def __init__(
        self,
        width: int,
        height: int,
        decode: Callable[[], bytes],
        file: Encoded | None = None,
        has_alpha: bool = True,
    ) -> None:
        self.width = width
        self.height = height
        self.decode = decode
        self._file = file
        self.has_alpha = has_alpha

    @cached_property
    def rgba(self) -> bytes:
        """Four bytes a pixel, row after row."""
        return self.decode()

    @property
    def is_decoded(self) -> bool:
        return "rgba" in vars(self)

    @cached_property
    def png(self) -> bytes:
        from recre.canvas.images.png import write_png

        return self._file.data if self._file and self._file.format == "png" else write_png(self)

    @property
    def encoded(self) -> Encoded:
        return self._file or Encoded("png", self.png)

    @cached_property
    def translucent(self) -> bool:
        """Whether some pixel may be neither opaque nor fully transparent."""
        if not self.has_alpha or self.width * self.height > _QUICK_TO_DECODE:
            return self.has_alpha
        return bool(self.rgba[3::4].translate(None, b"\x00\xff"))
