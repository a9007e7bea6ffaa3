"""Tells a suite's tests from the statements that set them up, and counts those that pass."""

import ast
from collections.abc import Iterator, Set
from contextlib import suppress
from functools import lru_cache, partial
from typing import NamedTuple

from recre.checker.asserts.scope import Faulty, Scope, compiled_section, section_tree
from recre.checker.results import Tally
from recre.exercises.activity import Question
from recre.exercises.suite import Suite
from recre.source.parsing import Program
from recre.tracing.interpreter import Interpreter
from recre.tracing.tracer import OutOfSteps

SECTIONS = ("tests", "secrets", "post")
STEPS_A_TEST = 1_000_000
STEPS_AFTER_A_TIMEOUT = 20_000
"""An endless loop is not waited for once in each test."""

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


class Part(NamedTuple):
    """A top-level statement. A loop of asserts is one test."""

    section: str
    tree: ast.Module
    is_test: bool


def parts_of(suite: Suite) -> tuple[Part, ...]:
    return _parts(*(suite.sections.get(section, "") for section in ("env", *SECTIONS)))


def total_of(suite: Suite) -> int:
    return sum(part.is_test for part in parts_of(suite))


def tally(question: Question, program: Program, is_slow: bool) -> Tally:
    """Runs every test, going on past those that fail. `is_slow` if one has already timed out."""
    assert question.suite
    interpreter = Interpreter(counting_only=True)
    scope = Scope(question, interpreter.variables, lambda text: None)
    passed, total = 0, total_of(question.suite)
    try:
        scope.allowed(program)
    except (SyntaxError, Faulty):
        return Tally(passed=0, total=total)
    if interpreter.run(partial(scope.set_up, program.text)).error:
        return Tally(passed=0, total=total)
    steps = STEPS_AFTER_A_TIMEOUT if is_slow else STEPS_A_TEST
    for statement in program.statements:
        if not isinstance(statement.node, ast.Assert):
            interpreter.run(partial(interpreter.execute, [statement]), steps=steps)
    for section, tree, is_test in parts_of(question.suite):
        action = partial(scope.run_code, compiled_section(tree, section))
        error = interpreter.run(action, steps=steps).error
        passed += is_test and not error
        steps = STEPS_AFTER_A_TIMEOUT if isinstance(error, OutOfSteps) else steps
    return Tally(passed=passed, total=total)


@lru_cache(maxsize=64)
def _parts(*texts: str) -> tuple[Part, ...]:
    bodies = {}
    for section, text in zip(("env", *SECTIONS), texts, strict=True):
        with suppress(SyntaxError):  # The check will say so.
            bodies[section] = section_tree(text).body
    testers = _testers([node for body in bodies.values() for node in body])
    return tuple(
        Part(section, ast.Module([node], []), _runs_at_once(node) and _tests(node, testers))
        for section in SECTIONS
        for node in bodies.get(section, ())
    )


def _testers(nodes: list[ast.stmt]) -> Set[str]:
    """The author's functions that assert, or that call one that does."""
    functions = [n for n in nodes if isinstance(n, ast.FunctionDef | ast.AsyncFunctionDef)]
    names: set[str] = set()
    while found := {f.name for f in functions if f.name not in names and _tests(f, names)}:
        names |= found
    return names


def _runs_at_once(node: ast.stmt) -> bool:
    if not isinstance(node, _DEFINITIONS):
        return True
    return any(ast.unparse(decorator) == "auto_run" for decorator in node.decorator_list)


def _tests(statement: ast.stmt, testers: Set[str]) -> bool:
    if any(isinstance(node, ast.Assert | ast.Raise) for node in ast.walk(statement)):
        return True
    return any(name in testers or name.startswith("assert") for name in _called_by(statement))


def _called_by(statement: ast.stmt) -> Iterator[str]:
    for node in ast.walk(statement):
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(_, name)):
                yield name
