"""The words and figures that the spreadsheet and the pages share."""

from dataclasses import dataclass
from fractions import Fraction

from recre.checker.results import UNTESTED, Result
from recre.classroom.grading import Answer, Student, why_unjudged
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

    def answers(self, student: Student) -> list[Answer]:
        """Those that count."""
        return [answer for answer in student.answers if self.scheme.counts(answer.result.id)]

    def share(self, student: Student) -> Fraction | None:
        return None if self.problem(student) else self.scheme.share(student.results)

    def grade(self, student: Student) -> float | None:
        share = self.share(student)
        return None if share is None else scaled(share, self.scheme.out_of)

    @property
    def out_of(self) -> float:
        return float(self.scheme.out_of)

    def number(self, value: float) -> str:
        return typography.number(round(value, 2), self.language)

    def over(self, value: float, total: float) -> str:
        return f"{self.number(value)}\u00a0/\u00a0{self.number(total)}"

    def title(self, question: str) -> str:
        return self.lesson.question_title(question, self.language)

    def status(self, result: Result) -> str:
        return self("status.untested" if result.mistake == UNTESTED else f"status.{result.status}")

    def mistake(self, result: Result) -> str:
        if not (name := result.mistake):
            return self(f"other.{result.status}")
        activity = self.lesson.activity_of(result.id)
        own, engines = activity.mistake_title(name, self.language), causes.title(name)
        return engines.text(self.language) if engines and own == f"`{name}`" else own

    def problem(self, student: Student) -> str | None:
        for result, _ in self.answers(student):
            if reason := why_unjudged(result):
                return self(f"unjudged.{reason}", name=result.id, title=self.title(result.id))
        return student.problem.text(self.language) if student.problem else None

    def ignored(self, student: Student) -> list[str]:
        return [reason.text(self.language) for reason in student.ignored]
