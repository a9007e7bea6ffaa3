"""An answer finds its exercise's files and its own modules, and nothing else."""

import json
import subprocess
import sys

import pytest

from recre.checker.judge import judge
from recre.checker.results import Job
from recre.checker.runner import ProcessRunner
from recre.exercises.catalogue import find_activity, load_catalogue, open_activity

DOUBLE = "def double(n):\n    return 2 * n\n\nassert double(2) == 4\nassert double(5) == 10\n"
TOTAL = """def total():
    with open("notes.csv", encoding="utf-8") as fichier:
        return sum(int(ligne) for ligne in fichier)

assert total() == 27
"""
DATACLASS = "import dataclasses\n@dataclasses.dataclass\nclass Point:\n    x: int\n"
ADD = "def somme(a, b):\n    return a + b\n"


def confined(folder, source, private=(), **options):
    activity = open_activity(folder)
    with ProcessRunner(private=private) as runner:
        return runner(Job(activity.address, source, [activity.questions[-1].id], "en", **options))[
            0
        ]


def built_in(name, source, modules):
    activity = find_activity(load_catalogue(), name)
    ids = [question.id for question in activity.questions]
    return list(judge(Job(activity.address, source, ids, "en", modules=modules)))


def solutions(name):
    return [question.solution("fr") for question in find_activity(load_catalogue(), name).questions]


@pytest.mark.parametrize(
    ("header", "modules"),
    [
        ("import outils\nsomme = outils.somme", {"outils.py": ADD}),
        ("import math, outils as o\nsomme = o.somme", {"outils.py": ADD}),
        ("from outils import (\n    somme as somme,\n)", {"outils.py": ADD}),
        ("from outils import *", {"outils.py": "from base import somme", "base.py": ADD}),
        ("from jeu.calcul import somme", {"jeu/calcul.py": ADD}),
        ("from jeu import somme", {"jeu/__init__.py": "from .a import *", "jeu/a.py": ADD}),
        ("from queue import somme", {"queue.py": ADD}),
        ("from sched import somme", {"sched.py": DATACLASS + ADD}),
        ("import importlib\nsomme = importlib.import_module('x').somme", {"x.py": ADD}),
    ],
)
def test_a_module_is_found_however_it_is_imported(two_files, tmp_path, header, modules):
    folder, home = two_files(DOUBLE), tmp_path / "home"
    files = {"rendu.py": f"{header}\ndef double(n):\n    return somme(n, n)\n", **modules}
    for name, text in {**files, "autre.py": "raise SystemExit"}.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_bytes(f"# é\r\n{text}".encode("cp1252"))
    command = ["check", home / "rendu.py", "--json", "--exercises", folder]
    printed = subprocess.run([sys.executable, "-m", "recre", *command], capture_output=True)
    assert [q["status"] for q in json.loads(printed.stdout)["questions"]] == ["passed"]


def test_an_error_in_a_module_names_it_and_marks_no_line_of_the_answer(two_files, result_of):
    source = "import outils\ndef double(n):\n    return outils.somme(n, n)\n"
    modules = {"outils.py": "\n\n\n" + ADD.replace("a + b", "a / 0")}
    result = result_of(two_files(DOUBLE), source, modules=modules)
    assert "`outils.py`, line 5" in result.message
    assert (result.status, result.line) == ("error", None)
    assert "outils" not in sys.modules


def test_a_module_has_the_same_budget_and_the_same_rules(two_files, result_of):
    source = "from outils import double"
    endless = {"outils.py": "def double(n):\n    while True: pass"}
    assert result_of(two_files(DOUBLE), source, modules=endless).status == "timeout"
    strict = two_files(DOUBLE, activity_toml='forbid = ["sum"]')
    result = result_of(strict, source, modules={"outils.py": "def double(n): return sum([n, n])"})
    assert (result.score, result.mistake) == (0, "forbidden")


@pytest.mark.parametrize("activity", ["hanoi", "lights-out"])
def test_a_modules_own_tests_and_game_are_not_run(activity):
    preamble = find_activity(load_catalogue(), activity).preamble("fr")
    questions = find_activity(load_catalogue(), activity).questions
    functions = [q.solution("fr") for q in questions if q.defines]
    program = [q.solution("fr") for q in questions if not q.defines]
    module = "\n".join([preamble, *functions, "assert False\nwhile True:\n    n = input()\n"])
    results = built_in(
        activity, "\n".join(["from outils import *", *program]), {"outils.py": module}
    )
    assert {result.status for result in results} == {"passed"}


