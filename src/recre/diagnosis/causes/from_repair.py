"""The mistake that each edit of a repair undoes."""

import ast
from collections.abc import Iterable

from recre.diagnosis.causes import Cause
from recre.diagnosis.causes.from_expressions import of_replacement
from recre.diagnosis.causes.from_statements import of_addition, of_move, of_removal
from recre.diagnosis.causes.patterns import always_returns
from recre.diagnosis.causes.quoting import cause_at, cause_at_end
from recre.diagnosis.repair.edits import Edit, Outline
from recre.diagnosis.repair.trees import every, names_read, names_written, parts


def causes_undone(edits: Iterable[Edit], answer: ast.Module) -> list[Cause]:
    """In the order of their lines. An edit to an edited part says nothing of the answer."""
    outline = Outline(answer)
    direct = (edit for edit in edits if all(c.old in outline.parents for c in edit.changes))
    causes = (_cause_of(edit, outline) for edit in direct)
    return sorted((c for c in causes if c and _holds(c, answer)), key=lambda cause: cause.line)


def _holds(cause: Cause, answer: ast.Module) -> bool:
    """A `return` may be needed only because another edit took one away."""
    if cause.name != "path_without_return":
        return True
    functions = (f for f in every(ast.FunctionDef, answer) if f.lineno <= cause.line)
    return not always_returns(max(functions, key=lambda function: function.lineno).body)


def _cause_of(edit: Edit, outline: Outline) -> Cause | None:
    old, new, where = edit.changes[0]
    if edit.slip:
        return _of_slip(edit.slip, edit, outline)
    if where != "instead":
        return of_addition(new[0], old, outline)
    if not new:
        arrival = edit.changes[-1]
        return of_move(old, arrival, outline) if arrival.new else of_removal(old, outline)
    if isinstance(old, ast.expr) or type(old) is type(new[0]) is ast.AugAssign:
        return of_replacement(old, new[0], outline)
    return _of_reshaping(old, new[0], outline)


def _of_slip(slip: str, edit: Edit, outline: Outline) -> Cause:
    """Points at what the slip's question speaks of."""
    old, new, _ = edit.changes[0]
    match slip:
        case "missing_start" | "missing_global":
            word = [*names_written(*new), *getattr(new[0], "names", [])][0]
            uses = (node for node in every(ast.Name, outline.scope(old)) if node.id == word)
            return cause_at(slip, min(uses, key=outline.line), outline, word)
        case "counter_not_advanced":
            loop, word = outline.loops(old)[0], names_written(*new)[0]
            name = "variable_not_updated" if word in names_written(loop) else slip
            return cause_at_end(name, loop, outline, word)
        case "no_return" | "path_without_return":
            return cause_at_end(slip, old, outline)
        case "if_for_elif" | "no_else":
            return cause_at(slip, edit.changes[1].old, outline)
        case "elif_for_if":
            return cause_at(slip, new[1], outline)
        case "opposite_answers":
            return cause_at(slip, outline.statement(old), outline)
        case "bound_off_by_one" | "range_of_a_list" | "element_for_index" | "index_for_element":
            return _of_loop_slip(slip, old, outline)
    return cause_at(slip, old, outline)


def _of_loop_slip(slip: str, old: ast.AST, outline: Outline) -> Cause:
    loop, word = outline.statement(old), ["", *names_read(old)][-1]
    if isinstance(loop, ast.For) and loop.iter in outline.around(old):
        old = loop.iter
        word = word if slip == "range_of_a_list" else names_written(loop.target)[0]
    return cause_at(slip, old, outline, word)


def _of_reshaping(old: ast.AST, new: ast.AST, outline: Outline) -> Cause | None:
    if isinstance(new, ast.If) and old in new.body:
        return cause_at("missing_condition", old, outline)
    if isinstance(old, ast.If) and isinstance(new, ast.If) and new.orelse and not old.orelse:
        return cause_at("missing_case", old, outline)
    if isinstance(old, ast.If) and new in parts(old):
        return cause_at("needless_condition", old, outline)
    if isinstance(old, ast.Return) and outline.loops(old) and not isinstance(new, ast.Return):
        return cause_at("returns_in_loop", old, outline)
    return None
