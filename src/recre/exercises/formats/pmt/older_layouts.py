"""Reads the scripts of the theme's predecessors as sections."""

import ast
import re

from recre.exercises.formats.pmt.blocks import parse_quietly

_HIDDEN_HEADER = re.compile(r"(?mi)^# *+-[- ]*+HDR *+-[- ]*+#? *+$")
_TESTS_HEADING = re.compile(r"(?mi)^#[ \t]*+tests?[ \t]*+:?[ \t]*+$")
_DEFINITION = re.compile(r"(?m)^(?:def|class) ")
_MARGIN = re.compile(r"(?m)^[\w#]")
_FIRST_ASSERT = re.compile(r"(?m)^assert\b")
_PLAIN_DATA = (ast.Assign, ast.Name, ast.List, ast.Tuple, ast.Constant, ast.BinOp)
_EVALUATE_BENCHMARK = """
for _group in benchmark:
    for _test in [_group] if isinstance(_group, str) else _group:
        assert eval(_test), _test
"""


def without_header(text: str) -> dict[str, str]:
    """What stands between two `# --- HDR --- #` lines runs unseen."""
    match _HIDDEN_HEADER.split(text, maxsplit=2):
        case [before, hidden, after]:
            blank = "\n" * before.count("\n")
            return {"env": blank + hidden, "code": before + after.lstrip("\n")}
    return {"code": text}


def tests_apart(code: str) -> dict[str, str]:
    """The asserts that end a starter are its visible tests, unless they are to be completed.

    They start at `# Tests`, or else after the last function, with the data that they use.
    """
    definitions = list(_DEFINITION.finditer(code))
    after_definitions = _MARGIN.search(code, definitions[-1].end()) if definitions else None
    for start in (_TESTS_HEADING.search(code), after_definitions, _FIRST_ASSERT.search(code)):
        if start and (starter := code[: start.start()]).strip():
            tests = code[start.start() :]
            if _are_tests(tests):
                return {"code": starter, "tests": "\n" * starter.count("\n") + tests}
    return {}


def as_asserts(tests: str) -> str:
    """The first test files hold `benchmark`, a list of conditions or a tuple of such lists."""
    tree = parse_quietly(tests) if re.search(r"(?m)^benchmark *=", tests) else None
    if not tree or any(isinstance(node, ast.Assert) for node in ast.walk(tree)):
        return tests
    nodes = [node for node in ast.walk(tree) if isinstance(node, ast.stmt | ast.expr)]
    texts = [node for node in nodes if isinstance(node, ast.Constant)]
    texts.sort(key=lambda node: (node.lineno, node.col_offset))
    conditions = [node.value.strip() for node in texts if isinstance(node.value, str)]
    if not all(isinstance(node, _PLAIN_DATA) for node in nodes) or not _are_lists(tree):
        return tests + _EVALUATE_BENCHMARK
    return "".join(f"assert {condition}\n" for condition in dict.fromkeys(conditions))


def _are_lists(tree: ast.Module) -> bool:
    """Whether it holds conditions alone, and no value that they would name."""
    values = (node.value for node in tree.body if isinstance(node, ast.Assign))
    firsts = (value.left if isinstance(value, ast.BinOp) else value for value in values)
    return all(
        isinstance(first, ast.List | ast.Tuple) and all(map(_is_condition, first.elts))
        for first in firsts
    )


def _is_condition(node: ast.expr) -> bool:
    if isinstance(node, ast.List | ast.Tuple):
        return all(map(_is_condition, node.elts))
    if isinstance(node, ast.Constant):
        return isinstance(node.value, str) and bool(re.search(r"[(=<>]", node.value))
    return isinstance(node, ast.Name)


def _are_tests(text: str) -> bool:
    tree = parse_quietly(text)
    nodes = list(ast.walk(tree)) if tree else []
    has_assert = any(isinstance(node, ast.Assert) for node in nodes)
    return has_assert and not any(map(_is_for_the_student, nodes))


def _is_for_the_student(node: ast.AST) -> bool:
    is_blank = isinstance(node, ast.Constant) and node.value is ...
    asks = isinstance(node, ast.Name) and node.id == "input"
    return is_blank or asks or isinstance(node, ast.FunctionDef | ast.ClassDef)
