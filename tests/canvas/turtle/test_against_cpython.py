"""Our turtle and CPython's, in a real Tk window, given the same seeded programs."""

import json
import random
import subprocess
import sys
from pathlib import Path

import pytest

from recre.canvas.testing import headless
from tests.canvas.desktop import eventually
from tests.canvas.likeness import differences

PICTURE = Path(__file__).parents[1] / "programs/turtle_gallery.py"
OBSERVER = """
import json, turtle
turtle.tracer(0)
seen = []
for program in json.load(open("programs.json")):
    turtle.mode(program[0])
    turtle.degrees()
    for command in program[1:]:
        exec(command, vars(turtle))
        seen.append([
            *turtle.pos(), turtle.distance(3, 4), *turtle.shapetransform(),
            turtle.heading(), turtle.towards(1234, 567),
            str((turtle.isdown(), turtle.color(), turtle.speed(), turtle.filling())),
        ])
json.dump(seen, open("seen.json", "w"))
"""


def random_program(seed):
    dice = random.Random(seed)

    def some():
        return dice.choice([0, 90, -45, dice.randint(-400, 400), dice.uniform(-800, 800)])

    commands = [
        *(
            lambda name=name: f"{name}({some()})"
            for name in ["fd", "bk", "lt", "rt", "seth", "setx", "sety"]
        ),
        *(
            lambda name=name: f"{name}()"
            for name in ["home", "pu", "pd", "reset", "begin_fill", "end_fill"]
        ),
        lambda: f"goto({some()}, {some()})",
        lambda: f"goto(pos().rotate({some()}) * 0.5 - Vec2D(1, 2))",
        lambda: f"circle({some()})",
        lambda: f"circle({some()}, {some()}, {dice.choice([None, 1, 5])})",
        lambda: f"fd({some()}); lt({some()}); undo()",
        lambda: f"speed({dice.choice([0.4, 1, 7.6, 11, repr('fast')])})",
        lambda: f"color('red', {dice.random(), dice.random(), 1})",
        lambda: f"shapesize({dice.randint(1, 4)}, 2); shearfactor(0.5); tilt({some()})",
    ]
    setting = [dice.choice(["standard", "logo"]), dice.choice(["", "degrees(400)", "shapesize(1)"])]
    return [*setting, *(dice.choice(commands)() for _ in range(30))]


def test_positions_and_headings(on_desktop, tmp_path, monkeypatch):
    programs = [random_program(seed) for seed in range(200)]
    # CPython's `reset` leaves the matrix as it was, until the next `shapesize`.
    programs = [[c.replace("reset()", "reset(); shapesize(1)") for c in p] for p in programs]
    programs = [[mode, "shapesize(1)", *rest] for mode, *rest in programs]
    monkeypatch.chdir(tmp_path)
    Path("programs.json").write_text(json.dumps(programs))
    assert on_desktop("-c", OBSERVER).ending() == (0, "", "")
    expected = json.loads(Path("seen.json").read_text())
    with headless():
        exec(OBSERVER, {})
    found = json.loads(Path("seen.json").read_text())

    commands = [(seed, c) for seed, program in enumerate(programs) for c in program[1:]]
    for command, ours, theirs in zip(commands, found, expected, strict=True):
        assert ours[:7] == pytest.approx(theirs[:7], abs=1e-6), command
        for one, other in zip(ours[7:9], theirs[7:9], strict=True):
            assert min(abs(abs(one - other) - turn) for turn in (0, 360, 400)) < 1e-6, command
        assert ours[9] == theirs[9], command


def test_the_picture_is_cpythons_and_so_is_that_of_our_window(on_desktop):
    with headless() as screen:
        exec(PICTURE.read_text(encoding="utf-8"), {})
    # Away from the frame that CPython draws, which also moves its centre by two pixels.
    picture = screen.picture
    inner = picture._replace(
        width=560, height=360, shapes=[shape.shifted(-20, -20) for shape in picture.shapes]
    )

    def shows(window, shift):
        box = (20 + shift, 20 + shift, 580 + shift, 380 + shift)
        return not differences(inner, window.screenshot((600, 400)).crop(box))

    theirs = on_desktop(PICTURE)
    assert eventually(lambda: shows(theirs, 2))
    theirs.process.kill()
    theirs.process.wait()

    ours = on_desktop("-m", "recre", "run", PICTURE)
    assert eventually(lambda: shows(ours, 0))
    ours.xdotool("mousemove", 50, 50, "click", 1)
    assert ours.ending() == (0, "", "")


def test_other_programs_keep_cpythons_turtle():
    program = """if True:
        from recre.canvas.testing import headless
        with headless():
            import turtle as ours
        import turtle as theirs
        print(theirs.Turtle.__module__, sorted(set(theirs.__all__) - set(ours.__all__)))
    """
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed == "turtle ['ScrolledCanvas', 'write_docstringdict']\n"


def test_our_window_stays_open_when_done_is_forgotten(on_desktop, tmp_path):
    (tmp_path / "dot.py").write_text(
        "import turtle\nturtle.title('davistk')\nturtle.dot(99, 'red')"
    )
    window = on_desktop("-m", "recre", "run", "dot.py")
    assert eventually(lambda: window.screenshot((800, 600)).getpixel((430, 300)) == (255, 0, 0))
    window.press_close_button()
    assert window.ending() == (0, "", "")
