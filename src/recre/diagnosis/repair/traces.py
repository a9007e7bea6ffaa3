"""Which statements a program runs, and which values its variables take."""

import ast
from collections import defaultdict
from typing import Any

from recre.diagnosis.repair.trees import (
    changed,
    name,
    names_written,
    parameters_of,
    with_parts,
)

SEE = "<see>"
MOST_VALUES = 400

Variable = tuple[str, str]
"""A function's name, and a variable of that function."""


class Trace:
    def __init__(self, tree: ast.Module) -> None:
        self.runs: list[set[ast.AST]] = []
        """The statements that ran, for each probe."""
        self.calls: list[tuple[ast.AST | None, dict[str, object]]] = []
        """The function that each probe called first, and a sketch of each argument."""
        self.types: dict[Variable, set[type]] = defaultdict(set)
        self.values: dict[Variable, set[object]] = defaultdict(set)
        self._points: list[tuple[ast.AST, str, list[str]]] = []
        self.watched: ast.Module = with_parts(tree, lambda node: self._woven(node, ""))

    def start_run(self) -> None:
        self.runs.append(set())
        self.calls.append((None, {}))

    def see(self, point: int, *values: object) -> None:
        if not self.runs:
            return
        node, function, names = self._points[point]
        self.runs[-1].add(node)
        if isinstance(node, ast.FunctionDef) and not self.calls[-1][0]:
            self.calls[-1] = node, dict(zip(names, map(sketch, values), strict=True))
        for variable, value in zip(names, values, strict=True):
            self.types[function, variable].add(type(value))
            if len(seen := self.values[function, variable]) < MOST_VALUES:
                seen.add((len(self.runs), sketch(value)))

    def _woven(self, node: Any, function: str) -> Any:
        if not isinstance(node, ast.stmt):
            return node
        if isinstance(node, ast.FunctionDef):
            function = node.name
        copy: Any = with_parts(node, lambda part: self._woven(part, function))
        if isinstance(node, ast.FunctionDef):
            entry = self._point(node, function, parameters_of(node))
            return changed(copy, body=[entry, *copy.body])
        if not function:
            return copy
        if isinstance(node, ast.For):
            turn = self._point(node, function, names_written(node.target))
            copy = changed(copy, body=[turn, *copy.body])
        row = [self._point(node, function, []), copy]
        if isinstance(node, ast.Assign | ast.AugAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            row.append(self._point(node, function, names_written(*targets)))
        return row

    def _point(self, node: ast.AST, function: str, names: list[str]) -> ast.stmt:
        self._points.append((node, function, names))
        arguments = [ast.Constant(len(self._points) - 1), *map(name, names)]
        return ast.Expr(ast.Call(name(SEE), arguments, []))


def sketch(value: Any) -> object:
    """Enough of a value to tell it from most others, whatever its size."""
    if isinstance(value, int | float | str | None):
        return value
    if type(value) in (list, tuple):
        first = (item for item in value[:8] if isinstance(item, int | float | str))
        return (type(value), len(value), *first)
    return (type(value), len(value)) if type(value) in (dict, set) else type(value).__name__


def is_empty(sketched: object) -> bool:
    return sketched == "" or (isinstance(sketched, tuple) and sketched[1] == 0)
