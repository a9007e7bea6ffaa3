import shutil

import pytest

from recre.checker import check
from recre.exercises.catalogue import load_catalogue
from recre.text import Refusal

HEAD = 'title = "T"\n'
QUESTION = '[[questions]]\nname = "moyenne"\n'
RIGHT = "def moyenne(notes):\n    return sum(notes) / len(notes)\n"


def refusal(folder):
    with pytest.raises(Refusal) as raised:
        load_catalogue(folder)
    assert raised.value.message.text("fr") != str(raised.value)
    return str(raised.value)


def test_a_folder_that_offers_nothing_is_refused(tmp_path):
    assert "does not exist" in refusal(tmp_path / "absent")
    assert "holds no exercise" in refusal(tmp_path)
    (tmp_path / "exercises.zip").touch()
    assert "is a file" in refusal(tmp_path / "exercises.zip")


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("activity.toml", "title = \n", "line 1"),
        ("activity.toml", "title = « T »\n", "curly quote"),
        ("activity.toml", QUESTION, "`title` is missing"),
        ("activity.toml", HEAD + "questions = []", "at least one"),
        ("activity.toml", HEAD + '[questions]\nname = "moyenne"', "double brackets"),
        ("activity.toml", HEAD + QUESTION * 2, "two questions"),
        ("activity.toml", HEAD + QUESTION + 'defines = "moyenne"', "list of Python names"),
        ("activity.toml", HEAD + QUESTION + 'tries = "3"', "whole number"),
        ("activity.toml", HEAD + '[[questions]]\nname = "../x"', "a Python name"),
        ("activity.toml", 'id = "a/b"\n' + HEAD + QUESTION, "letters, digits"),
        ("activity.toml", 'id = "hanoi"\n' + HEAD + QUESTION, "taken by Récré"),
        ("activity.toml", "format = 2\n" + HEAD + QUESTION, "newer version"),
        ("checks.py", "\ndef check_moyenne(:\n", "line 2: `SyntaxError"),
        ("checks.py", "import absent_module\n", "absent_module"),
        ("checks.py", "raise SystemExit\n", "SystemExit"),
        ("checks.py", "import os", "does not define `check_moyenne`"),
        ("messages.toml", "[mistake]\nx = 3\n", "`mistake.x`"),
        ("preamble.py", "from import\n", "syntax error"),
        ("questions/moyenne/solution.py", None, "is missing"),
        ("questions/moyenne/solution.py", "def mean(x): return 0\n", "does not define `moyenne`"),
    ],
)
def test_a_fault_is_named_with_its_file(activity, file, text, cause):
    path = activity / file
    path.unlink() if text is None else path.write_text(text, encoding="utf-8")
    message = refusal(activity.parent)
    assert cause in message
    assert path.name in message


@pytest.mark.parametrize("file", ["activity.toml", "questions/moyenne/solution.py"])
def test_a_hidden_extension_is_pointed_out(activity, file):
    (activity / file).rename(activity / f"{file}.txt")
    assert "must be named exactly" in refusal(activity)


def test_a_clash_names_both_folders(activity):
    copy = shutil.copytree(activity, activity.with_name("copie"))
    heard = []
    load_catalogue(activity.parent, heard.append)
    message = heard[0].message.text("en")
    assert str(activity.resolve()) in message
    assert str(copy.resolve()) in message


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_files_work_however_they_were_saved(activity, encoding):
    for path in [path for path in activity.rglob("*") if path.is_file()]:
        comment = "# Vérifié\n" if path.suffix == ".py" else ""
        text = comment + path.read_text(encoding="utf-8").replace("return ", "return\xa0")
        path.write_text(text, encoding=encoding, newline="\r\n")
        path.with_name(f"._{path.name}").write_bytes(b"\0\5\x16\7")
    before = set(activity.rglob("*"))
    result, _ = check(RIGHT.replace("/", "//"), exercises=activity)
    assert result.mistake == "integer_division"
    assert "partie décimale" in result.message
    assert set(activity.rglob("*")) == before


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("return 1 / 0", "`checks.py` fails at line 3: `ZeroDivisionError"),
        ("return True", "must end with"),
        ("return Verdict('text')", "`checks.py` fails"),
        ("return compare(attempt, [])", "at least one case"),
        ("return compare(attempt, [[]])", "fails on `moyenne([])`"),
    ],
)
def test_a_check_that_fails_costs_only_its_own_question(activity, body, cause):
    (activity / "checks.py").write_text(
        f"from recre.checker import *\ndef check_moyenne(attempt):\n    {body}\n"
        "def check_au_dessus(attempt):\n    return passed()\n"
    )
    source = RIGHT + "def au_dessus(notes):\n    return []\n"
    first, second = check(source, exercises=activity, language="en")
    assert (first.mistake, first.counts_as_try) == ("faulty_exercise", False)
    assert cause in first.message
    assert second.status == "passed"
