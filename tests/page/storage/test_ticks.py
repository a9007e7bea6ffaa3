"""A tick describes the text that would be handed in, and no slip destroys an answer."""

import base64
import json
import zipfile
from pathlib import Path

from playwright.sync_api import expect

FORMAT_1 = json.loads(Path(__file__).with_name("format_1.json").read_text(encoding="utf-8"))
"""What the released page stored in Chromium. Its second and third ticks had outlived their text."""

RESTORE = """async ({ localStorage: records, journal }) => {
    for (const [key, text] of Object.entries(records)) localStorage.setItem(key, text);
    const opening = indexedDB.open("recre:/:");
    opening.onupgradeneeded = () => opening.result.createObjectStore("records", { keyPath: "key" });
    await new Promise((go) => opening.onsuccess = go);
    const transaction = opening.result.transaction("records", "readwrite");
    for (const row of journal) transaction.objectStore("records").put(row);
    await new Promise((go) => transaction.oncomplete = go);
}"""

FIRST = "def deplace_1(depart, arrivee):\n    arrivee.empile(depart.depile())\n"
SECOND = """def deplace_2(depart, arrivee, autre):
    for coup in (depart, autre), (depart, arrivee), (autre, arrivee):
        joue(*coup)
"""
BACK_TO_PASSING = "Revenir à ma dernière réponse réussie"


def test_a_tick_follows_the_answer_and_those_before_it(page, visit, assert_accessible):
    student = visit(page)
    student.go("hanoi/deplace_1")
    student.write(FIRST + "joue = deplace_1\n")
    assert student.check() == "passed"
    student.go("hanoi/deplace_2")
    student.write(SECOND)
    assert student.check() == "passed"
    student.sees_standings("passed", "passed")

    student.write(SECOND.replace("joue", "jou"))
    student.sees_standings("passed", "started")
    assert student.check() != "passed"
    student.press(BACK_TO_PASSING)
    student.sees_standings("passed", "passed")

    # The first answer stays right, but no longer gives the second what it needs.
    student.go("hanoi/deplace_1")
    student.write(FIRST)
    assert student.check() == "passed"
    student.sees_standings("passed", "started")
    student.write(FIRST + "joue = deplace_1  # de retour\n")
    student.sees_standings("started", "passed")

    student.press("Revenir au code de départ")
    student.sees_standings("untouched")
    student.go("hanoi/deplace_2")
    page.reload()
    student.go("hanoi/deplace_1")
    student.press("Versions précédentes")
    versions = student.dialog.get_by_role("listitem")
    expect(versions.first).to_contain_text("de retour")
    assert_accessible(page)
    versions.first.get_by_role("button", name="Reprendre").click()
    expect(student.editor).to_contain_text("de retour")

    proof = student.go("hanoi-proof/existence")
    for label in filter(str.isupper, proof.solution("fr").rpartition("=")[2]):
        student.press(f"Ajouter l’étape {label}")
    assert student.check() == "passed"
    student.sees_standings("untouched", "passed")
    page.locator(".proof-remove").first.click()
    student.sees_standings("untouched", "started")
    student.press(BACK_TO_PASSING)
    student.sees_standings("untouched", "passed")


def test_format_1_opens_whole_and_its_ticks_are_checked(open_page, site, visit):
    def store_before_the_visit(context):
        tab = context.new_page()
        tab.goto("icon.svg")
        tab.evaluate(RESTORE, FORMAT_1)

    page = open_page(site, store_before_the_visit)
    student = visit(page)
    student.go("hanoi/deplace_n")
    expect(page.locator(".help-hint")).to_have_count(1)
    expect(page.locator(".help-solution")).to_have_count(1)
    student.sees_standings("passed", "started", "untouched")
    student.go("hanoi-proof/existence")
    student.sees_standings("untouched", "passed")
    page.goto("#/sandbox")
    expect(student.editor).to_have_text("print('second programme')")

    page.goto(site)
    page.reload()
    with zipfile.ZipFile(student.download("Tout télécharger")) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    old = {
        key.partition("/work/")[2]: json.loads(text)["value"]
        for key, text in FORMAT_1["localStorage"].items()
        if "/first/" not in key
    }
    assert {name: data for name, data in files.items() if name.startswith("programs/")} == {
        **{f"programs/{f['name']}": f["text"].encode() for f in old["sandbox/files"]},
        **{f"programs/{f['name']}": base64.b64decode(f["data"]) for f in old["canvas/images"]},
    }
    for name in ("deplace_1", "deplace_2"):
        assert old[f"answer/hanoi/{name}"] in files["hanoi_Élève_Un.py"].decode()

    student.press("Profil : Élève Un")
    page.get_by_role("button", name="Invité", exact=True).click()
    student.go("hanoi/deplace_1")
    expect(student.editor).to_contain_text("travail sans nom")
