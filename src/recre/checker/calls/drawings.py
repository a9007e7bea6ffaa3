"""The check for a question that draws: does the answer's drawing look like the solution's?"""

from collections.abc import Iterable
from copy import deepcopy
from typing import NamedTuple

from recre.canvas.drawings import TOLERANCE, Difference, Drawing, drawing
from recre.canvas.errors import WindowClosed
from recre.checker.answers import Answers
from recre.checker.attempt import Attempt
from recre.checker.verdict import Verdict, passed
from recre.text import Catalog, Message, Refusal
from recre.tracing.interpreter import CALL_STEPS, Outcome
from recre.tracing.values import call_text

messages = Catalog.beside(__file__, "drawings.toml")

_BLANK = (255, 255, 255)


class _Drawn(NamedTuple):
    drawing: Drawing
    error: BaseException | None


def compare_drawings(
    attempt: Attempt,
    cases: Iterable[object] = ((),),
    *,
    function: str | None = None,
    steps: int = CALL_STEPS,
    tolerance: int = TOLERANCE,
) -> Verdict:
    """Call the student's function and the solution's on each case, each on a fresh screen.

    A case is a tuple of arguments, or else the only argument. If the question defines no function,
    the whole program is run instead. `tolerance` is in pixels.
    """
    question, answers = attempt.question, attempt.answers
    name = function or next(iter(question.defines), None)
    earlier = [asked.solution("fr") for asked in answers.before(question)]
    solution = Attempt(Answers(answers.activity, question.solution("fr"), earlier), question, {})
    expects_something = False
    for case in cases:
        arguments = case if isinstance(case, tuple) else (case,)
        call = call_text(name, *arguments) if name else None
        model, own = (_draw(author, name, arguments, steps) for author in (solution, attempt))
        if model.error:
            cause = solution.explain(model.error)
            raise Refusal(messages("solution_fails", name=question.name, cause=cause))
        if own.error:
            return attempt.crashed(own.error, call)
        if difference := own.drawing.difference(model.drawing, tolerance):
            message = _described(difference) if own.drawing else messages("nothing")
            message = messages("with_call", call=call, message=message) if call else message
            return Verdict(message, example=call)
        expects_something |= bool(model.drawing)
    if not expects_something:
        raise Refusal(messages("solution_blank", name=question.name))
    return passed()


def _draw(attempt: Attempt, name: str | None, arguments: tuple[object, ...], steps: int) -> _Drawn:
    outcomes: list[Outcome] = []
    if name:
        attempt.variables.get(name)  # Load it now: what its loading draws is no part of the call.
        drawn = drawing(
            lambda: outcomes.append(attempt.call(name, *deepcopy(arguments), steps=steps))
        )
    else:
        drawn = drawing(lambda: outcomes.append(attempt.run_program(steps=steps)[0]))
    error = outcomes[0].error
    return _Drawn(drawn, None if isinstance(error, WindowClosed) else error)


def _described(difference: Difference) -> Message:
    x, y, own, expected = difference
    key = "lacking" if own == _BLANK else "extra" if expected == _BLANK else "colour"
    return messages(key, point=f"({x:g}, {y:g})", own=_code(own), expected=_code(expected))


def _code(colour: tuple[int, int, int]) -> str:
    return f"#{bytes(colour).hex()}"
