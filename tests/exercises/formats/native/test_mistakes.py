import pytest

from recre.checker.judge import judge
from recre.checker.results import Job
from recre.exercises.catalogue import open_activity
from recre.exercises.formats.native.mistakes import mistake_messages
from recre.text import Refusal

LARGEST = "def moyenne(notes):\n    return max(notes)\n"
PROGRAMS = f"[programs]\nmoyenne = '''\n{LARGEST}'''\n"


def write(activity, name, text):
    (activity / "mistakes").mkdir(exist_ok=True)
    (activity / "mistakes" / f"{name}.toml").write_text(text, encoding="utf-8")


def test_one_file_gives_a_mistake_its_program_title_and_message(activity):
    write(activity, "best", 'title = "La {meilleure}"\nmessage = "Et les {autres} ?"\n' + PROGRAMS)
    answer = "def moyenne(notes):\n    return sorted(notes)[-1]\n"
    [result] = judge(Job(str(activity), answer, ["moyenne"], "en"))
    assert result.mistake == "best" and "Et les {autres} ?" in result.message
    assert open_activity(activity).mistake_title("best", "en") == "La {meilleure}"


def test_a_mistake_may_still_be_spread_over_three_files(activity):
    (activity / "questions/moyenne/mistakes").mkdir(exist_ok=True)
    (activity / "questions/moyenne/mistakes/best.py").write_text(LARGEST)
    (activity / "messages.toml").write_text('mistake.best = "And the others?"')
    (activity / "mistakes.toml").write_text('best.en = "The best mark"')
    [result] = judge(Job(str(activity), LARGEST, ["moyenne"], "en"))
    assert result.mistake == "best" and "And the others?" in result.message
    assert open_activity(activity).mistake_title("best", "fr") == "The best mark"


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("best", "message = 3\n", "`message` must be a text"),
        ("best", 'titre = "x"\n', "`titre` is unknown"),
        ("best", PROGRAMS + 'message = "x"\n', "go above `[programs]`"),
        ("best", PROGRAMS.replace("moyenne =", "mean ="), "`mean` is not a question"),
        ("best", 'programs = "x"\n', "must give a program"),
        ("best", "message = \n", "best.toml"),
        ("best-mark", PROGRAMS, "holds a dash"),
    ],
)
def test_a_malformed_file_is_refused_with_its_cause(activity, name, text, cause):
    write(activity, name, text)
    with pytest.raises(Refusal) as refusal:
        mistake_messages(open_activity(activity))
    assert cause in str(refusal.value)
