"""A student's results with the teacher's marks beside them. The results stay the machine's."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from recre.checker.results import Criterion, Result
from recre.classroom.assignment import Assignment
from recre.classroom.grading import NO_PROGRAM, Answer, Student, why_unjudged
from recre.classroom.marks.model import Mark, Marks, marks_of, overall
from recre.classroom.marks.versions import texts_of, version_of
from recre.classroom.scheme import Scheme, scaled
from recre.exercises.lesson import Lesson, read_number
from recre.text import Catalog, Message

messages = Catalog.beside(__file__)

POINTS = "points"
_ROUNDING = Fraction(1, 200)


@dataclass(frozen=True)
class Ruling:
    """What the teacher's mark, blank or not, makes of one question or of the whole."""

    mark: Mark
    version: str
    """That of the answer as it now stands."""
    share: Fraction | None = None
    """From 0 to 1. None leaves the machine's."""
    rubric: Sequence[tuple[Criterion, Fraction]] = ()
    """The points for each criterion, if the share comes from them."""
    faults: Mapping[str, Message] = field(default_factory=dict)
    """By field: `POINTS`, or a criterion's index."""

    @property
    def is_outdated(self) -> bool:
        return not self.mark.is_blank and self.mark.version not in ("", self.version)


@dataclass(frozen=True, kw_only=True)
class MarkedStudent(Student):
    key: str
    texts: Mapping[str, str]
    """What they wrote for each question."""
    rulings: Mapping[str, Ruling]
    """One for each of the lesson's questions."""
    overall: Ruling

    def is_unjudged(self, result: Result) -> bool:
        """Whether neither the machine nor the teacher has given it a score."""
        ruling = self.rulings[result.id]
        has_none = why_unjudged(result) or self.problem
        return bool(ruling.faults or (ruling.share is None and has_none))

    def final(self, result: Result) -> Result:
        """With the score that counts."""
        share = self.rulings[result.id].share
        return result if share is None else replace(result, score=float(share))


def marked_class(
    assignment: Assignment, scheme: Scheme, students: Iterable[Student]
) -> Iterator[MarkedStudent]:
    """`students` are in the class's order."""
    for (key, marks), student in zip(marks_of(assignment).items(), students, strict=True):
        yield _marked(student, key, marks, assignment.lesson, scheme)


def _marked(
    student: Student, key: str, marks: Marks, lesson: Lesson, scheme: Scheme
) -> MarkedStudent:
    texts = texts_of(student, lesson)
    reviews = {result.id: result.review for result in student.results}
    rulings = {}
    for question, text in texts.items():
        review = reviews.get(question)
        rulings[question] = _ruling(
            marks.get(question, Mark()),
            version_of([text]),
            scheme.worth(question),
            review["rubric"] if review else [],
        )
    version = version_of(texts[question] for question in sorted(texts))
    whole = _ruling(marks.get(overall(lesson), Mark()), version, scheme.out_of, [])
    answers = [Answer(scheme.credited(result), program) for result, program in student.answers]
    if not answers and not all(ruling.mark.is_blank for ruling in rulings.values()):
        # Work that we could not read, or that came on paper, can still be marked.
        answers = [Answer(Result(question, "missing", 0.0, ""), NO_PROGRAM) for question in texts]
    fields = {**vars(student), "answers": answers}
    return MarkedStudent(**fields, key=key, texts=texts, rulings=rulings, overall=whole)


def fault_in(points: str, most: Fraction) -> Message | None:
    """A question that is worth 6.666… points is shown as worth 6.67, and may get them."""
    number = read_number(points)
    if not points or (number is not None and number <= most + _ROUNDING):
        return None
    return messages("points.unusable", most=scaled(Fraction(1), most))


def _ruling(mark: Mark, version: str, worth: Fraction, rubric: Sequence[Criterion]) -> Ruling:
    if mark.points:
        most = read_number(mark.out_of) or worth
        most = worth if abs(most - worth) <= _ROUNDING else most
        if fault := fault_in(mark.points, most):
            return Ruling(mark, version, faults={POINTS: fault})
        return Ruling(mark, version, _share(mark.points, most))
    typed = [*mark.rubric, *[""] * len(rubric)][: len(rubric)]
    if not any(typed):
        return Ruling(mark, version)
    maxima = [Fraction(str(criterion["points"])) for criterion in rubric]
    found = map(fault_in, typed, maxima)
    if faults := {str(index): fault for index, fault in enumerate(found) if fault}:
        return Ruling(mark, version, faults=faults)
    earned = [_share(points, most) * most for points, most in zip(typed, maxima, strict=True)]
    share = sum(earned, Fraction()) / (sum(maxima) or 1)
    return Ruling(mark, version, share, list(zip(rubric, earned, strict=True)))


def _share(points: str, most: Fraction) -> Fraction:
    number = read_number(points)
    if not number:
        return Fraction()
    return Fraction(1) if number >= most - _ROUNDING else number / most
