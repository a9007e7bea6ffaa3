"""Tells a repair from code that passes for the wrong reasons."""

import ast

from recre.diagnosis.repair.tokens import size
from recre.diagnosis.repair.trees import (
    LOOPS,
    blocks_of,
    every,
    functions_of,
    is_text,
    names_read,
    names_written,
    parameters_of,
    parts,
    shape,
    walk,
)


def has_new_nonsense(before: ast.Module, after: ast.Module) -> bool:
    """Such as `if x == x`, or `x = x`: a way to switch off a line without removing it."""
    if sum(map(_is_nonsense, walk(after))) > sum(map(_is_nonsense, walk(before))):
        return True
    return not _formulas_in_loops(after) <= _formulas_in_loops(before)


def idle_tokens(tree: ast.Module, reached: set[ast.AST]) -> int:
    """The size of the statements that never run, or whose work goes nowhere.

    A repair that goes round the student's code changes few tokens, and is a rewrite all the same.
    """
    total = 0
    for function in functions_of(tree).values():
        useful = _useful(function)
        for node in every(ast.stmt, *function.body):
            is_unreached = function in reached and node not in reached
            if (node not in useful or is_unreached) and not is_text(node):
                total += size(node) - size(*(s for _, block in blocks_of(node) for s in block))
    return total


def lost_loops(before: ast.Module, after: ast.Module) -> int:
    """Their size, if none is left: the answer's whole idea has then been replaced."""
    if any(isinstance(node, (*LOOPS, ast.comprehension)) for node in walk(after)):
        return 0
    return size(*(node for node in walk(before) if isinstance(node, LOOPS)))


def _is_nonsense(node: ast.AST) -> bool:
    match node:
        case ast.Compare(left, _, [right]):
            return shape(left) == shape(right) or not names_read(node)
        case ast.Assign([left], right) | ast.BinOp(left, ast.Sub(), right):
            return shape(left) == shape(right)
        case ast.If(ast.Constant()):
            return True
        case ast.BoolOp(_, values):
            return len(set(map(shape, values))) < len(values)
        case ast.AugAssign(_, ast.Add() | ast.Sub(), ast.Constant(0)):
            return True
        case ast.BinOp(_, ast.Add() | ast.Sub(), ast.Constant(0)):
            return True
    return False


def _formulas_in_loops(tree: ast.Module) -> set[int]:
    """Calculations that give the same on every turn: with one, the loop is only for show."""
    return {
        shape(node)
        for loop in walk(tree)
        if isinstance(loop, LOOPS)
        for node in loop.body
        if isinstance(node, ast.Assign)
        and isinstance(node.targets[0], ast.Name)
        and isinstance(node.value, ast.BinOp)
        and not every(ast.Call, node)
        and set(names_read(node)).isdisjoint(names_written(loop))
    }


def _useful(function: ast.FunctionDef) -> set[ast.AST]:
    """A backward slice from what leaves the function, blind to the order of statements."""
    useful: set[ast.AST] = set()
    needed: set[str] = set()
    statements = every(ast.stmt, *function.body)
    own = set(names_written(function)) - set(parameters_of(function))
    for declaration in every(ast.Global, function):
        own -= set(declaration.names)
    while new := [s for s in statements if s not in useful and _serves(s, useful, needed, own)]:
        useful.update(new)
        needed.update(
            names_read(*(p for s in new for p in parts(s) if not isinstance(p, ast.stmt)))
        )
    return useful


def _serves(node: ast.stmt, useful: set[ast.AST], needed: set[str], own: set[str]) -> bool:
    match node:
        case ast.If() | ast.For() | ast.While():
            return any(inner in useful for _, block in blocks_of(node) for inner in block)
        case ast.Assign([ast.Name(word)]) | ast.AugAssign(ast.Name(word)):
            return word in needed or word not in own
        case ast.Assign([ast.Subscript(ast.Name(word))]):
            return word in needed or word not in own
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(word)))):
            return word in needed or word not in own
    return True
