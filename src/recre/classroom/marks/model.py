"""What a teacher wrote on one student's work.

Numbers are kept as they were typed, so that the page, the live class and the spreadsheet store
the same thing, and only `marked` says what it is worth.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from recre.classroom.assignment import Assignment
from recre.classroom.intake.submission import Submission
from recre.exercises.lesson import Lesson
from recre.text import Catalog, Refusal

messages = Catalog.beside(__file__)

FORMAT = 1


@dataclass(frozen=True)
class Mark:
    points: str = ""
    out_of: str = ""
    """What the points were counted out of, so that they follow a change of marking scheme."""
    rubric: tuple[str, ...] = ()
    """The points for each criterion, in order. `points` prevails over them."""
    comment: str = ""
    version: str = ""
    """That of the answer for which it was given. With none, it holds for any answer."""

    @property
    def is_blank(self) -> bool:
        return not "".join([self.points, *self.rubric, self.comment]).strip()


Marks = Mapping[str, Mark]
"""By subject: a question's id, or `overall(lesson)`. They may span several lessons."""


def overall(lesson: Lesson) -> str:
    """The subject of the grade and the comment on a whole lesson."""
    return ",".join(sorted(activity.id for activity in lesson.activities))


def keys_of(submissions: Sequence[Submission]) -> list[str]:
    """What each student's marks are filed under, from one grading to the next."""
    seen: Counter[str] = Counter()
    keys = []
    for submission in submissions:
        key = submission.key or submission.id or submission.name
        seen[key] += 1
        keys.append(key if seen[key] == 1 else f"{key} #{seen[key]}")
    return keys


def marks_of(assignment: Assignment) -> dict[str, Marks]:
    """By student's key."""
    keyed = zip(keys_of(assignment.submissions), assignment.submissions, strict=True)
    return {key: from_document(assignment.marks.get(key), each.name) for key, each in keyed}


def with_marks(assignment: Assignment, marks: Mapping[str, Marks]) -> Assignment:
    return replace(assignment, marks={key: to_document(own) for key, own in marks.items()})


def to_document(marks: Marks) -> dict[str, Any]:
    return {"format": FORMAT, "marks": {subject: asdict(mark) for subject, mark in marks.items()}}


def from_document(document: Any, student: str) -> Marks:
    """Marks that cannot be read stop the grading: a grade without them would be wrong."""
    if not document:
        return {}
    try:
        if document["format"] > FORMAT:
            raise Refusal(messages("document.newer", name=student))
        marks = {subject: _mark(**fields) for subject, fields in document["marks"].items()}
    except (KeyError, TypeError, AttributeError):
        raise Refusal(messages("document.damaged", name=student)) from None
    return {subject: mark for subject, mark in marks.items() if not mark.is_blank}


def _mark(rubric: Sequence[object] = (), **texts: object) -> Mark:
    fields = {name: _text(value) for name, value in texts.items()}
    return Mark(rubric=tuple(map(_text, rubric)), **fields)


def _text(value: object) -> str:
    return "" if value is None else str(value).strip()
