"""Finds which variables serve as indices, and of what, so that they can be drawn under it."""

import ast
from collections.abc import Iterator

from recre.tracing.recording.events import Indexing


class Indices:
    """Gathers them from the nodes of one scope."""

    def __init__(self) -> None:
        self._found: dict[Indexing, None] = {}
        self._bounds: dict[str, list[str]] = {}

    def see_subscript(self, node: ast.Subscript) -> None:
        if path := _path(node.value):
            self._found.update({(name, path): None for name in _positions(node.slice)})

    def see_assignment(self, node: ast.Assign) -> None:
        """The two ends of a binary search index nothing, but their middle does."""
        match node:
            case ast.Assign([ast.Name(middle)], ast.BinOp(ends, ast.FloorDiv(), ast.Constant(2))):
                if isinstance(ends, ast.BinOp) and isinstance(ends.op, ast.Add):
                    self._bounds[middle] = [*_positions(ends.left), *_positions(ends.right)]

    def all(self) -> tuple[Indexing, ...]:
        ends = [(end, path) for name, path in self._found for end in self._bounds.get(name, ())]
        return tuple(dict.fromkeys([*self._found, *ends]))


def _positions(index: ast.expr | None) -> Iterator[str]:
    """In `t[n - 1 - i]`, neither variable is a position in `t`."""
    match index:
        case ast.Name(name) | ast.BinOp(ast.Name(name), ast.Add() | ast.Sub(), ast.Constant()):
            yield name
        case ast.Slice(lower, upper):
            yield from _positions(lower)
            yield from _positions(upper)


def _path(node: ast.expr) -> tuple[str, ...] | None:
    match node:
        case ast.Name(name):
            return (name,)
        case ast.Attribute(owner, name):
            return (path := _path(owner)) and (*path, name)
        case ast.Subscript(owner, ast.Name(name)):
            return (path := _path(owner)) and (*path, f"[{name}]")
    return None
