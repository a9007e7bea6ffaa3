"""The evidence that a question's check gives on a wrong answer."""

import ast
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial

from recre.checker.answers import Answers
from recre.checker.attempt import Attempt, Settled
from recre.checker.bench import Bench
from recre.checker.checks import run_check
from recre.checker.verdict import Comparison, Verdict
from recre.diagnosis.cases.case import Case, Variables, is_whole
from recre.diagnosis.cases.examples import Examples
from recre.diagnosis.cases.recording import Enough, Spy
from recre.diagnosis.repair.task import Probe
from recre.exercises.activity import Question
from recre.source.statement import ANSWER, Statement
from recre.tracing.interpreter import Interpreter


class CheckEvidence:
    def __init__(self, bench: Bench, question: Question, verdict: Verdict | None) -> None:
        self._answers = answers = bench.answers
        self._question = question
        self._comparison = verdict.comparison if verdict else None
        self._has_crashed = verdict is not None and verdict.status != "failed"
        # An earlier answer that is missing or wrong is not this one's fault: ours stands in.
        used = answers.needed_for(question.defines, {}).names
        before = answers.before(question) if question.defines else ()
        self._references = answers.references(
            other for other in before if used.isdisjoint(other.defines) or not bench.passes(other)
        )
        self._needed = Attempt(answers, question, self._references).statements
        self.program = answers.program
        self.statements: Sequence[Statement] = [s for s in self._needed if s.origin == ANSWER]
        self.knows_demands = self._comparison is not None

    @cached_property
    def examples(self) -> Examples:
        readings = [self._attempt_at(text) for text in self._question.readings()]
        comparison = self._comparison or _watched(readings[0])
        cases = [case for case in comparison.cases if is_whole(case.last.arguments)]
        loaded = [self._loaded(attempt.statements) for attempt in readings if cases]
        solution = [statement.node for statement in readings[0].statements]
        return Examples(cases, loaded, solution, comparison.domain)

    def suspects(self) -> Iterator[Case]:
        """A check written by hand may accept other values than the solution's, and go on."""
        if self.knows_demands or self._has_crashed:
            return iter(self.examples.cases)
        attempt = Attempt(self._answers, self._question, self._references)
        return iter(_watched(attempt).cases[-1:])

    def loaded(self) -> Interpreter:
        return self._loaded(self._needed)

    def variables(self) -> Variables:
        return self._loaded([s for s in self._needed if s.origin != ANSWER]).variables

    def last_probes(self) -> Sequence[Probe]:
        return []

    def completed(self, verdict: Verdict) -> Verdict:
        return verdict

    def _attempt_at(self, solution: str) -> Attempt:
        earlier = [other.solution("fr") for other in self._answers.before(self._question)]
        return Attempt(Answers(self._answers.activity, solution, earlier), self._question, {})

    def _loaded(self, statements: Sequence[Statement]) -> Interpreter:
        interpreter = Interpreter(counting_only=True)
        interpreter.answer = ast.Module([s.node for s in statements if s.origin == ANSWER], [])
        interpreter.execute(self._answers.preamble, traced=False)
        for statement in statements:
            interpreter.run(partial(interpreter.execute, [statement]))
        return interpreter


def _watched(attempt: Attempt) -> Comparison:
    """The check's calls. One written by hand is taken to want what the solution does."""
    if not attempt.question.defines:
        return Comparison([], None)
    spy = Spy(attempt.question.defines)
    spy.watch(attempt.variables)
    with suppress(Settled, Enough):
        if comparison := run_check(attempt).comparison:
            return comparison
    return Comparison(spy.cases(demands=("value", "arguments")), None)
