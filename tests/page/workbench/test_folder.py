"""The free page is a folder: its programs import each other, and its data files last."""

import io
import zipfile
from base64 import b64encode

from playwright.sync_api import expect

from tests.page.teacher.test_teacher import DROP

PROJECT = {
    "jeu/main.py": "import vue\nfrom regles import score\nprint(vue.titre(), score.lire())\n",
    "jeu/vue.py": "# é\r\ndef titre():\r\n    return 'Été'\r\ndef casse():\r\n    1 / 0\r\n",
    "jeu/regles/__init__.py": "",
    "jeu/regles/score.py": "def lire():\n    return open('données/niveau.txt').read()\n",
    "jeu/données/niveau.txt": "3",
    "jeu/sauve.bin": "\0\xff",
    "jeu/__pycache__/vue.pyc": "",
    "__MACOSX/jeu/._main.py": "",
}
WRITER = """import os, pathlib
open("lâché.txt", "w").write("a")
pathlib.Path("données/niveau.txt").write_text("4")
os.remove("sauve.bin")
ouvert = open("ouvert.txt", "w")
ouvert.write("b")
input("Suite ?")
with open("fermé.csv", "w") as fichier:
    fichier.write("c")
print("écrit")
sum(iter(int, 1))
"""
EDITED_COPY = "import tkinter as tk\ndef mon_ajout():\n    print('ajout appelé')\n"


def zipped(files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text.encode("cp1252"))
    return stream.getvalue()


