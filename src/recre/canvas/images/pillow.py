"""Pillow, where it is installed. Without it, each function raises `ImportError`."""

from io import BytesIO

from recre.canvas.images.bitmap import Bitmap, TooLarge, check_size


def read_with_pillow(data: bytes) -> Bitmap:
    from PIL import Image

    try:
        image = Image.open(BytesIO(data))
        check_size(*image.size)
        rgba = image.convert("RGBA").tobytes()
    except Image.DecompressionBombError:
        raise TooLarge from None
    except (OSError, SyntaxError) as error:
        raise ValueError from error
    return Bitmap(*image.size, lambda: rgba)
