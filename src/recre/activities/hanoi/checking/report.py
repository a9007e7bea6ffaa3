"""Words a failing trial: what happened, then the question that leads to the fix."""

from dataclasses import dataclass, field, replace
from functools import partial

from recre.activities.hanoi.checking.trial import Case, Trial, try_case
from recre.activities.hanoi.pegs import PEG_NAMES, listing, picture
from recre.checker.attempt import Attempt
from recre.checker.verdict import Verdict
from recre.exercises.mistakes import known_mistake
from recre.text import Catalog, Message
from recre.tracing.replay import Replay

messages = Catalog.beside(__file__)


@dataclass(frozen=True)
class Mistake:
    name: str
    line: int | None = None
    facts: dict[str, object] = field(default_factory=dict)


def report(trial: Trial, mistake: Mistake | None) -> Verdict:
    case, fault, error = trial.case, trial.fault, trial.outcome.error
    if error and not fault:
        verdict = trial.attempt.crashed(error, str(case))
    else:
        message = messages("unexplained", opening=_opening(case), event=_event(trial))
        verdict = Verdict(message, line=fault.line if fault else None, example=str(case))
    if mistake:
        line = mistake.line or verdict.line
        message = known_mistake(trial.attempt.answers.activity.folder, mistake.name)(
            "message",
            opening=_opening(case),
            event=_event(trial),
            where=_where(line),
            n=case.n,
            **mistake.facts,
        )
        verdict = replace(verdict, message=message, mistake=mistake.name, line=line)
    if trial.was_bypassed:
        return verdict  # The table no longer shows where the discs are.
    state = fault.state if fault else trial.table.state()
    return replace(
        verdict,
        expected=None if trial.finished else listing(case.goal),
        obtained=None if trial.finished else listing(state["pegs"]),
        picture=picture(state),
        replay=partial(replay, trial.attempt, case),
    )


def replay(attempt: Attempt, case: Case) -> Replay | None:
    trial = try_case(attempt, case, recorded=True)
    error, line = trial.outcome.error, None
    if trial.fault:
        line = trial.fault.line
    elif error:
        line = attempt.crashed(error).line
    return attempt.interpreter.replay(failed=bool(error or trial.fault), line=line)


def _opening(case: Case) -> Message:
    if case.is_like_the_example:
        return messages("opening.example", call=case)
    return messages("opening.other", call=case, start=listing(case.start, "`, `"))


def _event(trial: Trial) -> Message:
    fault, moves = trial.fault, len(trial.table.moves)
    if fault:
        return messages(
            f"event.{fault.kind}",
            rank=fault.moves_before + 1,
            disc=fault.disc,
            other=fault.other,
            source=PEG_NAMES[fault.source or 0],
            target=PEG_NAMES[fault.target or 0],
            where=_where(fault.line),
        )
    if trial.finished:
        return messages("event.finished", moves=moves, fewest=2**trial.case.n - 1)
    return messages("event.unfinished" if moves else "event.still", moves=moves)


def _where(line: int | None) -> Message | str:
    return messages("where", line=line) if line else ""
