"""Tk decodes an image, and it then shows as it does headless."""

import runpy

from PIL import Image

from recre.canvas.testing import headless
from tests.canvas.desktop import eventually
from tests.canvas.likeness import differences

PROGRAM = """from fltk import *
cree_fenetre(300, 200)
rectangle(0, 0, 300, 200, "", "yellow")
for rank, name in enumerate(["a.png", "a.gif", "a.jpg"]):
    image(50 + 100 * rank, 40, name, 90, 50)
    image(50 + 100 * rank, 140, name, 60, 40, angle=90)
attend_fermeture()
"""


def write_images(folder):
    image = Image.new("RGBA", (32, 16), (255, 0, 0, 255))
    image.paste((0, 0, 255, 0), (16, 0, 32, 8))
    image.save(folder / "a.gif")
    image.paste((0, 0, 255, 128), (16, 8, 32, 16))
    image.save(folder / "a.png")
    Image.new("RGB", (32, 16), "navy").save(folder / "a.jpg")


def test_stretched_and_turned_with_their_transparency(on_desktop, tmp_path, monkeypatch):
    write_images(tmp_path)
    (tmp_path / "show.py").write_text(PROGRAM)
    monkeypatch.chdir(tmp_path)
    with headless() as screen:
        runpy.run_path("show.py")
    window = on_desktop("show.py")
    assert eventually(lambda: not differences(screen.picture, window.screenshot((300, 200))))
