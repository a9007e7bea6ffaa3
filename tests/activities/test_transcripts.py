"""What a student reads after each known mistake, word for word, in both languages.

After changing a message on purpose, run these tests with `RECRE_TRANSCRIBE=1`, and read the diff.
"""

import os
from pathlib import Path

import pytest

from recre.text import LANGUAGES
from tests.submissions import CATALOGUE, submit, what_it_calls

TRANSCRIPTS = Path(__file__).with_name("transcripts")
QUESTIONS = [q for activity in CATALOGUE for q in activity.questions if q.mistakes()]
FIELDS = ("mistake", "line", "example", "expected", "obtained")


def transcribe(question):
    for name, source in question.mistakes().items():
        results = [submit(question.id, source, what_it_calls(question), code) for code in LANGUAGES]
        yield f"== {name}: {results[0].status}, {results[0].score}"
        for field in FIELDS:
            if (value := getattr(results[0], field)) is not None:
                yield f"{field}: {value}"
        for language, result in zip(LANGUAGES, results, strict=True):
            yield f"{language}: {result.message}"
            yield from (f"{language} remark: {remark}" for remark in result.remarks)
        yield ""


@pytest.mark.parametrize("question", QUESTIONS, ids=lambda question: question.id)
def test_each_known_mistake_reads_as_transcribed(question):
    path, text = TRANSCRIPTS / f"{question.id}.txt", "\n".join(transcribe(question))
    if os.environ.get("RECRE_TRANSCRIBE"):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
    assert text == path.read_text(encoding="utf-8")
