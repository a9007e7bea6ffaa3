"""A wrong answer in; its repair, its line and its cause out."""

import gc
from typing import NamedTuple

from recre.diagnosis.causes import Cause
from recre.diagnosis.causes.from_behaviour import Observation
from recre.diagnosis.causes.from_repair import causes_undone
from recre.diagnosis.repair import syntax
from recre.diagnosis.repair.answer import Answer
from recre.diagnosis.repair.inquiry import Inquiry, Repair, repair_of
from recre.diagnosis.repair.selection import Found
from recre.diagnosis.repair.task import Task

VAGUE = (
    "variable_mixup",
    "other_position",
    "wrong_span",
    "value_lost",
    "missing_case",
    "needless_condition",
)
"""Causes that say little more than where to look. Any other is told first."""


class Findings(NamedTuple):
    repair: Repair | None = None
    line: int | None = None
    cause: Cause | None = None


def diagnose(task: Task) -> Findings:
    """Runs the student's code, and thousands of edited copies: call it behind a boundary."""
    # The search keeps most of what it makes, so frequent collections would only slow it down.
    thresholds = gc.get_threshold()
    gc.set_threshold(100_000)
    try:
        return _findings(task)
    except RecursionError:  # The tree of an expression with hundreds of terms.
        return Findings()
    finally:
        gc.set_threshold(*thresholds)


def _findings(task: Task) -> Findings:
    readings = syntax.readings(task.text, task.lines)
    if not readings:
        return Findings()
    right = (reading for reading in readings if reading.slips and task.passes(reading.text))
    answer = Answer(task.text, next(right, readings[0]), task.lines)
    if answer.is_starter(task.starters):
        return Findings()
    inquiry = Inquiry(task, answer)
    found = inquiry.search()
    repair = repair_of(task.text, found.text) if found else None
    if answer.mended.slips:
        line, slip = answer.mended.slips[0]
        return Findings(repair, line, Cause(slip, line) if repair or len(readings) == 1 else None)
    observation = Observation(inquiry) if inquiry.probing else None
    if found and repair:
        return _explained(answer, found, repair, observation)
    cause = next(observation.causes(), None) if observation else None
    return Findings(None, cause and cause.line, cause)


def _explained(
    answer: Answer, found: Found, repair: Repair, observation: Observation | None
) -> Findings:
    """Of several mistakes, the one that the student is shown comes first."""
    seen = list(observation.causes()) if observation else []
    undone = [_empty_or_zero(c, observation) for c in causes_undone(found.steps, answer.tree)]
    if len(found.steps) > 2:  # Among many edits, one may only serve the others.
        undone = [cause for cause in undone if cause.name not in VAGUE]
    # Unless it is all that fails, the case that the student is shown is seldom the empty one.
    undone.sort(key=lambda cause: cause.name in ("missing_empty_case", "missing_zero_case"))
    crash = observation and observation.crash
    agreed = [cause for sure in seen for cause in undone if cause.name == sure.name]
    confirmed = [cause for cause in seen if cause.line in repair.lines]
    at_crash = [
        cause
        for cause in [*agreed, *seen, *undone]
        if crash and cause.line == crash.line and cause.name != "reversed_test"
    ]
    if len(found.steps) == 1:
        likeliest = [*undone, *confirmed] or at_crash
    else:
        likeliest = at_crash or [*agreed, *confirmed, *undone]
    cause = min(likeliest, key=lambda cause: cause.name in VAGUE, default=None)
    return Findings(repair, cause.line if cause else repair.lines[0], cause)


def _empty_or_zero(cause: Cause, observation: Observation | None) -> Cause:
    """`if not x` reads the same for a list and for a number: only the runs can tell."""
    if cause.name != "missing_empty_case":
        return cause
    types = observation.argument_types(cause.facts["name"]) if observation else set()
    if types and types <= {str, tuple}:
        return cause
    return cause._replace(name="missing_zero_case" if types == {int} else "missing_case")
