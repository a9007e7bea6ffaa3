"""The three questions. Each trial gets three verdicts, and the worst trial is reported."""

import ast
from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from recre.activities.hanoi.checking.mistakes import diagnose
from recre.activities.hanoi.checking.report import Mistake, messages, replay, report
from recre.activities.hanoi.checking.trial import (
    MOST_DISCS,
    Case,
    Roles,
    Trial,
    cases,
    own_pile,
    try_case,
)
from recre.activities.hanoi.own_pile import study
from recre.activities.hanoi.pile import Pile
from recre.checker.attempt import Attempt
from recre.checker.verdict import Verdict, passed
from recre.tracing.tracer import Call

A_TO_B, A_TO_C = Roles(0, 1, 2), Roles(0, 2, 1)
HALF_MARKS = 0.5

# A wasteful strategy would run out of steps on a tall tower, though it does finish.
MOST_DISCS_IF_WASTEFUL = 5


def check_deplace_1(attempt: Attempt) -> Verdict:
    return _judge(attempt, Case("deplace_1", 1, A_TO_B), range(1, 2))


def check_deplace_2(attempt: Attempt) -> Verdict:
    return _judge(attempt, Case("deplace_2", 2, A_TO_C), range(2, 3))


def check_deplace_n(attempt: Attempt) -> Verdict:
    return _judge(attempt, Case("deplace_n", 4, A_TO_C), range(1, MOST_DISCS + 1), recursive=True)


def _judge(attempt: Attempt, example: Case, sizes: range, recursive: bool = False) -> Verdict:
    """A student's own `Pile` class is run, but a fault in it costs nothing."""
    kind = own_pile(attempt)
    if kind is None:
        return _judge_on(attempt, example, sizes, recursive)
    own = attempt.interpreter.run(partial(study, kind)).value if kind is not Pile else None
    theirs = _judge_on(attempt, replace(example, own=own), sizes, recursive) if own else None
    if theirs and theirs.status == "passed":
        return theirs
    ours = _judge_on(attempt.with_constants(), example, sizes, recursive)
    if theirs and theirs.score >= ours.score and ours.mistake in (theirs.mistake, "unknown_method"):
        return theirs
    return ours.remarking(messages("remark.own_pile"))


def _judge_on(attempt: Attempt, example: Case, sizes: range, recursive: bool) -> Verdict:
    all_cases = cases(example.function, sizes, example.roles)
    if example.own:
        all_cases = (replace(case, own=example.own) for case in all_cases)
    trials = _try_all(attempt, all_cases)
    verdicts = {
        "legal": all(trial.legal for trial in trials),
        "finished": all(trial.finished for trial in trials),
        "minimal": all(trial.minimal for trial in trials),
    }
    if recursive:
        verdicts["recursive"] = any(map(_is_recursive, reversed(trials))) or (
            not verdicts["finished"] and _calls_itself(attempt)
        )

    if unfinished := next((trial for trial in trials if not trial.finished), None):
        verdict = report(unfinished, diagnose(unfinished))
    elif wasteful := next((trial for trial in trials if not trial.minimal), None):
        verdict = replace(report(wasteful, Mistake("too_long")), score=HALF_MARKS)
    elif not all(verdicts.values()):
        mistake = Mistake("not_recursive", attempt.line_of(example.function))
        verdict = replace(report(try_case(attempt, example), mistake), score=HALF_MARKS)
    else:
        verdict = passed(message=messages("passed"))
        verdict = replace(verdict, replay=partial(replay, attempt, example))
    return replace(verdict, verdicts=verdicts)


def _try_all(attempt: Attempt, all_cases: Iterable[Case]) -> list[Trial]:
    """The trials that fell short, the tall ones and the last. Keeping all would cost memory.

    It goes on after a legal failure, since a later case may still be illegal.
    """
    trials: list[Trial] = []
    is_wasteful = False
    for case in all_cases:
        if is_wasteful and case.n > MOST_DISCS_IF_WASTEFUL:
            break
        if trials and trials[-1].minimal and trials[-1].case.n < MOST_DISCS_IF_WASTEFUL:
            trials.pop()
        trials.append(trial := try_case(attempt, case))
        if trial.outcome.error or not trial.legal:
            break
        is_wasteful = is_wasteful or len(trial.table.moves) >= 2**case.n
    return trials


def _is_recursive(trial: Trial) -> bool:
    """The recursion must make the moves or plan them: one that only counts does not qualify."""
    callers = (call for move in trial.table.moves if move.call for call in move.call.stack())
    if any(call.is_recursive for call in callers):
        return True
    recursive = {call.code: call for call in trial.outcome.calls if call.is_recursive}
    return any(_could_plan_moves(trial.attempt, call) for call in recursive.values())


def _could_plan_moves(attempt: Attempt, call: Call) -> bool:
    """It is told which pegs to use, or it builds a sequence."""
    return len(call.arguments) >= 3 or any(
        isinstance(part, ast.List | ast.ListComp | ast.Tuple | ast.Yield)
        for statement in attempt.statements
        for node in ast.walk(statement.node)
        if isinstance(node, ast.FunctionDef) and node.name == call.function
        for part in ast.walk(node)
    )


def _calls_itself(attempt: Attempt) -> bool:
    """For an answer that fails before it has had the chance to recurse."""
    return any(s.function and s.function.name in s.reads for s in attempt.statements)
