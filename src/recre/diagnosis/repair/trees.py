"""Syntax trees that are never changed in place, so that candidates share what they have in common.

A node that the student wrote has a position, and so has a changed copy of it. A new node has none.
"""

import ast
from collections.abc import Callable, Iterator
from functools import cache, wraps
from typing import Any, TypeVar

Node = TypeVar("Node", bound=ast.AST)
Fact = TypeVar("Fact")

LOOPS = (ast.For, ast.While)
POSITION = ("lineno", "col_offset", "end_lineno", "end_col_offset")

_SIGNS = (ast.expr_context, ast.operator, ast.cmpop, ast.boolop, ast.unaryop)


def remembered(compute: Callable[[Any], Fact]) -> Callable[[ast.AST], Fact]:
    """Keeps the result on the node, so that it is freed with it."""
    key = f"_{compute.__name__}"

    @wraps(compute)
    def recall(node: ast.AST) -> Fact:
        known: dict[str, Fact] = node.__dict__
        if key not in known:
            known[key] = compute(node)
        return known[key]

    return recall


def changed(node: Node, **fields: object) -> Node:
    copy = type(node).__new__(type(node))
    known = node.__dict__
    copy.__dict__.update({name: known[name] for name in known if name[0] != "_"}, **fields)
    return copy


def is_part(value: object) -> bool:
    return isinstance(value, ast.AST) and not isinstance(value, _SIGNS)


@remembered
def parts(node: ast.AST) -> list[ast.AST]:
    """Its children, without operators."""
    found: list[Any] = []
    for field in node._fields:
        value = getattr(node, field, None)
        found += value if isinstance(value, list) else [value]
    return list(filter(is_part, found))


@remembered
def walk(node: ast.AST) -> list[ast.AST]:
    """It and all that it holds, in reading order."""
    return [node, *(inner for part in parts(node) for inner in walk(part))]


def every(kind: type[Node], *roots: ast.AST) -> list[Node]:
    return [node for root in roots for node in walk(root) if isinstance(node, kind)]


@remembered
def shape(node: ast.AST) -> int:
    """Equal for nodes that read the same."""
    if isinstance(node, ast.Name):
        return hash((ast.Name, node.id))
    if isinstance(node, ast.Constant):
        return hash(repr(node.value))
    marks: list[object] = [type(node)]
    for field in node._fields:
        value = getattr(node, field, None)
        if isinstance(value, list):
            marks.append(tuple([shape(v) if isinstance(v, ast.AST) else v for v in value]))
        elif field != "ctx":
            marks.append(shape(value) if isinstance(value, ast.AST) else value)
    return hash(tuple(marks))


def with_parts(node: Node, turn: Callable[[Any], Any]) -> Node:
    """With `turn` applied to each part. In a block, it may give a list of statements."""
    fields: dict[str, object] = {}
    for field in node._fields:
        value = getattr(node, field, None)
        if isinstance(value, list):
            items: list[object] = []
            for item in value:
                new = turn(item) if is_part(item) else item
                items += new if isinstance(new, list) else [new]
            if items != value:
                fields[field] = items
        elif is_part(value) and (new := turn(value)) is not value:
            fields[field] = new
    return changed(node, **fields) if fields else node


def substituted(node: Node, replacement: Callable[[Any], Any]) -> Node:
    """With each outermost node for which `replacement` gives something replaced by that."""

    def turn(inner: ast.AST) -> Any:
        new = replacement(inner)
        return with_parts(inner, turn) if new is None else new

    result: Node = turn(node)
    return result


def twin(node: Node) -> Node:
    """A deep copy that counts as new."""
    copy: Node = changed(with_parts(node, twin))
    for name in POSITION:
        copy.__dict__.pop(name, None)
    return copy


def expression(template: str, **holes: ast.AST | str) -> ast.expr:
    """`expression("A[B]", A=node, B="i")`: a hole takes a node, or a variable's name."""
    value: ast.expr = _filled(_template(template, "eval"), holes)
    return value


def statement(template: str, **holes: ast.AST | str) -> ast.stmt:
    value: ast.stmt = _filled(_template(template, "exec"), holes)
    return value


def name(identifier: str) -> ast.Name:
    return ast.Name(identifier, ast.Load())


def literal(value: Any) -> ast.expr:
    return twin(ast.parse(repr(value), mode="eval").body)


def integer(node: ast.AST | None) -> int | None:
    match node:
        case ast.Constant(int(value)) if not isinstance(value, bool):
            return value
        case ast.UnaryOp(ast.USub(), ast.Constant(int(value))):
            return -value
    return None


def shifted(node: ast.expr, amount: int) -> ast.expr:
    """`node + amount`, as one would write it."""
    if (value := integer(node)) is not None:
        return literal(value + amount)
    match node:
        case ast.BinOp(left, ast.Add() | ast.Sub() as sign, ast.Constant(int(offset))):
            amount += offset if isinstance(sign, ast.Add) else -offset
            node = left
    if not amount:
        return node
    return ast.BinOp(node, ast.Add() if amount > 0 else ast.Sub(), ast.Constant(abs(amount)))


def names_read(*roots: ast.AST) -> list[str]:
    names = every(ast.Name, *roots)
    return list(dict.fromkeys(n.id for n in names if isinstance(n.ctx, ast.Load)))


def names_written(*roots: ast.AST) -> list[str]:
    names = every(ast.Name, *roots)
    return list(dict.fromkeys(n.id for n in names if isinstance(n.ctx, ast.Store)))


def parameters_of(function: ast.AST) -> list[str]:
    if not isinstance(function, ast.FunctionDef):
        return []
    return [parameter.arg for parameter in every(ast.arg, function.args)]


def variables_of(scope: ast.AST) -> list[str]:
    own = scope.body if isinstance(scope, ast.Module) else [scope]
    if isinstance(scope, ast.Module):
        own = [part for part in own if not isinstance(part, ast.FunctionDef | ast.ClassDef)]
    return list(dict.fromkeys([*parameters_of(scope), *names_written(*own)]))


def functions_of(tree: ast.Module | ast.ClassDef) -> dict[str, ast.FunctionDef]:
    """By name. A method's is `Class.method`."""
    found = {}
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            found[node.name] = node
        elif isinstance(node, ast.ClassDef):
            found |= {f"{node.name}.{key}": method for key, method in functions_of(node).items()}
    return found


def blocks_of(node: ast.AST) -> Iterator[tuple[str, list[ast.stmt]]]:
    for field in ("body", "orelse"):
        if isinstance(block := getattr(node, field, None), list) and block:
            yield field, block


def is_text(node: ast.AST) -> bool:
    """A docstring, or `...`."""
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


@cache
def _template(text: str, mode: str) -> ast.AST:
    tree: Any = ast.parse(text, mode=mode)
    root: ast.AST = tree.body if mode == "eval" else tree.body[0]
    return twin(root)


def _filled(node: ast.AST, holes: dict[str, ast.AST | str]) -> Any:
    if isinstance(node, ast.Name) and node.id in holes:
        value = holes[node.id]
        if isinstance(value, str):
            return ast.Name(value, node.ctx)
        is_fit = type(getattr(value, "ctx", node.ctx)) is type(node.ctx)
        return value if is_fit else changed(value, ctx=node.ctx)
    filled = with_parts(node, lambda part: _filled(part, holes))
    return changed(node) if filled is node else filled
