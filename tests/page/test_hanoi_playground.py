import re

import pytest
from playwright.sync_api import expect


def peg(page, name):
    return page.get_by_role("button", name=f"Bâton {name}")


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=5)
    page.mouse.up()


def expect_position(page, position):
    expect(page).to_have_url(re.compile(rf"from={position}\b"))


def expect_scores(page, *scores):
    expect(page.locator(".play-scores dd")).to_have_text(list(scores))


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_game_by_mouse_and_keyboard_begun_before_python(open_page, site, assert_accessible):
    held_back = []
    page = open_page(
        site + "#/playground/hanoi?n=3",
        lambda context: context.route("**/python-*.bin", lambda route: held_back.append(route)),
    )
    status = page.locator(".play-status")
    peg(page, "a").click()
    peg(page, "c").click()
    drag(page, centre(peg(page, "a")), centre(peg(page, "b")))
    expect(status).to_contain_text("Python démarre")
    expect(peg(page, "b")).to_have_accessible_name("Bâton b : 2.")
    expect_scores(page, "2", "–", "–")

    # In this order, no request is held back for good.
    page.context.route("**/python-*.bin", lambda route: route.continue_())
    for route in held_back:
        route.continue_()
    expect_scores(page, "2", "7", "5")
    expect_position(page, "aaa")

    peg(page, "a").focus()
    for key in ("Enter", "ArrowRight", "Space"):
        page.keyboard.press(key)
    expect(status).to_contain_text("La pièce 3 ne peut pas se poser sur la pièce 2")
    expect(peg(page, "a")).to_have_accessible_name("Bâton a : 3.")
    assert_accessible(page)

    page.keyboard.press("Control+z")
    expect_scores(page, "1", "7", "6")
    page.reload()
    expect_scores(page, "1", "7", "6")
    press(page, "Rétablir")
    press(page, "Indice")
    expect(status).to_contain_text("du bâton c vers le bâton b")
    peg(page, "a").focus()
    for key in ("a", "Escape", *"cbacbabc13"):
        page.keyboard.press(key)
    expect(status).to_contain_text("Gagné en 7 coups : on ne peut pas faire mieux")
    page.goto("#/")
    page.go_back()
    expect(status).to_contain_text("Gagné en 7 coups")
    press(page, "Recommencer")
    expect_scores(page, "0", "7", "7")


def test_editing_solving_and_sharing_on_a_phone(open_page, site, assert_accessible):
    phone = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "color_scheme": "dark"}
    page = open_page(site + "#/playground/hanoi?from=abz", **phone)
    expect(page.get_by_role("alert")).to_contain_text("pas une position valable")

    page.goto("#/playground/hanoi?from=aa&rule=cyclic")
    expect_scores(page, "0", "7", "7")
    expect(page.locator(".hanoi-goal")).to_be_in_viewport(ratio=1)
    peg(page, "a").tap()
    peg(page, "c").tap()
    expect(page.locator(".play-status")).to_contain_text("pas de a à c")

    page.get_by_label("Bâtons", exact=True).and_(page.locator("input")).fill("4")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile(r"\?from=aa&pegs=4$"))
    press(page, "Modifier le départ")
    peg(page, "a").scroll_into_view_if_needed()
    drag(page, centre(page.locator(".tower-disc").first), centre(peg(page, "d")))
    expect(page.get_by_label("Position de départ")).to_have_value("da")
    expect_position(page, "da")
    press(page, "Modifier le but")
    page.get_by_label("Position à atteindre").fill("DB")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile(r"\?from=da&to=db&pegs=4$"))
    expect_scores(page, "0", "1", "1")
    press(page, "Résoudre")
    expect(page.get_by_role("region", name="Le jeu")).to_be_focused()
    expect(page.get_by_role("img").first).to_have_accessible_name(re.compile(r"Bâton b\s: 1\."))

    page.goto("#/playground/hanoi?n=64")
    expect_scores(page, "0", *["18 446 744 073 709 551 615"] * 2)
    press(page, "Résoudre")
    page.get_by_role("textbox", name="Coup").fill(str(2**63 + 1))
    expect(page.get_by_role("img").first).to_have_accessible_name(re.compile(r"c\s: 64, 1\."))
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    press(page, "Jouer à partir d’ici")
    expect_position(page, "c" + "b" * 62 + "c")


@pytest.mark.parametrize(("motion", "flights"), [("no-preference", 2), ("reduce", 0)])
def test_discs_fly_unless_motion_is_reduced(open_page, site, motion, flights):
    def count_flights(context):
        context.route("**/python-*.bin", lambda route: None)  # Drawing needs no Python.
        context.add_init_script(
            "window.flights = 0; SVGGElement.prototype.animate = () => flights++"
        )

    page = open_page(site + "#/playground/hanoi", count_flights, reduced_motion=motion)
    peg(page, "a").press("a")
    page.keyboard.press("c")
    expect(peg(page, "c")).to_have_accessible_name("Bâton c : 1.")
    assert page.evaluate("flights") == flights
