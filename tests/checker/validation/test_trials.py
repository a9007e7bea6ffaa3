import json
import re

import pytest

from recre.site.content import GUIDES
from recre.text import LANGUAGES


def problems(run):
    trials = json.loads(run.stdout)["trials"]
    return {(t["id"], t["kind"], t["name"]): t["problem"] for t in trials if t["problem"]}


def test_the_examples_are_valid(recre, examples):
    run = recre("validate", examples)
    assert run.returncode == 0
    assert "notes/moyenne  solution accepted, starter refused, 2 mistakes recognised" in run.stdout
    assert "plus-petit/exo" in run.stdout


def test_each_kind_of_problem_is_reported(recre, activity):
    (activity / "checks.py").write_text(
        "from recre.checker import failed, passed\n"
        "def check_moyenne(attempt): return failed('Non.', mistake='integer_division')\n"
        "def check_au_dessus(attempt): return passed()\n"
    )
    broken = activity.with_name("broken")
    broken.mkdir()
    (broken / "activity.toml").write_text("title = 3")
    run = recre("validate", activity.parent, "--json")
    assert run.returncode == 1
    assert problems(run).keys() == {
        ("broken", "activity", ""),
        ("notes/moyenne", "solution", ""),
        ("notes/moyenne", "mistake", "returns_in_loop"),
        ("notes/au_dessus", "starter", "return None"),
        ("notes/au_dessus", "mistake", "not_strict"),
    }
    assert "5 problems to fix" in recre("validate", activity.parent).stdout


def test_a_mistake_needs_its_message(recre, activity):
    mistakes = activity / "questions/au_dessus/mistakes"
    (mistakes / "not_strict.py").rename(mistakes / "not_strict-2.py")
    (mistakes / "nothing.py").write_text("def au_dessus(notes):\n    return []\n")
    [problem] = problems(recre("validate", activity, "--json")).values()
    assert "`mistakes/nothing.toml`" in problem


def test_a_missing_folder_is_unusable_input(recre, tmp_path):
    run = recre("validate", tmp_path / "absent")
    assert (run.returncode, run.stdout) == (2, "")


def test_an_activity_goes_from_new_to_grade(recre, examples, tmp_path):
    (tmp_path / "class").mkdir()
    file = tmp_path / "class" / "Eleve_Un.py"
    recre("new", "notes", file, "--exercises", examples)
    text = file.read_text(encoding="utf-8").replace("...", "return sum(notes) / len(notes)", 1)
    file.write_text(text, encoding="utf-8")
    assert recre("check", file, "--exercises", examples).returncode == 0
    recre("grade", file.parent, "--out", tmp_path / "out", "--exercises", examples)
    [student] = json.loads((tmp_path / "out/results.json").read_bytes())["students"]
    assert student["grade"] == 10


@pytest.mark.parametrize("language", LANGUAGES)
def test_following_the_guide_gives_a_valid_activity(recre, tmp_path, language):
    """Each file is the code block that follows its name."""
    guide = (GUIDES / f"teacher-exercises.{language}.md").read_text(encoding="utf-8")
    paragraph = r"\n\n[^`\n]*`([\w/]+\.\w+)`(?:[^\n]|\n(?!\n))*"
    folder = tmp_path / "moyenne"
    for name, text in re.findall(rf"(?s){paragraph}\n\n```\w+\n(.*?)```", guide):
        path = (tmp_path if name.startswith(("exercises/", "exercices/")) else folder) / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    run = recre("validate", tmp_path)
    assert run.returncode == 0
    assert "1 mistake recognised" in run.stdout


def test_pmt_scripts_in_other_states(recre, tmp_path):
    files = {
        "old.py": "x = ...",
        "old_corr.py": "x = 1",
        "old_test.py": "assert\xa0x == 1",
        "empty.py": "",
        "unsolved.py": "# --- PMT:secrets --- #\nassert False",
        "given.py": "# --- PMT:code --- #\nx = 1\n# --- PMT:tests --- #\nassert x",
        "index.md": "{{ IDE('old') }}{{ IDE('empty') }}{{ IDE('unsolved') }}{{ IDE('given') }}",
    }
    (tmp_path / "t").mkdir()
    for name, text in files.items():
        (tmp_path / "t" / name).write_text(text, encoding="utf-8")
    assert problems(recre("validate", tmp_path, "--json")).keys() == {
        ("t/empty", "starter", ""),
        ("t/unsolved", "solution", ""),
        ("t/given", "starter", ""),
    }


def test_an_exercise_with_no_test_is_flagged(recre, two_files):
    run = recre("validate", two_files("def f(x):\n    return x\n"), "--json")
    assert (run.returncode, [*problems(run)]) == (1, [("exo0/exo0", "tests", "")])


@pytest.mark.parametrize(
    "solution",
    [
        "def f(t):\n    return [x for x in t if x > 5]\nassert f([2, 9]) == [9]\n",
        "def f(n):\n    return abs(n)\nassert f(3) == 3\n",
        "def f(t):\n    for i in range(len(t)):\n        t[i] = 0\n"
        "# Tests\nt = [4, 0]\nf(t)\nassert t == [0, 0]\n",
        "class C:\n    n = 0\n    def add(self, k):\n        self.n += k\n"
        "# Tests\nc = C()\nc.add(4)\nassert c.n == 4\n",
    ],
)
def test_weak_tests_get_advice_that_is_true(recre, two_files, solution):
    run = recre("validate", two_files(solution), "--json")
    [advice] = json.loads(run.stdout)["advice"]
    assert run.returncode == 0
    own_tests = solution[re.search("# Tests|assert", solution).start() :]
    exec(advice["program"] + own_tests, {})
    exec(solution + advice["test"], {})
    with pytest.raises((AssertionError, IndexError)):
        exec(advice["program"] + advice["test"], {})
