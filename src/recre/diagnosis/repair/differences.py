"""The small edits that, taken together, turn the student's function into another one."""

import ast
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from recre.diagnosis.repair.edits import Change, Edit, after, before, replace, rewrite
from recre.diagnosis.repair.tokens import distance, size, words
from recre.diagnosis.repair.trees import (
    LOOPS,
    blocks_of,
    changed,
    every,
    expression,
    integer,
    is_text,
    names_read,
    parts,
    remembered,
    shape,
    twin,
)

MIRRORS: dict[type[ast.cmpop], type[ast.cmpop]] = {
    ast.Lt: ast.Gt,
    ast.Gt: ast.Lt,
    ast.LtE: ast.GtE,
    ast.GtE: ast.LtE,
    ast.Eq: ast.Eq,
    ast.NotEq: ast.NotEq,
}
KEPT_ANYWAY = 0.7
"""A line that the solution lacks may well be harmless, so removing it counts for less."""

Block = tuple[ast.stmt, ...]
_BRANCHING = (ast.If, *LOOPS)


class Script(NamedTuple):
    cost: float = 0
    edits: tuple[Edit, ...] = ()

    def then(self, other: "Script") -> "Script":
        return Script(self.cost + other.cost, self.edits + other.edits)


def price(tokens: float) -> float:
    return 0.8 + 0.4 * tokens


def differences(own: ast.FunctionDef, model: ast.FunctionDef) -> list[Edit]:
    """Blocks are aligned by dynamic programming, and expressions part by part."""
    ours, theirs = (tuple(node for node in f.body if not is_text(node)) for f in (own, model))
    if not ours or shape(own) == shape(model):
        return []
    script = _Aligner().blocks(ours, theirs)
    return _with_moves(list(script.edits))


class _Aligner:
    def __init__(self) -> None:
        self._pair = cache(self._statements)

    def blocks(self, own: Block, model: Block) -> Script:
        @cache
        def rest(i: int, j: int) -> Script:
            options = []
            if i < len(own):
                removed = rewrite(own[i], [], price(size(own[i]) / 2))
                options.append(Script(KEPT_ANYWAY * size(own[i]), (removed,)).then(rest(i + 1, j)))
            if j < len(model):
                put = before if i < len(own) else after
                added = put(own[min(i, len(own) - 1)], idiomatic(model[j]), price(size(model[j])))
                options.append(Script(size(model[j]), (added,)).then(rest(i, j + 1)))
            if i < len(own) and j < len(model):
                if paired := self._pair(own[i], model[j]):
                    options.insert(0, paired.then(rest(i + 1, j + 1)))
                for end, inside in self._guarded(own[i], model, j):
                    options.append(inside.then(rest(i + 1, end)))
            return min(options, key=lambda script: script.cost, default=Script())

        return rest(0, 0)

    def _guarded(self, node: ast.stmt, model: Block, start: int) -> Iterator[tuple[int, Script]]:
        """The student treats a case apart, and does the solution's work in the other branch."""
        for _, branch in blocks_of(node) if isinstance(node, ast.If) else ():
            if any(isinstance(inner, LOOPS) for inner in branch):
                for end in range(max(start + 1, len(model) - 1), len(model) + 1):
                    yield end, Script(3).then(self.blocks(tuple(branch), model[start:end]))

    def _statements(self, own: Any, model: Any) -> Script | None:
        if shape(own) == shape(model):
            return Script()
        if isinstance(own, _BRANCHING) or isinstance(model, _BRANCHING):
            return self._compounds(own, model)
        options = [_whole(own, model)]
        for form in forms(model):
            if type(form) is type(own) and (script := _by_parts(own, form)):
                options.insert(0, script)
        return min(options, key=lambda script: script.cost)

    def _compounds(self, own: Any, model: Any) -> Script | None:
        if type(own) is not type(model):
            return self._wrapped(own, model)
        if isinstance(own, ast.For):
            head = _expressions(own.target, model.target).then(_expressions(own.iter, model.iter))
        else:
            head = _expressions(own.test, model.test)
        script = head.then(self.blocks(tuple(own.body), tuple(model.body)))
        if own.orelse and model.orelse:
            return script.then(self.blocks(tuple(own.orelse), tuple(model.orelse)))
        if own.orelse:
            cost = size(*own.orelse)
            dropped = Edit(tuple(Change(node, ()) for node in own.orelse), price(cost / 2))
            return script.then(Script(KEPT_ANYWAY * cost, (dropped,)))
        if model.orelse:
            cost = size(*model.orelse) + 2
            added = replace(own, changed(own, orelse=model.orelse), price(cost))
            return script.then(Script(cost, (added,)))
        return script

    def _wrapped(self, own: Any, model: Any) -> Script | None:
        """One of them stands under a test or in a loop that the other lacks."""
        if isinstance(model, _BRANCHING) and len(model.body) == 1 and not model.orelse:
            if inner := self._pair(own, model.body[0]):
                cost = size(model) - size(*model.body)
                wrap = replace(own, changed(model, body=[own]), price(cost))
                if not any(change.old is own for edit in inner.edits for change in edit.changes):
                    return Script(cost, (wrap,)).then(inner)
        elif isinstance(own, ast.If) and not own.orelse and not isinstance(model, _BRANCHING):
            cost = size(own.test) + 2
            unwrap = Script(cost, (rewrite(own, own.body, price(cost)),))
            return unwrap.then(self.blocks(tuple(own.body), (model,)))
        return None