def upload(page, files):
    chosen = [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
    page.locator(".sandbox-bar > input").set_input_files(chosen)


def downloaded(student):
    student.button("Dossier").click()
    with student.page.expect_download() as downloading:
        student.button("Télécharger en zip").click()
    student.page.keyboard.press("Escape")
    with zipfile.ZipFile(downloading.value.path()) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_a_project_comes_in_runs_writes_and_goes_out(student, assert_accessible):
    page = student.page
    page.goto("#/sandbox")
    picker = page.get_by_role("combobox", name="Programme")
    upload(page, {"jeu.zip": zipped(PROJECT)})
    expect(picker).to_have_value("main.py")
    student.run()
    expect(student.console).to_contain_text("Été 3")
    assert downloaded(student)["sauve.bin"] == b"\0\xff"

    student.enter("vue.casse()")
    expect(student.console).to_contain_text("vue.py, ligne 5")
    student.button("Aller à la ligne 5").click()
    expect(picker).to_have_value("vue.py")
    expect(page.locator(".cm-activeLineGutter").first).to_have_text("5")

    picker.select_option("main.py")
    student.button("Pas à pas").click()
    page.get_by_role("dialog").get_by_role("button", name="Avancer").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("def casse():")
    page.keyboard.press("Escape")

    student.run(WRITER)
    page.get_by_role("textbox", name="Réponse au programme").press("Enter")
    expect(student.console).to_contain_text("écrit")
    student.button("Arrêter").click()
    page.reload()
    data = {name: text for name, text in downloaded(student).items() if not name.endswith(".py")}
    assert data == {
        "données/niveau.txt": b"4",
        "fermé.csv": b"c",
        "lâché.txt": b"a",
        "ouvert.txt": b"b",
    }

    picker.select_option("données/niveau.txt")
    page.get_by_role("textbox", name="Contenu de données/niveau.txt").fill("5")
    assert_accessible(page)
    picker.select_option("main.py")
    student.run(PROJECT["jeu/main.py"] + "open('gros', 'wb').write(bytes(26_000_000))")
    expect(student.console).to_contain_text("Été 5")
    expect(student.console).to_contain_text("gros n'est pas conservé")

    upload(page, {"jeu.zip": zipped(PROJECT), "faux.zip": b"PK"})
    expect(page.get_by_role("alert")).to_contain_text("faux.zip n'est pas une archive zip")
    expect(picker).to_have_value("jeu/main.py")
    student.run()
    expect(student.console).to_contain_text("Été 3")

    student.button("Dossier").click()
    assert_accessible(page)
    student.button("Tout supprimer").click()
    page.get_by_role("dialog", name="Supprimer tous").get_by_text("Tout supprimer").click()
    expect(picker.get_by_role("option")).to_have_text(["mon_programme.py"])


def test_a_file_may_hide_one_of_pythons_modules_or_of_ours(student):
    page = student.page
    page.goto("#/sandbox")
    picker = page.get_by_role("combobox", name="Programme")
    upload(page, {"random.py": b"import random\nprint(random.randint(1, 6))", "code.py": b""})
    expect(picker).to_have_value("random.py")
    student.run()
    expect(student.console).to_contain_text("Votre fichier random.py porte le nom du module")

    main = "'''\n>>> 1\n1\n'''\nfrom fltk import *\ncree_fenetre(50, 50)\nmon_ajout()"
    upload(page, {"main.py": main.encode(), "fltk.py": EDITED_COPY.encode()})
    expect(picker).to_have_value("main.py")
    student.run()
    expect(student.console).to_contain_text("Programme terminé.")
    expect(student.console).to_contain_text("ajout appelé")
    expect(student.console).to_contain_text("fltk.py")


def test_a_slow_opening_shows_and_leaves_the_student_where_they_type(open_page, site, seat):
    def stall(context):
        context.route("**/worker-*.js", lambda route: None)

    page = open_page(site + "#/sandbox", stall, service_workers="block")
    student, picker = seat(page), page.get_by_role("combobox", name="Programme")
    upload(page, {"niveau.txt": b"1"})
    expect(picker).to_have_value("niveau.txt")
    picker.select_option("mon_programme.py")
    upload(page, {"autre.py": b"x = 1"})
    expect(page.get_by_text("Ouverture de autre.py")).to_be_visible()
    student.editor.click()
    page.context.unroute("**/worker-*.js")
    expect(page.get_by_text("autre.py est dans le dossier")).to_be_visible()
    expect(picker).to_have_value("mon_programme.py")
    student.write("y = 2")
    student.button("Afficher").click()
    student.sees_code("x = 1")


def test_an_exercises_files_are_read_by_run_the_console_and_check(serve, open_page, seat, tmp_path):
    solution = "from lecture import lignes\ndef total():\n    return sum(map(int, lignes()))\n"
    files = {
        "statement.md": "# Total\n\nAdditionnez `notes.csv`.",
        "solution.py": solution + "\nassert total() == 27\n",
        "lecture.py": "def lignes():\n    return open('notes.csv').readlines()",
        "notes.csv": "12\n15\n",
    }
    (tmp_path / "total").mkdir()
    for name, text in files.items():
        (tmp_path / "total" / name).write_text(text, encoding="utf-8")
    student = seat(open_page(serve(exercises=tmp_path) + "#/activity/total/total"))
    student.run(solution + "print(total())")
    expect(student.console).to_contain_text("27")
    student.enter("open('notes.csv').read()")
    expect(student.console).to_contain_text(r"'12\n15\n'")
    assert student.check() == "passed"


def test_the_teachers_page_follows_a_students_imports(page):
    own = {
        "hanoi.py": "import outils as o\ndef deplace_1(x, y):\n    o.bouge(x, y)",
        "outils.py": "def bouge(x, y):\n    y.empile(x.depile())",
    }
    archive = zipped({f"Un_1_assignsubmission_file/{name}": text for name, text in own.items()})
    page.goto("#/teacher")
    page.get_by_role("region", name="Les copies").evaluate(
        DROP, ["classe.zip", b64encode(archive).decode()]
    )
    expect(page.get_by_role("row", name="Un ").last).to_contain_text("6,67 / 20")


def test_an_answer_that_ends_python_does_not_cost_the_next_question(student):
    student.open("hanoi/deplace_1")
    student.write("def deplace_1(depart, arrivee):\n    import os\n    os._exit(1)")
    question = student.open("hanoi/deplace_2")
    assert "deplace_1(" in question.solution("fr")
    assert student.check(question.solution("fr")) == "passed"
    expect(student.feedback).to_contain_text("deplace_1")
