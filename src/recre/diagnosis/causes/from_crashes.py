"""The cause of an error, where the error and the code at its line agree on one."""

import ast
import builtins
import re
from collections.abc import Iterator

from recre.diagnosis.causes import Cause
from recre.diagnosis.causes.from_statements import calls_itself
from recre.diagnosis.causes.quoting import cause_at
from recre.diagnosis.repair.edits import Outline
from recre.diagnosis.repair.oracles import Crash
from recre.diagnosis.repair.slips.names import CONSTANTS, is_near
from recre.diagnosis.repair.trees import (
    every,
    functions_of,
    integer,
    names_read,
    names_written,
    shape,
    variables_of,
    walk,
)
from recre.tracing.budget import OutOfSteps


def causes_of(crash: Crash, outline: Outline, solution: ast.Module) -> Iterator[Cause]:
    nodes = [node for node in walk(outline.tree) if getattr(node, "lineno", 0) == crash.line]
    if crash.kind is OutOfSteps:
        yield from _endless(nodes, outline)
    for node in nodes:
        if issubclass(crash.kind, NameError):
            yield from _unknown_name(crash, node, outline, solution)
        elif crash.kind is TypeError:
            yield from _misuse(crash.text, node, outline)
            yield from _not_a_list(crash.text, node, outline)
        if isinstance(node, ast.Subscript) and (
            crash.kind is IndexError or "indices" in crash.text
        ):
            yield from _bad_index(crash, node, nodes, outline)


def _unknown_name(
    crash: Crash, node: ast.AST, outline: Outline, solution: ast.Module
) -> Iterator[Cause]:
    if not (isinstance(node, ast.Name) and f"'{node.id}'" in crash.text):
        return
    if crash.kind is UnboundLocalError:
        is_global = node.id in variables_of(outline.tree)
        yield cause_at("missing_global" if is_global else "missing_start", node, outline)
    elif node.id.lower() in CONSTANTS:
        yield cause_at("misspelt_constant", node, outline)
    elif any(text.value == node.id for text in every(ast.Constant, solution)):
        yield cause_at("missing_quotes", node, outline)
    elif any(is_near(node.id, other) for other in variables_of(outline.scope(node))):
        yield cause_at("misspelt_variable", node, outline)
    else:
        yield cause_at("undefined_variable", node, outline)


def _misuse(text: str, node: ast.AST, outline: Outline) -> Iterator[Cause]:
    variables = variables_of(outline.scope(node))
    match node:
        case ast.Call(ast.Name(word)) if "not callable" in text and word in variables:
            if word in vars(builtins):
                yield cause_at("shadowed_builtin", node, outline)
            elif re.match("'(list|str|tuple|dict)'", text):
                yield cause_at("round_brackets", node, outline)
        case ast.Call(ast.Name("range"), [*_, last]) if "interpreted as an integer" in text:
            if re.match("'(list|str|tuple)'", text) and isinstance(last, ast.Name):
                yield cause_at("range_of_a_list", node, outline, last.id)
        case ast.BinOp(op=ast.Div()) if re.search("'float' object cannot be|not float", text):
            yield cause_at("true_division", node, outline)
        case ast.For(iter=ast.Name() | ast.Call(ast.Name("len"))):
            if text == "'int' object is not iterable":
                yield cause_at("loop_over_a_number", node.iter, outline)


def _not_a_list(text: str, node: ast.AST, outline: Outline) -> Iterator[Cause]:
    match node:
        case ast.Call(ast.Name("len"), [measured]) if text.endswith("'int' has no len()"):
            if _is_alone(node, outline):
                yield cause_at("length_of_a_number", measured, outline)
        case ast.Subscript(ctx=ast.Store()) if text.startswith("'str' object does not support"):
            yield cause_at("changes_a_string", node, outline)


def _is_alone(length: ast.Call, outline: Outline) -> bool:
    """Whether no other `len` on its line could have raised the error."""
    calls = (call for call in every(ast.Call, outline.tree) if outline.line(call) == length.lineno)
    return all(shape(c) == shape(length) for c in calls if shape(c.func) == shape(length.func))


def _bad_index(
    crash: Crash, node: ast.Subscript, line: list[ast.AST], outline: Outline
) -> Iterator[Cause]:
    loops = outline.loops(node)
    for loop in (loop for loop in loops if isinstance(loop, ast.For)):
        item = getattr(loop.target, "id", None)
        if shape(loop.iter) == shape(node.value) and item in names_read(node.slice):
            yield cause_at("element_for_index", node, outline, item)
    match node.slice:
        case ast.BinOp(ast.Name(word), ast.Add(), step) if crash.kind is IndexError:
            others = [other for other in line if isinstance(other, ast.Subscript)]
            is_alike = all(shape(other.value) == shape(node.value) for other in others)
            if is_alike and (integer(step) or 0) > 0 and word in names_written(*loops):
                yield cause_at("index_past_the_end", node, outline)


def _endless(nodes: list[ast.AST], outline: Outline) -> Iterator[Cause]:
    """Running out of steps proves nothing alone: the text must show that there is no way out."""
    for loop in dict.fromkeys(o for node in nodes for o in outline.around(node)):
        if isinstance(loop, ast.While) and not every(ast.Attribute, loop):
            tested = [w for w in names_read(loop.test) if w in variables_of(outline.scope(loop))]
            stores = [s for s in every(ast.Subscript, loop) if isinstance(s.ctx, ast.Store)]
            if tested and not stores and set(tested).isdisjoint(names_written(loop)):
                yield cause_at("condition_never_changes", loop.test, outline)
    for function in functions_of(outline.tree).values():
        choices = (ast.If, ast.IfExp, ast.BoolOp, ast.For, ast.While, ast.Try, ast.comprehension)
        if calls_itself(function) and not any(isinstance(n, choices) for n in walk(function)):
            yield cause_at("missing_base_case", function.body[-1], outline)
