"""Work leaves the page in files, which are graded as seen and come back overwriting nothing."""

import io
import json
import random
import re
import zipfile

import pytest
from playwright.sync_api import expect

from recre.exercises import workfile
from recre.exercises.catalogue import find_activity, load_catalogue

QUESTION = "hanoi/deplace_1"
RIGHT = "def deplace_1(depart, arrivee):\n    arrivee.empile(depart.depile())  # écrit ici\n"
ELSEWHERE = "def deplace_1(x, y):\n    y.empiler(x.depiler())  # écrit là-bas\n"

LINES = [
    *("", "  ", "def f(x):", "    return 'é😀'", "cote = LARGEUR // NB_CASES", "print(f(1))"),
    *("# Tests", "#test :", "# TESTS\t", " # Tests", "# Tests de f", '"""'),
    *("#|", "#| x = 1", "#|x", " #| x", "# ===== hanoi/deplace_1 =====", "# ===== a/b/c ===== "),
    *("# ===== titre =====", "# ===== /a =====", "# Élève : Autre", "# Récré · X (format 1)"),
]

# Browsers drop downloads that come in a burst, so the file is caught on its way out.
CAUGHT_DOWNLOAD = """async (records) => {
    for (const [key, value] of Object.entries(records)) {
        const record = JSON.stringify({ format: 2, time: 1, value });
        localStorage.setItem(`recre:/:profile/first/${key}`, record);
    }
    dispatchEvent(new Event("storage"));
    await new Promise((go) => setTimeout(go));
    HTMLAnchorElement.prototype.click = () => {};
    return new Promise((go) => {
        URL.createObjectURL = (blob) => go(blob.text());
        document.querySelector(".file-actions button").click();
    });
}"""


def statuses(recre, path):
    report = json.loads(recre("check", path, "--json").stdout)
    return [question["status"] for question in report["questions"]]


def zipped(files):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as writer:
        for name, data in files.items():
            writer.writestr(name, data)
    return archive.getvalue()


@pytest.mark.parametrize("language", ["fr", "en"])
def test_the_page_writes_the_file_that_python_would(open_without_python, language):
    page = open_without_python()
    if language == "en":
        page.get_by_role("button", name="switch to English").click()
        expect(page.get_by_role("heading", level=1)).to_contain_text("Play")
    chance = random.Random(language)
    for activity in load_catalogue():
        page.goto(f"#/activity/{activity.id}")
        expect(page.locator(".stepper a").first).to_have_attribute(
            "href", f"#/activity/{activity.id}"
        )
        for _ in range(15):
            answers = {
                question.id: "\n".join(chance.choices(LINES, k=chance.randrange(6)))
                for question in activity.questions
                if chance.random() < 0.8
            }
            name = chance.choice(["Élève Un", "<b>#| d'Arc"])
            records = {f"work/answer/{q.id}": answers.get(q.id) for q in activity.questions}
            written = page.evaluate(CAUGHT_DOWNLOAD, {"name": name, **records})
            assert written == workfile.download(activity, answers, language, name)


def test_all_passed_in_the_page_is_graded_20(page, visit, recre, tmp_path):
    student = visit(page)
    questions = find_activity(load_catalogue(), "lights-out").questions
    for question in questions:
        student.go(question.id)
        code = question.solution("fr").partition("# Tests")[0]
        if question is questions[2]:
            code += "\ncote = LARGEUR // NB_CASES\n\n# Tests\nNB_CASES = 3\n"
        elif question.name == "dessine_plateau":
            code = re.sub(r"(?m)^ +cote = .*\n", "", code)
            assert "cote" in code
            assert "cote =" not in code
        student.write(code)
        assert student.check() == "passed", question.id
    student.sees_standings(*["passed"] * len(questions))

    saved = student.download(name="Élève Un")
    recre("grade", saved.parent, "--out", tmp_path / "out")
    (graded,) = json.loads((tmp_path / "out/results.json").read_text(encoding="utf-8"))["students"]
    assert (graded["name"], graded["grade"]) == ("Élève Un", 20)


def test_work_goes_out_and_comes_back(page, visit, recre, assert_accessible):
    student = visit(page)
    student.go(QUESTION)
    student.write(RIGHT)
    saved = student.download(name="")
    assert saved.name == "hanoi.py"
    assert statuses(recre, saved) == ["passed", "missing", "missing"]

    student.press("Profil :")
    student.press("Nouveau profil")
    page.get_by_label("Prénom et nom").fill("Élève Deux/B")
    page.keyboard.press("Enter")
    assert student.download().name == "hanoi_Élève_Deux_B.py"

    # Opened from another activity, the file finds its own. A reload does not lose its tick.
    page.goto("#/activity/hanoi-proof")
    expect(page.get_by_role("link", name="Commencer")).to_be_visible()
    student.open(saved.name, saved.read_bytes()).get_by_text("Reprendre 1 réponse").click()
    page.reload()
    page.get_by_role("link", name="Déplacer une pièce (réussie)").first.click()
    expect(student.editor).to_contain_text("écrit ici")

    # Different work is replaced only if its box is ticked.
    dialog = student.open("tp.py", ELSEWHERE.replace("\n", "\r\n").encode("cp1252"))
    expect(dialog.get_by_role("button", name="Reprendre 0 réponse")).to_be_disabled()
    assert_accessible(page)
    student.press("Annuler")
    expect(student.editor).to_contain_text("écrit ici")

    notebook = {"nbformat": 4, "cells": [{"cell_type": "code", "source": [ELSEWHERE]}]}
    dialog = student.open("tp.ipynb", json.dumps(notebook).encode())
    dialog.get_by_label("cochez pour la remplacer").check()
    student.press("Reprendre 1 réponse")
    expect(student.editor).to_contain_text("écrit là-bas")

    manifest = "recre-work.json"
    for name, data, cause in [
        ("other.py", b"print('bonjour')", "activité"),
        ("film.py", bytes(21 * 2**20), "dépasse 20 Mo"),
        ("photos.zip", zipped({"a.txt": "a"}), "ne vient pas"),
        ("cut.zip", zipped({manifest: "{}"})[:40], "abîmée"),
        ("next.zip", zipped({manifest: '{"format": 3}'}), "plus récente"),
        ("big.zip", zipped({manifest: "{}", "programs/a": bytes(101 * 2**20)}), "dépasse 100 Mo"),
    ]:
        expect(student.open(name, data).get_by_role("alert")).to_contain_text(cause)
        page.keyboard.press("Escape")
    expect(student.editor).to_contain_text("écrit là-bas")


