"""Check: `env`, the editor, `tests`, `secrets`, `post`, to the first error."""

import inspect
import sys
from collections import Counter
from dataclasses import replace

from recre.checker.asserts.budget import Budget
from recre.checker.asserts.reporting import report
from recre.checker.asserts.scope import Faulty, Scope, origin_of, read_editor
from recre.checker.asserts.witness import Witness
from recre.checker.results import FAULTY_EXERCISE
from recre.checker.verdict import Verdict, faulty_exercise, missing, passed
from recre.exercises import workfile
from recre.exercises.activity import Activity, Question
from recre.exercises.wording import as_typed, translated
from recre.source.parsing import Program
from recre.source.slicing import needed_for
from recre.source.statement import ANSWER
from recre.text import Catalog
from recre.tracing.interpreter import Interpreter

messages = Catalog.beside(__file__)

LIGHT_STEPS = 1_000_000
"""A first, short try: most answers end within it, and the solution then need not be run."""
STEPS = 10_000_000
HEAVY_STEPS = 50_000_000
"""For tests on which the solution itself takes more than `LIGHT_STEPS`."""
MOST_REMARKS = 5


def verdict_on(activity: Activity, source: str, question: Question) -> Verdict:
    assert question.suite
    program = _share(activity, source, question)
    is_untouched = _code_lines(program) <= _code_lines(read_editor(question.starter("fr")))
    verdict = _tried(question, program, LIGHT_STEPS)
    if verdict.status == "timeout":
        verdict = _tried(question, program, HEAVY_STEPS if _is_heavy(question) else STEPS)
    has_tests = question.suite.text("tests") or question.suite.text("secrets")
    is_decided = verdict.mistake == FAULTY_EXERCISE or (verdict.status == "passed" and has_tests)
    if is_untouched and not is_decided:
        return missing(messages("missing"))
    if verdict.status == "passed" and not has_tests:
        verdict = passed(message=messages("no_tests"))
    return verdict.remarking(*program.remarks)


def _share(activity: Activity, source: str, question: Question) -> Program:
    """In a file that answers several questions, what belongs to the others is left out."""
    if (section := workfile.section(source, question)) is not None:
        return read_editor(section)
    program = read_editor(source)
    others = {name for q in activity.questions for name in q.defines} - set(question.defines)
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


def _tried(exercise: Question, program: Program, steps: int) -> Verdict:
    interpreter, witness = Interpreter(), Witness(exercise.defines)
    told: list[str] = []
    scope = Scope(exercise, interpreter.variables, told.append)
    stages = ["env"]

    def action() -> None:
        with scope.between("env", "post", __USER_CODE__=program.text):
            stages.append("editor")
            tree = scope.allowed(program)
            hooks = Budget(steps, tree).hooks() | witness.hooks()
            vars(interpreter.variables["__builtins__"]).update(hooks)
            _limit_recursion(scope.suite.recursion_limit)
            scope.run(witness.watching(tree, ANSWER), ANSWER, traced=True)
            for section in ("tests", "secrets"):
                stages.append(section)
                witness.last_call = None
                origin = origin_of(section)
                scope.run(witness.watching(scope.tree(section), origin), origin)
            stages.append("post")

    error = interpreter.run(action).error
    if isinstance(error, Faulty):
        return faulty_exercise(error.message)
    verdict = report(error, stages[-1], scope, program, witness) if error else passed()
    remarks = list(dict.fromkeys(told))[:MOST_REMARKS]
    return verdict.remarking(*(as_typed(translated(text)) for text in remarks))


def _limit_recursion(limit: int | None) -> None:
    """The interpreter puts the usual limit back."""
    if limit:
        sys.setrecursionlimit(len(inspect.stack(0)) + max(limit, 50))
