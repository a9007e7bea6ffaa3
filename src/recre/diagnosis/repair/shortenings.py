"""Other ways to write what a repair took from the solution."""

import ast
from collections.abc import Iterator

from recre.diagnosis.repair.differences import forms
from recre.diagnosis.repair.edits import Change, Edit, Outline, removal, replace, rewrite
from recre.diagnosis.repair.tokens import distance, size, words
from recre.diagnosis.repair.trees import (
    changed,
    every,
    expression,
    functions_of,
    name,
    names_read,
    parameters_of,
    parts,
    shape,
    twin,
    variables_of,
)
from recre.diagnosis.repair.variants import negated


def shortenings(outline: Outline, answer: ast.Module, is_pressed: bool) -> Iterator[Edit]:
    """Few of them keep the program right: the probes tell which."""
    originals = functions_of(answer)
    for key, function in functions_of(outline.tree).items():
        own = every(ast.expr, originals.get(key, function))
        pieces = {shape(node): node for node in own if size(node) > 1 and _is_read(node)}
        for node in every(ast.AST, *function.body):
            if isinstance(node, ast.expr) and _is_borrowed(node) and _is_read(node):
                for other in _other_expressions(node, function, list(pieces.values())):
                    yield replace(node, other, 0)
            elif isinstance(node, ast.stmt) and _is_borrowed(node):
                yield from _other_statements(node, outline)
                yield from _folded(node, outline) if is_pressed else ()


def _is_borrowed(node: ast.AST) -> bool:
    return not hasattr(node, "lineno")


def _is_read(node: ast.expr) -> bool:
    is_stored = isinstance(getattr(node, "ctx", None), ast.Store)
    return not is_stored and not isinstance(node, ast.Slice)


def _other_expressions(
    node: ast.expr, function: ast.FunctionDef, pieces: list[ast.expr]
) -> Iterator[ast.AST]:
    if size(node) == 1:
        return
    yield from map(name, variables_of(function))
    yield from list(forms(node))[1:]
    for piece in pieces:
        if 0 < distance(words(piece), words(node)) <= 0.6 * size(node):
            yield twin(piece)
    if isinstance(node, ast.BinOp | ast.BoolOp):
        yield from parts(node)
    for word in (word for word in names_read(node) if word in parameters_of(function)):
        if isinstance(node, ast.Compare):
            yield from (expression("not L", L=word), expression("L == []", L=word))
        elif size(node) > 4:
            yield expression("L[:]", L=word)


def _other_statements(node: ast.stmt, outline: Outline) -> Iterator[Edit]:
    yield rewrite(node, [], 0)
    yield from (replace(node, other, 0) for other in list(forms(node))[1:])
    if isinstance(node, ast.If):
        yield rewrite(node, node.body, 0)
        if node.orelse:
            yield replace(node, changed(node, orelse=[]), 0)
            yield rewrite(node, node.orelse, 0)
            yield replace(node, ast.If(negated(node.test), node.orelse, []), 0)


def _folded(node: ast.stmt, outline: Outline) -> Iterator[Edit]:
    """An early exit, as a choice of the starting value or as a test around all the rest."""
    block = outline.block(node)
    rest = block[block.index(node) + 1 :]
    match node, rest:
        case ast.If(test, [ast.Return(ast.expr() as value)], []), [first, *_]:
            if isinstance(first, ast.Assign):
                choice = ast.IfExp(negated(test), first.value, value)
                yield Edit((removal(node), Change(first.value, (choice,))), 0)
            if isinstance(value, ast.Constant) and value.value is None:
                around = ast.If(negated(test), [changed(other) for other in rest], [])
                yield Edit((Change(node, (around,)), *map(removal, rest)), 0)
