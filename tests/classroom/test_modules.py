"""Grading follows an answer's imports through the student's other files."""

from recre.classroom.grading import grade

PACKAGE = {
    "tp/hanoi.py": "import jeu.coups as outil\ndef deplace_1(x, y):\n    outil.bouge(x, y)\n",
    "tp/jeu/__init__.py": "",
    "tp/jeu/coups.py": "from .base import prend\ndef bouge(x, y):\n    y.empile(prend(x))\n",
    "tp/jeu/base.py": "def prend(x):\n    return x.depile()\n",
}


def test_each_student_has_their_own_package(assignment, runner):
    wrong = PACKAGE | {"tp/jeu/base.py": "def prend(x):\n    return 1 / 0\n"}
    files = {
        f"{student}_{rank}_assignsubmission_file/{name}": text
        for rank, (student, own) in enumerate([("Deux", wrong), ("Un", PACKAGE)], 1)
        for name, text in own.items()
    }
    second, first = grade(assignment(files, activity="hanoi"), runner)
    assert ([result.score for result in first.results], first.ignored) == ([1, 0, 0], [])
    assert {program.name for program in first.programs} == set(PACKAGE)
    assert "`jeu/base.py`, line 2" in second.results[0].message
