"""The way of a wrong answer once it is judged: shrink, repair, name, word.

Each stage gives a fuller verdict than the last, and none changes its status.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from recre.checker.editors import Editors
from recre.checker.evidence import Evidence
from recre.checker.failures import REPLAYED_STEPS, verdict_for
from recre.checker.results import Mended
from recre.checker.verdict import Verdict, joined
from recre.diagnosis.cases.behaviour import Failure
from recre.diagnosis.cases.case import Case
from recre.diagnosis.cases.examples import Example
from recre.diagnosis.errors import explain
from recre.diagnosis.repair.task import Task
from recre.exercises.activity import Question
from recre.source.parsing import parse
from recre.text import Catalog
from recre.tracing.instrument import STEP
from recre.tracing.interpreter import Interpreter
from recre.tracing.replay import Replay
from recre.tracing.tracer import OutOfSteps

messages = Catalog.beside(__file__, "feedback.toml")

CONFIRMING_STEPS = 300_000
"""A case of ours is only called endless after this many, where the solution takes a few."""
FROM_BEHAVIOUR = ("no_return", "print_for_return", "changes_argument")
"""The mistakes that are named from one case, and so are named again from a smaller one."""


def with_smallest_case(verdict: Verdict, evidence: Evidence) -> Verdict:
    is_named_otherwise = verdict.mistake not in (None, *FROM_BEHAVIOUR) and not verdict.advice
    if not verdict.counts_as_try or (is_named_otherwise and evidence.knows_demands):
        return verdict
    answer = evidence.loaded()
    if not (first := _first_failure(verdict, evidence, answer)):
        return verdict
    examples = evidence.examples
    chosen = examples.smallest(first, answer) if evidence.knows_demands else first
    # An answer that keeps a state between calls may fail only because of those that came before.
    failure, line = _confirmed(chosen, evidence.loaded())
    if failure is None:
        return verdict
    own = verdict_for(failure, evidence.program, line)
    if examples.is_secret(failure.case):
        return _as_before(verdict, own)
    replay = partial(_replay, evidence, failure.case, own.line)
    if not evidence.knows_demands:
        return _filled_in(verdict, replace(own, replay=replay))
    preface = verdict.preface
    if preface and chosen is not first:
        preface = joined(preface, messages("simpler"))
    observation = joined(preface, own.observation)
    advised = joined(observation, verdict.advice)
    return replace(
        verdict,
        message=advised if verdict.advice else joined(preface, own.message),
        observation=observation,
        mistake=verdict.mistake if verdict.advice else own.mistake,
        line=own.line,
        example=own.example,
        expected=own.expected,
        obtained=own.obtained,
        replay=replay,
    )


def with_repair(
    verdict: Verdict,
    evidence: Evidence,
    exercise: Question,
    whole: str,
    passes: Callable[[str], bool],
) -> Verdict:
    """`whole` is the student's text, which may hold other answers, and `passes` judges such."""
    from recre.diagnosis.cases.neighbours import neighbours
    from recre.diagnosis.findings import diagnose

    text, examples = evidence.program.text, evidence.examples
    in_whole = partial(Editors(text).in_whole, whole)
    task = Task(
        text=text,
        lines={line for statement in evidence.statements for line in statement.lines},
        solutions=[parse(reading).text for reading in exercise.readings() if reading],
        starters=exercise.starters,
        passes=lambda mended: passes(in_whole(mended)),
        probes=[
            *examples.taught(),
            *examples.further,
            *neighbours(examples),
            *evidence.last_probes(),
        ],
        variables=evidence.variables,
    )
    repair, line, cause = diagnose(task)
    if repair:
        mended = Mended(code=in_whole(repair.code), lines=list(repair.lines))
        verdict = replace(verdict, repair=mended)
    if verdict.mistake not in (None, "no_return"):
        return _keeping_its_name(verdict, line if repair else None)
    if cause:
        said = verdict.observation if verdict.mistake and verdict.observation else verdict.message
        is_line_said = verdict.status != "failed" and cause.line == verdict.line
        if verdict.status != "failed":
            said = cause.making_way(said)
        question = cause.question_alone if is_line_said else cause.question
        return replace(verdict, mistake=cause.name, message=joined(said, question), line=cause.line)
    if line and (verdict.status == "failed" or line != verdict.line):
        pointed = joined(verdict.message, messages("look_there", line=line))
        return replace(verdict, message=pointed, line=line)
    return verdict


def _keeping_its_name(verdict: Verdict, line: int | None) -> Verdict:
    """A mistake that is already named only gains a line, if it had no better than the last run."""
    is_vague = verdict.mistake in FROM_BEHAVIOUR or (verdict.advice and verdict.status == "failed")
    return replace(verdict, line=line) if line and (is_vague or not verdict.line) else verdict


def _first_failure(verdict: Verdict, evidence: Evidence, answer: Interpreter) -> Failure | None:
    """The first that fails in the way that the verdict says."""
    for example in filter(None, map(evidence.examples.example, evidence.suspects())):
        if not (failure := example.failure_of(answer)):
            continue
        error = failure.obtained.error
        if error is None and verdict.status == "failed":
            return failure
        if isinstance(error, OutOfSteps):
            # Code that is merely slow does end, on any case small enough to show.
            return failure if verdict.status == "timeout" and error.looping_line else None
        if error and verdict.status == "error" and explain(error).line == verdict.line:
            return failure
    return None


def _confirmed(failure: Failure, answer: Interpreter) -> tuple[Failure | None, int | None]:
    """The same failure from a clean state, and the last line of the answer that it ran."""
    again = Example(failure.case, failure.expected).failure_of(answer, CONFIRMING_STEPS)
    if again is None or again.kind != failure.kind:
        return None, None
    return again, None if again.obtained.error else _last_line(failure.case, answer)


def _last_line(case: Case, answer: Interpreter) -> int | None:
    last = None

    def action() -> None:
        count = vars(answer.variables["__builtins__"])[STEP]

        def step(line: int | None) -> None:
            nonlocal last
            last = line or last
            count(line)

        answer.define({STEP: step})
        case.play(answer.variables)

    answer.run(action, steps=CONFIRMING_STEPS)
    return last


def _as_before(verdict: Verdict, own: Verdict) -> Verdict:
    """Of a secret test, only where the answer's run ended is added."""
    if verdict.mistake and not own.mistake and verdict.observation:
        verdict = replace(verdict, mistake=None, message=verdict.observation)
    return replace(verdict, line=own.line)


def _filled_in(verdict: Verdict, own: Verdict) -> Verdict:
    """A check written by hand keeps its words."""
    if verdict.example not in (None, own.example):
        return verdict
    is_bare = verdict.expected is None and verdict.obtained is None
    if is_bare:
        verdict = replace(verdict, expected=own.expected, obtained=own.obtained)
    line, replay = verdict.line or own.line, verdict.replay or own.replay
    return replace(verdict, example=own.example, line=line, replay=replay)


def _replay(evidence: Evidence, case: Case, line: int | None) -> Replay | None:
    answer = evidence.loaded()
    answer.run(partial(case.play, answer.variables), steps=REPLAYED_STEPS, record=True)
    return answer.replay(failed=True, line=line)
