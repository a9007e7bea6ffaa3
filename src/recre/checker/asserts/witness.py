"""Watches tests run, so that a bare `assert` that fails can say which call gave what."""

import ast
import io
import sys
from collections.abc import Callable, Collection
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from recre.source.statement import ANSWER
from recre.tracing.values import call_text

# Writing out arguments before each call would slow heavy tests down.
MOST_CALLS_WRITTEN = 2_000

_CALL, _SIDE = "<call>", "<side>"


@dataclass
class Seen:
    """A call that a test made to one of the student's functions."""

    text: str
    has_returned: bool = False
    value: object = None
    has_printed: bool = False


class Witness:
    def __init__(self) -> None:
        self.last_call: Seen | None = None
        self._calls = 0
        self._sides: dict[tuple[str, int, str], object] = {}

    def hooks(self) -> dict[str, object]:
        return {_CALL: self._watched, _SIDE: self._side}

    def compared(self, origin: str, line: int) -> tuple[object, object] | None:
        """The expected and the obtained value, if the `assert` at that line compares two."""
        expected, obtained = ((origin, line, side) for side in ("expected", "obtained"))
        if expected in self._sides and obtained in self._sides:
            return self._sides[expected], self._sides[obtained]
        return None

    def _side(self, key: tuple[str, int, str], value: object) -> object:
        self._sides[key] = value
        return value

    def _watched(self, name: str, function: Callable[..., object]) -> Callable[..., object]:
        self._calls += 1
        self.last_call = None
        if self._calls > MOST_CALLS_WRITTEN:
            return function

        def call(*arguments: Any, **options: Any) -> object:
            text = call_text(name, *arguments)
            self.last_call = seen = Seen(f"{text[:-1]}, …)" if options else text)
            start = _printed()
            seen.value = function(*arguments, **options)
            seen.has_returned = True
            seen.has_printed = _printed() > start
            return seen.value

        return call


def watched(tree: ast.Module, origin: str, names: Collection[str]) -> ast.Module:
    """The same code, reporting to a `Witness`. The student's own functions are left as they are."""
    rewriter = _Rewriter(names, origin)
    kept = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef) if origin == ANSWER else ()

    def rewritten(node: ast.stmt) -> ast.stmt:
        copy: ast.stmt = rewriter.visit(deepcopy(node))
        return ast.fix_missing_locations(copy)

    return ast.Module(
        [node if isinstance(node, kept) else rewritten(node) for node in tree.body], []
    )


class _Rewriter(ast.NodeTransformer):
    def __init__(self, names: Collection[str], origin: str) -> None:
        self._names = names
        self._origin = origin

    def visit_Call(self, node: ast.Call) -> ast.Call:
        self.generic_visit(node)
        if isinstance(node.func, ast.Name) and node.func.id in self._names:
            node.func = _hook(_CALL, node.func.id, node.func)
        return node

    def visit_Assert(self, node: ast.Assert) -> ast.Assert:
        match node.test:
            case ast.Compare(left, [ast.Eq() | ast.Is()], [right]) as test:
                is_reversed = self._likeness_to_answer(right) > self._likeness_to_answer(left)
                sides = ("expected", "obtained") if is_reversed else ("obtained", "expected")
                test.left, test.comparators[0] = (
                    _hook(_SIDE, (self._origin, node.lineno, side), value)
                    for side, value in zip(sides, (left, right), strict=True)
                )
        self.generic_visit(node)
        return node

    def _likeness_to_answer(self, side: ast.expr) -> tuple[bool, bool]:
        names = {node.id for node in ast.walk(side) if isinstance(node, ast.Name)}
        return not names.isdisjoint(self._names), bool(names - {"attendu", "expected"})


def _printed() -> int:
    """How much so far, unless a test has put a stream of its own in place."""
    return sys.stdout.tell() if isinstance(sys.stdout, io.StringIO) else 0


def _hook(name: str, label: Any, value: ast.expr) -> ast.expr:
    call = ast.Call(ast.Name(name, ast.Load()), [ast.Constant(label), value], [])
    return ast.copy_location(call, value)
