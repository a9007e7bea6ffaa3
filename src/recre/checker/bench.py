"""The rules that hold for every question that has a check, such as resting on earlier answers."""

import ast
from collections.abc import Sequence
from dataclasses import replace

from recre.checker import signatures
from recre.checker.answers import Answers, References
from recre.checker.attempt import Attempt, Settled
from recre.checker.checks import run_check
from recre.checker.verdict import Verdict, missing
from recre.diagnosis.errors import explain
from recre.exercises.activity import Question
from recre.source.parsing import parse
from recre.source.statement import PROVIDED, Statement
from recre.text import Catalog, Message

messages = Catalog.beside(__file__)

MOST_SYNTAX_REMARKS = 3


class Bench:
    """Applies the rules that hold for every question, around the activity's own checks."""

    def __init__(self, answers: Answers) -> None:
        self.answers = answers
        self._verdicts: dict[str, Verdict] = {}

    def verdict(self, question: Question) -> Verdict:
        verdict = self._unanswered(question) or self._judged(question)
        if verdict.status == "missing":
            return verdict.remarking(*self._syntax_remarks(verdict))
        return verdict.remarking(
            *self._syntax_remarks(verdict), *self.answers.program.remarks, *self._idle(question)
        )

    def passes(self, question: Question) -> bool:
        """Whether the student has a right answer, in the current text or an earlier one."""
        return self.answers.has_answered(question) and self._judged(question).status == "passed"

    def _unanswered(self, question: Question) -> Verdict | None:
        if not question.defines:
            return self._unfinished_program(question)
        for name in question.defines:
            statement = self.answers.definition(name)
            if statement not in self.answers.current or _is_from_starter(statement, question):
                absent = missing(messages("missing.name", name=name))
                misspelt = signatures.misspelt_name(self.answers, question, name)
                return misspelt or absent.remarking(*signatures.other_names(self.answers, name))
        return None

    def _unfinished_program(self, question: Question) -> Verdict | None:
        current = self.answers.current
        if all(s.is_idle for s in current):
            # It may all be in a function that nothing calls, which only its check can tell.
            has_own_function = any(
                s.function and not s.binds <= self.answers.asked for s in current
            )
            if has_own_function and self._judged(question).status == "missing":
                return self._judged(question)
            return missing(messages("missing.program"))
        if name := self.answers.called_but_unwritten():
            return missing(messages("missing.called", name=name))
        return None

    def _judged(self, question: Question) -> Verdict:
        if question.id not in self._verdicts:
            self._verdicts[question.id] = (
                self._independently(question) if question.defines else self._as_a_whole(question)
            )
        return self._verdicts[question.id]

    def _as_a_whole(self, question: Question) -> Verdict:
        """A program uses the student's own functions, and is not blamed for their faults."""
        verdict = self._tried(question, {})
        if verdict.status == "passed" or not verdict.counts_as_try:
            return verdict
        called = self.answers.whole_program().names
        for earlier in self.answers.before(question):
            if called.intersection(earlier.defines) and not self.passes(earlier):
                observation = verdict.observation or verdict.message
                message = messages("mistake.faulty_function", what=observation, name=earlier.name)
                line = self._judged(earlier).line
                return replace(verdict, message=message, mistake="faulty_function", line=line)
        return verdict

    def _independently(self, question: Question) -> Verdict:
        """An answer may rest on the student's earlier ones, or on ours in any accepted reading."""
        answers, before = self.answers, self.answers.before(question)
        stand_ins = answers.references(q for q in before if not answers.has_answered(q))
        own = self._with_header_checked(question, stand_ins)
        if own.status == "passed":
            return own
        names = answers.needed_for(question.defines, stand_ins).names
        used = [q for q in before if names.intersection(q.defines)]
        if not used:
            return own
        others = answers.references(before)
        verdicts = [
            self._with_header_checked(question, {**others, **reading})
            for reading in answers.each_reading(used)
        ]
        best = max(verdicts, key=lambda verdict: verdict.score)
        written = [q for q in used if answers.has_answered(q)]
        at_fault = [q for q in written if not self.passes(q)]
        if best.score <= own.score and not at_fault:
            return own
        if not written:
            return best
        listed = ", ".join(f"`{name}`" for q in at_fault or written for name in q.defines)
        return best.remarking(messages("remark.with_reference", names=listed))

    def _with_header_checked(self, question: Question, references: References) -> Verdict:
        verdict = self._tried(question, references)
        if verdict.score > 0 or not verdict.counts_as_try:
            return verdict

        def passes_in_order(order: Sequence[int]) -> bool:
            # An endless loop would be waited for once in each order.
            is_quick = verdict.status != "timeout"
            return is_quick and self._tried(question, references, order).status == "passed"

        header = signatures.wrong_parameters(self.answers, question, passes_in_order)
        return replace(header, verdicts=verdict.verdicts) if header else verdict

    def _tried(
        self, question: Question, references: References, order: Sequence[int] | None = None
    ) -> Verdict:
        attempt = Attempt(self.answers, question, references, order)
        for statement in attempt.statements:
            if statement.error:
                return attempt.crashed(statement.error)
        try:
            verdict = run_check(attempt)
        except Settled as settled:
            verdict = settled.verdict
        if verdict.status != "error":
            return verdict
        causes = map(attempt.explain, attempt.loading_errors)
        return verdict.remarking(*(messages("remark.loading", error=cause) for cause in causes))

    def _syntax_remarks(self, verdict: Verdict) -> list[Message]:
        errors = self.answers.program.syntax_errors[:MOST_SYNTAX_REMARKS]
        elsewhere = [explain(error) for error in errors if error.lineno != verdict.line]
        return [messages("remark.syntax_elsewhere", error=error.message) for error in elsewhere]

    def _idle(self, question: Question) -> list[Message]:
        """Tell a student who expects their own tests or questions to run that they did not."""
        has_program = not all(q.defines for q in self.answers.activity.questions)
        for statement in self.answers.current:
            waits = "input" in statement.reads and not statement.is_definition
            acts = isinstance(statement.node, ast.While | ast.Raise) or "exit" in statement.reads
            if question.defines and (waits or (acts and not has_program)):
                return [messages("remark.top_level", line=statement.lines[0])]
        return []


def _is_from_starter(statement: Statement | None, question: Question) -> bool:
    starters = (parse(text, PROVIDED) for text in question.starters)
    return statement is not None and any(
        original.binds == statement.binds and ast.dump(original.node) == ast.dump(statement.node)
        for starter in starters
        for original in starter.statements
        if not original.is_stub
    )