def test_a_wrong_function_in_a_module_costs_only_its_own_question():
    _, *others = solutions("hanoi")
    modules = {"outils.py": "def deplace_1(depart, arrivee):\n    depart.depile()\n"}
    results = built_in("hanoi", "\n".join(["from outils import *", *others]), modules)
    assert [result.score for result in results] == [0, 1, 1]


def test_the_exercises_data_and_modules_are_there_and_stay_whole(two_files):
    solution = "from lecture import NOM\n" + TOTAL.replace('"notes.csv"', "NOM")
    folder = two_files(
        solution, notes_csv="12\n15\n", lecture_py="NOM = 'notes.csv'", corrige_py=""
    )
    assert set(open_activity(folder).questions[0].files) == {"notes.csv", "lecture.py"}
    assert confined(folder, solution, modules={"lecture.py": "NOM = 0"}).status == "passed"
    # Its second try, with more steps, must not see what its first one wrote.
    careless = "open('notes.csv', 'a').write('1\\n')\nfor i in range(600_000): pass\n"
    assert confined(folder, careless + TOTAL.replace("fichier)\n", "fichier) - 1\n")).score == 1
    assert (folder / "notes.csv").read_text() == "12\n15\n"


def test_many_data_files_are_not_counted_against_the_student(two_files):
    folder = two_files(DOUBLE, **{f"n{rank}_txt": "" for rank in range(120)})
    source = "open('n119.txt').read()\nopen('brouillon', 'w').close()\n" + DOUBLE
    assert confined(folder, source).status == "passed"


def test_a_file_past_the_limit_is_the_exercises_fault_only_if_it_is_needed(two_files, result_of):
    large = "1\n" * 2_500_001
    assert result_of(two_files(DOUBLE, notes_csv=large), DOUBLE).status == "passed"
    result = result_of(two_files(TOTAL, notes_csv=large), TOTAL)
    assert result.mistake == "faulty_exercise"
    assert "5 MB" in result.message


def test_an_answer_that_imports_is_repaired_in_its_own_text(two_files, result_of):
    source = "from outils import *\ndef double(n):\n    return somme(n, n) + 1\n"
    result = result_of(two_files(DOUBLE), source, modules={"outils.py": ADD}, repair=True)
    assert result.repair["lines"] == [3]
    assert result.repair["code"].startswith("from outils import *\n")


def test_a_built_in_answer_that_imports_is_repaired_too():
    first, second, _ = solutions("hanoi")
    activity = find_activity(load_catalogue(), "hanoi")
    source = "from outils import *\n" + second.replace("(depart, arrivee)", "(arrivee, depart)")
    options = {"modules": {"outils.py": first}, "repair": True}
    [result] = judge(Job(activity.address, source, ["hanoi/deplace_2"], "en", **options))
    assert result.repair["code"].strip() == f"from outils import *\n{second}".strip()


def test_a_worksheet_beside_the_exercise_is_withheld(two_files):
    folder = two_files(TOTAL, notes_csv="12\n15\n")
    result = confined(folder, TOTAL, private=[folder / "notes.csv"])
    assert "`notes.csv` cannot be found" in result.message


def test_the_libraries_of_a_pmt_site_are_importable(tmp_path):
    script = (
        "# --- PYODIDE:code --- #\n\n# --- PYODIDE:corr --- #\n{}\n# --- PYODIDE:tests --- #\n{}"
    )
    code, tests = "from outils.base import N\ndef f():\n    return N", "assert f() == 3"
    files = {
        "mkdocs.yml": "plugins:\n  - pyodide_macros:\n      build:\n        python_libs:\n"
        "          - outils\n",
        "outils/__init__.py": "",
        "outils/base.py": "N = 3",
        "docs/exo/index.md": "# Exo\n\n{{ IDE('exo') }}\n",
        "docs/exo/exo.py": script.format(code, tests),
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    [activity] = [a for a in load_catalogue(tmp_path / "docs") if not a.is_built_in]
    with ProcessRunner() as runner:
        [result] = runner(Job(activity.address, code, [activity.questions[0].id], "en"))
    assert result.status == "passed"
