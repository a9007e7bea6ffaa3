"""Check: `env`, the editor, `tests`, `secrets`, `post`, to the first error."""

import ast
import inspect
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from types import CodeType

from recre.checker.asserts.counting import tally, total_of
from recre.checker.asserts.reporting import report
from recre.checker.asserts.scope import (
    AWAITS,
    Faulty,
    Scope,
    compiled_section,
    origin_of,
    read_editor,
)
from recre.checker.asserts.targets import tested_names
from recre.checker.asserts.witness import Witness, watched
from recre.checker.failures import REPLAYED_STEPS
from recre.checker.results import FAULTY_EXERCISE, UNTESTED, Tally
from recre.checker.verdict import Verdict, faulty_exercise, missing, passed
from recre.exercises.activity import Activity, Question
from recre.exercises.wording import as_typed, translated
from recre.source.parsing import Program
from recre.source.slicing import needed_for
from recre.source.statement import ANSWER
from recre.text import Catalog
from recre.tracing.instrument import compile_tree
from recre.tracing.interpreter import Interpreter
from recre.tracing.replay import Replay

messages = Catalog.beside(__file__)

FIRST_STEPS = 100_000
"""A first, short try: most answers end within it, and the solution then need not be run."""
LIGHT_STEPS = 1_000_000
STEPS = 10_000_000
HEAVY_STEPS = 50_000_000
"""For tests on which the solution itself takes more than `LIGHT_STEPS`."""
MOST_REMARKS = 5


def verdict_on(activity: Activity, source: str, question: Question) -> Verdict:
    assert question.suite
    program = share_of(activity, source, question)
    is_untouched = _code_lines(program) <= _code_lines(read_editor(question.starter("fr")))
    verdict = _tried(question, program, FIRST_STEPS)
    if verdict.status == "timeout":
        verdict = _tried(question, program, HEAVY_STEPS if _is_heavy(question) else STEPS)
    total = total_of(question.suite)
    is_decided = verdict.mistake == FAULTY_EXERCISE or (verdict.status == "passed" and total)
    if is_untouched and not is_decided:
        return replace(missing(messages("missing")), tests=Tally(passed=0, total=total))
    if verdict.status == "passed" and not total:
        verdict = replace(verdict, message=messages("no_tests"), score=0.0, mistake=UNTESTED)
    tests = Tally(passed=total if verdict.status == "passed" else 0, total=total)
    if question.settings.get("partial") and total and not is_decided:
        tests = tally(question, program, is_slow=verdict.status == "timeout")
        # Every test may pass, while the editor's own code stops on an error.
        verdict = replace(verdict, score=min(tests["passed"], total - 1) / total)
    return replace(verdict, tests=tests).remarking(*program.remarks)


def share_of(activity: Activity, source: str, question: Question) -> Program:
    """In a file that answers several questions, what belongs to the others is left out."""
    program = read_editor(source)
    others = {name for q in activity.questions for name in q.defines} - set(question.defines)
    if not others:
        return program
    needed = needed_for(question.defines, program.statements)
    others -= needed.names
    own = []
    for statement in program.statements:
        if statement in needed.statements or others.isdisjoint(statement.binds | statement.reads):
            own.append(statement)
        else:
            others |= statement.binds - needed.names
    return replace(program, statements=tuple(own))


def _code_lines(program: Program) -> Counter[str]:
    """Read from the text, since a starter with holes need not parse."""
    lines = program.text.split("\n")
    own = (lines[number - 1].rstrip() for s in program.statements for number in s.lines)
    return Counter(line for line in own if line and not line.lstrip().startswith("#"))


def _is_heavy(exercise: Question) -> bool:
    solution = exercise.readings()[0]
    return not solution or _tried(exercise, read_editor(solution), LIGHT_STEPS).status == "timeout"


def replay_of_visible_tests(
    question: Question, program: Program, line: int | None
) -> Replay | None:
    """For a failure that no case stands for. None if the visible tests pass."""
    run = _Run(question, program, ("tests",), recorded=True)
    error = run.error_within(REPLAYED_STEPS)
    if error is None or isinstance(error, SyntaxError | Faulty):
        return None
    return run.interpreter.replay(failed=True, line=line)


def _tried(question: Question, program: Program, steps: int) -> Verdict:
    run = _Run(question, program, ("tests", "secrets"))
    error = run.error_within(steps)
    if isinstance(error, Faulty):
        return faulty_exercise(error.message)
    verdict = report(error, run.stage, run.scope, program, run.witness) if error else passed()
    remarks = list(dict.fromkeys(run.told))[:MOST_REMARKS]
    return verdict.remarking(*(as_typed(translated(text)) for text in remarks))


class _Run:
    def __init__(
        self, question: Question, program: Program, sections: Sequence[str], recorded: bool = False
    ) -> None:
        self.interpreter, self.witness = Interpreter(counting_only=True), Witness()
        self.told: list[str] = []
        self.scope = Scope(question, self.interpreter.variables, self.told.append)
        self.stage = "env"
        self._names = tested_names(question)
        self._program = program
        self._sections = sections
        self._is_recorded = recorded

    def error_within(self, steps: int) -> BaseException | None:
        self.interpreter.answer = ast.Module([s.node for s in self._program.statements], [])
        self.interpreter.define(self.witness.hooks())
        return self.interpreter.run(self._all, steps=steps, record=self._is_recorded).error

    def _all(self) -> None:
        scope = self.scope
        with scope.between("env", "post", __USER_CODE__=self._program.text):
            self.stage = "editor"
            tree = scope.allowed(self._program)
            _limit_recursion(scope.suite.recursion_limit)
            tree = tree if self._is_recorded else watched(tree, ANSWER, self._names)
            scope.run_code(compile_tree(tree, ANSWER, recorded=self._is_recorded, flags=AWAITS))
            for section in self._sections:
                self.stage, self.witness.last_call = section, None
                scope.run_code(watched_section(scope.tree(section), section, self._names))
            self.stage = "post"


@lru_cache(maxsize=256)
def watched_section(tree: ast.Module, section: str, names: tuple[str, ...]) -> CodeType:
    return compiled_section(watched(tree, origin_of(section), names), section)


def _limit_recursion(limit: int | None) -> None:
    """The interpreter puts the usual limit back."""
    if limit:
        sys.setrecursionlimit(len(inspect.stack(0)) + max(limit, 50))
