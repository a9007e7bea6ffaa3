"""Each cause's own wrong program goes through the checker, and what the student reads is kept.

After changing a message on purpose, run these tests with `RECRE_TRANSCRIBE=1`, and read the diff.
"""

import ast
import difflib
import os
import re
import tomllib
from pathlib import Path

import pytest

from recre.diagnosis import findings
from recre.diagnosis.causes import KNOWN, title
from recre.text import LANGUAGES

NAMES = sorted(path.stem for path in KNOWN.glob("*.toml"))
TRANSCRIPTS = Path(__file__).with_name("transcripts")


@pytest.fixture
def one_search(monkeypatch):
    """Both languages word the same findings."""
    diagnose, found = findings.diagnose, []

    def once(task):
        found[:] = found or [diagnose(task)]
        return found[0]

    monkeypatch.setattr(findings, "diagnose", once)


def transcribe(name, wrong, results):
    yield f"line: {results[0].line}"
    for language, result in zip(LANGUAGES, results, strict=True):
        yield f"{language} title: {title(name).text(language)}"
        yield f"{language}: {result.message}"
    mended = results[0].repair["code"] if results[0].repair else wrong
    changes = difflib.ndiff(wrong.split("\n"), mended.split("\n"))
    yield from (line for line in changes if line[0] in "+-")
    yield ""


@pytest.mark.parametrize("name", NAMES)
def test_each_cause_is_found_in_its_own_program_and_reads_as_transcribed(
    name, exercise, one_search
):
    example = tomllib.loads((KNOWN / f"{name}.toml").read_text(encoding="utf-8"))["programs"]
    submit = exercise(example["solution"], example["tests"])
    results = [submit(example["wrong"], language) for language in LANGUAGES]
    path, text = TRANSCRIPTS / f"{name}.txt", "\n".join(transcribe(name, example["wrong"], results))
    if os.environ.get("RECRE_TRANSCRIBE"):
        path.write_text(text, encoding="utf-8", newline="\n")
    assert results[0].mistake == name
    assert text == path.read_text(encoding="utf-8")


def test_every_cause_that_the_code_names_is_known():
    engine = KNOWN.parent.parent
    files = [*engine.glob("causes/*.py"), *engine.glob("repair/slips/*.py")]
    trees = (ast.parse(path.read_bytes()) for path in [*files, engine / "repair/syntax.py"])
    texts = {str(getattr(node, "value", "")) for tree in trees for node in ast.walk(tree)}
    named = {text for text in texts if re.fullmatch("[a-z]+(_[a-z]+)+", text)}
    assert named - {"at_line"} <= set(NAMES)


@pytest.mark.parametrize("name", ["unheard_of", "../errors", ""])
def test_any_other_name_has_no_title(name):
    assert title(name) is None
