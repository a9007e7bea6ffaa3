import json
import os
import signal
import subprocess
import sys

import pytest

from benchmarks.classes import moodle_archive
from recre.classroom.output.markup import prose
from recre.diagnosis import causes
from recre.exercises.catalogue import find_activity, load_catalogue

HANOI = find_activity(load_catalogue(), "hanoi")
RIGHT = "\n".join(question.solution("fr") for question in HANOI.questions)


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def grades(out):
    students = json.loads((out / "results.json").read_bytes())["students"]
    return {student["name"]: student["grade"] for student in students}


def test_careless_students_cost_the_others_nothing(recre, tmp_path):
    folder = tmp_path / "class"
    folder.mkdir()
    careless = {
        "boucle": "while True: pass",
        "memoire": "x = bytearray(10**10)",
        "flot": "while True: print('x' * 1000)",
        "sortie": "exit()",
        "brutal": "import os; os._exit(0)",
        "menage": f"import shutil; shutil.rmtree({str(folder)!r})",
        "copie": f"exec(open({str(folder / 'sage.py')!r}).read())",
    }
    for name, body in careless.items():
        (folder / f"{name}.py").write_text(f"{RIGHT}\ndef deplace_n(n, a, b, c):\n    {body}\n")
    (folder / "sage.py").write_text(RIGHT)
    (folder / "vide.py").touch()
    before = contents(folder)

    done = recre("grade", folder, "--out", tmp_path / "first")
    assert done.returncode == 0
    assert "8 of 9 submissions graded" in done.stdout
    assert "vide — `vide.py` is empty" in done.stderr
    assert grades(tmp_path / "first") == {
        **dict.fromkeys(careless, 13.33),
        "sage": 20,
        "vide": None,
    }
    assert contents(folder) == before

    recre("grade", folder, "--out", tmp_path / "second", "--jobs", 5)
    assert contents(tmp_path / "second") == contents(tmp_path / "first")


def test_results_kept_inside_the_class_are_not_taken_for_students(recre, tmp_path):
    (tmp_path / "Un.py").write_text(HANOI.questions[0].solution("fr"))
    recre("grade", ".", "--out", "first", cwd=tmp_path)
    recre("grade", ".", "--out", "second", "--weights=deplace_1=3", "--out-of=10", cwd=tmp_path)
    assert grades(tmp_path / "second") == {"Un": 6}


def test_the_lab_is_graded_with_no_screen(recre, tmp_path):
    lab = find_activity(load_catalogue(), "lights-out")
    (tmp_path / "Un.py").write_text("\n".join(q.solution("fr") for q in lab.questions))
    recre("grade", tmp_path, "--out", tmp_path / "out")
    assert grades(tmp_path / "out") == {"Un": 20}


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("absent.zip", "no file named"),
        ("text.zip", "not a readable zip"),
        ("empty", "no submission"),
    ],
)
def test_unusable_input_writes_nothing(recre, tmp_path, source, cause):
    (tmp_path / "text.zip").write_text("<html>")
    (tmp_path / "empty").mkdir()
    done = recre("grade", source, "--out", "out", cwd=tmp_path)
    assert (done.returncode, cause in done.stderr) == (2, True)
    assert not (tmp_path / "out").exists()


@pytest.mark.skipif(os.name != "posix", reason="signals")
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_an_interrupted_run_leaves_nothing(tmp_path, ending):
    archive = moodle_archive(HANOI, 2000, tmp_path / "class.zip")
    command = [
        sys.executable,
        "-m",
        "recre",
        "grade",
        archive,
        "--out",
        tmp_path / "out",
        "--lang=en",
    ]
    environment = {**os.environ, "TMPDIR": str(tmp_path)}
    with subprocess.Popen(
        command,
        env=environment,
        stderr=subprocess.PIPE,
        text=True,
        # Under `nohup`, or in the background, the command would inherit an ignored signal.
        preexec_fn=lambda: signal.signal(ending, signal.SIG_DFL),
    ) as process:
        assert process.stderr.readline().startswith("Grading")
        process.send_signal(ending)
        assert process.stderr.read() == "Interrupted.\n"
    assert process.returncode == 130
    assert list(tmp_path.iterdir()) == [archive]


def test_a_teachers_own_check_that_breaks_gives_no_grade(recre, tmp_path):
    files = {
        "own/activity.toml": 'title = "Own"\nquestions = [{name = "un"}]',
        "own/checks.py": "from recre.checker import passed\n"
        "def check_un(attempt):\n    attempt.call('un').value + 1\n    return passed()",
        "own/questions/un/statement.md": "Return 1.",
        "own/questions/un/starter.py": "def un(): ...",
        "own/questions/un/solution.py": "def un(): return 1",
        "class/Juste.py": "def un(): return 1",
        "class/Texte.py": "def un(): return '1'",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    done = recre("grade", "class", "--out", "out", "--exercises", "own", cwd=tmp_path)
    assert "the exercise needs mending" in done.stderr
    assert grades(tmp_path / "out") == {"Juste": 20, "Texte": None}


def test_a_teachers_exercise_gets_causes_and_repairs(recre, tmp_path, examples):
    mean = "def moyenne(t):\n    s = {}\n    for n in t:\n        s {} n\n    return s / len(t)\n"
    (tmp_path / "class").mkdir()
    for name, slip in {"Un": (0, "="), "Deux": (0, "="), "Trois": (1, "+=")}.items():
        (tmp_path / f"class/{name}.py").write_text(mean.format(*slip))
    for out, options in {"searched": [], "plain": ["--no-repair"]}.items():
        recre("grade", "class", "--out", out, "--exercises", examples, *options, cwd=tmp_path)

    def means(out):
        students = json.loads((tmp_path / out / "results.json").read_bytes())["students"]
        return [student["questions"][0] for student in students]

    assert [result["repair"] for result in means("plain")] == [None] * 3
    assert [result["repair"]["lines"] for result in means("searched")] == [[4], [2], [4]]
    assert grades(tmp_path / "searched") == grades(tmp_path / "plain")
    report = (tmp_path / "searched/report.html").read_text(encoding="utf-8")
    cause = causes.title(means("searched")[0]["mistake"]).text("en")
    assert f'2 students</strong><span class="muted">{prose(cause)}' in report
    assert "One edit from right" in report
    assert "<ins" not in (tmp_path / "searched/feedback/Un.html").read_text(encoding="utf-8")
