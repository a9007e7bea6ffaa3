"""Judges each question of a job. It runs the student's code, so call it behind a boundary."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from recre.checker.answers import Answers
from recre.checker.bench import Bench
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
    bench = Bench(Answers(activity, job.source, job.earlier))
    for question in map(activity.question, job.questions):
        with without_waiting():
            verdict = (
                _by_suite(activity, job, question) if question.suite else bench.verdict(question)
            )
            result = verdict.worded(question.id, job.language, job.replay)
        yield replace(result, remarks=(*result.remarks, *job.remarks))


def _by_suite(activity: Activity, job: Job, question: Question) -> Verdict:
    from recre.checker.asserts.judging import verdict_on

    return verdict_on(activity, job.source, question)
