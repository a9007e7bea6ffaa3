"""Images as pixels, and the files that hold them."""

from recre.canvas.images.bitmap import Bitmap

__all__ = ["Bitmap"]
