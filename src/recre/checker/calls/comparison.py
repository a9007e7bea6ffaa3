"""The check that most questions need: does the answer do what the solution does?"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from recre.checker.answers import Answers
from recre.checker.attempt import Attempt, Settled
from recre.checker.calls.behaviour import Arguments, Behaviour, is_data, same
from recre.checker.verdict import Verdict, passed
from recre.exercises.formats.native.mistakes import mistake_messages
from recre.text import Catalog, Message, Refusal
from recre.tracing.interpreter import CALL_STEPS
from recre.tracing.tracer import OutOfSteps
from recre.tracing.values import LONGEST_TEXT, call_text, plain, shown

messages = Catalog.beside(__file__)


def compare(
    attempt: Attempt,
    cases: Iterable[object],
    *,
    function: str | None = None,
    steps: int = CALL_STEPS,
) -> Verdict:
    """Call the student's function and the solution's on each case, the smallest first.

    A case is a tuple of arguments, or else the only argument. A wrong answer that behaves like
    `mistakes/NAME.py` on every case gets the message `mistake.NAME` of `messages.toml`.
    """
    question = attempt.question
    calls = sorted((case if isinstance(case, tuple) else (case,) for case in cases), key=_size)
    if not (calls and question.defines):
        raise Refusal(messages("compare.nothing", name=question.name))
    trial = _Trial(attempt, function or question.defines[0], calls, steps)
    expected, *readings = map(trial.model, question.readings())
    obtained = trial.behaviours(attempt)
    if any(_behaves_like(obtained, model) for model in (expected, *readings)):
        return passed()
    # The reading that the student had in mind is the one that they follow for longest.
    index, model = max(
        ((_first_departure(obtained, model), model) for model in (expected, *readings)),
        key=lambda pair: pair[0],
    )
    verdict = _report(attempt, trial.name, calls[index], obtained[index], model[index])
    name = trial.known_mistake(obtained)
    if name and (advice := mistake_messages(attempt.answers.activity).get(name)):
        message = messages("two", first=verdict.observation or verdict.message, second=advice)
        return replace(verdict, message=message, mistake=name)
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
            seen.append(Behaviour.of(attempt, self.name, arguments, self._steps))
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
        for arguments, (value, _, _, error) in zip(self._calls, seen, strict=False):
            if error and not _is_deliberate(error, solution):
                call, cause = call_text(self.name, *arguments), _named(error)
                raise Refusal(messages("compare.solution_fails", call=call, cause=cause))
            if not is_data(value):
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
    return next((index for index, (own, other) in pairs if own.departure_from(other)), len(model))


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
    return messages("compare.error", error=f"{type(error).__name__}: {error}")


def _report(
    attempt: Attempt, name: str, arguments: Arguments, own: Behaviour, model: Behaviour
) -> Verdict:
    call = call_text(name, *arguments)
    if own.error:
        return attempt.crashed(own.error, call)
    if model.error:
        kind = type(model.error).__name__
        return Verdict(messages("compare.no_error", call=call, kind=kind), example=call)
    aspect = own.departure_from(model)
    mistake = _common_mistake(own, model, arguments)
    if aspect == "value":
        expected, obtained = shown(model.value), shown(own.value)
    elif aspect == "arguments":
        expected, obtained = (", ".join(map(shown, b.arguments)) for b in (model, own))
    else:
        expected, obtained = (b.printed[: 4 * LONGEST_TEXT] for b in (model, own))
    message = observation = messages(f"compare.{aspect}", call=call)
    if mistake:
        message = messages("two", first=observation, second=messages(f"advice.{mistake}"))
    return Verdict(
        message,
        mistake=mistake,
        example=call,
        expected=expected,
        obtained=obtained,
        observation=observation,
    )


def _common_mistake(own: Behaviour, model: Behaviour, arguments: Arguments) -> str | None:
    if own.value is None and model.value is not None:
        prints_it = str(model.value) in own.printed
        return "print_for_return" if prints_it and not model.printed else "no_return"
    if own.departure_from(model) == "arguments" and same(model.arguments, plain(arguments)):
        return "changes_argument"
    return None
