"""Submits an activity's own programs to its checks, as a student would submit theirs."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from recre.checker.results import FAULTY_EXERCISE, Job, Result, Runner
from recre.exercises.activity import Activity, Question
from recre.exercises.catalogue import load_catalogue, open_activity, refuse_unusable
from recre.exercises.discovery import activity_folders
from recre.source.parsing import parse
from recre.source.statement import PROVIDED
from recre.text import LANGUAGES, Catalog, Language, Message, Refusal

messages = Catalog.beside(__file__)

Kind = Literal["activity", "solution", "reading", "starter", "mistake"]


class Finding(NamedTuple):
    subject: str
    """A question's id, or the folder of an activity that cannot be loaded."""
    kind: Kind
    name: str
    """Of the reading or the mistake."""
    problem: Message | None


class Trial(NamedTuple):
    kind: Kind
    name: str
    source: str


def validate(exercises: Path | None, runner: Runner, language: Language) -> Iterator[Finding]:
    """With no folder, our own activities. One that is broken does not stop the others."""
    known = load_catalogue()
    if exercises is None:
        for activity in known:
            yield from _findings(activity, runner, language)
        return
    for folder in activity_folders(exercises):
        try:
            activity = open_activity(folder)
            known.append(activity)
            refuse_unusable(activity, known[:-1])
            yield from _findings(activity, runner, language)
        except Refusal as refusal:
            yield Finding(folder.name, "activity", "", refusal.message)


def _findings(activity: Activity, runner: Runner, language: Language) -> Iterator[Finding]:
    for index, question in enumerate(activity.questions):
        before = () if question.defines else activity.questions[:index]
        earlier = [other.solution(language) for other in before]
        if _lacks_solution(question):
            yield Finding(question.id, "solution", "", messages("validate.no_solution"))
        for trial in _trials(question):
            job = Job(str(activity.folder), trial.source, [question.id], language, earlier)
            [result] = runner(job)
            yield Finding(question.id, trial.kind, trial.name, _problem(trial, result))
            if result.mistake == FAULTY_EXERCISE:
                break  # The other trials would only say so again.


def _lacks_solution(question: Question) -> bool:
    """A suite with no secret test may be a mere demonstration."""
    suite = question.suite
    return bool(suite and suite.text("secrets") and not question.readings()[0])


def _trials(question: Question) -> Iterator[Trial]:
    solutions = [question.readings()[0], *map(question.solution, LANGUAGES)]
    for solution in dict.fromkeys(filter(str.strip, solutions)):
        yield Trial("solution", "", solution)
    for name, source in question.other_readings().items():
        yield Trial("reading", name, source)
    for starter in dict.fromkeys(question.starters):
        yield Trial("starter", "", starter)
    if not question.suite and (hollow := _hollow(question)):
        yield Trial("starter", "return None", hollow)
    for name, source in question.mistakes().items():
        yield Trial("mistake", name, source)


def _hollow(question: Question) -> str:
    """Functions that do nothing. An untouched starter never reaches the check; these do."""
    functions = (s.function for s in parse(question.solution("fr"), PROVIDED).statements)
    asked = (function for function in functions if function and function.name in question.defines)
    return "".join(f"def {function.name}(*_, **__):\n    return None\n" for function in asked)


def _problem(trial: Trial, result: Result) -> Message | None:
    said = messages("validate.said", message=result.message)
    if result.expected is not None:
        facts = {"expected": result.expected, "obtained": result.obtained}
        said = messages("two", first=said, second=messages("validate.values", **facts))
    if result.mistake == FAULTY_EXERCISE:
        return said
    if trial.kind in ("solution", "reading"):
        return None if result.status == "passed" else messages("validate.refused", said=said)
    if result.status == "passed":
        return messages("validate.accepted")
    name = trial.name.partition("-")[0]
    if trial.kind == "starter" or result.mistake == name:
        return None
    key = "validate.confused" if result.mistake else "validate.unrecognised"
    return messages(key, name=name, other=result.mistake, said=said)
