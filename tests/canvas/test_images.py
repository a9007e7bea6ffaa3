"""Our readers against Pillow's."""

import random
import struct
import sys
import tracemalloc
import zlib
from contextlib import contextmanager, nullcontext
from io import BytesIO
from unittest import mock

import pytest
from PIL import Image

import davistk
import fltk
from recre.canvas.export import to_svg
from recre.canvas.images.files import open_image
from recre.canvas.testing import colour_at


def noise(mode, size=(67, 45)):
    """Half smooth and half random, so that encoders use their every trick."""
    image = Image.frombytes("RGBA", size, random.Random(1).randbytes(4 * size[0] * size[1]))
    image.paste(Image.radial_gradient("L").resize((size[0], size[1] // 2)).convert("RGBA"))
    return image.convert(mode) if "A" in mode else image.convert("RGB").convert(mode)


@contextmanager
def without_pillow():
    with mock.patch.dict(sys.modules, PIL=None):
        yield


def assert_read_as_pillow_does(path):
    bitmap, expected = open_image(str(path)), Image.open(path).convert("RGBA")
    assert (bitmap.width, bitmap.height) == expected.size
    readings = [bitmap.decode(), Image.open(BytesIO(bitmap.encoded.data)).convert("RGBA").tobytes()]
    if path.suffix != ".jpg":
        with without_pillow():
            readings.append(bitmap.decode())
    for rgba in readings:
        image = Image.frombytes("RGBA", expected.size, rgba)
        assert image.convert("RGBa").tobytes() == expected.convert("RGBa").tobytes()


def png(width, height, depth, model, interlaced, stream):
    header = b"IHDR" + struct.pack(">IIBBxxB", width, height, depth, model, interlaced)
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in (header, b"IDAT" + zlib.compress(stream), b"IEND")
    )


@pytest.mark.parametrize(
    ("name", "mode", "options"),
    [
        *[("a.png", mode, {}) for mode in ("1", "L", "LA", "P", "RGB", "RGBA")],
        ("a.png", "RGB", {"optimize": True, "transparency": (255, 255, 255)}),
        ("a.png", "L", {"transparency": 255}),
        ("a.png", "P", {"transparency": 0}),
        ("a.png", "P", {"bits": 2}),
        ("a.gif", "P", {"interlace": False}),
        ("a.gif", "P", {"interlace": True, "transparency": 0}),
        ("a.gif", "1", {}),
        ("a.ppm", "RGB", {}),
        ("a.pgm", "L", {}),
        ("a.jpg", "RGB", {}),
        ("a.jpg", "L", {"progressive": True, "icc_profile": b"profile"}),
    ],
)
def test_formats(tmp_path, name, mode, options):
    noise(mode, (131, 97)).save(tmp_path / name, **options)
    assert_read_as_pillow_does(tmp_path / name)


@pytest.mark.parametrize("interlaced", [0, 1])
@pytest.mark.parametrize("depth", [8, 16])
def test_every_png_filter_depth_and_interlacing(tmp_path, interlaced, depth):
    """Pillow writes none of these, but any bytes are valid once each row has a filter."""
    passes = [(2, 2), (2, 2), (4, 2), (4, 4), (8, 4), (8, 8), (16, 8)] if interlaced else [(16, 16)]
    source = random.Random(depth)
    stream = b"".join(
        bytes([row % 5]) + source.randbytes(columns * 3 * depth // 8)
        for columns, rows in passes
        for row in range(rows)
    )
    (tmp_path / "a.png").write_bytes(png(16, 16, depth, 2, interlaced, stream))
    assert_read_as_pillow_does(tmp_path / "a.png")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_ppm_typed_by_hand(tmp_path, encoding):
    text = "P3\r\n# écrit à la main\r\n2 1\r\n15\r\n15 0 0  # rouge\r\n0 0 5"
    (tmp_path / "a.ppm").write_bytes(text.encode(encoding))
    assert open_image(str(tmp_path / "a.ppm")).rgba == bytes([255, 0, 0, 255, 0, 0, 85, 255])


def refusal(path):
    with pytest.raises(davistk.ArgumentNonValide) as raised:
        open_image(str(path))
    return raised.value.message.key


@pytest.mark.parametrize("suffix", ["png", "gif", "ppm", "jpg"])
def test_a_file_cut_short_is_called_damaged(tmp_path, suffix):
    noise("RGB").save(path := tmp_path / f"a.{suffix}")
    data = path.read_bytes()
    for length in (9, 20, 40, len(data) // 2):
        path.write_bytes(data[:length])
        assert refusal(path) == "image.damaged"


def test_other_refusals(tmp_path, monkeypatch):
    noise("RGB").save(tmp_path / "photo.png", "BMP")
    noise("RGB").save(tmp_path / "really_png.jpg", "PNG")
    (tmp_path / "huge.ppm").write_bytes(b"P6 90000 90000 255 ")
    monkeypatch.setitem(sys.modules, "PIL", None)
    assert refusal(tmp_path / "photo.png") == "image.format"
    assert refusal(tmp_path / "huge.ppm") == "image.too_large"
    assert refusal(tmp_path / "absent.png") == refusal(tmp_path) == "image.missing"
    assert open_image(str(tmp_path / "really_png.jpg")).width == 67


@pytest.mark.parametrize(
    "data",
    [
        png(1, 16_000_000, 8, 0, 0, b""),
        png(16_000_000, 1, 8, 0, 1, b""),
        b"P5 1 16000000 255 ",
        b"GIF89a" + struct.pack("<HH3x", 1, 65_000) + b"," + struct.pack("<4HB", 0, 0, 1, 1, 0),
        b"\xff\xd8\xff\xc0" + struct.pack(">HBHH", 7, 8, 65_000, 1) + b"\xff\xda",
    ],
    ids=["tall png", "wide png", "pgm", "gif", "jpeg"],
)
def test_a_long_thin_image_is_refused_from_its_header(tmp_path, data):
    (tmp_path / "thin").write_bytes(data)
    assert refusal(tmp_path / "thin") == "image.too_large"


def test_other_formats_and_heavy_files_have_limits_too(tmp_path):
    Image.new("1", (1, 20_000)).save(tmp_path / "thin.bmp")
    with (tmp_path / "heavy.png").open("wb") as file:
        file.truncate(60_000_000)
    assert refusal(tmp_path / "thin.bmp") == "image.too_large"
    assert refusal(tmp_path / "heavy.png") == "image.too_heavy"


def test_drawing_a_large_image_does_not_hold_its_pixels(screen, tmp_path):
    (tmp_path / "a.png").write_bytes(png(2000, 2000, 8, 0, 0, bytes(2001 * 2000)))
    tracemalloc.start()
    fltk.image(0, 0, tmp_path / "a.png", 3000, 2000, angle=10)
    fltk.mise_a_jour()
    svg = to_svg(screen.picture)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 2_000_000
    assert 'width="3000" height="2000"' in svg


def test_without_pillow_a_jpeg_is_placed_but_its_pixels_are_explained(screen, tmp_path):
    noise("RGB").save(tmp_path / "a.jpg")
    with without_pillow():
        assert fltk.largeur_image(fltk.image(5, 5, tmp_path / "a.jpg")) == 67
        with pytest.raises(davistk.ArgumentNonValide, match="pip install pillow"):
            colour_at(screen.picture, 5, 5)


def test_an_image_is_found_beside_the_program(tmp_path, monkeypatch):
    noise("RGB").save(tmp_path / "beside.png")
    monkeypatch.syspath_prepend(tmp_path)
    assert open_image("beside.png").height == 45


@pytest.mark.parametrize("setting", [nullcontext, without_pillow])
@pytest.mark.parametrize("angle", [0, 90])
def test_stretching_and_turning_agree_with_pillow(screen, tmp_path, setting, angle):
    noise("RGB", (10, 6)).save(tmp_path / "a.png")
    turned = fltk.image(0, 0, tmp_path / "a.png", 20, 18, "nw")
    fltk.rotation_image(turned, angle)
    expected = noise("RGB", (10, 6)).resize((20, 18), Image.NEAREST).rotate(angle, expand=True)
    for x, y in ((x, y) for x in range(expected.width) for y in range(expected.height)):
        with setting() if x == y == 0 else nullcontext():
            assert colour_at(screen.picture, x, y) == expected.getpixel((x, y))


def test_a_capture_is_a_png_of_the_picture(screen, tmp_path):
    davistk.cercle(50, 50, 20, remplissage="red")
    davistk.capture_ecran(tmp_path / "shot")
    shot = Image.open(tmp_path / "shot.png").convert("RGB")
    assert (shot.size, shot.getpixel((50, 50))) == ((100, 100), (255, 0, 0))
    with pytest.raises(davistk.ArgumentNonValide, match="no such folder"):
        davistk.capture_ecran("no such folder/shot")
