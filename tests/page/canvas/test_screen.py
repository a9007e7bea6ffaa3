"""What only the page's window has."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.canvas.desktop import eventually

OPEN = "from fltk import *\ncree_fenetre(200, 100, redimension=True)\n"
RED, BLUE = (255, 0, 0), (0, 0, 255)


def shows(free_page, colour, at=(50, 50)):
    expect(free_page.canvas).to_be_visible()
    return eventually(lambda: free_page.screenshot().getpixel(at) == colour)


def test_images_in_and_captures_out(free_page, tmp_path):
    page, program = free_page.page, OPEN + "image(50, 50, 'images/été.gif')\ncapture_ecran('shot')"
    free_page.run(program)
    expect(free_page.output).to_contain_text("L'image 'images/été.gif' est introuvable")

    Image.new("RGB", (20, 20), RED).save(tmp_path / "été.gif")
    (tmp_path / "large.png").write_bytes(bytes(11_000_000))
    page.locator(".screen").get_by_role("button", name="Images").click()
    page.locator("dialog input").set_input_files([tmp_path / "été.gif", tmp_path / "large.png"])
    expect(page.get_by_role("dialog")).to_contain_text("Pas assez de place pour large.png")
    page.keyboard.press("Escape")
    free_page.run(program)
    assert shows(free_page, RED)

    with page.expect_download() as download:
        free_page.press("Télécharger shot.png")
    capture = Image.open(BytesIO(download.value.path().read_bytes())).convert("RGB")
    assert capture.tobytes() == free_page.screenshot().tobytes()

    console = page.get_by_role("textbox", name="Instruction Python")
    console.fill("point(50, 50, 'blue', 5)")
    console.press("Enter")
    assert shows(free_page, BLUE)
    free_page.run(OPEN + "point(50, 50, 'red', 5)\ninput()")
    assert shows(free_page, RED)


def test_playing_by_keyboard_resizing_and_flooding(free_page, assert_accessible):
    page = free_page.page
    free_page.run(
        OPEN + "while True: ev = attend_ev(); print(ev[0], *ev[1][:3], largeur_fenetre())"
    )
    expect(page.get_by_role("application")).to_be_focused()
    page.keyboard.press("Escape")
    expect(free_page.output).to_contain_text("Escape")
    expect(page.get_by_role("button", name="Plein écran")).to_have_attribute(
        "aria-pressed", "false"
    )

    free_page.press("Cliquer avec le clavier")
    expect(page.get_by_role("application")).to_be_focused()
    for name in ("ArrowRight", "ArrowRight", "Shift+ArrowDown", "Enter"):
        page.keyboard.press(name)
    expect(free_page.output).to_contain_text("ClicGauche 50 11")
    free_page.press("Agrandir la fenêtre")
    expect(free_page.output).to_contain_text("Redimension 0 0 None 250")
    assert_accessible(page)
    free_page.press("Fermer la fenêtre")
    free_page.press("Fermer la fenêtre")
    expect(free_page.output).to_contain_text("Programme terminé.")
    expect(page.get_by_role("group", name="Fenêtre du programme")).to_be_focused()

    flood = "for x in range(200): ligne(x, 0, x, 100, 'red')"
    free_page.run(f"{OPEN}while True:\n  efface_tout()\n  {flood}\n  attente(0)")
    assert shows(free_page, RED)
    free_page.press("Arrêter")
    expect(page.get_by_text("Dernière image")).to_be_visible()
    assert shows(free_page, RED)


def test_the_guide_draws_its_examples(page, assert_accessible):
    page.goto("#/guide/davistk")
    figures = page.locator(".davistk-example")
    expect(figures.first).to_be_visible()
    expect(figures.locator("p")).to_have_count(0)
    assert figures.locator("img").evaluate_all("all => Promise.all(all.map(i => i.decode()))")
    assert_accessible(page)
