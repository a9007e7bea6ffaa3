"""Compiles candidates so that none can run, or grow, without end.

Edits make `x = x * x` and `s += s` all the time, and a few dozen steps of those fill any memory.
So besides counting turns and calls, the woven code checks the size of what it builds. Woven nodes
are remembered: a candidate only pays for the path to its edit.
"""

import __future__

import ast
from types import CodeType
from typing import Any, NoReturn

from recre.diagnosis.repair.task import Variables
from recre.diagnosis.repair.trees import LOOPS, changed, name, remembered, with_parts
from recre.source.statement import ANSWER
from recre.tracing.budget import Budget, OutOfSteps
from recre.tracing.instrument import TURN

ITEMS_PER_STEP = 20

_SIZED = "<sized>"
_GUARDED = {ast.Mult: "<times>", ast.Pow: "<power>", ast.LShift: "<shift>"}
_CONTAINERS = frozenset({list, str, tuple, range, bytes})


class Leash:
    def __init__(self, variables: Variables) -> None:
        self._variables = variables
        self._budget = Budget(0)
        self._largest = 0

    def hooks(self) -> Variables:
        guards = (self._times, self._power, self._shift)
        return {_SIZED: self._sized, **dict(zip(_GUARDED.values(), guards, strict=True))}

    def allow(self, steps: int) -> None:
        self._budget, self._largest = Budget(steps), steps * ITEMS_PER_STEP
        self._budget.looping_line = _no_line
        self._variables.update(self._budget.hooks())

    @property
    def steps(self) -> int:
        return self._budget.used

    def _sized(self, value: Any) -> Any:
        if type(value) in _CONTAINERS and len(value) > self._largest:
            _exhausted()
        return value

    def _times(self, left: Any, right: Any) -> Any:
        for value, count in ((left, right), (right, left)):
            if type(count) is int:
                amount = len(value) * count if type(value) in _CONTAINERS else count.bit_length()
                if amount > self._largest:
                    _exhausted()
        return left * right

    def _power(self, left: Any, right: Any) -> Any:
        if type(left) is type(right) is int and (left.bit_length() - 1) * right > self._largest:
            _exhausted()
        return left**right

    def _shift(self, left: Any, right: Any) -> Any:
        if type(right) is int and right > self._largest:
            _exhausted()
        return left << right


@remembered
def leashed(node: ast.stmt) -> CodeType:
    """A top-level statement. Raises `SyntaxError` or `ValueError` if an edit has broken it."""
    module = ast.Module([_woven(node, 1)], [])
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(module, ANSWER, "exec", flags, dont_inherit=True)
    return code


def _no_line() -> None:
    """Nobody is told where a candidate loops."""


def _exhausted() -> NoReturn:
    raise OutOfSteps(None)


def _woven(node: Any, line: int) -> Any:
    """A new node takes the line of what holds it."""
    known = node.__dict__
    if "_woven" not in known:
        line = known.get("lineno", line)
        copy = with_parts(node, lambda part: _woven(part, line))
        if "lineno" not in known:
            copy = _at(line, changed(copy))
        known["_woven"] = _guarded(copy, line)
    return known["_woven"]


def _guarded(node: Any, line: int) -> Any:
    if isinstance(node, (*LOOPS, ast.FunctionDef)) and node.body:
        return changed(node, body=[_at(line, ast.Expr(_hook(TURN, line))), *node.body])
    if isinstance(node, ast.comprehension):
        turn = ast.UnaryOp(ast.Not(), _hook(TURN, line))
        return changed(node, ifs=[_at(line, turn), *node.ifs])
    if isinstance(node, ast.AugAssign) and _may_grow(node.op, node.target, node.value):
        return _guarded_update(node, line)
    if isinstance(node, ast.BinOp) and _may_grow(node.op, node.left, node.right):
        guard = _GUARDED.get(type(node.op))
        return _hook(guard, line, node.left, node.right) if guard else _hook(_SIZED, line, node)
    is_call = isinstance(node, ast.Call) and getattr(node.func, "id", "") not in ("len", "super")
    if is_call and getattr(node.func, "attr", "") == "extend":
        return changed(node, args=[_hook(_SIZED, line, value) for value in node.args])
    return _hook(_SIZED, line, node) if is_call else node


def _guarded_update(node: ast.AugAssign, line: int) -> Any:
    if guard := _GUARDED.get(type(node.op)):
        value = _hook(guard, line, changed(node.target, ctx=ast.Load()), node.value)
        return _at(line, ast.Assign([node.target], value))
    return changed(node, value=_hook(_SIZED, line, node.value))


def _may_grow(sign: ast.operator, *operands: ast.expr) -> bool:
    if isinstance(sign, ast.Add):
        return not any(isinstance(operand, ast.Constant) for operand in operands)
    return type(sign) in _GUARDED


def _hook(hook: str, line: int, *arguments: ast.expr) -> ast.expr:
    call: ast.expr = _at(line, ast.Call(_at(line, name(hook)), list(arguments), []))
    return call


def _at(line: int, node: Any) -> Any:
    node.__dict__.update(lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)
    return node
