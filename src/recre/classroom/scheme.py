"""The marking scheme: what each question weighs, and what the total is."""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property

from recre.checker.results import Result
from recre.exercises.activity import Activity
from recre.text import Catalog, Message, Refusal

messages = Catalog.beside(__file__)

DEFAULT_TOTAL = "20"

_NUMBER = re.compile(r"\d{1,6}(?:[.,]\d{1,10})?|[.,]\d{1,10}")
# A comma may also be a decimal one, as in `deplace_1=0,5,deplace_n=2`.
_BETWEEN_WEIGHTS = re.compile(r"\s*;\s*|\s*,\s*(?!\d+\s*(?:[,;]|$))")


@dataclass(frozen=True)
class Scheme:
    weights: Mapping[str, Fraction]
    out_of: Fraction

    def counts(self, question: str) -> bool:
        """A question of weight 0 was not set: nobody is told anything about it."""
        return self.weights[question] > 0

    def share(self, results: Iterable[Result]) -> Fraction:
        """From 0 to 1, and exact: each scale rounds it once."""
        earned = sum(self.weights[result.id] * _exact(result.score) for result in results)
        return earned / self._total_weight

    def points(self, question: str, score: float = 1) -> float:
        share = self.weights[question] * _exact(score) / self._total_weight
        return scaled(share, self.out_of)

    @cached_property
    def _total_weight(self) -> Fraction:
        return sum(self.weights.values(), Fraction())


@cache
def _exact(score: float) -> Fraction:
    """0.1 as a tenth, not as the nearest binary fraction."""
    return Fraction(str(score))


def scaled(share: Fraction, total: Fraction) -> float:
    """To the nearest hundredth, a half going to the student."""
    return math.floor(share * total * 100 + Fraction(1, 2)) / 100


def read_number(text: str) -> Fraction | None:
    """With a decimal point or a decimal comma."""
    text = text.strip()
    return Fraction(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def read_scheme(activity: Activity, weights: str = "", out_of: str = DEFAULT_TOTAL) -> Scheme:
    """`weights` is `ID=W,…`. A question that it does not name weighs 1."""
    given: dict[str, Fraction] = {}
    for item in filter(None, _BETWEEN_WEIGHTS.split(weights.strip())):
        name, _, value = item.partition("=")
        if (weight := read_number(value)) is None:
            raise Refusal(messages("scheme.weight", item=item, name=activity.questions[0].name))
        question = activity.question(name.strip())
        if question.id in given:
            raise Refusal(messages("scheme.twice", name=question.id))
        given[question.id] = weight
    chosen = {question.id: given.get(question.id, Fraction(1)) for question in activity.questions}
    if not any(chosen.values()):
        raise Refusal(messages("scheme.all_zero"))
    if not (total := read_number(out_of)):
        raise Refusal(messages("scheme.total", text=out_of))
    return Scheme(chosen, total)


def read_form(
    activity: Activity, weights: Mapping[str, str], out_of: str
) -> Scheme | dict[str, Message]:
    """From a field for each question. Faults come by field: an id, `weights` or `out_of`."""
    read = {q.id: read_number(weights.get(q.id, "1")) for q in activity.questions}
    chosen = {question: weight for question, weight in read.items() if weight is not None}
    faults = {question: messages("form.weight") for question in read if question not in chosen}
    if not faults and not any(chosen.values()):
        faults["weights"] = messages("scheme.all_zero")
    if not (total := read_number(out_of)):
        return {**faults, "out_of": messages("form.total")}
    return faults or Scheme(chosen, total)
