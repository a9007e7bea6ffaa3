"""A live class's collection, ready to be graded. Its form is in docs/live-api.md.

Each student's editors are put into the files that they would have downloaded, so every answer is
judged as Check judges it. Nothing that their page said of its own results is read.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any

from recre.classroom.assignment import Assignment
from recre.classroom.choosing import likeliest_lesson, what_was_guessed
from recre.classroom.intake import programs
from recre.classroom.intake.names import listed, sort_key
from recre.classroom.intake.programs import Program, Work
from recre.classroom.intake.submission import Submission
from recre.classroom.untested import untested_notices
from recre.classroom.worksheet import Worksheet
from recre.exercises import workfile
from recre.exercises.activity import Activity
from recre.exercises.lesson import Lesson, lesson_of
from recre.exercises.lesson_file import from_record
from recre.text import Catalog, Language, Message, Refusal

messages = Catalog.beside(__file__, "collected.toml")

FILE_NAME = "recre-collection.json"
"""Under which the teacher's page hands a collection to its Python."""
CURRENT = "current"

Collection = Mapping[str, Any]
Copy = Mapping[str, Any]
"""One student's part of a collection."""


def assignment_of(
    collection: Collection,
    catalogue: Sequence[Activity],
    language: Language,
    activity: Lesson | str | None = None,
    worksheet: Worksheet | None = None,
) -> Assignment:
    """With no `activity`, grades the lesson that was on offer, or else what the class answered."""
    copies = sorted(collection["students"], key=lambda copy: (sort_key(copy["name"]), copy["id"]))
    if not copies:
        raise Refusal(messages("nobody"))
    lesson, guesses = _lesson(collection, catalogue, activity)
    notices = [_what_is_graded(collection), *guesses, *untested_notices(lesson)]
    ids = _rows_in(worksheet, copies) if worksheet else {c["id"]: c["roster_id"] for c in copies}
    if worksheet and (absent := [copy["name"] for copy in copies if not ids[copy["id"]]]):
        notices.append(messages("not_in_worksheet", names=listed(absent)))
    works = {
        Submission(copy["name"], ids[copy["id"]], key=str(copy["id"])): _work(
            copy, lesson, language
        )
        for copy in copies
    }
    marks = {str(copy["id"]): copy.get("marks") for copy in copies}
    return Assignment(lesson, catalogue, language, list(works), worksheet, notices, works, marks)


def answer_files(copy: Copy, activities: Sequence[Activity], language: Language) -> dict[str, str]:
    """By file name, one for each activity that the student has answered."""
    return {each.name: each.text for each in _programs(copy, activities, language).values()}


def _programs(copy: Copy, activities: Sequence[Activity], language: Language) -> dict[str, Program]:
    answers, name = copy["answers"], copy["name"]
    return {
        each.id: Program(f"{each.id}.py", workfile.download(each, answers, language, name), ())
        for each in _answered(copy, activities)
    }


def _answered(copy: Copy, activities: Sequence[Activity]) -> Iterator[Activity]:
    named = {question.partition("/")[0] for question in copy["answers"]}
    for activity in activities:
        if activity.id in named and any(q.id in copy["answers"] for q in activity.questions):
            yield activity


def _work(copy: Copy, lesson: Lesson, language: Language) -> Work:
    if not (own := _programs(copy, lesson.activities, language)):
        return Work((), (), (), programs.messages("problem.missing"))
    by_activity = {each.id: [own[each.id]] if each.id in own else [] for each in lesson.activities}
    return Work(list(own.values()), (), (), None, by_activity)


def _lesson(
    collection: Collection, catalogue: Sequence[Activity], asked: Lesson | str | None
) -> tuple[Lesson, list[Message]]:
    if asked:
        return lesson_of(catalogue, asked) if isinstance(asked, str) else asked, []
    if collection["lesson"]:
        return from_record(collection["lesson"], catalogue), []
    copies = collection["students"]
    ballots = [frozenset(each.id for each in _answered(copy, catalogue)) for copy in copies]
    named = {question.partition("/")[0] for copy in copies for question in copy["answers"]}
    unknown = sorted(named - {activity.id for activity in catalogue})[:10]
    notices = [messages("unknown_activities", names=listed(unknown))] if unknown else []
    if not any(ballots):
        raise Refusal(notices[0] if notices else messages("no_work"))
    lesson = likeliest_lesson(ballots, catalogue)
    return lesson, [*what_was_guessed(ballots, lesson), *notices]


def _what_is_graded(collection: Collection) -> Message:
    if collection["id"] == CURRENT:
        return messages("current")
    time = datetime.fromtimestamp(collection["time"] / 1000)
    return messages("collection", number=str(collection["id"]), time=f"{time:%Y-%m-%d %H:%M}")


def _rows_in(worksheet: Worksheet, copies: Sequence[Copy]) -> dict[int, str | None]:
    """A grade reaches a row only if the names agree, and no other student or row could be meant."""

    def words(name: str) -> list[str]:
        return sorted(sort_key(name).replace("-", " ").split())

    names = {row: words(participant.name) for row, participant in worksheet.participants.items()}

    def row_of(copy: Copy) -> str | None:
        own = words(copy["name"])
        alike = [row for row, name in names.items() if name == own]
        if copy["roster_id"] in alike:
            return str(copy["roster_id"])
        return alike[0] if len(alike) == 1 else None

    rows = {copy["id"]: row_of(copy) for copy in copies}
    claims = Counter(rows.values())
    return {student: row if claims[row] == 1 else None for student, row in rows.items()}
