"""turtle, upemtk and the browser's images, in the page."""

from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from recre.canvas.testing import headless
from tests.canvas.backends.test_tk_photos import PROGRAM, write_images
from tests.canvas.desktop import eventually
from tests.canvas.likeness import differences

GALLERY = Path(__file__).parents[2] / "canvas/programs/turtle_gallery.py"
GAME = """from turtle import *
shape("square")
name = textinput("", "Nom ?")
onkey(lambda: print(name, "up"), "Up")
speed(0)  # So that the release cannot be heard while a move is still being animated.
ondrag(goto)
onrelease(lambda x, y: print("dropped", xcor() > 50))
done()
"""


def picture_of(program):
    with headless() as screen:
        exec(program, {})
    return screen.picture


def test_a_drawing_then_a_game_after_a_question(free_page):
    page, program = free_page.page, GALLERY.read_text(encoding="utf-8")
    free_page.run(program)
    expect(free_page.output).to_have_text("Programme terminé.")
    picture = picture_of(program)
    assert eventually(lambda: not differences(picture, free_page.screenshot()))

    free_page.run(GAME)
    expect(free_page.output).to_contain_text("Nom ?")
    expect(page.locator(".console-prompt.asking").get_by_role("textbox")).to_be_focused()
    page.keyboard.type("Ada\n")
    expect(page.get_by_role("application")).to_be_focused()
    page.keyboard.press("ArrowUp")
    expect(free_page.output).to_contain_text("Ada up")
    box = free_page.canvas.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 80, y, steps=3)
    page.mouse.up()
    expect(free_page.output).to_contain_text("dropped True")
    free_page.press("Fermer la fenêtre")
    expect(free_page.output).to_contain_text("Programme terminé.")

    free_page.run("from upemtk import *\ncree_fenetre(99, 99)\nprint(attente_clic()[2])")
    free_page.play("ClicDroit 5 5")
    expect(free_page.output).to_contain_text("ClicDroit")


def test_the_browser_decodes_stretches_and_turns(free_page, tmp_path, monkeypatch):
    write_images(tmp_path)
    monkeypatch.chdir(tmp_path)
    camera = Image.Exif()
    camera[0x0112] = 6  # Held upright, which Tk and Pillow ignore.
    photo = Image.new("L", (32, 16))
    photo.paste(255, (0, 0, 16, 16))
    photo.save("a.jpg", exif=camera, quality=100)
    files = "".join(
        f"open({path.name!r}, 'wb').write({path.read_bytes()!r})\n" for path in tmp_path.glob("a.*")
    )
    picture = picture_of(PROGRAM)
    free_page.run(files + PROGRAM)
    expect(free_page.canvas).to_be_visible()
    assert eventually(lambda: not differences(picture, free_page.screenshot()))
