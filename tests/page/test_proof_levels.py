"""The further levels of a proof, done as a first-year student would, with their usual errors."""

import json
import re

from playwright.sync_api import expect

BLANKS = ["free", "any", "1", "one", "i", "k", "i", "j", "k", "j"]
PROSE = """Pour n = 1, on a m(1) = 1 = 2^1 - 1. <b>Montrons</b> que m(n+1) = 2^(n+1) - 1.
On a m(n+1) = 2m(n) + 1 = 2*2^n - 1 + 1."""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def check(page, expected):
    button(page, "Vérifier").click()
    expect(page.locator(".proof-outcome")).to_contain_text(expected)


def blank(page, rank):
    return page.get_by_label(f"Trou nº {rank}", exact=True)


def test_every_level_from_the_page_to_the_grade(
    open_page, serve, assert_accessible, recre, tmp_path
):
    page = open_page(serve(proof_level="calculate") + "#/activity/hanoi-proof/existence")
    for rank, option in enumerate(BLANKS, 1):
        blank(page, rank).select_option("j" if rank == 6 else option)
    check(page, "pose un disque sur un plus petit")
    expect(blank(page, 6)).to_have_attribute("aria-invalid", "true")
    assert_accessible(page)
    button(page, "Voir un contre-exemple").click()
    expect(page.get_by_role("dialog")).to_contain_text("pose un disque sur un plus petit")
    page.keyboard.press("Escape")
    blank(page, 6).select_option("k")
    check(page, "Réussi")

    page.goto("#/activity/hanoi-proof/formule")
    expect(page.get_by_role("radio")).to_have_count(2)
    calculation = page.get_by_label("Votre calcul")
    calculation.fill("m(n+1) = 2^(n+1) - 1")
    check(page, "circulaire")
    calculation.fill("m(n+1) = 2m(n) + 1\n= 2(2^n - 1) + 1\n= 4^n - 1")
    check(page, "faux pour n = 2")
    reasons = ["relation de récurrence", "hypothèse de récurrence", "faux"]
    expect(page.locator(".proof-link small")).to_contain_text(reasons)
    assert_accessible(page)
    calculation.fill("m(n+1) = 2m(n) + 1\n= 2(2^n - 1) + 1\n= 2^(n+1) - 1")
    check(page, "Réussi")

    page.get_by_role("radio", name="Rédiger").check()
    page.get_by_label("Votre rédaction").fill(PROSE)
    typeset = page.locator(".proof-typeset")
    expect(typeset.locator("math").first).to_be_visible()
    expect(typeset).to_contain_text("<b>Montrons</b>")
    check(page, "ne note pas")
    expect(typeset.locator("[data-tone=fails]")).to_contain_text("faux pour n = 1")
    expect(page.get_by_role("group", name="Grille").get_by_role("checkbox")).to_have_count(6)
    assert_accessible(page)
    page.emulate_media(media="print")
    expect(typeset).to_be_visible()
    page.emulate_media(media="screen")

    page.reload()
    expect(calculation).to_have_value(re.compile("= 2.2.n - 1"))
    page.get_by_role("button", name="Télécharger mon travail").click()
    page.get_by_role("dialog").get_by_role("textbox").fill("Élève Un")
    with page.expect_download() as started:
        page.keyboard.press("Enter")
    started.value.save_as(tmp_path / "work.py")
    results = json.loads(recre("check", tmp_path / "work.py", "--json").stdout)["questions"]
    assert [one["status"] for one in results] == ["missing", "passed", "missing", "passed"]
    assert "“Write” was also done" in results[-1]["remarks"][-1]


def test_a_double_click_moves_one_step_and_can_be_undone(open_without_python):
    page = open_without_python("#/activity/hanoi-proof/existence")
    chosen = page.locator(".reorder .proof-label")
    for label in "HE":
        button(page, f"Ajouter l’étape {label}").dblclick()
    expect(chosen).to_have_text(["H", "E"])
    rows = [row.bounding_box()["x"] for row in page.locator(".reorder-row").all()]
    assert rows[1] > rows[0]
    button(page, "Retirer l’étape H").dblclick()
    expect(chosen).to_have_text(["E"])
    page.keyboard.press("Control+z")
    expect(chosen).to_have_text(["H", "E"])


def test_the_paper_subject_can_give_no_step(open_without_python):
    page = open_without_python("#/print/hanoi-proof")
    sheet = page.locator(".worksheet")
    expect(sheet).to_contain_text("Un disque seul passe")
    page.get_by_label("Démonstrations").select_option("write")
    expect(sheet).to_contain_text("Rédigez la démonstration")
    expect(sheet).not_to_contain_text("Un disque seul passe")
