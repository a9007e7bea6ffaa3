from fractions import Fraction

import pytest

from recre.exercises.catalogue import load_catalogue
from recre.exercises.lesson_file import from_record, read_lesson, record_of, text_of
from recre.text import Refusal

CATALOGUE = load_catalogue()
FORMAT_1 = """format = 1
title = "Récursivité"
out_of = 12.5
partial = true

[[exercises]]
id = "lights-out"
weight = 2

[[exercises]]
id = "hanoi"
weights = { deplace_1 = 0, deplace_n = "0,1" }
"""


def read(text, encoding="utf-8"):
    return read_lesson(text.encode(encoding), "tp.toml", CATALOGUE)


def test_a_file_gives_the_order_and_the_scheme():
    lesson = read(FORMAT_1)
    assert (lesson.name, lesson.id) == ("Récursivité", "lights-out,hanoi")
    assert (lesson.out_of, lesson.partial) == (12.5, True)
    assert [lesson.weight(q) for q in lesson.questions[-4:]] == [2, 0, 1, Fraction(1, 10)]
    assert from_record(record_of(lesson), CATALOGUE) == lesson


@pytest.mark.parametrize("title", ["", 'L\'été "42" \\n # [x] 🎲', "a\x7f\x01"])
def test_what_is_written_reads_back(title):
    record = record_of(read(FORMAT_1)) | {"title": title, "proof_level": "write"}
    lesson = from_record(record, CATALOGUE)
    assert read(text_of(lesson)) == lesson
    assert lesson.name == title


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_however_it_was_saved(encoding, line_end):
    assert read(FORMAT_1.replace("\n", line_end), encoding) == read(FORMAT_1)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("format = 1", "format = 2\nfuture = 1", "newer version"),
        (FORMAT_1, "", "names no exercise"),
        ('"Récursivité"', "“Récursivité”", "Line 2 holds curly quotes"),
        ("12.5", "12,5", "Line 3 is not valid TOML"),
        ("format = 1", 'format = "1"', '`format` is `"1"`'),
        ("12.5", "0", "`out_of` is `0`"),
        ("12.5", "inf", "`out_of` is `inf`"),
        ("weight = 2", "weight = -2", "`weight` is `-2`"),
        ("weight = 2", "weight = true", "`weight` is `true`"),
        ("weight = 2", "poids = 2", "key `poids`"),
        ("partial = true", 'partial = "non"', "`true` or `false`"),
        ("partial = true", 'proof_level = "hard"', "order, complete"),
        ('id = "lights-out"', "", "has no `id`"),
        ("lights-out", "hanoi", "twice"),
        ("lights-out", "morpion", "`morpion`"),
        ("deplace_1", "deplace_3", "`deplace_3`"),
        (FORMAT_1, 'exercises = [{id = "hanoi", weight = 0}]', "Every weight is zero"),
    ],
)
def test_a_fault_is_named(old, new, cause):
    with pytest.raises(Refusal, match=f"`tp.toml`.*{cause}"):
        read(FORMAT_1.replace(old, new))
