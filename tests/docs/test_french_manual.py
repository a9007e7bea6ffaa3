"""The manual's examples work as they are printed, and it leaves no key of the format out."""

import json
import re
from pathlib import Path

import pytest

from recre.exercises import lesson_file
from recre.exercises.formats.native import manifest

ROOT = Path(__file__).parents[2]
SOURCES = ROOT / "src/recre"
FRENCH = ["fr/format.md"]
ENGLISH = ["exercises.md", "proofs.md", "lessons.md"]

NAMED_FILE = re.compile(r"^\*\*`([^`]+)`\*\*\n\n```\w+\n(.*?)^```", re.MULTILINE | re.DOTALL)
READERS = [
    *SOURCES.glob("exercises/formats/native/*.py"),
    SOURCES / "reasoning/sheet.py",
    SOURCES / "reasoning/induction.py",
]
READ_FROM_TABLE = r'\b(?:manifest|table|row|step|one)(?:\.get\(|\.pop\(|\[|, )"(\w+)"'
READ_FROM_QUESTION = r'\bquestion\.settings(?:\.get\(|\[)"(\w+)"'


def manual(pages):
    return "\n".join((ROOT / "docs" / page).read_text(encoding="utf-8") for page in pages)


def found_in(paths, pattern):
    return {key for path in paths for key in re.findall(pattern, path.read_text(encoding="utf-8"))}


@pytest.fixture
def copied(tmp_path):
    for name, text in NAMED_FILE.findall(manual(FRENCH)):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path


def test_the_examples_validate_with_no_warning(recre, copied):
    report = json.loads(recre("validate", copied / "exercices", "--json").stdout)
    assert (report["valid"], report["warnings"]) == (True, [])
    assert [advice for advice in report["advice"] if advice["is_fair"]] == []
    assert {trial["id"] for trial in report["trials"] if trial["kind"] == "solution"} == {
        "moyenne/moyenne",
        "diviseurs/divise",
        "diviseurs/diviseur",
        "recurrences/suite",
        "recurrences/carres",
        "parite/parite",
    }


def test_the_example_lesson_grades_the_example_mistake(recre, copied):
    answer = "def moyenne(notes):\n    return int(sum(notes) / len(notes))\n"
    (copied / "Un.py").write_text(answer, encoding="utf-8")
    options = ["--exercises", "exercices", "--lesson", "seance.toml", "--no-repair"]
    recre("grade", "Un.py", "--out", "out", *options, cwd=copied)
    [student] = json.loads((copied / "out/results.json").read_bytes())["students"]
    assert student["questions"][-1]["mistake"] == "division_entiere"
    # Two tests of three, at a weight of 0.5 in 3.5, out of 10.
    assert student["grade"] == 0.95


@pytest.mark.parametrize("pages", [FRENCH, ENGLISH], ids=["fr", "en"])
def test_every_key_that_is_read_is_documented(pages):
    keys = {
        *manifest._ACTIVITY_KEYS,
        *manifest._QUESTION_KEYS,
        *lesson_file._KEYS,
        *lesson_file._EXERCISE_KEYS,
        *found_in(READERS, READ_FROM_TABLE),
        *found_in(SOURCES.rglob("*.py"), READ_FROM_QUESTION),
    }
    assert keys >= {"admits", "first", "programs", "withhold"}, "the search no longer finds keys"
    prose = re.sub(r"```.*?```", "", manual(pages), flags=re.DOTALL)
    documented = {
        word for code in re.findall("`(.+?)`", prose) for word in re.findall(r"\w+", code)
    }
    assert keys - documented == set()
