"""A teacher's own activity and PMT exercises, in the page."""

import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

EXAMPLES = Path(__file__).parents[3] / "examples"

AWAITING = """# --- PYODIDE:env --- #
import asyncio
await asyncio.sleep(0.01)
print("début")
# --- PYODIDE:post_term --- #
print("après", __USER_CMD__)
# --- PYODIDE:secrets --- #
assert await asyncio.gather(double(1), double(2)) == [2, 4]
"""


@pytest.fixture
def student(open_page, serve, seat, tmp_path):
    shutil.copytree(EXAMPLES, tmp_path, dirs_exist_ok=True)
    (tmp_path / "divers").mkdir()
    (tmp_path / "divers/attente.py").write_text(AWAITING, encoding="utf-8")
    (tmp_path / "divers/page.py").write_text("# --- PMT:env --- #\nimport js\n")
    return seat(open_page(serve(exercises=tmp_path)))


def go(student, question, title):
    student.page.goto(f"#/activity/{question}")
    expect(student.page.get_by_role("heading", level=1)).to_have_text(title)


def test_a_student_works_through_a_teacher_s_exercises(student):
    go(student, "notes/moyenne", "Calculer la moyenne")
    assert student.check("def moyenne(t):\n    return int(sum(t) / len(t))") == "failed"
    expect(student.feedback).to_contain_text("partie décimale")
    expect(student.stage).to_be_hidden()
    student.run("from davistk import *\ncree_fenetre(99, 99)\nmise_a_jour()")
    expect(student.window).to_be_visible()

    go(student, "plus-petit/exo", "Le plus petit élément")
    solution = student.page.get_by_role("button", name="solution")
    student.check("def plus_petit(t):\n    return min(t)")
    expect(student.feedback).to_contain_text("interdit d'utiliser min")
    expect(solution).to_have_count(0)
    student.check("def plus_petit(t):\n    return 2 if 2 in t else t[0]")
    expect(student.feedback).to_contain_text("Et avec de grands nombres")
    expect(solution).to_be_visible()
    student.check("def plus_petit(t):\n    while t:\n        pass")
    expect(student.feedback).to_contain_text("Cette boucle ne s'arrête pas")
    student.check("def plus_petit(t):\n    return -max(-x for x in t)")
    expect(student.feedback).to_have_attribute("data-status", "passed")

    go(student, "divers/attente", "Attente")
    student.run("async def double(x):\n    await asyncio.sleep(0.01)\n    return 2 * x")
    expect(student.console).to_contain_text("début")
    student.enter("await double(21)")
    expect(student.console).to_contain_text("42")
    expect(student.console).to_contain_text("après await double(21)")
    assert student.check() == "passed"

    go(student, "divers/page", "Page")
    student.run("print(1)")
    expect(student.console).to_contain_text("a besoin du module js")


def test_the_teacher_s_page_grades_them(student, tmp_path):
    archive = tmp_path / "classe.zip"
    with ZipFile(archive, "w") as files:
        for number, value in enumerate(("-max(-x for x in t)", "t[0]"), 1):
            name = f"Élève {number}_{number}_assignsubmission_file/a.py"
            files.writestr(name, f"def plus_petit(t):\n    return {value}\n")
    student.page.goto("#/teacher")
    zone = student.page.get_by_role("region", name="Les copies")
    zone.locator("input[type=file]").first.set_input_files(archive)
    for name, grade in (("Élève 1", "20 / 20"), ("Élève 2", "0 / 20")):
        row = student.page.get_by_role("row", name=name)
        expect(row.get_by_role("cell", name=grade, exact=True)).to_be_visible()
