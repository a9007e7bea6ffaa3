"""An edit to a tree, and the outline that says where each node stands."""

import ast
from collections.abc import Iterable, Iterator
from typing import Any, Literal, NamedTuple

from recre.diagnosis.repair.trees import LOOPS, parts, shape, with_parts


class Change(NamedTuple):
    old: ast.AST
    new: tuple[ast.AST, ...]
    """One expression, or any number of statements. They may hold `old` or its parts."""
    where: Literal["instead", "before", "after"] = "instead"


class Edit(NamedTuple):
    """Changes that undo one mistake. The first is the one to point at."""

    changes: tuple[Change, ...]
    price: float
    """About 1 for a usual slip of one token, and more for what is longer or less likely."""
    slip: str | None = None
    """The cause, where the changes alone would not tell it."""

    @property
    def key(self) -> object:
        return tuple((old, where, *map(shape, new)) for old, new, where in self.changes)


def replace(old: ast.AST, new: ast.AST, price: float, slip: str | None = None) -> Edit:
    return Edit((Change(old, (new,)),), price, slip)


def rewrite(old: ast.stmt, new: Iterable[ast.stmt], price: float, slip: str | None = None) -> Edit:
    return Edit((Change(old, tuple(new)),), price, slip)


def before(anchor: ast.stmt, new: ast.stmt, price: float, slip: str | None = None) -> Edit:
    return Edit((Change(anchor, (new,), "before"),), price, slip)


def after(anchor: ast.stmt, new: ast.stmt, price: float, slip: str | None = None) -> Edit:
    return Edit((Change(anchor, (new,), "after"),), price, slip)


def removal(old: ast.stmt) -> Change:
    return Change(old, ())


class Outline:
    def __init__(self, tree: ast.Module) -> None:
        self.tree = tree
        self.parents: dict[ast.AST, ast.AST] = {}
        pending: list[ast.AST] = [tree]
        while pending:
            node = pending.pop()
            self.parents.update(dict.fromkeys(parts(node), node))
            pending += parts(node)

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        """The node, then all that holds it."""
        yield node
        while node in self.parents:
            node = self.parents[node]
            yield node

    def statement(self, node: ast.AST) -> ast.stmt:
        return next(outer for outer in self.around(node) if isinstance(outer, ast.stmt))

    def scope(self, node: ast.AST) -> ast.AST:
        return next(o for o in self.around(node) if isinstance(o, ast.FunctionDef | ast.Module))

    def loops(self, node: ast.AST) -> list[ast.For | ast.While]:
        """Those whose body holds it, innermost first."""
        return [
            loop
            for inner in self.around(node)
            if isinstance(loop := self.parents.get(inner), LOOPS) and inner in loop.body
        ]

    def block(self, node: ast.stmt) -> list[ast.stmt]:
        blocks = (value for _, value in ast.iter_fields(self.parents[node]))
        return next(block for block in blocks if isinstance(block, list) and node in block)

    def line(self, node: ast.AST) -> int:
        return next((o.lineno for o in self.around(node) if hasattr(o, "lineno")), 1)

    def edited(self, edits: Iterable[Edit]) -> ast.Module:
        """Copies only the nodes on the way to a change."""
        pending: dict[ast.AST, list[Change]] = {}
        touched: set[ast.AST] = set()
        for change in (change for edit in edits for change in edit.changes):
            pending.setdefault(change.old, []).append(change)
            touched.update(self.around(change.old))
        is_nested = len(pending) > 1

        def rebuilt(node: ast.AST) -> Any:
            if node not in touched and (node in self.parents or not is_nested):
                return node
            if node not in pending:
                return with_parts(node, rebuilt)
            changes = pending.pop(node)
            middle = next((c.new for c in changes if c.where == "instead"), (node,))
            if not isinstance(node, ast.stmt):
                return rebuilt(middle[0]) if pending else middle[0]
            row = [new for c in changes if c.where == "before" for new in c.new]
            for new in middle:
                result = rebuilt(new) if pending else new
                row += result if isinstance(result, list) else [result]
            return row + [new for c in changes if c.where == "after" for new in c.new]

        return with_parts(self.tree, rebuilt)
