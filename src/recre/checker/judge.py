"""Judges each question of a job. It runs the student's code, so call it behind a boundary."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import chain
from pathlib import Path

from recre.checker.answers import Answers
from recre.checker.bench import Bench
from recre.checker.editors import Editors, editors_of
from recre.checker.results import Job, Result
from recre.checker.verdict import Verdict
from recre.exercises.activity import Activity, Question
from recre.exercises.catalogue import open_activity
from recre.exercises.plugins import activity_module
from recre.tracing.interpreter import without_waiting


@cache
def prepare(folder: str) -> Activity:
    """Load an activity and its checks, ahead of the jobs that will need them."""
    activity = open_activity(Path(folder))
    if not all(question.suite for question in activity.questions):
        activity_module(activity.folder, "checks")
    return activity


def judge(job: Job) -> Iterator[Result]:
    activity = prepare(job.folder)
    given = Editors(job.source, tuple(job.earlier))
    benches: dict[Editors, Bench] = {}

    def verdict_on(question: Question, editors: Editors) -> Verdict:
        if question.suite:
            return _by_suite(activity, editors, question)
        if editors not in benches:
            benches[editors] = Bench(Answers(activity, editors.source, editors.earlier))
        return benches[editors].verdict(question)

    for question in map(activity.question, job.questions):
        with without_waiting():
            verdicts = (verdict_on(question, e) for e in editors_of(activity, question, given))
            result = _first_passed(verdicts).worded(question.id, job.language, job.replay)
        yield replace(result, remarks=(*result.remarks, *job.remarks))


def _first_passed(verdicts: Iterator[Verdict]) -> Verdict:
    """Or else the first."""
    first = next(verdicts)
    return next((v for v in chain([first], verdicts) if v.status == "passed"), first)


def _by_suite(activity: Activity, editors: Editors, question: Question) -> Verdict:
    from recre.checker.asserts.judging import verdict_on

    return verdict_on(activity, editors.source, question)
