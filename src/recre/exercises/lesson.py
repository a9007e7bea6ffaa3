"""A lesson: activities from anywhere, in the teacher's order, for one grade."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from recre.exercises.activity import Activity, Question
from recre.exercises.catalogue import find_activity
from recre.text import Catalog, Language, Refusal

messages = Catalog.beside(__file__, "lesson.toml")

DEFAULT_TOTAL = Fraction(20)
MOST_ACTIVITIES = 40

_NUMBER = re.compile(r"\d{1,6}(?:[.,]\d{1,10})?|[.,]\d{1,10}")


@dataclass(frozen=True)
class Lesson:
    """A single activity is graded as a lesson of one."""

    activities: tuple[Activity, ...]
    name: str = ""
    """The title that the teacher gave it, if any."""
    weights: Mapping[str, Fraction] = field(default_factory=dict)
    """By question id. A question that is not here weighs 1, and one of weight 0 is not set."""
    out_of: Fraction = DEFAULT_TOTAL
    partial: bool = False
    """Whether a wrong answer earns the share of the tests that it passes."""
    proof_level: str | None = None
    """At which proofs are asked and judged."""

    @property
    def id(self) -> str:
        """As `lesson_of` reads it."""
        return ",".join(activity.id for activity in self.activities)

    @cached_property
    def questions(self) -> tuple[Question, ...]:
        return tuple(question for activity in self.activities for question in activity.questions)

    def weight(self, question: Question) -> Fraction:
        return self.weights.get(question.id, Fraction(1))

    def title(self, language: Language) -> str:
        return self.name or " · ".join(activity.title[language] for activity in self.activities)

    def activity_of(self, question_id: str) -> Activity:
        return next(each for each in self.activities if question_id.startswith(f"{each.id}/"))

    def question(self, name: str) -> Question:
        """By its full id, or by its last part if no other question shares it."""
        found = [question for question in self.questions if name in (question.id, question.name)]
        if len(found) == 1:
            return found[0]
        known = ", ".join(question.id for question in found or self.questions)
        raise Refusal(messages("ambiguous" if found else "unknown", name=name, known=known))

    def questions_named(self, name: str) -> Sequence[Question]:
        """One question, or all those of the activity with that id."""
        whole = next((each.questions for each in self.activities if each.id == name), None)
        is_a_question = any(question.name == name for question in self.questions)
        return whole if whole and not is_a_question else [self.question(name)]

    def short_name(self, question: Question) -> str:
        return question.name if self._namesakes[question.name] == 1 else question.id

    def question_title(self, question_id: str, language: Language) -> str:
        """Among several activities, « Question 1 » alone would say too little."""
        activity = self.activity_of(question_id)
        own, whole = activity.question(question_id).title[language], activity.title[language]
        if len(self.activities) == 1:
            return own
        return whole if len(activity.questions) == 1 else f"{whole} · {own}"

    @cached_property
    def _namesakes(self) -> Counter[str]:
        return Counter(question.name for question in self.questions)


def lesson_of(catalogue: Sequence[Activity], ids: str) -> Lesson:
    """From `a,b`. An id that is given twice counts once."""
    names = list(dict.fromkeys(filter(None, re.split(r"[\s,;]+", ids)))) or [ids]
    if len(names) > MOST_ACTIVITIES:
        raise Refusal(messages("too_long", most=MOST_ACTIVITIES))
    return Lesson(tuple(find_activity(catalogue, name) for name in names))


def read_number(text: str) -> Fraction | None:
    """With a decimal point or a decimal comma."""
    text = text.strip()
    return Fraction(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None
