"""The facts that a cause's question may quote."""

import ast

from recre.diagnosis.causes import Cause
from recre.diagnosis.errors import quotable
from recre.diagnosis.repair.edits import Outline
from recre.diagnosis.repair.trees import changed, every

LONGEST_QUOTE = 70


def cause_at(name: str, node: ast.AST, outline: Outline, variable: str | None = None) -> Cause:
    """`code` is the node, or the first line of a block. `name` is by default its first name."""
    code = _written(node)
    names = every(ast.Name, node)
    match node:
        case ast.Assign([target]) | ast.AugAssign(target) | ast.For(target):
            subject = _written(target)
        case _:
            subject = names[0].id if names else code
    return Cause(name, outline.line(node), {"code": code, "name": variable or subject})


def cause_at_end(name: str, node: ast.AST, outline: Outline, variable: str | None = None) -> Cause:
    """At the last statement that it holds."""
    return cause_at(name, max(every(ast.stmt, node), key=outline.line), outline, variable)


def _written(node: ast.AST) -> str:
    if isinstance(node, ast.If | ast.For | ast.While | ast.FunctionDef):
        node = changed(node, body=[], orelse=[])
    code = ast.unparse(changed(node, lineno=0)).partition("\n")[0].removesuffix(":")
    return quotable(code if len(code) <= LONGEST_QUOTE else code[: LONGEST_QUOTE - 1] + "…")
