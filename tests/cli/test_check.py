import json

import pytest

from recre.checker.api import job_for
from recre.checker.runner import ProcessRunner
from recre.isolation.protocol import Limits
from tests.submissions import question_of, solution

RIGHT = solution("hanoi/deplace_1", "hanoi/deplace_n")
WRONG = question_of("hanoi/deplace_n").mistakes()["first_call_swapped"]


def test_json_lists_every_question_and_missing_ones_do_not_fail(recre):
    done = recre("check", "-", "--json", stdin=RIGHT)
    document = json.loads(done.stdout)
    assert (done.returncode, document["format"]) == (0, 1)
    assert [row["status"] for row in document["questions"]] == ["passed", "missing", "passed"]
    contract = {"id", "score", "mistake", "verdicts", "message", "remarks", "line", "example"}
    assert contract <= document["questions"][0].keys()


def test_a_wrong_answer_is_shown_with_the_pegs(recre):
    done = recre("check", "-", "--question", "hanoi/deplace_n", stdin=WRONG)
    assert done.returncode == 1
    assert "the 2nd move puts disc 60 on disc 40" in done.stdout
    assert "[= 60 ==]" in done.stdout and "deplace_1" not in done.stdout


def test_new_writes_a_file_with_nothing_attempted_and_never_overwrites(recre, tmp_path):
    assert recre("new", "lights-out", cwd=tmp_path).returncode == 0
    path = tmp_path / "lights_out.py"
    assert recre("check", path).returncode == 1
    path.write_text("mon travail")
    assert recre("new", "lights-out", path).returncode == 2
    assert path.read_text() == "mon travail"


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        (["check", "absent.py"], "", "no file named `absent.py`"),
        (["check", "."], "", "is a folder"),
        (["check", "-"], "", "empty"),
        (["check", "-"], "print(1)", "defines nothing"),
        (["check", "-", "--question", "hanoi/deplace_9"], RIGHT, "no question named"),
        (["new", "sudoku"], "", "no activity named `sudoku`"),
        (["check", "--lang", "fr"], "", "il manque : file"),
    ],
)
def test_unusable_input_exits_with_2_and_names_its_cause(recre, arguments, stdin, cause):
    done = recre(*arguments, stdin=stdin)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


@pytest.mark.parametrize(
    ("options", "is_ever_shown"), [("", True), ("MAX='+'", False), ("MODE='no_reveal'", False)]
)
def test_the_text_shows_a_repair_only_when_asked(recre, tmp_path, options, is_ever_shown):
    (tmp_path / "index.md").write_text(f"{{{{ IDE('exo', {options}) }}}}")
    right = "def f(a, b):\n    total = a + b\n    return 2 * total\n"
    script = f"# --- PMT:corr --- #\n{right}# --- PMT:tests --- #\nassert f(3, 4) == 14\n"
    (tmp_path / "exo.py").write_text(script)

    def output(*flags):
        wrong = right.replace("+", "-")
        return recre("check", "-", "--exercises", tmp_path, *flags, stdin=wrong).stdout

    assert "a + b" not in output()
    assert ("+          total = a + b" in output("--repair")) == is_ever_shown
    assert json.loads(output("--json"))["questions"][0]["repair"] == {"code": right, "lines": [2]}


@pytest.mark.parametrize("fatal", ["__import__('os')._exit(1)", "n = 9; n ** n ** n ** n"])
def test_an_answer_that_ends_python_costs_only_its_own_question(fatal):
    source = f"def deplace_1(a, b):\n    {fatal}\n" + solution("hanoi/deplace_2")
    _, job = job_for(source, "hanoi", None, "en", None, repair=False)
    with ProcessRunner(Limits(seconds=1)) as runner:
        first, second, *_ = runner(job)
    assert (first.score, second.status) == (0, "passed")
    assert "`deplace_1`" in second.remarks[0]


def test_a_game_with_no_function_is_recognised_but_not_a_drawing(recre):
    drawing = "from davistk import *\ncree_fenetre(400, 400)\n"
    assert recre("check", "-", stdin=drawing).returncode == 2
    game = recre("check", "-", "--no-repair", stdin=drawing + "attend_clic_gauche()\n")
    assert "lights-out/partie" in game.stdout


def test_the_other_activities_of_a_lessons_download_are_named(recre, tmp_path):
    path = tmp_path / "lesson.py"
    path.write_text(
        "# ===== hanoi/deplace_1 =====\ndef deplace_1(a, b): ...\n# ===== max/exo =====\n"
    )
    assert "also answers: max." in recre("check", path).stderr
