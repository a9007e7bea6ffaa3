"""The cause that an edit shows when it adds, removes or moves a statement."""

import ast

from recre.diagnosis.causes import Cause
from recre.diagnosis.causes.quoting import cause_at, cause_at_end
from recre.diagnosis.repair.edits import Change, Outline
from recre.diagnosis.repair.trees import (
    LOOPS,
    every,
    integer,
    names_read,
    names_written,
    parameters_of,
)


def of_move(node: ast.AST, arrival: Change, outline: Outline) -> Cause | None:
    left, entered = outline.loops(node), outline.loops(arrival.old)
    if len(left) > len(entered):
        if arrival.where == "before":
            name = "reset_in_loop" if _is_plain_start(node) else None
        else:
            name = "returns_in_loop" if isinstance(node, ast.Return) else "belongs_after_loop"
    elif len(left) < len(entered):
        name = "not_reset" if _is_plain_start(node) else "left_out_of_loop"
    elif outline.parents[node] is outline.parents[arrival.old]:
        is_same_block = arrival.old in outline.block(outline.statement(node))
        name = "statement_order" if is_same_block else None
    elif outline.parents[arrival.old] in outline.around(node):
        is_elif = isinstance(node, ast.If) and [node] == getattr(outline.parents[node], "orelse", 0)
        name = "elif_for_if" if is_elif else "only_in_one_branch"
    else:
        name = "outside_its_branch" if _is_further_up(arrival.old, node, outline) else None
    return cause_at(name, node, outline) if name else None


def of_removal(node: ast.AST, outline: Outline) -> Cause | None:
    loops = outline.loops(node)
    if isinstance(node, ast.Return) and loops:
        return cause_at("returns_in_loop", node, outline)
    if isinstance(node, ast.Break):
        return cause_at("stops_too_soon", node, outline)
    if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
        others = [s for s in every(ast.Assign, outline.scope(node)) if s is not node]
        if node.targets[0].id in names_written(*others):
            is_verdict = loops and _is_plain_start(node)
            return cause_at("verdict_overwritten" if is_verdict else "value_lost", node, outline)
    return None


def of_addition(new: ast.AST, anchor: ast.AST, outline: Outline) -> Cause | None:
    scope, loops = outline.scope(anchor), outline.loops(anchor)
    if isinstance(new, ast.If):
        if calls_itself(scope) and every(ast.Return, new) and not loops:
            return cause_at("missing_base_case", anchor, outline)
        if (empty := tested_for_emptiness(new.test)) in parameters_of(scope):
            return cause_at("missing_empty_case", anchor, outline, empty)
        return cause_at("missing_case", anchor, outline)
    if isinstance(new, ast.Return) and not loops:
        name = "path_without_return" if every(ast.Return, scope) else "no_return"
        return cause_at_end(name, anchor, outline)
    written = names_written(new)
    if isinstance(new, LOOPS) or len(written) != 1 or written[0] not in names_read(scope):
        return None
    if not loops:
        earlier = (n for n in every(ast.Name, scope) if outline.line(n) < outline.line(anchor))
        is_unset = written[0] not in (*names_written(*earlier), *parameters_of(scope))
        return cause_at("missing_start", anchor, outline, written[0]) if is_unset else None
    is_tested = isinstance(loops[0], ast.While) and written[0] in names_read(loops[0].test)
    if is_tested and written[0] not in names_written(loops[0]):
        return cause_at_end("counter_not_advanced", loops[0], outline, written[0])
    return cause_at("variable_not_updated", anchor, outline, written[0])


def calls_itself(scope: ast.AST) -> bool:
    called = (call.func for call in every(ast.Call, scope))
    names = {getattr(function, "id", None) for function in called}
    return isinstance(scope, ast.FunctionDef) and scope.name in names


def tested_for_emptiness(test: ast.AST) -> str | None:
    match test:
        case ast.UnaryOp(ast.Not(), ast.Name(word)):
            return word
        case ast.Compare(ast.Name(word), [ast.Eq()], [ast.List([]) | ast.Constant("")]):
            return word
        case ast.Compare(
            ast.Call(ast.Name("len"), [ast.Name(word)]) | ast.Name(word), [ast.Eq()], [zero]
        ):
            return word if integer(zero) == 0 else None
    return None


def _is_further_up(place: ast.AST, node: ast.AST, outline: Outline) -> bool:
    is_within = outline.parents[node] in outline.around(place)
    return is_within and outline.line(place) < outline.line(node)


def _is_plain_start(node: ast.AST) -> bool:
    return isinstance(node, ast.Assign) and not names_read(node)
