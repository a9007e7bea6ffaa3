"""Written proofs, from the students' pages to the teacher's marks, the command and back."""

import csv
import json
from zipfile import ZipFile

from playwright.sync_api import expect

PROOFS = {
    "Élève Un": """Pour tout n >= 1, soit P(n) : m(n) = 2^n - 1.
Initialisation : m(1) = 1 = 2^1 - 1.
Hérédité : on suppose P(n). Alors m(n+1) = 2m(n) + 1 = 2(2^n - 1) + 1 = 2^(n+1) - 1.
Donc P(n) est vraie pour tout n >= 1.""",
    "Élève Deux": 'On a m(n+1) = 2m(n) + 1 = 2*2^n - 1 + 1, <b>donc</b> c\'est "vrai".',
}
COMMENT = "=Bien.\nIl manque <i>l'égalité</i> ; revoyez-la."


def hand_in(page, name, proof, folder):
    page.get_by_label("Votre rédaction").fill(proof)
    page.get_by_role("button", name="Télécharger mon travail").click()
    page.get_by_role("dialog").get_by_role("textbox").fill(name)
    with page.expect_download() as started:
        page.keyboard.press("Enter")
    started.value.save_as(folder / started.value.suggested_filename)


def type_in(page, *values):
    for value in values:
        page.keyboard.type(value)
        page.keyboard.press("Enter")


def test_proofs_are_marked_by_keyboard_and_the_marks_follow(
    open_page, serve, recre, tmp_path, assert_accessible
):
    site, folder, out = serve(proof_level="write"), tmp_path / "classe", tmp_path / "out"
    for name, proof in PROOFS.items():
        student = open_page(site + "#/activity/hanoi-proof/formule")
        hand_in(student, name, proof, folder)
        student.context.close()

    page = open_page(site + "#/teacher")
    one, two = (page.get_by_role("row", name=name).first for name in PROOFS)
    page.locator("input[webkitdirectory]").set_input_files(folder)
    expect(two).to_contain_text("est à corriger")
    page.get_by_role("button", name="Corriger Élève Deux").click()
    proof = page.locator(".proof-typeset")
    expect(proof.locator("math").first).to_be_visible()
    expect(proof).to_contain_text('<b>donc</b> c\'est "vrai".')
    type_in(page, "3")
    expect(page.get_by_role("alert")).to_have_text("Il faut un nombre entre 0 et 2.")
    assert_accessible(page)
    page.keyboard.press("Shift+Enter")
    type_in(page, "1,8")
    page.keyboard.press("Control+Enter")
    expect(page.get_by_role("region", name="Correction de Élève Un")).to_be_visible()
    type_in(page, "2", "0", "1", "1", "2.5", "0,7", "")
    page.keyboard.type(COMMENT)
    expect(one).to_contain_text("4 / 20")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Corriger Élève Un")).to_be_focused()
    expect(two).to_contain_text("1 / 20")

    with page.expect_download() as download:
        page.get_by_role("button", name="Tout télécharger").click()
    with ZipFile(download.value.path()) as files:
        files.extract("marks.csv", out)
        from_page = files.read("results.json")
    recre("grade", folder, "--out", out, "--lang", "fr")
    assert (out / "results.json").read_bytes() == from_page
    assert json.loads(from_page)["students"][1]["questions"][3]["teacher"]["comment"] == COMMENT

    [resent] = folder.glob("*Deux*")
    resent.write_text(resent.read_text("utf-8").replace("vrai", "prouvé"), "utf-8")
    page.reload()
    page.get_by_role("button", name="English").click()
    page.locator("input[webkitdirectory]").set_input_files(folder)
    expect(one).to_contain_text("4 / 20 · marked")
    expect(two).to_contain_text("1 / 20 · answer changed")
    page.get_by_role("button", name="Mark Élève Deux").click()
    page.get_by_role("button", name="Keep my marking").click()
    expect(two).to_contain_text("1 / 20 · marked")

    with (out / "marks.csv").open(encoding="utf-8-sig", newline="") as stream:
        rows = list(csv.reader(stream, delimiter=";"))
    rows[-1][3] = "15"
    with (out / "marks.csv").open("w", encoding="utf-16", newline="") as stream:
        csv.writer(stream, delimiter="\t").writerows([rows[0], rows[-1]])
    page.locator("input[accept^='.csv,']").set_input_files(out / "marks.csv")
    expect(one).to_contain_text("15 / 20")

    page.get_by_role("button", name="Erase my marks").click()
    page.get_by_role("dialog").get_by_role("button", name="Erase my marks").click()
    expect(one).to_contain_text("for the teacher to mark")
    assert not [key for key in page.evaluate("Object.keys(localStorage)") if "Élève" in key]
