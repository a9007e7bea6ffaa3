"""The lab's constants, and answers that only work for them."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from recre.checker.attempt import Attempt
from recre.checker.verdict import Verdict
from recre.text import Catalog

messages = Catalog.beside(__file__)


class Sizes(NamedTuple):
    LARGEUR: int
    HAUTEUR: int
    NB_CASES: int

    @property
    def cell_width(self) -> int:
        return self.LARGEUR // self.NB_CASES

    @property
    def cell_height(self) -> int:
        return self.HAUTEUR // self.NB_CASES


LAB = Sizes(400, 400, 5)
ANOTHER = Sizes(360, 360, 4)


def for_any_size(attempt: Attempt, check: Callable[[Attempt, Sizes], Verdict]) -> Verdict:
    """Passes with the lab's constants or the student's own; others only earn a remark."""

    def checked(sizes: Sizes) -> Verdict:
        return check(attempt.with_constants(**sizes._asdict()), sizes)

    verdict = checked(LAB)
    if verdict.status != "passed" and (own := _own_sizes(attempt)):
        with_own = checked(own)
        verdict = with_own if with_own.status == "passed" else verdict
    if verdict.status == "passed" and checked(ANOTHER).status != "passed":
        if any(check(other, ANOTHER).status == "passed" for other in _with_ours(attempt, ANOTHER)):
            return verdict
        return verdict.remarking(messages("remark.fixed_size"))
    return verdict


def _with_ours(attempt: Attempt, sizes: Sizes) -> Iterator[Attempt]:
    """The fixed size may be that of an earlier answer, whose own question says so."""
    answers, question = attempt.answers, attempt.question
    used = [q for q in answers.before(question) if attempt.mentions.intersection(q.defines)]
    for references in answers.each_reading(used) if used else ():
        yield Attempt(answers, question, references, constants=sizes._asdict())


def _own_sizes(attempt: Attempt) -> Sizes | None:
    values = [attempt.variables.get(name) for name in Sizes._fields]
    own = [value for value in values if type(value) is int and 3 <= value <= 2000]
    if len(own) < len(values):
        return None
    sizes = Sizes(*own)
    fits = (
        sizes.NB_CASES <= 10
        and sizes.LARGEUR % sizes.NB_CASES == sizes.HAUTEUR % sizes.NB_CASES == 0
    )
    return sizes if fits and sizes != LAB else None
