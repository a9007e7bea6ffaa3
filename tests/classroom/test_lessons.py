"""Several exercises, one grade."""

import csv
import json

import pytest

from recre.exercises import workfile
from recre.exercises.catalogue import find_activity, load_catalogue
from recre.exercises.lesson import lesson_of

RIGHT = {
    "double": "def double(n):\n    return 2 * n\n",
    "oppose": "def oppose(n):\n    return -n\n",
    "signe": "def signe(n):\n    return (n > 0) - (n < 0)\n",
    "libre": "def libre(n):\n    return n\n",
}
TESTS = {
    "double": "assert double(1) == 2\nassert double(4) == 8\n",
    "oppose": "assert oppose(1) == -1\nassert oppose(-4) == 4\n",
    "signe": "assert signe(3) == 1\nassert signe(0) == 0\nassert signe(-2) == -1\n",
    "libre": "",
}
NEVER_NEGATIVE = "def signe(n):\n    return 1 if n else 0\n"
WRONG_DOUBLE = "def double(n):\n    return 0\n\nassert double(1) == 2\n"


@pytest.fixture(scope="module")
def bank(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bank")
    for name, solution in RIGHT.items():
        (folder / name).mkdir()
        (folder / name / "index.md").write_text(f"# {name.title()}\n\n{{{{ IDE('exo') }}}}\n")
        sections = {"code": f"def {name}(n):\n    ...\n", "corr": solution, "tests": TESTS[name]}
        script = "".join(f"# --- PYODIDE:{key} --- #\n{text}" for key, text in sections.items())
        (folder / name / "exo.py").write_text(script)
    return folder


@pytest.fixture
def graded(recre, bank, tmp_path):
    def run(files, *options):
        for name, text in files.items():
            (tmp_path / "class" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "class" / name).write_text(text)
        common = ["--out", tmp_path / "out", "--exercises", bank, "--no-repair"]
        done = recre("grade", tmp_path / "class", *common, *options)
        assert done.returncode == 0, done.stderr
        return json.loads((tmp_path / "out/results.json").read_bytes())

    return run


def grades(results):
    return {student["name"]: student["grade"] for student in results["students"]}


def test_two_of_three_earn_two_thirds_however_they_are_handed_in(graded, bank, tmp_path):
    lesson = lesson_of(load_catalogue(bank), "double,oppose,signe")
    texts = {"double": WRONG_DOUBLE, "oppose": RIGHT["oppose"], "signe": RIGHT["signe"]}
    answers = {each.questions[0].id: texts[each.id] for each in lesson.activities}
    files = {f"Un/{name}.py": text for name, text in texts.items()} | {
        "seance-tp-1_Deux.py": workfile.lesson_download(lesson, answers, "fr"),
        "Trois.py": "\n".join(texts.values()),
        "Quatre/oppose.py": RIGHT["oppose"],
        "Quatre/signe.py": RIGHT["signe"],
    }
    (tmp_path / "tp.toml").write_text('exercises = ["double", "oppose", "signe"]')
    guessed = graded(files)
    assert grades(guessed) == dict.fromkeys(["Un", "Deux", "Trois", "Quatre"], 13.33)
    assert guessed["activity"] == "double,oppose,signe"
    assert any("graded together" in notice for notice in guessed["notices"])
    for options in (["--activity", guessed["activity"]], ["--lesson", tmp_path / "tp.toml"]):
        named = graded(files, *options)
        assert (named["students"], named["notices"]) == (guessed["students"], [])


def test_work_that_the_guess_leaves_out_is_named(graded):
    files = {f"{name}/double.py": WRONG_DOUBLE for name in ("Un", "Deux", "Trois")}
    results = graded(files | {"Un/signe.py": RIGHT["signe"]})
    assert results["activity"] == "double"
    assert any("signe (1)" in notice for notice in results["notices"])


def test_a_lesson_gives_order_weights_and_total_across_ours_and_theirs(graded, bank, tmp_path):
    (tmp_path / "tp.toml").write_text(
        'title = "TP 1"\nout_of = 10\n[[exercises]]\nid = "signe"\nweight = 2\n'
        '[[exercises]]\nid = "hanoi"\nweights = { deplace_n = 0 }\n'
        '[[exercises]]\nid = "lights-out"\nweight = 0\nweights = { init_plateau = 4 }\n'
    )
    lesson = lesson_of(load_catalogue(bank), "signe,hanoi,lights-out")
    answers = {q.id: q.solution("fr") for q in lesson.questions if q.name != "deplace_2"}
    files = {"Un.py": workfile.lesson_download(lesson, answers, "en")}
    results = graded(files, "--lesson", tmp_path / "tp.toml")
    assert (results["title"], grades(results)) == ("TP 1", {"Un": 8.75})
    with (tmp_path / "out/notes.csv").open(encoding="utf-8-sig") as table:
        header, row = csv.reader(table, delimiter=";")
    assert header[3:6] == ["exo /2,5", "deplace_1 /1,25", "deplace_2 /1,25"]
    assert row[2:6] == ["8,75", "2,5", "1,25", "0"]
    amended = graded(files, "--lesson", tmp_path / "tp.toml", "--weights=hanoi=0", "--out-of=20")
    assert grades(amended) == {"Un": 20}


def test_partial_credit_is_the_share_of_tests_passed(graded, tmp_path):
    files = {
        "Un.py": NEVER_NEGATIVE,
        "Deux.py": RIGHT["signe"] + "1 / 0\n",
        "Trois.py": "def signe(:",
    }
    assert grades(graded(files)) == {"Un": 0, "Deux": 0, "Trois": 0}
    assert grades(graded(files, "--partial")) == {"Un": 13.33, "Deux": 13.33, "Trois": 0}
    assert "2 of 3 tests passed" in (tmp_path / "out/feedback/Un.html").read_text()


def test_an_exercise_with_no_test_earns_nothing_and_is_flagged(graded):
    files = {"Un/double.py": RIGHT["double"], "Un/libre.py": "def libre(n):\n    return 42\n"}
    [student] = graded(files, "--activity", "double,libre", "--partial")["students"]
    assert [question["score"] for question in student["questions"]] == [1, 0]
    assert student["grade"] is None
    assert "has no test" in student["problem"]
    blank = graded({"Un/double.py": RIGHT["double"]}, "--activity", "double,libre")
    assert any("libre/exo" in notice for notice in blank["notices"])
    assert grades(graded(files, "--activity=double,libre", "--weights=libre=0")) == {"Un": 20}


def test_proofs_are_judged_at_the_level_that_the_teacher_sets(graded, tmp_path):
    proofs = find_activity(load_catalogue(), "hanoi-proof")
    answers = {question.id: question.solution("fr") for question in proofs.questions}
    files = {"Un.py": workfile.download(proofs, answers, "fr")}
    (tmp_path / "tp.toml").write_text('proof_level = "calculate"\nexercises = ["hanoi-proof"]')
    harder = graded(files, "--proof-level=calculate")
    assert grades(graded(files, "--proof-level=order")) == {"Un": 20}
    assert grades(harder)["Un"] < 20
    assert graded(files, "--lesson", tmp_path / "tp.toml")["students"] == harder["students"]
