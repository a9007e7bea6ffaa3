"""The questions of a lesson that can earn nothing by themselves, since they have no test."""

from collections.abc import Iterator

from recre.exercises.activity import Question
from recre.exercises.lesson import Lesson
from recre.text import Catalog, Message

messages = Catalog.beside(__file__, "untested.toml")


def untested_in(lesson: Lesson) -> list[Question]:
    if not any(question.suite for question in lesson.questions):
        return []
    # Imported late: it loads the whole interpreter, which grading otherwise leaves to its workers.
    from recre.checker.asserts.counting import total_of

    return [each for each in lesson.questions if each.suite and not total_of(each.suite)]


def untested_notices(lesson: Lesson) -> Iterator[Message]:
    """Said even if nobody answered them, when no student's result would tell."""
    if names := [question.id for question in untested_in(lesson) if lesson.weight(question)]:
        yield messages("untested", count=len(names), names=", ".join(names))
