import re

from playwright.sync_api import expect

PLAYGROUND = "#/playground/lights-out"


def cell(page, row, column):
    return page.get_by_role("button", name=f"Ligne {row}, colonne {column},")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def lit(page):
    return page.locator(".lights-on")


def test_playing_by_hand_before_python_is_there_and_after(open_page, site, assert_accessible):
    held = []
    page = open_page(
        f"{site}{PLAYGROUND}?size=3",
        prepare=lambda context: context.route("**/python.json", lambda route: held.append(route)),
        has_touch=True,
        service_workers="block",
    )
    cell(page, 0, 0).tap()
    expect(cell(page, 0, 0)).to_have_accessible_name("Ligne 0, colonne 0, éteinte, à jouer")
    page.context.route("**/python.json", lambda route: route.continue_())
    for route in held:
        route.continue_()
    expect(lit(page)).to_have_count(3)
    expect(page).to_have_url(re.compile(r"\?size=3x3$"))

    cell(page, 0, 1).click()
    expect(page.get_by_text("Soluble en 5 coups")).to_be_visible()
    button(page, "Annuler").click()
    button(page, "Indice").click()
    expect(page.get_by_text("ligne 0, colonne 2.")).to_be_visible()
    assert_accessible(page)

    cell(page, 0, 1).focus()
    keys = "End Enter ArrowDown ArrowLeft Space PageDown Home Enter Control+End Enter"
    for key in keys.split():
        page.keyboard.press(key)
    expect(page.get_by_text(re.compile(r"Gagné en 5\scoups"))).to_be_visible()
    expect(lit(page)).to_have_count(9)
    button(page, "EN: switch to English").click()
    expect(page.get_by_text(re.compile(r"Won in 5\smoves"))).to_be_visible()


def test_editing_solving_and_sharing(page, assert_accessible):
    page.goto(PLAYGROUND)
    button(page, "Modifier la position").click()
    cell(page, 0, 0).click()
    expect(page.get_by_text("Parmi elles, 11 sont éteintes")).to_be_visible()
    expect(page.locator(".lights-marked")).to_have_count(12)
    expect(lit(page)).to_have_count(1)
    expect(page.get_by_text("Essayez")).to_have_count(0)
    assert_accessible(page)
    button(page, "Terminer").click()
    reason = page.get_by_text("Ce nombre restera donc impair")
    page.set_viewport_size({"width": 390, "height": 844})
    page.evaluate("scrollTo(0, 0)")
    expect(reason).to_be_in_viewport(ratio=1)
    page.emulate_media(media="print")
    expect(reason).to_be_visible()
    page.emulate_media(media="screen")
    page.set_viewport_size({"width": 1366, "height": 768})

    page.get_by_label("Colonnes").fill("7")
    page.keyboard.press("Enter")
    page.get_by_label("Bords").select_option(label="Recollés (tore)")
    page.get_by_label("But").select_option(label="Tout éteindre")
    expect(page).to_have_url(re.compile(r"\?board=1000000(,0000000){4}&goal=off&torus=1$"))
    before = page.url
    button(page, "Au hasard").click()
    expect(page).not_to_have_url(before)
    button(page, "Résoudre").click()
    button(page, "Aller à la fin").click()
    expect(lit(page)).to_have_count(0)
    expect(page.locator(".lights-caption")).to_contain_text("Le but est atteint")
    assert_accessible(page)
    button(page, "Coup précédent").click()
    expect(lit(page)).to_have_count(5)
    button(page, "Jouer à partir d’ici").click()
    expect(page.get_by_role("heading", name="Soluble en 1 coup")).to_be_visible()

    page.goto(f"{PLAYGROUND}?size=39")
    expect(page.get_by_text("Soluble en 561 coups")).to_be_visible()
    expect(page.get_by_text("C’est le minimum")).to_be_visible()
    page.goto(f"{PLAYGROUND}?size=79")
    expect(page.get_by_text("C’est la meilleure solution trouvée")).to_be_visible()
    page.goto(f"{PLAYGROUND}?board=010,11")
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.get_by_role("gridcell")).to_have_count(25)
