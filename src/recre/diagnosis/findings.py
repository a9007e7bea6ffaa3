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
from recre.diagnosis.repair.traces import is_empty

VAGUE = (
    "variable_mixup",
    "other_position",
    "wrong_span",
    "value_lost",
    "missing_case",
    "needless_condition",
    "returns_other_variable",
    "opposite_answers",
    "missing_condition",
    "missing_term",
    "extra_term",
    "test_too_wide",
    "test_too_narrow",
)
"""Causes that say little more than where to look. Among several edits, such a one may only serve
the others, so it is not told."""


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
    """Of several mistakes, only one that bears on the failure shown to the student is told."""
    seen = list(observation.causes()) if observation else []
    crash = observation and observation.crash
    is_alone, steps = len(found.steps) == 1, found.steps
    if observation and len(steps) > (1 if crash else 2):
        steps = tuple(filter(observation.is_helped_by, steps))
    undone = [_empty_or_zero(c, observation) for c in causes_undone(steps, answer.tree)]
    confirmed = [cause for cause in seen if cause.line in repair.lines]
    at_crash = [cause for cause in seen if crash and cause.line == crash.line]
    if is_alone:
        likeliest = [*undone, *confirmed] or at_crash
    else:
        undone = [cause for cause in undone if cause.name not in VAGUE]
        agreed = [cause for sure in seen for cause in undone if cause.name == sure.name]
        likeliest = [*agreed, *at_crash, *undone] if crash else [*agreed, *confirmed, *undone]
    if cause := min(likeliest or confirmed, key=lambda cause: cause.name in VAGUE, default=None):
        return Findings(repair, cause.line, cause)
    is_crash_edited = crash and crash.line in repair.lines
    return Findings(repair, crash.line if crash and is_crash_edited else repair.lines[0])


def _empty_or_zero(cause: Cause, observation: Observation | None) -> Cause:
    """`if not x` reads the same for a list and for a number: only the failing run can tell."""
    if cause.name != "missing_empty_case":
        return cause
    value = observation.argument(cause.facts["name"]) if observation else None
    if is_empty(value):
        return cause
    is_zero = type(value) is int and value == 0
    return cause._replace(name="missing_zero_case" if is_zero else "missing_case")
