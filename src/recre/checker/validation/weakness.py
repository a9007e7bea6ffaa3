"""Looks for a wrong program that an exercise's tests accept, and for a test that would catch it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from recre.checker.evidence import Evidence
from recre.checker.judge import Judge
from recre.checker.results import Job, Weakness
from recre.checker.validation.mutants import Mutant, mutants_of
from recre.checker.workspace import furnished
from recre.diagnosis.cases.behaviour import Failure, same
from recre.diagnosis.cases.case import Case, parts_of
from recre.exercises.activity import Question
from recre.tracing.interpreter import Interpreter, without_waiting
from recre.tracing.values import Opaque, shown

MOST_MUTANTS = 80


def weaknesses(job: Job) -> Iterator[Weakness]:
    """At most one, for the job's question, whose solution is the job's text."""
    judge = Judge(job)
    question = judge.activity.question(job.questions[0])
    with without_waiting(), furnished(question, job):
        evidence = judge.evidence(question, *judge.verdict(question))
        if evidence.knows_demands and evidence.examples.cases:
            yield from islice(_survivors(job, question, evidence), 1)


def _survivors(job: Job, question: Question, evidence: Evidence) -> Iterator[Weakness]:
    examples, solution = evidence.examples, [statement.node for statement in evidence.statements]
    accepted: list[tuple[Mutant, Interpreter]] = []
    for mutant in islice(mutants_of(solution), MOST_MUTANTS):
        program = Judge(replace(job, source=mutant.text)).loaded(question)
        if not any(example.failure_of(program) for example in examples.taught()):
            accepted.append((mutant, program))
    # Weak tests often share too much, such as having no negative number.
    for inputs in (examples, examples.widened()):
        for mutant, program in accepted:
            failures = (example.failure_of(program) for example in inputs.further)
            failure = next(filter(None, failures), None)
            test = failure and _test_against(inputs.smallest(failure, program))
            if test and Judge(job).passes(question, mutant.text):
                is_fair = inputs is examples
                yield Weakness(program=mutant.text, line=mutant.line, test=test, is_fair=is_fair)


def _test_against(failure: Failure) -> str | None:
    """None unless it can be written out in full."""
    case, expected = failure.case, failure.expected
    *before, call = case.lines
    if failure.aspect == "arguments" and not before:
        before, call, value = _on_its_argument(failure)
    elif failure.aspect == "printed" or case.last.kind == "write":
        return None
    else:
        value = expected.value
    if type(value) is float:
        check = f"assert abs({call} - {shown(value)}) < 1e-6"
    else:
        check = f"assert {call} {'is' if value is None else '=='} {shown(value)}"
    text = "\n".join([*before, check])
    holds_objects = any(isinstance(part, Opaque) for part in parts_of(value))
    return None if holds_objects or "…" in text else text


def _on_its_argument(failure: Failure) -> tuple[list[str], str, object]:
    call, (_, left, *_), (_, own, *_) = failure.case.last, failure.expected, failure.obtained
    place = next(i for i, part in enumerate(left) if not same(own[i], part, strict=False))
    named = (*call.arguments[:place], Opaque("x"), *call.arguments[place + 1 :])
    lines = [f"x = {shown(call.arguments[place])}", Case((call.taking(named),)).text]
    return lines, "x", left[place]
