"""Compiles a statement with calls to a tracer woven into it.

`sys.settrace` would be less code, but a bare `except:` switches it off, and its events differ
between Python versions. Woven calls count the same steps in the page and on the command line.
"""

import __future__

import ast
import warnings
from functools import lru_cache
from types import CodeType
from typing import TypeVar

from recre.source.statement import ANSWER, Function, Statement, parameters

# Not identifiers, so that no program can redefine them by accident.
STEP, LOOP, TURN, ENTER = "<step>", "<loop>", "<turn>", "<enter>"

Node = TypeVar("Node", bound=ast.AST)


@lru_cache(maxsize=1024)
def compiled(statement: Statement, traced: bool = True, recorded: bool = False) -> CodeType:
    tree = ast.Module([statement.node], [])
    return compile_tree(tree, statement.origin, traced=traced, recorded=recorded)


def compile_tree(
    tree: ast.Module | ast.Interactive,
    origin: str,
    *,
    traced: bool = True,
    recorded: bool = False,
    flags: int = 0,
) -> CodeType:
    """`traced` code counts its steps, and `recorded` code reports what they change."""
    if traced or recorded:
        tree = _copy(tree)
    if traced:
        _Weaver(origin == ANSWER).visit(tree)
        ast.fix_missing_locations(tree)
    if recorded:
        from recre.tracing.recording.weaving import weave  # Most commands record nothing.

        weave(tree)
    # Annotations are never evaluated, as from Python 3.14 on.
    flags |= __future__.annotations.compiler_flag
    mode = "single" if isinstance(tree, ast.Interactive) else "exec"
    with warnings.catch_warnings(action="ignore"):
        code: CodeType = compile(tree, origin, mode, flags, dont_inherit=True)
    return code


class _Weaver(ast.NodeTransformer):
    def __init__(self, shows_lines: bool) -> None:
        self.shows_lines = shows_lines

    def visit(self, node: ast.AST) -> ast.AST | list[ast.AST]:
        self.generic_visit(node)
        if isinstance(node, ast.comprehension):
            node.ifs.insert(0, _unless(self._at(STEP, node.iter), ast.Constant(True)))
        elif isinstance(node, ast.Lambda):
            node.body = _unless(_entering(node), node.body)
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            after_docstring = ast.get_docstring(node) is not None
            node.body.insert(after_docstring, _statement(_entering(node), node))
        elif isinstance(node, ast.For | ast.AsyncFor | ast.While):
            node.body.insert(0, _statement(self._at(TURN, node), node))
            return [_statement(self._at(LOOP, node), node), node]
        elif isinstance(node, ast.stmt) and not _is_declaration(node):
            return [_statement(self._at(STEP, node), node), node]
        return node

    def _at(self, hook: str, node: ast.stmt | ast.expr) -> ast.Call:
        return _call(hook, [ast.Constant(node.lineno if self.shows_lines else None)], node)


def _entering(function: Function) -> ast.Call:
    return _call(ENTER, [ast.Name(name, ast.Load()) for name in parameters(function)], function)


def _call(hook: str, arguments: list[ast.expr], place: ast.AST) -> ast.Call:
    return ast.copy_location(ast.Call(ast.Name(hook, ast.Load()), arguments, []), place)


def _statement(call: ast.Call, place: ast.AST) -> ast.stmt:
    return ast.copy_location(ast.Expr(call), place)


def _unless(hook: ast.Call, value: ast.expr) -> ast.expr:
    """Hooks return None, so this is `value`."""
    return ast.BoolOp(ast.Or(), [hook, value])


def _is_declaration(node: ast.stmt) -> bool:
    is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_text or isinstance(node, ast.ImportFrom | ast.Global | ast.Nonlocal)


def _copy(node: Node) -> Node:
    """Several times faster than `copy.deepcopy`."""
    twin = type(node).__new__(type(node))
    for name, value in vars(node).items():
        if isinstance(value, list):
            value = [_copy(item) if isinstance(item, ast.AST) else item for item in value]
        elif isinstance(value, ast.AST):
            value = _copy(value)
        setattr(twin, name, value)
    return twin
