"""The rules that hold for every question that has a check, such as resting on earlier answers."""

import ast
from collections.abc import Iterable, Sequence
from dataclasses import replace

from recre.checker import elsewhere, signatures
from recre.checker.answers import Answers, References
from recre.checker.attempt import Attempt, Settled
from recre.checker.checks import run_check
from recre.checker.verdict import Verdict, missing
from recre.diagnosis.errors import explain
from recre.exercises.activity import Question
from recre.source.parsing import TooManyStatements, parse
from recre.source.statement import EARLIER, PROVIDED, Statement
from recre.text import Catalog, Message

messages = Catalog.beside(__file__)

MOST_SYNTAX_REMARKS = 3


class Bench:
    """Applies the rules that hold for every question, around the activity's own checks."""

    def __init__(self, answers: Answers) -> None:
        self.answers = answers
        self._verdicts: dict[str, Verdict] = {}
        self._earlier_verdicts: dict[str, Verdict] = {}

    def verdict(self, question: Question) -> Verdict:
        if any(
            isinstance(error, TooManyStatements) for error in self.answers.program.syntax_errors
        ):
            return Verdict(TooManyStatements.message, "error", counts_as_try=False)
        verdict = self._unanswered(question) or self._judged(question)
        if verdict.status == "missing":
            return verdict.remarking(*self._syntax_remarks(verdict))
        return verdict.remarking(
            *self._syntax_remarks(verdict), *self.answers.program.remarks, *self._idle(question)
        )

    def passes(self, question: Question) -> bool:
        """Whether the student has a right answer, in the current text or an earlier one."""
        answered = self.answers.has_answered(question)
        return answered and self._as_written(question).status == "passed"

    def verdict_alone(self, question: Question) -> Verdict | None:
        """With ours for every earlier answer, once a check with the student's ended its process.

        None if the answer uses none of theirs, which are then not the cause.
        """
        used = self._used_by(question)
        written = [name for q in used if self.answers.has_answered(q) for name in q.defines]
        if not (question.defines and written):
            return None
        verdict, _ = self._best_with_ours(question, used)
        return verdict.remarking(messages("remark.alone", names=_listed(written)))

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
        if obstacle := elsewhere.obstacle_to_program(self.answers):
            is_broken = elsewhere.unreadable_dependency(self.answers)
            return Verdict(obstacle, "error" if is_broken else "missing", counts_as_try=False)
        return None

    def _judged(self, question: Question) -> Verdict:
        if question.id not in self._verdicts:
            self._verdicts[question.id] = (
                self._independently(question) if question.defines else self._as_a_whole(question)
            )
        return self._verdicts[question.id]

    def _as_written(self, question: Question) -> Verdict:
        """An earlier answer's own verdict, which a name that a later one reuses cannot change."""
        if question.id not in self._earlier_verdicts:
            answers = self.answers.as_written(question)
            bench = self if answers is self.answers else Bench(answers)
            judge = bench._by_its_asserts if question.suite else bench._judged
            self._earlier_verdicts[question.id] = judge(question)
        return self._earlier_verdicts[question.id]

    def _by_its_asserts(self, question: Question) -> Verdict:
        # Imported late: few activities mix checks and asserts.
        from recre.checker.asserts.judging import verdict_on

        return verdict_on(self.answers.activity, self.answers.program.text, question)

    def _as_a_whole(self, question: Question) -> Verdict:
        """A program uses the student's own functions. One is blamed if ours would make it pass."""
        verdict = self._tried(question, {})
        if verdict.status == "passed" or not verdict.counts_as_try:
            return verdict
        suspects = [q for q in self._used_by(question) if not self.passes(q)]
        for references in self.answers.each_reading(suspects) if suspects else ():
            if self._tried(question, references).status == "passed":
                culprit = self._culprit(question, suspects, references, 1)
                what, facts = verdict.observation or verdict.message, self._facts(culprit)
                message = messages(
                    "mistake.faulty_function", what=what, names=_listed(references), **facts
                )
                is_here = self.answers.definition(culprit.defines[0]) in self.answers.current
                line = self._line_at_fault(culprit) if is_here else None
                return replace(verdict, message=message, mistake="faulty_function", line=line)
        return verdict

    def _independently(self, question: Question) -> Verdict:
        """An answer may rest on the student's earlier ones, or on ours in any accepted reading."""
        own = self._with_header_checked(question, self._stand_ins(question))
        if own.status == "passed" or not (used := self._used_by(question)):
            return own
        best, references = self._best_with_ours(question, used)
        written = [q for q in used if self.answers.has_answered(q)]
        at_fault = [q for q in written if not self.passes(q)]
        if best.score > own.score and written:
            suspects = [*at_fault, *(q for q in written if q not in at_fault)]
            culprit = self._culprit(question, suspects, references, best.score)
            return best.remarking(messages("remark.with_reference", **self._facts(culprit)))
        if at_fault and best.message.text("en") != own.message.text("en"):
            # The answer has a fault of its own, which the earlier one would hide.
            return best.remarking(messages("remark.also_faulty", **self._facts(at_fault[0])))
        return best if best.score > own.score else own

    def _stand_ins(self, question: Question) -> References:
        """Ours, for the earlier questions that have no answer."""
        before = self.answers.before(question)
        return self.answers.references(q for q in before if not self.answers.has_answered(q))

    def _used_by(self, question: Question) -> list[Question]:
        """The earlier questions whose functions an answer may call."""
        if question.defines:
            names = self.answers.needed_for(question.defines, self._stand_ins(question)).names
        else:
            names = self.answers.whole_program().names
        return [q for q in self.answers.before(question) if names.intersection(q.defines)]

    def _best_with_ours(
        self, question: Question, used: Sequence[Question]
    ) -> tuple[Verdict, References]:
        ours = self.answers.references(self.answers.before(question))
        readings = [{**ours, **reading} for reading in self.answers.each_reading(used)]
        tries = [(self._with_header_checked(question, reading), reading) for reading in readings]
        return max(tries, key=lambda pair: pair[0].score)

    def _culprit(
        self, question: Question, suspects: Sequence[Question], ours: References, score: float
    ) -> Question:
        """Gives the student's functions back one by one, until the score that ours earned falls."""
        for suspect in suspects[:-1]:
            ours = {name: text for name, text in ours.items() if name not in suspect.defines}
            if self._tried(question, ours).score < score:
                return suspect
        return suspects[-1]

    def _facts(self, culprit: Question) -> dict[str, object]:
        name = culprit.defines[0]
        statement = self.answers.definition(name)
        assert statement
        place = elsewhere.place(self.answers, statement, self._line_at_fault(culprit))
        return {"name": name, "place": place}

    def _line_at_fault(self, culprit: Question) -> int | None:
        statement = self.answers.definition(culprit.defines[0])
        return self._as_written(culprit).line or (statement.lines[0] if statement else None)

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
                return self._unreadable(attempt, statement, statement.error)
        try:
            verdict = run_check(attempt)
        except Settled as settled:
            verdict = settled.verdict
        if verdict.status != "error":
            return verdict
        causes = map(attempt.explain, attempt.loading_errors)
        return verdict.remarking(*(messages("remark.loading", error=cause) for cause in causes))

    def _unreadable(self, attempt: Attempt, statement: Statement, error: SyntaxError) -> Verdict:
        verdict = attempt.crashed(error)
        others = self.answers.asked.difference(attempt.question.defines)
        if statement.origin == EARLIER or statement.binds & others:
            return replace(verdict, message=elsewhere.unreadable(self.answers, statement))
        return verdict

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


def _listed(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _is_from_starter(statement: Statement | None, question: Question) -> bool:
    starters = (parse(text, PROVIDED) for text in question.starters)
    return statement is not None and any(
        original.binds == statement.binds and ast.dump(original.node) == ast.dump(statement.node)
        for starter in starters
        for original in starter.statements
        if not original.is_stub
    )
