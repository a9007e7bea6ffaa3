"""Code that does not do what it seems to, whatever the exercise."""

import ast
from collections.abc import Iterator

from recre.diagnosis.causes import Cause
from recre.diagnosis.causes.quoting import cause_at
from recre.diagnosis.repair.edits import Outline
from recre.diagnosis.repair.slips.statements import IN_PLACE
from recre.diagnosis.repair.trees import LOOPS, every, names_read, names_written, shape, walk


def patterns_in(outline: Outline, reached: set[ast.AST]) -> Iterator[Cause]:
    """Only in statements that a failing run went through."""
    for node in walk(outline.tree)[1:]:
        if outline.statement(node) in reached:
            if name := _false_friend(node):
                yield cause_at(name, node, outline)
            if isinstance(node, LOOPS):
                yield from _of_loop(node, outline)


def _false_friend(node: ast.AST) -> str | None:
    match node:
        case ast.BoolOp(ast.Or(), [ast.Compare(), *others]):
            if any(isinstance(o, ast.Constant) and not isinstance(o.value, bool) for o in others):
                return "bare_alternative"
        case ast.Expr(ast.Compare(ast.Name() | ast.Subscript(), [ast.Eq()])):
            return "comparison_for_assignment"
        case ast.Assign(_, ast.Call(ast.Attribute(attr=method))) if method in ("append", "sort"):
            return "keeps_result_of_method"
        case ast.BinOp(ast.List([ast.BinOp(ast.List(), ast.Mult()) | ast.List()]), ast.Mult()):
            return "shared_rows"
        case ast.Expr(ast.Attribute(attr=method)) if method in IN_PLACE:
            return "missing_call"
    return None


def _of_loop(loop: ast.For | ast.While, outline: Outline) -> Iterator[Cause]:
    if always_returns(loop.body) and not every(ast.Continue, loop):
        yield cause_at("returns_in_loop", every(ast.Return, *loop.body)[-1], outline)
    if not every(ast.Break, loop) and not every(ast.Return, loop):
        shrunk = [m.value for m in every(ast.Attribute, loop) if m.attr in ("remove", "pop")]
        if isinstance(loop, ast.For) and shape(loop.iter) in map(shape, shrunk):
            yield cause_at("changes_what_it_walks", loop.iter, outline)
        yield from _last_turn_only(loop, outline)


def _last_turn_only(loop: ast.For | ast.While, outline: Outline) -> Iterator[Cause]:
    """A variable that every turn sets, and that only what follows the loop reads."""
    updated = [node.target for node in every(ast.AugAssign, loop)]
    outside = set(names_read(outline.scope(loop))) - {*names_read(loop), *names_written(*updated)}
    for node in loop.body:
        for word in (word for word in names_written(node) if word in outside):
            if _always_sets([node], word):
                last = [s for s in every(ast.Assign, node) if word in names_written(s)][-1]
                name = "verdict_overwritten" if isinstance(node, ast.If) else "overwritten_result"
                yield cause_at(name, last, outline)


def always_returns(block: list[ast.stmt]) -> bool:
    return any(
        isinstance(node, ast.Return)
        or (isinstance(node, ast.If) and always_returns(node.body) and always_returns(node.orelse))
        for node in block
    )


def _always_sets(block: list[ast.stmt], word: str) -> bool:
    return any(
        _always_sets(node.body, word) and _always_sets(node.orelse, word)
        if isinstance(node, ast.If)
        else isinstance(node, ast.Assign) and word in names_written(node)
        for node in block
    )
