"""Which of the names that a solution defines are really under test."""

import ast
from functools import lru_cache

from recre.checker.asserts.scope import read_editor
from recre.exercises.activity import Question


def tested_names(question: Question) -> tuple[str, ...]:
    """Not a tool such as `sont_proches`, which the tests define again or the starter gives."""
    assert question.suite
    if len(question.defines) < 2:
        return question.defines
    tests = "\n".join(question.suite.text(section) for section in ("tests", "secrets"))
    tools = _tools(tests, question.starter("fr"), question.readings()[0])
    return tuple(name for name in question.defines if name not in tools) or question.defines


@lru_cache(maxsize=64)
def _tools(tests: str, starter: str, solution: str) -> set[str]:
    given, solved = _definitions(starter), _definitions(solution)
    return {*_definitions(tests), *(name for name in given if given[name] == solved.get(name))}


def _definitions(text: str) -> dict[str, str]:
    nodes = (statement.node for statement in read_editor(text).statements)
    return {n.name: ast.dump(n) for n in nodes if isinstance(n, ast.FunctionDef | ast.ClassDef)}
