"""A turtle's drawing is checked against the solution's, by a teacher's check or by asserts."""

import pytest

from recre.checker import check

SQUARE = """from turtle import *
def carre(cote):
    for _ in range(4):
        forward(cote)
        left(90)
"""
OTHER_WAY = """import turtle
t = turtle.Turtle()
t.speed(0)
def carre(cote):
    for corner in [(0, cote), (cote, cote), (cote, 0), (0, 0)]:
        t.goto(corner)
carre(7)
t.forward(30)
turtle.exitonclick()
"""
NATIVE = {
    "activity.toml": 'format = 1\nid = "tortue"\ntitle = "Tortue"\n'
    '[[questions]]\nname = "carre"\ntitle = "Carré"',
    "checks.py": "from recre.checker import compare_drawings\n"
    "def check_carre(attempt): return compare_drawings(attempt, [50, 120])",
    "questions/carre/solution.py": SQUARE,
    "questions/carre/starter.py": "def carre(cote):\n    ...",
    "questions/carre/statement.fr.md": "Dessinez un carré.",
}
ASSERTS = {
    "exo.py": f"""# --- PYODIDE:code --- #
def carre(cote):
    ...
# --- PYODIDE:corr --- #
{SQUARE}
# --- PYODIDE:secrets --- #
import turtle
from recre.canvas.testing import drawing
def modele(cote):
    turtle.teleport(cote, 0)
    turtle.left(45)
    turtle.circle(cote / 2 ** 0.5, steps=4)
assert drawing(carre, 50) == drawing(modele, 50)
""",
    "index.md": "# Carré\n\n{{ IDE('exo') }}",
}


@pytest.fixture
def judge(tmp_path):
    def judge(files, answer):
        for name, text in files.items():
            (path := tmp_path / "tortue" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        return check(answer, activity="tortue", exercises=tmp_path, language="en")[0]

    return judge


@pytest.mark.parametrize("files", [NATIVE, ASSERTS], ids=["check", "asserts"])
def test_any_way_of_drawing_it_passes_and_another_drawing_fails(judge, files):
    result = judge(files, OTHER_WAY)
    assert result.status == "passed", result.message
    assert judge(files, SQUARE.replace("left", "right")).status == "failed"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("range(4)", "range(3)", "The expected drawing goes through the point `(0, 47)`"),
        ("forward(cote)", "forward(50)", "`carre(120)`"),
        ("for _", "color('red')\n    for _", "`#ff0000` instead of `#000000`"),
        ("for _", "penup()\n    for _", "Nothing is drawn"),
        ("for _ in range(4)", "while True", "Line 3"),
    ],
)
def test_the_difference_is_named(judge, old, new, words):
    assert words in judge(NATIVE, SQUARE.replace(old, new)).message


def test_a_whole_program_is_compared_too(judge):
    files = NATIVE | {
        "activity.toml": NATIVE["activity.toml"] + "\ndefines = []",
        "checks.py": NATIVE["checks.py"].replace(", [50, 120]", ""),
        "questions/carre/solution.py": SQUARE + "carre(80)",
    }
    result = judge(files, SQUARE + "speed(0)\ncarre(80)\ndone()")
    assert result.status == "passed", result.message
    assert judge(files, SQUARE + "carre(70)").status == "failed"
