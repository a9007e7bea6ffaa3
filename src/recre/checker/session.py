"""Runs a student's program for its own sake, then answers their console."""

import ast
import codeop
import math
from collections.abc import Callable, Sequence
from functools import partial
from types import CodeType
from typing import Any, NamedTuple, Protocol

from recre.checker.answers import Answers, References
from recre.checker.bench import Bench
from recre.checker.elsewhere import obstacle_to_program
from recre.diagnosis.errors import Explanation, explain
from recre.exercises.activity import Activity, Question
from recre.exercises.plugins import activity_module, fault
from recre.source.parsing import parse
from recre.source.slicing import needed_for
from recre.source.statement import ANSWER, Statement
from recre.text import Message, Refusal
from recre.tracing.instrument import compile_tree
from recre.tracing.interpreter import Interpreter, without_waiting
from recre.tracing.recording.recorder import RunRecorder
from recre.tracing.replay import Recorder, Replay

CONSOLE = "<console>"


Follower = Callable[[RunRecorder], None]
"""Asks for a run to be recorded, and is handed its recorder before it starts."""


class Stage(Protocol):
    """The class `Stage` of an activity's `stage.py`, if it has a puzzle to show during a run.

    That file may also have `adopt(variables)`, which is called after each class that a student
    defines, to rebuild the puzzle with it.
    """

    def __init__(self, variables: dict[str, Any], mark: Callable[[], None]) -> None: ...

    def state(self) -> Any: ...


class Ending(NamedTuple):
    error: Explanation | None = None
    replay: Replay | None = None


class Session:
    """It has no budget and uses the real streams: whoever hosts it must be able to kill it."""

    flags = 0
    """For the compiler of the console's lines."""

    def __init__(
        self,
        source: str,
        activity: Activity | None = None,
        question: Question | None = None,
        earlier: Sequence[str] = (),
    ) -> None:
        self.program = parse(source)
        self.interpreter = Interpreter()
        self._stage_module = activity_module(activity.folder, "stage") if activity else None
        self._obstacle: Message | None = None
        self._block = ""
        if activity:
            self._load(Answers(activity, source, earlier), question)

    def run(self, follower: Follower | None = None) -> Ending:
        if errors := self.program.syntax_errors:
            return Ending(explain(errors[0]))
        if self._obstacle:
            return Ending(Explanation(self._obstacle, None))
        return self._watch(partial(self._execute, self.program.statements), follower)

    def define(self) -> None:
        """Load the program's functions, without running it."""
        statements = self.program.statements
        defined = {name for s in statements if s.is_definition for name in s.binds}
        self._load_quietly(needed_for(defined, statements).statements)

    def evaluate(self, line: str) -> Ending | None:
        """Run a line typed in the console, or return None if its block is not complete yet."""
        text, self._block = self._block + line, ""
        compile_command = codeop.CommandCompiler()
        compile_command.compiler.flags |= self.flags
        try:
            if compile_command(text, CONSOLE) is None:
                self._block = text + "\n"
                return None
            tree = ast.Interactive(ast.parse(text, CONSOLE).body)
            code = compile_tree(tree, CONSOLE, traced=self._is_traced, flags=self.flags)
        except (SyntaxError, ValueError) as error:
            return Ending(explain(error))
        return self._command(code, text)

    def _command(self, code: CodeType, text: str) -> Ending:
        def action() -> None:
            exec(code, self.interpreter.variables)
            if text.startswith("class "):
                self._offer_class()

        return self._watch(action)

    def _execute(self, statements: Sequence[Statement]) -> None:
        for statement in statements:
            self.interpreter.execute([statement], self._is_traced)
            if isinstance(statement.node, ast.ClassDef):
                self._offer_class()

    def _offer_class(self) -> None:
        if adopt := getattr(self._stage_module, "adopt", None):
            adopt(self.interpreter.variables)

    @property
    def _is_traced(self) -> bool:
        return self._stage_module is not None

    def _load(self, answers: Answers, question: Question | None) -> None:
        """Earlier answers are already loaded: the student's own if they are right, or else ours."""
        question = question or answers.activity.questions[-1]
        before = answers.before(question)
        references: References = {}
        if question.defines:
            bench = Bench(answers)
            with without_waiting():
                references = answers.references(q for q in before if not bench.passes(q))
        else:
            self._obstacle = obstacle_to_program(answers)
        wanted = {name for q in before for name in q.defines} | answers.own_classes
        wanted.update(*(statement.reads for statement in answers.current))
        needed = answers.needed_for(wanted, references).statements
        try:
            self.interpreter.execute(answers.preamble, traced=False)
        except Exception as error:
            path = answers.activity.folder / "preamble.py"
            raise Refusal(fault(error, path, in_full=False)) from None
        self._load_quietly([statement for statement in needed if statement.origin != ANSWER])

    def _load_quietly(self, statements: Sequence[Statement]) -> None:
        for statement in statements:
            self.interpreter.run(partial(self._execute, [statement]), typed="1")

    def _watch(self, action: Callable[[], object], follower: Follower | None = None) -> Ending:
        tracer, variables = self.interpreter.tracer, self.interpreter.variables
        tracer.restart(math.inf, math.inf)
        recorder, observe = None, None
        if self._stage_module:
            stage: Stage = self._stage_module.Stage(variables, lambda: recorder and recorder.mark())
            observe = stage.state
            recorder = Recorder(tracer, variables, observe)
        if follower:
            follower(self.interpreter.start_recording(observe))
        error = None
        with self.interpreter.as_main():
            try:
                action()
            except SystemExit:
                pass
            except Exception as raised:
                error = explain(raised, self.program.text)
        line = error.line if error else None
        if self.interpreter.recorder:
            self.interpreter.recorder.finish(line)
            self.interpreter.recorder = None
        replay = recorder.finish(error is not None, line) if recorder else None
        # What runs next, such as a doctest, is no part of this replay.
        recorder = None
        tracer.restart(math.inf, math.inf)
        return Ending(error, replay)
