"""The marking scheme: what each question weighs, what a wrong answer earns, and the total."""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, cached_property

from recre.checker.results import Result
from recre.exercises.activity import Activity
from recre.exercises.lesson import Lesson, read_number
from recre.text import Catalog, Message, Refusal

messages = Catalog.beside(__file__)

_LARGEST_DENOMINATOR = 10**6
# A comma may also be a decimal one, as in `deplace_1=0,5,deplace_n=2`.
_BETWEEN_WEIGHTS = re.compile(r"\s*;\s*|\s*,\s*(?!\d+\s*(?:[,;]|$))")


@dataclass(frozen=True)
class Scheme:
    weights: Mapping[str, Fraction]
    out_of: Fraction
    partial: bool = False
    """Whether a wrong answer earns the share of the tests that it passes."""

    def credited(self, result: Result) -> Result:
        """A wrong answer never earns full marks, even if it only fails outside the tests."""
        if not (self.partial and result.tests and result.tests["total"]) or result.score:
            return result
        total = result.tests["total"]
        return replace(result, score=min(result.tests["passed"], total - 1) / total)

    def counts(self, question: str) -> bool:
        """A question of weight 0 was not set: nobody is told anything about it."""
        return self.weights[question] > 0

    def share(self, results: Iterable[Result]) -> Fraction:
        """From 0 to 1, and exact: each scale rounds it once."""
        earned = sum(self.weights[result.id] * _exact(result.score) for result in results)
        return earned / self._total_weight

    def worth(self, question: str) -> Fraction:
        return self.weights[question] / self._total_weight * self.out_of

    def points(self, question: str, score: float = 1) -> float:
        share = self.weights[question] * _exact(score) / self._total_weight
        return scaled(share, self.out_of)

    @cached_property
    def _total_weight(self) -> Fraction:
        return sum(self.weights.values(), Fraction())


@cache
def _exact(score: float) -> Fraction:
    """A third as a third, not as the nearest binary fraction."""
    return Fraction(score).limit_denominator(_LARGEST_DENOMINATOR)


def scaled(share: Fraction, total: Fraction) -> float:
    """To the nearest hundredth, a half going to the student."""
    return math.floor(share * total * 100 + Fraction(1, 2)) / 100


def read_scheme(
    activity: Lesson | Activity, weights: str = "", out_of: str | None = None, partial: bool = False
) -> Scheme:
    """The lesson's own, amended. `weights` is `ID=W,…`, for questions or whole activities."""
    lesson = activity if isinstance(activity, Lesson) else Lesson((activity,))
    given: list[tuple[list[str], Fraction]] = []
    for item in filter(None, _BETWEEN_WEIGHTS.split(weights.strip())):
        name, _, value = item.partition("=")
        if (weight := read_number(value)) is None:
            raise Refusal(messages("scheme.weight", item=item, name=lesson.questions[0].name))
        named = [question.id for question in lesson.questions_named(name.strip())]
        if any(named == earlier for earlier, _ in given):
            raise Refusal(messages("scheme.twice", name=named[0]))
        given.append((named, weight))
    chosen = {question.id: lesson.weight(question) for question in lesson.questions}
    # A question's own weight prevails over its activity's.
    for named, weight in sorted(given, key=lambda pair: -len(pair[0])):
        chosen |= dict.fromkeys(named, weight)
    if not any(chosen.values()):
        raise Refusal(messages("scheme.all_zero"))
    if not (total := lesson.out_of if out_of is None else read_number(out_of)):
        raise Refusal(messages("scheme.total", text=out_of))
    return Scheme(chosen, total, partial or lesson.partial)


def read_form(
    lesson: Lesson, weights: Mapping[str, str], out_of: str, partial: bool = False
) -> Scheme | dict[str, Message]:
    """From a field for each question. Faults come by field: an id, `weights` or `out_of`."""
    read = {q.id: read_number(weights.get(q.id, "1")) for q in lesson.questions}
    chosen = {question: weight for question, weight in read.items() if weight is not None}
    faults = {question: messages("form.weight") for question in read if question not in chosen}
    if not faults and not any(chosen.values()):
        faults["weights"] = messages("scheme.all_zero")
    if not (total := read_number(out_of)):
        return {**faults, "out_of": messages("form.total")}
    return faults or Scheme(chosen, total, partial)
