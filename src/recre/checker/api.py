"""Checks a student's text from Python, as `recre check` does."""

from collections.abc import Iterator
from pathlib import Path

from recre.checker.results import Draft, Job, Result
from recre.checker.runner import ProcessRunner
from recre.exercises.activity import Activity
from recre.exercises.catalogue import load_catalogue
from recre.exercises.detection import detect_activity, recognise_activity
from recre.source.files import Source
from recre.source.imports import Modules
from recre.text import Language


def check(
    source: str | Source,
    *,
    activity: str | None = None,
    question: str | None = None,
    language: Language = "fr",
    exercises: Path | None = None,
    repair: bool = True,
) -> list[Result]:
    """A result for each question of the activity, or for the one question that is named.

    The code runs in a process of its own. `Refusal` is raised if the text answers no activity.
    """
    _, job = job_for(source, activity, question, language, exercises, repair)
    return [result for result, is_final in checking(job) if is_final]


def job_for(
    source: str | Source,
    activity: str | None,
    question: str | None,
    language: Language,
    exercises: Path | None,
    repair: bool,
    modules: Modules | None = None,
) -> tuple[Activity, Job]:
    text, remarks = Source(source) if isinstance(source, str) else source
    if question and "/" in question:
        activity = question.partition("/")[0]
    catalogue, modules = load_catalogue(exercises), modules or {}
    is_told_by_modules = modules and not detect_activity(catalogue, text)
    telling = "\n".join(modules.values()) if is_told_by_modules else text
    chosen = recognise_activity(catalogue, telling, activity)
    questions = [chosen.question(question)] if question else chosen.questions
    return chosen, Job(
        folder=chosen.address,
        source=text,
        questions=[asked.id for asked in questions],
        language=language,
        remarks=[remark.text(language) for remark in remarks],
        repair=repair,
        modules=modules,
    )


def checking(job: Job) -> Iterator[Draft]:
    # Getting ready to fork pays only over several jobs.
    with ProcessRunner(fork=False) as runner:
        yield from runner.drafts(job)
