"""One call of one of the student's functions, and the verdict when it is the one that fails."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from pathlib import Path
from types import GeneratorType
from typing import Any

from recre.activities.lights_out.checking import grids
from recre.activities.lights_out.checking.grids import Grid
from recre.activities.lights_out.checking.sizes import LAB
from recre.activities.lights_out.checking.suspects import is_suspected, suspect_line
from recre.canvas import desktop
from recre.canvas.backends.headless import Screen, headless
from recre.checker.attempt import Attempt
from recre.checker.verdict import Verdict, joined
from recre.diagnosis.causes import Cause
from recre.exercises.mistakes import known_mistake
from recre.puzzles.lights_out.board import Cell
from recre.text import Catalog, Message
from recre.tracing.interpreter import Outcome
from recre.tracing.replay import Replay
from recre.tracing.values import call_text, plain, shown

messages = Catalog.beside(__file__)

ACTIVITY = Path(__file__).parents[1]
STEPS = 30_000


@dataclass(frozen=True)
class Probe:
    attempt: Attempt
    arguments: tuple[Any, ...]
    """As they were before the call."""
    outcome: Outcome
    value: Any
    after: Any
    """The first argument, as the call left it."""

    @property
    def call(self) -> str:
        return call_text(self.attempt.question.name, *self.arguments)

    @property
    def error(self) -> BaseException | None:
        return self.outcome.error

    def returned(self, expected: object) -> Message:
        facts = {"call": self.call, "obtained": shown(self.value), "expected": shown(expected)}
        return messages("returned", **facts)


@contextmanager
def lab_window(width: int = LAB.LARGEUR, height: int = LAB.HAUTEUR) -> Iterator[Screen]:
    """An open window that nobody sees. Any function may draw, and none may open a real one."""
    with headless() as screen:
        desktop.open_window(width, height, frequency=100)
        yield screen


def probe(attempt: Attempt, *arguments: Any, name: str | None = None) -> Probe:
    given = _fresh(arguments)
    outcome = attempt.call(name or attempt.question.name, *given, steps=STEPS)
    if isinstance(outcome.value, GeneratorType | filter | map | zip):
        outcome = attempt.interpreter.run(partial(list, outcome.value))
    return Probe(attempt, arguments, outcome, plain(outcome.value), _copied(given[0]))


def failure(
    failing: Probe,
    observation: Message,
    mistake: str | None,
    *,
    expected: object,
    obtained: object,
    board: Grid | None = None,
    marks: Collection[Cell] = (),
    line: int | None = None,
    **facts: object,
) -> Verdict:
    """What happened, then the mistake's question. `board` and `marks` make the final picture."""
    attempt = failing.attempt
    if failing.error:
        verdict = attempt.crashed(failing.error, failing.call)
    else:
        verdict = Verdict(
            messages("unexplained", what=observation),
            observation=observation,
            example=failing.call,
            expected=grids.written(expected),
            obtained=grids.written(obtained),
        )
    if mistake:
        what = messages("crashes", call=failing.call) if failing.error else observation
        message = advice(mistake, what, **facts)
        line = verdict.line or line or suspect_line(attempt, mistake, partial(_lines_run, failing))
        verdict = replace(verdict, message=message, mistake=mistake, line=line)
    if board is None:
        return verdict
    replay = partial(_replay, failing, board, marks, verdict.line)
    return replace(verdict, picture=grids.picture(board, marks), replay=replay)


def advice(mistake: str, what: Message, **facts: object) -> Message:
    """What happened, then the question that a known mistake calls for."""
    if "message" in (own := known_mistake(ACTIVITY, mistake)):
        return own("message", what=what, **facts)
    return joined(what, Cause(mistake, line=0).question_alone)


def missing_return(failing: Probe) -> str | None:
    if failing.error or failing.value is not None:
        return None
    if failing.outcome.printed.strip():
        return "print_for_return"
    return "returns_none" if is_suspected(failing.attempt, "returns_none") else "no_return"


def _copied(value: Any) -> Any:
    """A board of whole numbers, the usual case, is much quicker to copy than any value."""
    is_small = type(value) is list and len(value) <= grids.LARGEST_SHOWN
    if is_small and all(type(row) is list and len(row) == len(value) for row in value):
        rows = list(map(list, value))
        if set(map(type, chain(*rows))) == {int}:
            return rows
    return plain(value)


def _lines_run(failing: Probe) -> list[int]:
    attempt, given = failing.attempt, _fresh(failing.arguments)
    with lab_window():
        attempt.call(attempt.question.name, *given, steps=STEPS, observe=lambda: None, record=False)
    replay = attempt.interpreter.replay(failed=False)
    return [step["line"] for step in replay["steps"] if step["line"]] if replay else []


def _fresh(arguments: tuple[Any, ...]) -> list[Any]:
    return [[[*row] for row in value] if isinstance(value, list) else value for value in arguments]


def _replay(failing: Probe, last: Grid, marks: Collection[Cell], line: int | None) -> Replay | None:
    attempt, given = failing.attempt, _fresh(failing.arguments)
    watched = given[0] if grids.is_grid(given[0]) else grids.grid(len(last))
    is_over = False

    def observe() -> dict[str, Any]:
        board = plain(watched)
        if is_over or not grids.is_grid(board, len(last)):
            return grids.replay_state(last, marks)
        return grids.replay_state(board)

    # Under this name, the call stack shows `plateau` rather than the whole board.
    attempt.variables.setdefault("plateau", watched)
    with lab_window():
        attempt.call(attempt.question.name, *given, steps=STEPS, observe=observe)
    is_over = True
    return attempt.interpreter.replay(failed=True, line=line)
