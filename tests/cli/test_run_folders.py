"""`recre run` on programs of several files."""

import json

import pytest

from tests.canvas.desktop import display, on_desktop

__all__ = ["display", "on_desktop"]

TK_COPY = """
import tkinter as tk
__all__ = ["cree_fenetre", "rectangle", "carre", "TAILLE", "titre"]
__canevas = None
TAILLE = 20
def cree_fenetre(largeur, hauteur, frequence=100):
    global __canevas
    __canevas = tk.Tk()
def rectangle(ax, ay, bx, by, couleur="black"):
    print("theirs")
"""
ADDITIONS = """
def carre(x, y):
    rectangle(x, y, x + TAILLE, y + TAILLE)
def titre(nom):
    __canevas.title(nom)
"""


@pytest.fixture
def run(recre, tmp_path):
    """Writes the files, runs the first, and gives the JSON and the notes."""

    def run(files, *options):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")
        ended = recre("run", tmp_path / next(iter(files)), "--json", "--lang", "en", *options)
        return json.loads(ended.stdout), ended.stderr

    return run


@pytest.mark.parametrize(
    ("module", "words"),
    [
        ("n = 3\nprint([1][n])", "`[1][n]`"),
        ("n = 3\nif n\n    pass", "colon"),
        ("n = 3\nwhile n: pass", "still computing"),
    ],
)
def test_an_error_in_a_second_file_is_given_there(run, module, words):
    report, _ = run({"main.py": "import jeu.vue", "jeu/vue.py": module}, "--timeout", "1.5")
    assert (report["file"], report["line"]) == ("jeu/vue.py", 2)
    assert report["error"].startswith("`jeu/vue.py`, line 2: ")
    assert words in report["error"]


@pytest.mark.parametrize(
    "files",
    [
        {"random.py": "import random\nrandom.randint(1, 6)"},
        {"main.py": "from random import randint", "random.py": ""},
        {"main.py": "import json\njson.loads('1')", "json.py": ""},
    ],
)
def test_a_file_that_hides_a_module_is_named(run, files):
    report, _ = run(files)
    assert f"Your file `{[*files][-1]}` has the name of Python's module" in report["error"]


def test_a_script_named_turtle_still_draws(run):
    report, _ = run({"turtle.py": "import turtle\nturtle.forward(50)\nturtle.done()"})
    assert report["frames"][-1][0]["points"] == [400, 300, 450, 300]


def test_a_copy_that_does_without_tk_is_used(run):
    report, notes = run({"main.py": "from fltk import *\nown()", "fltk.py": "def own(): print(1)"})
    assert (report["stdout"], notes) == ("1\n", "")


def test_with_no_screen_a_tk_copy_is_set_aside_but_lends_its_additions(run):
    program = "couleur = 5\nfrom lib.fltk import *\ncree_fenetre(9, 9)\ncarre(couleur, 0)"
    report, notes = run({"main.py": program, "lib/fltk.py": TK_COPY + ADDITIONS})
    assert report["frames"][-1][0]["points"] == [5, 0, 25, 20]
    assert "`fltk.py` was set aside" in notes
    assert "kept: `TAILLE`, `carre`" in notes
    assert "as in your file: `titre`" in notes


def test_ours_takes_the_copys_parameters_and_tks_anchors(run):
    copy = "from tkinter import *\ndef cree_fenetre(nom, largeur, hauteur=30): Tk()"
    program = "from upemtk import *\ncree_fenetre('a', 9)\ntexte(0, 0, 'a', 'red', SE)"
    report, notes = run({"main.py": program, "upemtk.py": copy})
    assert report["frames"][-1][0]["anchor"] == "se"
    assert "as in your file: `cree_fenetre`" in notes


@pytest.mark.parametrize("is_edited", [True, False])
def test_in_a_window_a_tk_copy_is_used_if_it_is_edited(on_desktop, tmp_path, is_edited):
    copy = TK_COPY + ADDITIONS if is_edited else TK_COPY.replace("TAILLE = 20", "")
    (tmp_path / "fltk.py").write_text(copy)
    (tmp_path / "main.py").write_text(
        "import fltk\nfltk.cree_fenetre(9, 9)\nfltk.rectangle(0,0,1,1)"
    )
    status, printed, notes = on_desktop("-m", "recre", "run", "main.py").ending()
    assert (status, printed == "theirs\n", "set aside" in notes) == (0, is_edited, not is_edited)