def test_all_work_is_downloaded_erased_and_opened_again(page, visit, recre, assert_accessible):
    student = visit(page)
    student.go(QUESTION)
    student.write("invite = 'à un autre'")
    student.press("Profil :")
    student.press("Nouveau profil")
    page.get_by_label("Prénom et nom").fill("Élève Un")
    page.keyboard.press("Enter")
    expect(student.editor).to_contain_text("def deplace_1")
    student.write(RIGHT)
    student.download()
    student.go("lights-out/gagne")
    student.write("def gagne(plateau):\n    return 'brouillon'")
    page.goto("#/sandbox")
    expect(student.editor).to_contain_text("davistk")
    student.write("print('libre')")

    student.press("Profil :")
    student.press("Effacer « Élève Un »")
    at_risk = student.dialog.get_by_role("listitem")
    expect(at_risk).to_have_text(
        [find_activity(load_catalogue(), "lights-out").title["fr"], "mon_programme.py"]
    )
    assert_accessible(page)
    saved = student.download("Tout télécharger")
    expect(at_risk).to_have_count(0)
    student.press("Effacer définitivement")
    page.keyboard.press("Escape")
    student.go(QUESTION)
    expect(student.editor).to_contain_text("def deplace_1")
    assert "brouillon" not in student.all_that_is_stored()

    assert saved.name == "recre_Élève_Un.zip"
    with zipfile.ZipFile(saved) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    assert json.loads(files["recre-work.json"]) == {"format": 2, "student": "Élève Un"}
    assert files.keys() == {
        "recre-work.json",
        "hanoi_Élève_Un.py",
        "lights-out_Élève_Un.py",
        "programs/mon_programme.py",
    }

    out = saved.parent.parent / "out"
    recre("grade", saved, "--activity", "hanoi", "--out", out)
    (graded,) = json.loads((out / "results.json").read_text(encoding="utf-8"))["students"]
    assert (graded["name"], graded["questions"][0]["status"]) == ("Élève Un", "passed")

    # As a Mac zips the folder again, and with a data file too large for `localStorage`.
    files["programs/data/noise.bin"] = noise = random.Random(1).randbytes(6 * 2**20)
    again = {f"recre/{name}": data for name, data in files.items()} | {"__MACOSX/recre/._a.py": "x"}
    page.goto("#/")
    expect(student.open(saved.name, zipped(again))).to_contain_text("Élève Un")
    student.press("Reprendre 2 réponses et 2 fichiers")
    student.go(QUESTION)
    student.sees_standings("passed")
    page.goto("#/")
    page.reload()
    with zipfile.ZipFile(student.download("Tout télécharger", name="Élève Un")) as archive:
        assert archive.read("programs/data/noise.bin") == noise
        assert {name: archive.read(name) for name in archive.namelist()} == files


def test_a_student_is_reminded_and_storage_is_asked_to_last(open_without_python, visit):
    page = open_without_python()
    student = visit(page)
    page.clock.install()
    page.evaluate(
        "navigator.storage.persist = async () => { window.asked = true }; window.asked = false"
    )
    reminder = page.get_by_text("Pensez à télécharger")
    student.go(QUESTION)
    assert not page.evaluate("window.asked")
    student.write(RIGHT)
    page.wait_for_function("() => window.asked")
    expect(page.get_by_role("button", name="des modifications attendent")).to_be_visible()
    expect(reminder).to_have_count(0)
    page.clock.fast_forward("21:00")
    student.press("Plus tard")
    expect(reminder).to_have_count(0)

    page.goto("#/")
    page.reload()
    expect(reminder).to_be_visible()
    student.download("Tout télécharger", name="")
    expect(reminder).to_have_count(0)


def test_work_can_be_downloaded_when_python_failed_to_load(open_page, site, visit, recre):
    def break_python(context):
        context.route("**/worker-*.js", lambda route: route.abort())

    student = visit(open_page(site, break_python, service_workers="block"))
    expect(student.page.get_by_role("alert")).to_contain_text("Python n’a pas pu démarrer")
    student.go(QUESTION)
    student.write(RIGHT)
    assert statuses(recre, student.download(name="")) == ["passed", "missing", "missing"]
