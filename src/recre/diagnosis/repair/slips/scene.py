"""What is known of the function that is being edited."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from recre.diagnosis.repair.edits import Change, Edit, Outline
from recre.diagnosis.repair.traces import Trace
from recre.diagnosis.repair.trees import (
    every,
    is_text,
    names_read,
    names_written,
    parameters_of,
    shape,
    twin,
    variables_of,
    walk,
)

SEQUENCES = frozenset({list, tuple, str, dict, set})
NUMBERS = frozenset({int, float})


class BareCase(NamedTuple):
    """What is always expected when one argument is empty, or is zero."""

    place: int
    is_zero: bool
    expected: object


@dataclass(frozen=True)
class Scene:
    outline: Outline
    function: ast.FunctionDef | ast.Module
    """Or the program itself, for its statements outside functions."""
    trace: Trace
    known: frozenset[str]
    """The global and built-in names."""
    models: Sequence[ast.FunctionDef] = ()
    """The solution's nearest variants, in the student's names."""
    bare_cases: Sequence[BareCase] = ()

    @cached_property
    def statements(self) -> list[ast.stmt]:
        inside = every(ast.stmt, *self.function.body)
        return [
            node
            for node in inside
            if self.outline.scope(self.outline.parents[node]) is self.function
            and not (is_text(node) or isinstance(node, ast.FunctionDef | ast.ClassDef))
        ]

    @cached_property
    def expressions(self) -> list[ast.expr]:
        """Those that are read, other than the name of a function being called."""
        own = set(self.statements)
        called = {call.func for call in every(ast.Call, self.function)}
        return [
            node
            for node in every(ast.expr, *self.function.body)
            if isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
            and node not in called
            and self.outline.statement(node) in own
        ]

    @cached_property
    def variables(self) -> list[str]:
        return variables_of(self.function)

    @cached_property
    def parameters(self) -> list[str]:
        return parameters_of(self.function)

    @cached_property
    def sequences(self) -> list[str]:
        return [word for word in self.variables if word != "self" and self.may_be(word, SEQUENCES)]

    def types(self, variable: str) -> set[type]:
        return self.trace.types.get((getattr(self.function, "name", ""), variable), set())

    def may_be(self, variable: str, types: frozenset[type]) -> bool:
        seen = self.types(variable)
        return not seen or not types.isdisjoint(seen)

    def is_number(self, node: ast.expr) -> bool:
        """Whether it may be one."""
        if isinstance(node, ast.Name):
            return self.may_be(node.id, NUMBERS)
        return isinstance(node, ast.BinOp | ast.Call | ast.Subscript | ast.Attribute)

    def in_reach(self, node: ast.AST) -> list[str]:
        """The variables that may have a value there."""
        here = self.outline.statement(node)
        loops = self.outline.loops(here)
        earlier = self.statements[: self.statements.index(here)]
        targets = [
            part
            for other in earlier
            if not isinstance(other, ast.For) or other in loops
            for part in _targets(other)
        ]
        inner = [loop.target for loop in every(ast.comprehension, here) if not _is_compound(here)]
        return list(dict.fromkeys([*self.parameters, *names_written(*targets, *inner)]))

    def fits(self, new: ast.AST, place: ast.AST) -> bool:
        """Whether all that it reads has a value there."""
        reach = {*self.in_reach(place), *names_written(*every(ast.comprehension, new))}
        reach.update(names_written(*every(ast.For, new)))
        return all(
            word in reach or (word in self.known and word not in self.variables)
            for word in names_read(new)
        )

    def everywhere(self, edit: Edit) -> Iterator[Edit]:
        """The same edit at each place that reads the same: a slip is often made twice."""
        old, new, _ = edit.changes[0]
        same = self._lookalikes.get(shape(old), [])
        if len(same) > 1 and old is same[0]:
            others = (Change(other, tuple(map(twin, new))) for other in same[1:])
            yield Edit((*edit.changes, *others), edit.price + 0.3 * len(same), edit.slip)

    @cached_property
    def _lookalikes(self) -> dict[int, list[ast.expr]]:
        groups: dict[int, list[ast.expr]] = {}
        for node in self.expressions:
            groups.setdefault(shape(node), []).append(node)
        return groups

    def reads_of(self, variable: str, *roots: ast.AST) -> list[ast.Name]:
        names = (node for root in roots for node in walk(root) if isinstance(node, ast.Name))
        return [node for node in names if node.id == variable and isinstance(node.ctx, ast.Load)]


def _is_compound(node: ast.stmt) -> bool:
    return hasattr(node, "body")


def _targets(node: ast.stmt) -> list[ast.expr]:
    match node:
        case ast.Assign(targets):
            return targets
        case ast.AugAssign(target) | ast.AnnAssign(target) | ast.For(target):
            return [target]
    return []