@remembered
def idiomatic(node: ast.stmt) -> ast.stmt:
    """With its test for emptiness, if it has one, in the shortest form."""
    match node:
        case ast.If(ast.Compare(ast.Call(ast.Name("len"), [items]), [ast.Eq()], [zero])):
            if integer(zero) == 0:
                return changed(node, test=expression("not L", L=items))
    return node


def forms(node: ast.AST) -> Iterator[ast.AST]:
    """It, and the same thing written the other way."""
    yield node
    match node:
        case ast.Compare(left, [sign], [right]) if type(sign) in MIRRORS and names_read(right):
            yield ast.Compare(right, [MIRRORS[type(sign)]()], [left])
        case ast.BinOp(left, ast.Add() | ast.Mult() as sign, right):
            if isinstance(sign, ast.Mult) or not every(ast.List, node):
                yield from [ast.BinOp(right, sign, left)] if _is_arithmetic(node) else []
        case ast.AugAssign(target, sign, value):
            yield ast.Assign(
                [target], ast.BinOp(changed(twin(target), ctx=ast.Load()), sign, value)
            )
        case ast.Assign([target], ast.BinOp(left, sign, value)) if shape(target) == shape(left):
            yield ast.AugAssign(target, sign, value)  # type: ignore[arg-type]
        case ast.Call(ast.Name("range") as function, [stop]):
            yield ast.Call(function, [ast.Constant(0), stop], [])


def _is_arithmetic(node: ast.BinOp) -> bool:
    """Strings and lists are added too, and their order matters."""
    signs = (type(inner.op) for inner in every(ast.BinOp, node))
    return any(sign is not ast.Add for sign in signs) or integer(node.right) is not None


def _expressions(own: ast.AST, model: ast.AST) -> Script:
    if shape(own) == shape(model):
        return Script()
    by_parts = (_by_parts(own, form) for form in forms(model) if type(form) is type(own))
    options = [*filter(None, by_parts), *_operands(own, model), _whole(own, model)]
    return min(options, key=lambda script: script.cost)


def _whole(own: ast.AST, model: ast.AST) -> Script:
    cost = distance(words(own), words(model))
    kept = {shape(part): part for part in parts(own)} | {shape(own): own}
    if shape(model) in kept and isinstance(model, ast.expr) and not hasattr(model, "ctx"):
        model = kept[shape(model)]
    return Script(cost + 0.1, (replace(own, model, price(cost)),))


def _operands(own: ast.AST, model: ast.AST) -> Iterator[Script]:
    """A condition that lacks one of the solution's."""
    if isinstance(model, ast.BoolOp) and isinstance(own, ast.expr):
        is_joint = isinstance(own, ast.BoolOp) and type(own.op) is type(model.op)
        present: list[Any] = parts(own) if is_joint else [own]
        for place, missing in enumerate(model.values if len(model.values) > len(present) else ()):
            others = [value for value in model.values if value is not missing]
            if len(others) == len(present):
                joined = ast.BoolOp(model.op, [*present[:place], missing, *present[place:]])
                script = Script(size(missing) + 1, (replace(own, joined, price(size(missing))),))
                inner = [_expressions(a, b) for a, b in zip(present, others, strict=True)]
                if not any(c.old is own for s in inner for e in s.edits for c in e.changes):
                    for part in inner:
                        script = script.then(part)
                    yield script


def _by_parts(own: Any, model: Any) -> Script | None:
    ours, theirs = parts(own), parts(model)
    if not ours or len(ours) != len(theirs) or _arity(own) != _arity(model):
        return None
    script = Script()
    marks = {f: getattr(model, f) for f in ("op", "ops", "attr") if hasattr(model, f)}
    if shape(resigned := changed(own, **marks)) != shape(own):
        script = Script(1, (replace(own, resigned, price(1)),))
    for our_part, their_part in zip(ours, theirs, strict=True):
        if isinstance(our_part, ast.expr) and isinstance(their_part, ast.expr):
            script = script.then(_expressions(our_part, their_part))
        elif type(our_part) is type(their_part) and (inner := _by_parts(our_part, their_part)):
            script = script.then(inner)
        elif shape(our_part) != shape(their_part):
            return None
    return script


def _arity(node: ast.AST) -> list[object]:
    values = (getattr(node, field, None) for field in node._fields)
    return [len(value) if isinstance(value, list) else value is None for value in values]


def _with_moves(edits: list[Edit]) -> list[Edit]:
    """A statement that is removed here and added there has only moved."""
    for removed in [edit for edit in edits if len(edit.changes) == 1 and not edit.changes[0].new]:
        node = removed.changes[0].old
        for added in edits:
            anchor, new, where = added.changes[0]
            if where != "instead" and shape(node) in map(shape, forms(new[0])):
                move = Edit((removed.changes[0], Change(anchor, (changed(node),), where)), 1.5)
                edits = [move if e is added else e for e in edits if e is not removed]
                break
    return edits
