"""The check that most questions need: does the answer do what the solution does?"""

import re
from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from dataclasses import replace

from recre.checker.answers import Answers
from recre.checker.attempt import Attempt, Settled
from recre.checker.failures import verdict_for
from recre.checker.verdict import Comparison, Verdict, joined, passed
from recre.diagnosis.cases.behaviour import Behaviour, Failure
from recre.diagnosis.cases.case import Call, Case, Demand, is_whole, stated_by
from recre.diagnosis.errors import text_of
from recre.exercises.formats.native.mistakes import mistake_messages
from recre.text import Catalog, Message, Refusal
from recre.tracing.interpreter import CALL_STEPS
from recre.tracing.tracer import OutOfSteps
from recre.tracing.values import LONGEST_TEXT, call_text, plain

messages = Catalog.beside(__file__)

EVERYTHING: frozenset[Demand] = frozenset({"type", "value", "arguments", "printed"})

Arguments = tuple[object, ...]


def compare(
    attempt: Attempt,
    cases: Iterable[object],
    *,
    function: str | None = None,
    steps: int = CALL_STEPS,
    domain: Callable[..., object] | None = None,
) -> Verdict:
    """Call the student's function and the solution's on each case, the smallest first.

    A case is a tuple of arguments, or else the only argument. A wrong answer that behaves like
    `mistakes/NAME.py` on every case gets the message `mistake.NAME` of `messages.toml`.
    `domain` takes the function's arguments, and says which may serve as a smaller example.
    """
    question = attempt.question
    calls = sorted((case if isinstance(case, tuple) else (case,) for case in cases), key=_size)
    if not (calls and question.defines):
        raise Refusal(messages("compare.nothing", name=question.name))
    trial = _Trial(attempt, function or question.defines[0], calls, steps)
    expected, *readings = map(trial.model, question.readings())
    obtained = trial.behaviours(attempt)
    scripts = [Case((Call(trial.name, plain(call), demands=EVERYTHING),)) for call in calls]
    comparison = Comparison(scripts, stated_by({trial.name: domain}, {}) if domain else None)
    if any(_behaves_like(obtained, model) for model in (expected, *readings)):
        return replace(passed(), comparison=comparison)
    # The reading that the student had in mind is the one that they follow for longest.
    index, model = max(
        ((_first_departure(obtained, model), model) for model in (expected, *readings)),
        key=lambda pair: pair[0],
    )
    aspect = obtained[index].departure_from(model[index], EVERYTHING)
    assert aspect
    failure = Failure(scripts[index], model[index], obtained[index], aspect)
    verdict = replace(verdict_for(failure, attempt.answers.program), comparison=comparison)
    name = trial.known_mistake(obtained)
    if name and (advice := mistake_messages(attempt.answers.activity).get(name)):
        message = joined(verdict.observation, advice)
        return replace(verdict, message=message, mistake=name, advice=advice)
    return verdict


class _Trial:
    """Puts several programs through the same calls."""

    def __init__(self, attempt: Attempt, name: str, calls: Sequence[Arguments], steps: int) -> None:
        self.name = name
        self._activity, self._question = attempt.answers.activity, attempt.question
        self._earlier = [q.solution("fr") for q in attempt.answers.before(attempt.question)]
        self._calls = calls
        self._steps = steps

    def behaviours(self, attempt: Attempt) -> list[Behaviour]:
        """Up to the first call that does not end."""
        seen = []
        for arguments in self._calls:
            own = deepcopy(arguments)
            outcome = attempt.call(self.name, *own, steps=self._steps)
            seen.append(Behaviour.seen(outcome, outcome.value, own))
            if isinstance(seen[-1].error, OutOfSteps):
                break
        return seen

    def model(self, solution: str) -> list[Behaviour]:
        """A solution may raise only what it means to, or its own slip would be asked of all."""
        try:
            seen = self._behaviours_of(solution)
        except Settled as settled:
            cause = settled.verdict.message
            raise Refusal(messages("compare.solution_fails", call=self.name, cause=cause)) from None
        for arguments, (value, _, _, error, _) in zip(self._calls, seen, strict=False):
            if error and not _is_deliberate(error, solution):
                call, cause = call_text(self.name, *arguments), _named(error)
                raise Refusal(messages("compare.solution_fails", call=call, cause=cause))
            if not is_whole(value):
                raise Refusal(messages("compare.not_data", call=call_text(self.name, *arguments)))
        return seen

    def known_mistake(self, obtained: Sequence[Behaviour]) -> str | None:
        for stem, program in self._question.mistakes().items():
            try:
                model = self._behaviours_of(program)
            except Settled:
                continue
            if _behaves_like(obtained, model):
                return stem.partition("-")[0]
        return None

    def _behaviours_of(self, program: str) -> list[Behaviour]:
        answers = Answers(self._activity, program, self._earlier)
        return self.behaviours(Attempt(answers, self._question, {}))


def _size(arguments: Arguments) -> int:
    return len(repr(plain(arguments, LONGEST_TEXT)))


def _first_departure(obtained: Sequence[Behaviour], model: Sequence[Behaviour]) -> int:
    pairs = enumerate(zip(obtained, model, strict=False))
    departures = (index for index, (own, other) in pairs if own.departure_from(other, EVERYTHING))
    return next(departures, len(model))


def _behaves_like(obtained: Sequence[Behaviour], model: Sequence[Behaviour]) -> bool:
    return _first_departure(obtained, model) == len(model)


def _is_deliberate(error: BaseException, solution: str) -> bool:
    statement = "assert" if isinstance(error, AssertionError) else f"raise +{type(error).__name__}"
    return bool(re.search(rf"\b{statement}\b", _without_tests(solution)))


def _without_tests(program: str) -> str:
    return re.sub(r"(?m)^assert\b.*", "", program)


def _named(error: BaseException) -> Message:
    if isinstance(error, OutOfSteps):
        return messages("compare.out_of_steps")
    return messages("compare.error", error=f"{type(error).__name__}: {text_of(error)}")
