"""The routes behind composing a lesson, which the page holds as the record of its file."""

from base64 import b64decode
from typing import Any

from recre.browser.catalogue import site_catalogue
from recre.classroom.untested import untested_in
from recre.exercises.lesson import lesson_of
from recre.exercises.lesson_file import Record, from_record, read_lesson, record_of, text_of
from recre.text import Language


def read(language: Language, name: str, base64: str) -> dict[str, Any]:
    return record_of(read_lesson(b64decode(base64), name, site_catalogue()))


def write(language: Language, lesson: Record) -> str:
    return text_of(from_record(lesson, site_catalogue()))


def untested(language: Language, activity: str) -> list[str]:
    """The ids of the questions that can earn nothing by themselves."""
    return [question.id for question in untested_in(lesson_of(site_catalogue(), activity))]
