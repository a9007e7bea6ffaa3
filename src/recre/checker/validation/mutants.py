"""Small edits of a solution, each a slip that a student might make."""

import ast
from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import NamedTuple

_MISTAKEN_TABLE = """
    Lt LtE; LtE Lt; Gt GtE; GtE Gt; Eq LtE GtE; NotEq Lt Gt; And Or; Or And;
    Add Sub; Sub Add; Mult Add; Div FloorDiv; FloorDiv Div; Mod FloorDiv; Pow Mult
"""
_MISTAKEN: dict[type[ast.AST], list[ast.AST]] = {
    getattr(ast, meant): [getattr(ast, other)() for other in others]
    for meant, *others in map(str.split, _MISTAKEN_TABLE.split(";"))
}


class Mutant(NamedTuple):
    text: str
    line: int
    """The line of the solution that was edited."""


def mutants_of(solution: Sequence[ast.stmt]) -> Iterator[Mutant]:
    """In the order of their lines."""
    tree = ast.Module(list(solution), [])
    places = [node for node in ast.walk(tree) if isinstance(node, ast.stmt | ast.expr)]
    for node in sorted(places, key=lambda node: node.lineno):
        for slip in _slips(node):
            edited = deepcopy(tree, {id(node): slip})
            yield Mutant(ast.unparse(ast.fix_missing_locations(edited)) + "\n", node.lineno)


def _slips(node: ast.AST) -> Iterator[ast.AST]:
    yield from _wrong_operators(node)
    yield from _wrong_values(node)
    yield from _omissions(node)


def _wrong_operators(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Compare(_, [operator]):
            yield from (_with(node, ops=[other]) for other in _MISTAKEN.get(type(operator), ()))
        case ast.BinOp(op=sign) | ast.BoolOp(op=sign) | ast.AugAssign(op=sign):
            yield from (_with(node, op=other) for other in _MISTAKEN.get(type(sign), ()))


def _wrong_values(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Constant(bool(truth)):
            yield ast.Constant(not truth)
        case ast.Constant(int(number)):
            yield from (ast.Constant(other) for other in (number + 1, number - 1) if other >= 0)
        case ast.Assign(_, ast.Subscript()):
            yield _with(node, value=ast.Constant(0))
        case ast.Call(ast.Name("range"), [*start, stop]) if len(start) < 2:
            yield _with(node, args=[*start, ast.BinOp(stop, ast.Sub(), ast.Constant(1))])
            yield _with(node, args=[ast.Constant(1), stop])
        case ast.For(_, ast.Name() as items):
            for cut in (ast.Slice(ast.Constant(1)), ast.Slice(None, ast.Constant(-1))):
                yield _with(node, iter=ast.Subscript(items, cut, ast.Load()))


def _omissions(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.If(_, _, []) | ast.Break():
            yield ast.Pass()
        case ast.BoolOp(_, operands):
            yield from operands
        case ast.AugAssign(target, _, value):
            yield ast.Assign([target], value)
        case ast.Call(ast.Name("abs"), [number]):
            yield number


def _with(node: ast.AST, **fields: object) -> ast.AST:
    return type(node)(**vars(node) | fields)
