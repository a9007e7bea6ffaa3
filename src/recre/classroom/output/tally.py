"""What the report remembers of each student once their code has been written out."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from recre.checker.results import Result
from recre.classroom.grading import Answer, why_unjudged
from recre.classroom.marks.marked import MarkedStudent
from recre.classroom.output.feedback import outcome
from recre.classroom.output.listing import Lines, excerpt, lines_of
from recre.classroom.output.repairs import Edit, edits_of, is_one_edit
from recre.classroom.output.subjects import subjects_of
from recre.classroom.output.wording import Wording


class Pupil(NamedTuple):
    anchor: str
    label: str


class Example(NamedTuple):
    result: Result
    lines: Lines


class NearMiss(NamedTuple):
    """A student who is one edit from right."""

    pupil: Pupil
    edits: list[Edit]


@dataclass
class Group:
    """The students who made one mistake, and the shortest code that shows it."""

    example: Example
    pupils: list[Pupil] = field(default_factory=list)


class Tally:
    def __init__(self, words: Wording) -> None:
        self._words = words
        self.grades: list[float] = []
        self.ungraded: list[tuple[Pupil, str]] = []
        self.outdated: list[tuple[Pupil, str]] = []
        """The teacher's marks on answers that have changed since."""
        self.reviews: list[tuple[Pupil, str]] = []
        """The questions whose answer holds something that only the teacher can judge."""
        self.outcomes: dict[str, Counter[str]] = defaultdict(Counter)
        self.groups: dict[str, dict[str, Group]] = defaultdict(dict)
        """By question, then by the mistake's name or, where it has none, by status."""
        self.near_misses: dict[str, list[NearMiss]] = defaultdict(list)
        """By question."""

    def add(self, student: MarkedStudent, pupil: Pupil) -> None:
        if (grade := self._words.grade(student)) is None:
            self.ungraded.append((pupil, self._words.problem(student) or ""))
        else:
            self.grades.append(grade)
        for subject in subjects_of(student, self._words):
            if subject.ruling.is_outdated:
                facts = {"title": subject.title, "version": subject.ruling.version}
                self.outdated.append((pupil, self._words("outdated", **facts)))
        for answer in self._words.answers(student):
            result, given = answer.result, student.rulings[answer.result.id].share
            self.outcomes[result.id][outcome(student, result)] += 1
            if result.review and given is None:
                self.reviews.append((pupil, result.id))
            if why_unjudged(result) or given == 1:
                continue
            if result.status != "passed" and (result.mistake or result.status != "missing"):
                example = self._example(answer)
                groups = self.groups[result.id]
                group = groups.setdefault(result.mistake or result.status, Group(example))
                group.example = min(group.example, example, key=lambda shown: len(shown.lines))
                group.pupils.append(pupil)
            if is_one_edit(edits := edits_of(answer)):
                self.near_misses[result.id].append(NearMiss(pupil, edits))

    def _example(self, answer: Answer) -> Example:
        result, lines = answer.result, lines_of(answer.program.text)
        if result.review and (text := result.review["text"]):
            return Example(replace(result, line=None), lines_of(text))
        defines = self._words.lesson.question(result.id).defines
        return Example(result, excerpt(lines, defines, result.line))
