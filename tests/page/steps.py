"""The steps of the main journeys, for any browser and any host."""

import json
import re
from zipfile import ZipFile

from playwright.sync_api import expect

from benchmarks.classes import moodle_archive
from recre.exercises.catalogue import find_activity, load_catalogue
from tests.page.test_hanoi_playground import centre, drag, expect_scores, peg
from tests.page.workbench import conftest as workbench
from tests.page.workbench.test_stepping import step_through

RIGHT = "def deplace_1(depart, arrivee):\n    arrivee.empile(depart.depile())"
REVERSED = "def deplace_1(depart, arrivee):\n    depart.empile(arrivee.depile())"

ASKS = "n = int(input('Combien ? '))\nprint('Réponse :', 2 * n)"
WAITS_FOR_A_CLICK = """from davistk import *
cree_fenetre(200, 200)
rectangle(0, 0, 200, 200, remplissage="red")
ev = attend_ev()
print(type_ev(ev), abscisse(ev) // 10, ordonnee(ev) // 10)"""
RECURSES_THROUGH_C = """from functools import cache
@cache
def f(n):
    return f(n + 1)
f(0)"""


class Student(workbench.Student):
    def write(self, text):
        """In Firefox, Playwright cannot insert text over a selection of several lines."""
        self.editor.press("Control+a")
        self.editor.press("Backspace")
        self.page.keyboard.insert_text(text)


def answers_a_program(student):
    student.run(ASKS)
    expect(student.page.get_by_role("textbox", name="Réponse au programme")).to_be_focused()
    student.page.keyboard.type("21\n")
    expect(student.console).to_have_text("Combien ? 21\nRéponse : 42\nProgramme terminé.")


def clicks_in_a_window(student):
    student.run(WAITS_FOR_A_CLICK)
    student.sees_colours({(100, 100): [255, 0, 0]})
    student.click_pixel(55, 125)
    expect(student.console).to_contain_text("ClicGauche 5 12")


def stops_a_loop(student):
    student.run("print('boucle')\nwhile True: pass")
    expect(student.console).to_contain_text("boucle")
    student.button("Arrêter").click()
    expect(student.console).to_contain_text("Le programme a été arrêté.")


def recurses_without_end(student):
    student.run(RECURSES_THROUGH_C)
    expect(student.console).to_contain_text(re.compile("sans fin|trop d’appels"))


def fails_then_passes(student):
    assert student.check(REVERSED) != "passed"
    expect(student.stage.locator(".replay")).to_be_visible()
    assert student.check(RIGHT) == "passed"


def steps_through_a_program(student):
    stepper = step_through(student, "t = [1, 2]\nt.append(3)\nprint(t)")
    stepper.press("End")
    expect(stepper.spoken("t")).to_contain_text("2 : 3")
    expect(stepper.output).to_have_text("[1, 2, 3]")
    stepper.close()


def plays_by_hand(page):
    page.goto("#/playground/hanoi?n=3")
    peg(page, "a").click()
    peg(page, "c").click()
    expect_scores(page, "1", "7", "6")
    drag(page, centre(peg(page, "a")), centre(peg(page, "b")))
    expect_scores(page, "2", "7", "5")
    page.goto("#/playground/lights-out?size=3")
    page.get_by_role("button", name="Ligne 0, colonne 0,").click()
    expect(page.locator(".lights-on")).to_have_count(3)


def proves(student):
    page = student.page
    page.goto("#/activity/hanoi-proof/existence")
    for count, label in enumerate("HJEKCBGA", 1):
        student.button(f"Ajouter l’étape {label}").press("Enter")
        expect(page.locator(".reorder .proof-label")).to_have_count(count)
    student.button("Vérifier").click()
    expect(page.locator(".proof-outcome")).to_contain_text("pas encore justifiée")
    page.locator(".reorder-grip").nth(4).press("ArrowUp")
    student.button("Vérifier").click()
    expect(page.locator(".proof-outcome")).to_contain_text("Réussi")


def hands_in(student, recre, downloaded):
    student.page.get_by_role("button", name="Télécharger mon travail").click()
    student.page.get_by_label("Prénom et nom").fill("Léa Marin")
    student.page.keyboard.press("Enter")
    results = json.loads(recre("check", downloaded("*Marin*.py"), "--json").stdout)
    assert results["questions"][0]["status"] == "passed"


def finds_the_work_again(student):
    student.page.reload()
    student.sees_code(RIGHT)
    expect(student.page.locator(".stepper .step-passed")).to_have_count(1)


def grades_a_class(page, recre, downloaded, folder):
    archive = moodle_archive(find_activity(load_catalogue(), "hanoi"), 3, folder / "classe.zip")
    recre("grade", archive, "--out", folder / "out", "--lang", "fr")
    page.goto("#/teacher")
    page.locator("input[accept='.zip']").set_input_files(archive)
    expect(page.get_by_role("heading", name="3 copies notées")).to_be_visible()
    page.get_by_role("button", name="Tout télécharger").click()
    with ZipFile(downloaded("*.zip")) as files:
        assert files.read("notes.csv") == (folder / "out/notes.csv").read_bytes()
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Ouvrir le bilan").click()
    expect(opened.value.get_by_role("heading", name="Les copies")).to_be_visible()
