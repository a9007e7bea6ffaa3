"""Submits an activity's own programs to its checks, as a student would submit theirs."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from recre.checker.asserts.counting import total_of
from recre.checker.results import FAULTY_EXERCISE, Job, Result, Weakness
from recre.checker.runner import ProcessRunner
from recre.checker.verdict import joined
from recre.exercises.activity import Activity, Omission, Question
from recre.exercises.proofs import is_proof
from recre.source.parsing import parse
from recre.source.statement import PROVIDED
from recre.text import LANGUAGES, Catalog, Language, Message, Refusal

messages = Catalog.beside(__file__)

Kind = Literal["activity", "solution", "reading", "starter", "mistake", "tests"]


class Finding(NamedTuple):
    subject: str
    """A question's id, or the folder of an activity that cannot be loaded."""
    kind: Kind
    name: str
    """Of the reading or the mistake."""
    problem: Message | None
    warning: Message | None = None
    """Worth knowing, but no fault."""
    weakness: Weakness | None = None


class Trial(NamedTuple):
    kind: Kind
    name: str
    source: str


def validate(activity: Activity, runner: ProcessRunner, language: Language) -> Iterator[Finding]:
    """Question by question. What is left out of the activity comes first."""
    yield from map(left_out, activity.omissions())
    try:
        yield from _findings(activity, runner, language)
    except Refusal as refusal:
        yield left_out(Omission(activity.id, refusal.message))


def left_out(omission: Omission) -> Finding:
    return Finding(omission.subject, "activity", "", omission.message)


def _findings(activity: Activity, runner: ProcessRunner, language: Language) -> Iterator[Finding]:
    for index, question in enumerate(activity.questions):
        before = () if question.defines else activity.questions[:index]
        earlier = [other.solution(language) for other in before]
        if _lacks_solution(question):
            yield Finding(question.id, "solution", "", messages("validate.no_solution"))
        if question.suite and not question.suite.obstacle and not total_of(question.suite):
            yield _untested(question)
        seeks_weakness = not (activity.is_built_in or is_proof(question))
        for trial in _trials(question):
            job = Job(activity.address, trial.source, [question.id], language, earlier)
            [result] = runner(job)
            finding = Finding(
                question.id, trial.kind, trial.name, _problem(question, trial, result)
            )
            if seeks_weakness and trial.kind == "solution" and result.score == 1:
                seeks_weakness = False
                finding = finding._replace(weakness=next(iter(runner.weaknesses(job)), None))
            yield finding
            if result.mistake == FAULTY_EXERCISE:
                break  # The other trials would only say so again.


def _untested(question: Question) -> Finding:
    """With no solution either, it may be a mere demonstration."""
    if question.readings()[0].strip():
        return Finding(question.id, "tests", "", messages("validate.no_tests"))
    return Finding(question.id, "tests", "", None, warning=messages("validate.demonstration"))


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


def _problem(question: Question, trial: Trial, result: Result) -> Message | None:
    said = messages("validate.said", message=result.message)
    if result.expected is not None:
        facts = {"expected": result.expected, "obtained": result.obtained}
        said = joined(said, messages("validate.values", **facts))
    if result.mistake == FAULTY_EXERCISE:
        return said
    if trial.kind in ("solution", "reading"):
        return None if result.status == "passed" else messages("validate.refused", said=said)
    if result.status == "passed":
        return messages("validate.accepted")
    name = trial.name.partition("-")[0]
    if trial.kind == "starter" or result.mistake == name:
        return None
    is_another = result.mistake in {stem.partition("-")[0] for stem in question.mistakes()}
    key = "validate.confused" if is_another else "validate.unrecognised"
    return messages(key, name=name, other=result.mistake, said=said)
