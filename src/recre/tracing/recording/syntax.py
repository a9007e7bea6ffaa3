"""What the weaver needs to know of a piece of code."""

import ast
from collections.abc import Iterator

Function = ast.FunctionDef | ast.AsyncFunctionDef


def bound_names(targets: list[ast.expr]) -> Iterator[str]:
    for target in targets:
        match target:
            case ast.Name(name):
                yield name
            case ast.Tuple(parts) | ast.List(parts):
                yield from bound_names(parts)
            case ast.Starred(part):
                yield from bound_names([part])


def captures(pattern: ast.pattern) -> list[ast.expr]:
    names = (getattr(n, "name", None) or getattr(n, "rest", None) for n in ast.walk(pattern))
    return [ast.Name(name) for name in dict.fromkeys(names) if name]


def all_parameters(function: Function) -> list[str]:
    given = function.args
    every = (*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg)
    return [parameter.arg for parameter in every if parameter]


def _own_nodes(function: Function) -> Iterator[ast.AST]:
    pending: list[ast.AST] = list(function.body)
    while pending:
        yield (node := pending.pop())
        if not isinstance(node, Function | ast.Lambda):
            pending += ast.iter_child_nodes(node)


def binds(function: Function, name: str) -> bool:
    names = (node for node in _own_nodes(function) if isinstance(node, ast.Name))
    stored = (node.id for node in names if isinstance(node.ctx, ast.Store))
    return name in all_parameters(function) or name in stored


def suspends(function: Function) -> bool:
    is_async = isinstance(function, ast.AsyncFunctionDef)
    return is_async or any(isinstance(n, ast.Yield | ast.YieldFrom) for n in _own_nodes(function))


def adds_a_number(node: ast.AugAssign) -> bool:
    """Any other `+=` may change a list in place."""
    is_number = isinstance(node.value, ast.Constant) and isinstance(node.value.value, int | float)
    return is_number and not isinstance(node.op, ast.Mult)


def is_arithmetic(node: ast.expr) -> bool:
    match node:
        case ast.BinOp(left, _, right):
            return is_arithmetic(left) and is_arithmetic(right)
        case ast.UnaryOp(_, operand):
            return is_arithmetic(operand)
    return isinstance(node, ast.Name | ast.Constant)


def is_text(node: ast.stmt) -> bool:
    match node:
        case ast.Expr(ast.Constant(str())):
            return True
    return False


def is_future(node: ast.stmt) -> bool:
    return isinstance(node, ast.ImportFrom) and node.module == "__future__"


def is_hook(node: ast.AST | None) -> bool:
    """The step counter's, which was woven first."""
    return isinstance(node, ast.Call) and getattr(node.func, "id", "").startswith("<")
