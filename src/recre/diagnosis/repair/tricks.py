"""Tells a repair from code that passes for the wrong reasons."""

import ast

from recre.diagnosis.repair.tokens import size
from recre.diagnosis.repair.trees import (
    LOOPS,
    blocks_of,
    every,
    functions_of,
    integer,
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
        useful = _Slice(function).useful
        for node in every(ast.stmt, *function.body):
            is_unreached = function in reached and node not in reached
            if (node not in useful or is_unreached) and not is_text(node):
                total += size(node) - size(*(s for _, block in blocks_of(node) for s in block))
    return total


def switches_a_test_off(before: ast.Module, after: ast.Module, reached: set[ast.AST]) -> bool:
    """Whether an edited test is now never true, or an edited loop never takes a turn."""
    own = set(walk(before))
    blocks = (node for node in walk(after) if isinstance(node, ast.If | ast.For | ast.While))
    return any(
        node in reached and node.body[0] not in reached
        for node in blocks
        if (node.iter if isinstance(node, ast.For) else node.test) not in own
    )


def loses_every_loop(before: ast.Module, after: ast.Module) -> bool:
    """The answer's whole idea has then been replaced."""
    is_left = any(isinstance(node, (*LOOPS, ast.comprehension)) for node in walk(after))
    return not is_left and any(isinstance(node, LOOPS) for node in walk(before))


def _is_nonsense(node: ast.AST) -> bool:
    match node:
        case ast.Compare(left, _, [right]):
            return shape(left) == shape(right) or not names_read(node)
        case ast.Assign([left], right) | ast.BinOp(left, ast.Sub(), right) if shape(left) == shape(
            right
        ):
            return True
        case ast.If(ast.Constant()):
            return True
        case ast.While(ast.Compare(ast.Name(), [ast.Eq()], [ast.Name()])):
            return True
        case ast.While(ast.Name() | ast.Compare() as test) if not every(ast.Call, test):
            return _changeable(node).isdisjoint(names_read(test))
        case ast.FunctionDef():
            return _misuses_a_truth(node)
        case ast.BoolOp(_, values):
            return len(set(map(shape, values))) < len(values)
        case ast.AugAssign(_, ast.Add() | ast.Sub(), ast.Constant(0)):
            return True
        case ast.BinOp(left, sign, right):
            neutral = (0,) if isinstance(sign, ast.Add | ast.Sub) else (0, 1)
            return integer(right) in neutral or integer(left) == 0
    return False


def _changeable(loop: ast.While) -> set[str]:
    """The variables that its body may change: those that it does not merely compare."""
    compared = {part for test in every(ast.Compare, loop) for part in parts(test)}
    return {node.id for node in every(ast.Name, *loop.body) if node not in compared}


def _misuses_a_truth(function: ast.FunctionDef) -> bool:
    """One variable holds a truth value, and also counts or holds a list."""
    stores = every(ast.Assign, function)
    truths = [node for node in stores if type(getattr(node.value, "value", None)) is bool]
    counters = [node.target for node in every(ast.AugAssign, function) if integer(node.value)]
    lists = [node for node in stores if isinstance(node.value, ast.List)]
    return not set(names_written(*truths)).isdisjoint(names_written(*counters, *lists))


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


class _Slice:
    """The statements that bear on what leaves a function, found by going through it backwards."""

    def __init__(self, function: ast.FunctionDef) -> None:
        self.useful: set[ast.AST] = set()
        shared = [word for node in every(ast.Global, function) for word in node.names]
        self._own = set(names_written(function)) - {*parameters_of(function), *shared}
        self._needed_before(function.body, set())

    def _needed_before(self, block: list[ast.stmt], needed: set[str]) -> set[str]:
        for node in reversed(block):
            if isinstance(node, ast.If):
                branches = [self._needed_before(b, needed) for b in (node.body, node.orelse)]
                needed = branches[0] | branches[1] | self._for_header(node, node.test)
            elif isinstance(node, LOOPS):
                needed = self._before_loop(node, needed)
            else:
                needed = self._before_statement(node, needed)
        return needed

    def _before_loop(self, loop: ast.For | ast.While, needed: set[str]) -> set[str]:
        header = loop.iter if isinstance(loop, ast.For) else loop.test
        needed = needed | self._needed_before(loop.orelse, needed)
        while True:
            more = self._needed_before(loop.body, needed) | self._for_header(loop, header)
            if more <= needed:
                return needed
            needed = needed | more

    def _for_header(self, node: ast.stmt, header: ast.expr) -> set[str]:
        if self.useful.isdisjoint(parts(node)):
            return set()
        self.useful.add(node)
        return set(names_read(header))

    def _before_statement(self, node: ast.stmt, needed: set[str]) -> set[str]:
        match node:
            case (
                ast.Assign([ast.Name(word) | ast.Subscript(ast.Name(word))])
                | ast.AugAssign(ast.Name(word))
                | ast.Expr(ast.Call(ast.Attribute(ast.Name(word))))
            ) if word in self._own and word not in needed:
                return needed
            case ast.Assign([ast.Name(word)]):
                needed = needed - {word}
            case ast.Return():
                needed = set()
            case ast.Break() | ast.Continue():
                needed = needed | self._own
        self.useful.update(every(ast.stmt, node))
        return needed | set(names_read(node))
