"""Stepping through a run, as someone who reads the page or listens to it."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

EXAMPLES = Path(__file__).parents[3] / "examples"

FIBONACCI = """\
def fib(n):
    if n < 2:
        return n
    return fib(n - 1) + fib(n - 2)
nom = input("Nom ? ")
x = fib(3)
print(nom, x)
x = 1 / 0
"""

VALUES = """\
class Noeud:
    def __init__(self, v, g=None, d=None):
        self.v, self.g, self.d = v, g, d
class Pile:
    def __init__(self):
        self.contenu = [1]
g = [[0] * 2] * 2
h = [[1, 2], [3, 4]]
arbre = Noeud(2, None, Noeud("<b>"))
p = Pile()
p.contenu.append(2)
d = {"a": p}
t = list(range(1000))
i = 500
t[i] = -1
"""

SQUARES = """\
from davistk import *
cree_fenetre(40, 40)
rectangle(0, 0, 40, 40, remplissage="red")
rectangle(0, 0, 40, 40, remplissage="blue")
attend_ev()
"""


class Stepper:
    def __init__(self, page):
        self.page = page
        self.dialog = page.get_by_role("dialog", name="Pas à pas")
        self.status = self.dialog.get_by_role("status")
        self.output = self.dialog.get_by_role("region", name="Affichage")

    def press(self, *keys):
        expect(self.dialog).to_be_visible()
        for key in keys:
            self.page.keyboard.press(key)

    def go_to_line(self, line):
        self.dialog.get_by_role("button", name=f"Aller à la ligne {line} ").press("Enter")

    def variable(self, name):
        term = self.page.locator("dt").get_by_text(name, exact=True)
        return self.dialog.locator(".memory-variable").filter(has=term).last

    def spoken(self, name):
        return self.variable(name).locator("dd > .visually-hidden")

    def close(self):
        self.press("Escape")
        expect(self.dialog).to_have_count(0)


def step_through(student, source):
    student.write(source)
    student.button("Pas à pas").click()
    return Stepper(student.page)


def test_a_program_is_stepped_through_on_the_free_page(student, assert_accessible):
    page, fetched = student.page, []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto("#/sandbox")
    stepper = step_through(student, FIBONACCI)
    answer = page.get_by_role("textbox", name="Réponse au programme")
    answer.fill("Ada")
    assert not [address for address in fetched if "Stepper" in address]
    answer.press("Enter")

    stepper.press("ArrowRight", "ArrowRight")
    expect(stepper.status).to_contain_text("nom = 'Ada'")
    expect(stepper.output).to_have_text("Nom ? Ada")
    stepper.press("Shift+ArrowRight")
    expect(stepper.status).to_contain_text("x = 2. La ligne 7")
    expect(stepper.dialog.get_by_role("button", name="fib(1) renvoie 1")).to_have_count(2)
    stepper.press("Shift+ArrowLeft", "ArrowRight")
    expect(stepper.status).to_contain_text("Appel de fib(3)")
    expect(stepper.dialog.get_by_role("button", name="renvoie")).to_have_count(0)
    stepper.go_to_line(3)
    expect(stepper.dialog.get_by_role("heading", level=4)).to_have_text(
        ["Variables globales", "fib(3)", "fib(2)", "fib(1)"]
    )
    assert_accessible(page)
    stepper.press("Shift+ArrowUp")
    expect(stepper.status).to_contain_text("fib(1) renvoie 1")
    stepper.press("End")
    expect(stepper.status).to_contain_text("par zéro")
    expect(stepper.output).to_contain_text("Ada 2")
    stepper.press("Home")
    expect(stepper.output).to_have_text("")
    stepper.close()
    expect(page.locator("[data-full-screen=true]")).to_have_count(0)

    step_through(student, VALUES).press("End")
    for name, shape, words in [
        ("g", "column", "list (0 : list (0 : 0 ; 1 : 0) ; 1 : le même objet que g[0])"),
        ("h", "grid", "list (0 : 1, 2 ; 1 : 3, 4)"),
        ("arbre", "tree", "Noeud (v : 2 ; g : None ; d : Noeud (v : '<b>' ; g : None"),
        ("p", "stack", "Pile, en partant du sommet (2 ; 1)"),
        ("d", "column", "dict ('a' : le même objet que p)"),
        ("t", "row", "489 éléments repliés ; 499 : 499 ; 500 (i) : -1"),
    ]:
        expect(stepper.spoken(name)).to_contain_text(words)
        expect(stepper.variable(name).locator(f".figure-{shape}").first).to_be_visible()
    expect(stepper.dialog.locator(".changed")).to_have_text(["-1"])
    stepper.dialog.get_by_role("button", name="Déplier t").click()
    expect(stepper.spoken("t")).to_contain_text("99 : 99")
    page.set_viewport_size({"width": 360, "height": 700})
    page.emulate_media(color_scheme="dark", reduced_motion="reduce")
    assert_accessible(page)
    assert stepper.dialog.evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth")
    stepper.close()

    step_through(student, SQUARES)
    page.get_by_role("application").wait_for()
    student.button("Arrêter").click()
    expect(stepper.status).to_contain_text("a été arrêté")
    shows = """colour => colour === document.querySelector(".stepping canvas")
        ?.getContext("2d").getImageData(20, 20, 1, 1).data.join()"""
    for line, colour in ((5, "0,0,255,255"), (3, "255,255,255,255"), (4, "255,0,0,255")):
        stepper.go_to_line(line)
        page.wait_for_function(shows, arg=colour)
    stepper.close()

    step_through(student, "n = 0\nfor i in range(30_000):\n    n += 1\nprint(n)")
    expect(stepper.status).to_contain_text("s’arrête à l’étape 20000, ligne")
    stepper.close()
    expect(student.console).to_contain_text("30000")


@pytest.fixture
def pupil(open_page, serve, seat):
    return seat(open_page(serve(exercises=EXAMPLES)))


def test_every_kind_of_question_replays_its_failing_case_and_steps_its_runs(pupil):
    stepper = Stepper(pupil.page)
    for question, name in (("plus-petit/exo", "plus_petit"), ("notes/moyenne", "moyenne")):
        pupil.page.goto(f"#/activity/{question}")
        expect(pupil.editor).to_contain_text(name)
        source = f"def {name}(t):\n    r = t[0] + 1\n    return r\n"
        assert pupil.check(source) == "failed"
        pupil.button("Rejouer ce cas pas à pas").click()
        stepper.go_to_line(3)
        expect(stepper.spoken("t")).to_contain_text("list (0 : ")
        expect(stepper.status).to_contain_text("r = ")
        stepper.close()
        step_through(pupil, f"{source}y = {name}([4])").press("End")
        expect(stepper.spoken("y")).to_have_text("5")
        stepper.close()

    pupil.open("hanoi/deplace_1")
    step_through(pupil, "disque = a.depile()\nb.empile(disque)").press("End")
    expect(stepper.spoken("b")).to_have_text("Pile, en partant du sommet (40)")
    expect(stepper.dialog.get_by_role("region", name="Jeu")).to_be_visible()
    stepper.close()
    expect(pupil.button("Pas à pas")).to_be_focused()

    pupil.open("hanoi/deplace_n")
    pupil.check("def deplace_n(n, d, a, i):\n    if n:\n        deplace_n(n - 1, d, a, i)")
    pupil.button("Rejouer ce cas pas à pas").click()
    expect(stepper.dialog.get_by_role("region", name="Arbre des appels")).to_be_visible()
    expect(stepper.spoken("d")).to_contain_text("Pile a, en partant du sommet (40")
