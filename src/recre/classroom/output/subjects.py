"""What there is to mark on one student's work, for `marks.csv` and for the page's panel."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from recre.checker.results import Criterion, Result
from recre.classroom.marks.marked import MarkedStudent, Ruling
from recre.classroom.marks.model import overall
from recre.classroom.output.wording import Wording


class Subject(NamedTuple):
    """A question that counts, or the whole lesson."""

    id: str
    title: str
    worth: float
    machine: float | None
    """The points that stand if the teacher gives none here."""
    ruling: Ruling
    result: Result | None = None

    @property
    def rubric(self) -> Sequence[Criterion]:
        return self.result.review["rubric"] if self.result and self.result.review else ()


def subjects_of(student: MarkedStudent, words: Wording) -> Iterator[Subject]:
    results = {result.id: result for result in student.results}
    for question in (question.id for question in words.questions):
        result = results.get(question)
        yield Subject(
            question,
            words.title(question),
            words.scheme.points(question),
            words.machine_points(student, result) if result else None,
            student.rulings[question],
            result,
        )
    computed = words.computed_grade(student)
    yield Subject(overall(words.lesson), words("overall"), words.out_of, computed, student.overall)
