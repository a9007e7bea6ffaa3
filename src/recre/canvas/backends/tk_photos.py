"""Images as Tk's photos. Tk decodes them, far faster than Python would."""

import tkinter
from weakref import WeakKeyDictionary

from recre.canvas.images import Bitmap
from recre.canvas.images.png import write_png
from recre.canvas.images.ppm import read_ppm
from recre.canvas.shapes import Sprite

_OPPOSITES = bytes(reversed(range(256)))


class Photos:
    def __init__(self, canvas: tkinter.Canvas) -> None:
        self._canvas = canvas
        self._photos: WeakKeyDictionary[Bitmap, tkinter.PhotoImage] = WeakKeyDictionary()

    def original(self, bitmap: Bitmap) -> tkinter.PhotoImage:
        if bitmap not in self._photos:
            try:
                self._photos[bitmap] = self._read(bitmap.encoded.data)
            except tkinter.TclError:  # Tk reads no JPEG, and is stricter than we are.
                self._photos[bitmap] = self._from_pixels(bitmap)
        return self._photos[bitmap]

    def of(self, sprite: Sprite) -> tkinter.PhotoImage:
        """Tk only zooms by whole numbers, so its pixels come back to be stretched and turned."""
        original, bitmap = self.original(sprite.original), sprite.bitmap
        if bitmap not in self._photos:
            if not sprite.original.is_decoded:
                sprite.original.rgba = self._pixels(original, sprite.original.has_alpha)
            self._photos[bitmap] = self._from_pixels(bitmap)
        return self._photos[bitmap]

    def _from_pixels(self, bitmap: Bitmap) -> tkinter.PhotoImage:
        if bitmap.rgba[3::4].strip(b"\xff"):
            return self._read(write_png(bitmap, compression=0))
        rgb = bytearray(bitmap.rgba)
        del rgb[3::4]
        return self._read(b"P6 %d %d 255 " % (bitmap.width, bitmap.height) + rgb)

    def _pixels(self, photo: tkinter.PhotoImage, has_alpha: bool) -> bytes:
        """Tk gives no opacity, but shows it: it is how little the background matters."""

        def over(*background: str) -> bytes:
            return read_ppm(self._canvas.tk.call(photo, "data", "-format", "ppm", *background)).rgba

        rgba = bytearray(over())
        if has_alpha:
            white, black = (over("-background", colour)[::4] for colour in ("white", "black"))
            # No byte of `black` is greater, so one subtraction does them all.
            gaps = (int.from_bytes(white) - int.from_bytes(black)).to_bytes(len(white))
            rgba[3::4] = gaps.translate(_OPPOSITES)
        return bytes(rgba)

    def _read(self, data: bytes) -> tkinter.PhotoImage:
        return tkinter.PhotoImage(master=self._canvas, data=data)
