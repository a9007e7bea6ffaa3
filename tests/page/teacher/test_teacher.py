import json
import re
from base64 import b64encode
from zipfile import ZipFile

from playwright.sync_api import expect

from benchmarks.classes import moodle_archive
from recre.exercises.catalogue import find_activity, load_catalogue

HANOI = find_activity(load_catalogue(), "hanoi")
RIGHT = "\n".join(question.solution("fr") for question in HANOI.questions)

WORKSHEET = """\
Identifiant;Nom complet;Note;Note maximale;Dernière modification (note);Feedback par commentaires
Participant1;Élève 1;;100,00;-;
Participant99;Élève Absent;;100,00;-;
"""
CARELESS = {
    "Aa Sabotage": "import math; math.pi = 3; open('trace', 'w').close(); 1 / 0",
    "Ab Boucle": "while True: pass",
    "<img src=x>": "exit()",
}
# Passes only if the first student's changes are gone.
WITNESS = """
import math, os
def deplace_1(x, y):
    if math.pi > 3 and not os.path.exists('trace'):
        y.empile(x.depile())
"""

DROP = """(zone, [name, base64]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(base64), c => c.charCodeAt(0))], name));
    zone.dispatchEvent(new DragEvent("drop", { dataTransfer }));
}"""


def test_the_page_gives_the_files_of_the_command(page, recre, tmp_path, assert_accessible):
    archive = moodle_archive(HANOI, 5, tmp_path / "classe.zip")
    with ZipFile(archive, "a") as files:
        for number, (name, body) in enumerate(CARELESS.items(), 10):
            text = f"{RIGHT}\ndef deplace_n(n, a, b, c):\n    {body}\n"
            files.writestr(f"{name}_{number}_assignsubmission_file/a.py", text)
        files.writestr("Témoin_20_assignsubmission_file/a.py", WITNESS)
    worksheet = tmp_path / "feuille.csv"
    worksheet.write_text(WORKSHEET, encoding="cp1252")
    options = ["--worksheet", worksheet, "--weights", "deplace_n=2", "--out-of", 10, "--lang", "fr"]
    recre("grade", archive, "--out", tmp_path / "out", *options)

    sent = []
    page.context.on("request", lambda request: request.post_data_buffer and sent.append(request))
    page.goto("#/teacher")
    page.locator("input[accept='.csv']").set_input_files(worksheet)
    zone = page.get_by_role("region", name="Les copies")
    zone.evaluate(DROP, ["classe.zip", b64encode(archive.read_bytes()).decode()])
    expect(page.get_by_role("heading", name="9 copies notées sur 10")).to_be_visible()
    page.get_by_label("Déplacer n pièces").fill("-2")
    fault = re.compile("^Ce coefficient ne convient pas")
    expect(page.get_by_label("Déplacer n pièces")).to_have_accessible_description(fault)
    assert_accessible(page)
    page.get_by_label("Déplacer n pièces").fill("2")
    page.get_by_label("Note sur").fill("10")
    expect(page.get_by_role("row", name="Témoin")).to_contain_text("2,5 / 10")
    assert_accessible(page)

    with page.expect_download() as download:
        page.get_by_role("button", name="Tout télécharger").click()
    with ZipFile(download.value.path()) as files:
        from_page = {name: files.read(name) for name in files.namelist() if name[-1] != "/"}
    names = json.loads((tmp_path / "out/.recre-grade.json").read_bytes())["files"]
    assert from_page.keys() == names.keys()
    for name in sorted(names, reverse=True):
        assert from_page[name].decode() == (tmp_path / "out" / name).read_bytes().decode()
    assert not sent

    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Ouvrir le bilan").click()
    report = opened.value
    report.get_by_role("link", name="Ab Boucle").first.click()
    expect(report.locator("details[open]")).to_contain_text("while True: pass")
    report.get_by_role("link", name="Projeter").first.click()
    expect(report.get_by_role("link", name="Fermer")).to_be_visible()
    report.get_by_role("link", name="Fermer").click()
    assert_accessible(report)

    page.get_by_role("link", name="Lire le guide").click()
    page.go_back()
    expect(page.get_by_role("row", name="Témoin")).to_contain_text("2,5 / 10")
    page.get_by_role("button", name="English").click()
    expect(page.get_by_role("row", name="Témoin")).to_contain_text("2.5 / 10")
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Témoin").click()
    expect(opened.value.get_by_role("heading", level=1)).to_have_text("Témoin")
    expect(opened.value.locator("html")).to_have_attribute("lang", "en")


def test_a_wrong_file_then_a_stop_then_a_folder_then_one_program(page, tmp_path):
    page.goto("#/teacher")
    (tmp_path / "page.zip").write_text("<html>")
    page.locator("input[accept='.zip']").set_input_files(tmp_path / "page.zip")
    expect(page.get_by_role("alert")).to_contain_text("pas une archive zip")

    large = tmp_path / "grande.zip"
    with ZipFile(large, "w") as files:
        for number in range(2000):
            files.writestr(f"{number}.py", f"{RIGHT}# {number}")
    page.locator("input[accept='.zip']").set_input_files(large)
    expect(page.get_by_text("Programmes vérifiés")).to_be_visible()
    page.get_by_role("button", name="Arrêter").click()
    expect(page.get_by_text("Déposez ici")).to_be_visible()

    folder = tmp_path / "classe"
    folder.mkdir()
    (folder / "Élève_Un.py").write_text(RIGHT, encoding="utf-8")
    (folder / "Élève_Deux.py").touch()
    page.locator("input[webkitdirectory]").set_input_files(folder)
    expect(page.get_by_role("row", name="Élève Un")).to_contain_text("20 / 20")
    expect(page.get_by_role("row", name="Élève Deux")).to_contain_text("est vide")

    (tmp_path / "hanoi_Seul.py").write_text(RIGHT, encoding="utf-8")
    page.locator("input[accept^='.py']").set_input_files(tmp_path / "hanoi_Seul.py")
    expect(page.get_by_role("row", name="Seul")).to_contain_text("20 / 20")
