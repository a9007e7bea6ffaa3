"""The words and figures that the spreadsheet and the pages share."""

from dataclasses import dataclass
from fractions import Fraction

from recre.checker.results import UNTESTED, Result
from recre.classroom.grading import Answer, why_unjudged
from recre.classroom.marks.marked import MarkedStudent, Ruling
from recre.classroom.scheme import Scheme, scaled
from recre.diagnosis import causes
from recre.exercises.activity import Question
from recre.exercises.lesson import Lesson
from recre.text import Catalog, Language, typography

messages = Catalog.beside(__file__)


@dataclass(frozen=True)
class Wording:
    lesson: Lesson
    scheme: Scheme
    language: Language

    def __call__(self, key: str, /, **facts: object) -> str:
        return messages(key, **facts).text(self.language)

    @property
    def questions(self) -> list[Question]:
        """Those that count."""
        return [question for question in self.lesson.questions if self.scheme.counts(question.id)]

    def answers(self, student: MarkedStudent) -> list[Answer]:
        """Those that count."""
        return [answer for answer in student.answers if self.scheme.counts(answer.result.id)]

    def share(self, student: MarkedStudent) -> Fraction | None:
        if self.problem(student):
            return None
        given = student.overall.share
        return self._computed_share(student) if given is None else given

    def grade(self, student: MarkedStudent) -> float | None:
        share = self.share(student)
        return None if share is None else scaled(share, self.scheme.out_of)

    def computed_grade(self, student: MarkedStudent) -> float | None:
        """From the questions alone, the teacher's marks on them included."""
        if self._obstacle(student):
            return None
        return scaled(self._computed_share(student), self.scheme.out_of)

    def points(self, student: MarkedStudent, result: Result) -> float | None:
        if student.is_unjudged(result):
            return None
        return self.scheme.points(result.id, student.final(result).score)

    def machine_points(self, student: MarkedStudent, result: Result) -> float | None:
        if why_unjudged(result) or student.problem:
            return None
        return self.scheme.points(result.id, result.score)

    def teachers_points(self, ruling: Ruling, subject: str) -> float | None:
        if ruling.share is None:
            return None
        is_question = subject in self.scheme.weights
        return scaled(
            ruling.share, self.scheme.worth(subject) if is_question else self.scheme.out_of
        )

    @property
    def out_of(self) -> float:
        return float(self.scheme.out_of)

    def number(self, value: float) -> str:
        return typography.number(round(value, 2), self.language)

    def over(self, value: float, total: float) -> str:
        return f"{self.number(value)}\u00a0/\u00a0{self.number(total)}"

    def title(self, question: str) -> str:
        return self.lesson.question_title(question, self.language)

    def status(self, student: MarkedStudent, result: Result) -> str:
        if student.rulings[result.id].share is not None:
            return self("status.marked")
        return self("status.untested" if result.mistake == UNTESTED else f"status.{result.status}")

    def mistake(self, result: Result) -> str:
        if not (name := result.mistake):
            return self(f"other.{result.status}")
        activity = self.lesson.activity_of(result.id)
        own, engines = activity.mistake_title(name, self.language), causes.title(name)
        return engines.text(self.language) if engines and own == f"`{name}`" else own

    def problem(self, student: MarkedStudent) -> str | None:
        """Why there is no grade."""
        if student.overall.faults:
            return self._unusable(student.overall, self("overall"))
        return self._obstacle(student) if student.overall.share is None else None

    def ignored(self, student: MarkedStudent) -> list[str]:
        return [reason.text(self.language) for reason in student.ignored]

    def _computed_share(self, student: MarkedStudent) -> Fraction:
        return self.scheme.share(map(student.final, student.results))

    def _obstacle(self, student: MarkedStudent) -> str | None:
        """Why the questions add up to no grade."""
        unjudged = [result for result, _ in self.answers(student) if student.is_unjudged(result)]
        for result in unjudged:
            if (ruling := student.rulings[result.id]).faults:
                return self._unusable(ruling, self.title(result.id))
            if reason := why_unjudged(result):
                return self(f"unjudged.{reason}", name=result.id, title=self.title(result.id))
        is_all_marked = student.answers and not unjudged
        return (
            student.problem.text(self.language) if student.problem and not is_all_marked else None
        )

    def _unusable(self, ruling: Ruling, title: str) -> str:
        return self("teacher.unusable", title=title, fault=next(iter(ruling.faults.values())))
