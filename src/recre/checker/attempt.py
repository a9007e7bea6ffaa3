"""What a check is handed: the student's code, loaded, and the means to try it."""

import ast
from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from typing import Any

from recre.checker.answers import Answers, References
from recre.checker.verdict import Verdict
from recre.diagnosis.errors import explain
from recre.exercises.activity import Question
from recre.source.statement import ANSWER, Statement
from recre.text import Catalog, Message
from recre.tracing.interpreter import CALL_STEPS, Interpreter, Outcome
from recre.tracing.replay import Observer
from recre.tracing.tracer import OutOfSteps

messages = Catalog.beside(__file__)

LOADING_STEPS = 50_000


class Settled(Exception):
    """Ends a check early, with this verdict."""

    def __init__(self, verdict: Verdict) -> None:
        self.verdict = verdict


class Attempt:
    """Only the statements that the answer depends on are run: not its tests, nor its game loop."""

    def __init__(
        self,
        answers: Answers,
        question: Question,
        references: References,
        argument_order: Sequence[int] | None = None,
        constants: Mapping[str, object] | None = None,
    ) -> None:
        self.question = question
        self.answers = answers
        self.loading_errors: list[BaseException] = []
        self._references = references
        self._argument_order = argument_order
        self._constants = constants or {}
        self._typed = question.settings.get("typed", "1")
        self._program = None if question.defines else answers.whole_program(references)
        wanted = {*(question.defines or answers.asked), *answers.constants, *answers.own_classes}
        self._needed = answers.needed_for(wanted, references)
        self.statements, self.mentions = self._program or self._needed
        """The statements that count for this question, and the global names that they read."""

    @cached_property
    def interpreter(self) -> Interpreter:
        """Holds the student's functions, which are loaded on first use."""
        interpreter = self._fresh_interpreter()
        for statement in self._needed.statements:
            if error := self._execute(interpreter, [statement], LOADING_STEPS).error:
                self.loading_errors.append(error)
            interpreter.variables.update(self._constants)
            for variables in map(vars, interpreter.modules):
                variables.update({k: v for k, v in self._constants.items() if k in variables})
        return interpreter

    @property
    def variables(self) -> dict[str, Any]:
        return self.interpreter.variables

    def with_constants(self, **constants: object) -> "Attempt":
        """The same answer, loaded as if it had given its constants these values."""
        order = self._argument_order
        return Attempt(self.answers, self.question, self._references, order, constants)

    def call(
        self,
        name: str,
        *arguments: object,
        steps: int = CALL_STEPS,
        observe: Observer | None = None,
        record: bool | None = None,
    ) -> Outcome:
        """Call one of the student's functions. With `observe`, `interpreter` records a replay."""
        if self._argument_order and name in self.question.defines:
            arguments = tuple(arguments[index] for index in self._argument_order)
        if name not in self.variables:
            error = self.loading_errors[-1] if self.loading_errors else NameError(repr(name))
            raise Settled(self.crashed(error))
        action = partial(_call, self.variables[name], arguments)
        return self.interpreter.run(action, steps=steps, observe=observe, record=record)

    def run_program(
        self, *, steps: int = CALL_STEPS, observe: Observer | None = None
    ) -> tuple[Outcome, Interpreter]:
        """Run the program from its first line, in an interpreter of its own."""
        interpreter = self._fresh_interpreter()
        return self._execute(interpreter, self.statements, steps, observe), interpreter

    def literal(self, name: str) -> Any:
        """The value of `name = <literal>`, read without running anything."""
        statement = self.answers.definition(name)
        node = statement.node if statement else None
        try:
            if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
                return ast.literal_eval(node.value)
        except (ValueError, TypeError, RecursionError, MemoryError):
            pass
        message = messages("not_a_literal", name=name)
        raise Settled(Verdict(message, "error", line=self.line_of(name), counts_as_try=False))

    def line_of(self, name: str) -> int | None:
        """Where the answer defines a name."""
        statement = self.answers.definition(name)
        return statement.lines[0] if statement and statement.origin == ANSWER else None

    def explain(self, error: BaseException) -> Message:
        return explain(error, self.answers.program.text).message

    def crashed(self, error: BaseException, example: str | None = None) -> Verdict:
        """The verdict on an error that no known mistake explains better."""
        explanation = explain(error, self.answers.program.text)
        message, line = explanation.message, explanation.line_in_program
        if example:
            message = messages("crashed", example=example, error=message)
        return Verdict(
            message,
            "timeout" if isinstance(error, OutOfSteps) else "error",
            line=line,
            example=example,
            counts_as_try=not isinstance(error, SyntaxError),
        )

    def _fresh_interpreter(self) -> Interpreter:
        interpreter = Interpreter()
        interpreter.execute(self.answers.preamble, traced=False)
        interpreter.variables.update(self._constants)
        return interpreter

    def _execute(
        self,
        interpreter: Interpreter,
        statements: Sequence[Statement],
        steps: int,
        observe: Observer | None = None,
    ) -> Outcome:
        action = partial(interpreter.execute, statements)
        return interpreter.run(action, steps=steps, typed=self._typed, observe=observe)


def _call(function: Any, arguments: tuple[object, ...]) -> object:
    return function(*arguments)
