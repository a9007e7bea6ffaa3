"""Makes tests report which values they insist on.

`f(x) == 3` demands a value. `sorted(f(x)) == [1, 2]` does not, as several values would pass: the
solution's is then never shown as the one expected.
"""

import ast
import re
from collections.abc import Collection

from recre.diagnosis.cases.case import Demand

SEEN = "<seen>"
"""The hook, which is given a demand and a value, and returns the value."""

_GIVING_WHAT_A_METHOD_RETURNS = ("len", "str", "repr")
_ROUGH_EQUALITY = re.compile(r"(?i)(is|are)_?close|(sont|est)_proche|approx|almost")


def reporting_demands(tests: ast.Module, names: Collection[str]) -> ast.Module:
    """The tree is changed in place. `names` are the functions and classes under test."""
    reporter = _Reporter({*names, *_GIVING_WHAT_A_METHOD_RETURNS})
    for node in list(ast.walk(tests)):
        reporter.rewrite(node)
    return ast.fix_missing_locations(tests)


class _Reporter:
    def __init__(self, functions: Collection[str]) -> None:
        self._functions = functions

    def rewrite(self, node: ast.AST) -> None:
        match node:
            case ast.Assert():
                node.test = self._required(node.test)
            case ast.If(ast.Compare(_, [ast.NotEq()]) as test, [*_, ast.Raise()]):
                self._equated(test)
            case ast.Call(ast.Name("abs"), [ast.BinOp(left, ast.Sub(), right) as gap]):
                gap.left, gap.right = self._seen("about", left), self._seen("about", right)
            case ast.Call(ast.Name(name) | ast.Attribute(_, name), arguments) if self._rounds(name):
                node.args = [self._seen("about", argument) for argument in arguments]
            case ast.Call(ast.Name("round"), [number, ast.Constant(int(digits))]) if digits > 1:
                node.args[0] = self._seen("about", number)

    def _rounds(self, function: str) -> bool:
        return function not in self._functions and bool(_ROUGH_EQUALITY.search(function))

    def _required(self, test: ast.expr) -> ast.expr:
        match test:
            case ast.BoolOp(ast.And(), values):
                test.values = list(map(self._required, values))
            case ast.Compare(_, [ast.Eq() | ast.Is()]):
                self._equated(test)
            case ast.UnaryOp(ast.Not(), operand):
                test.operand = self._seen("truth", operand)
            case _:
                return self._seen("truth", test)
        return test

    def _equated(self, test: ast.Compare) -> None:
        test.left = self._seen("value", test.left)
        test.comparators[0] = self._seen("value", test.comparators[0])

    def _seen(self, demand: Demand, node: ast.expr) -> ast.expr:
        match node:
            case ast.Call(ast.Name("list" | "tuple"), [items]) if demand == "value":
                node.args = [self._seen("items", items)]
            case ast.Call(ast.Name(name)) if name not in self._functions:
                return node
            case ast.Call() | ast.Name() | ast.Attribute() | ast.Subscript():
                hook = ast.Call(ast.Name(SEEN, ast.Load()), [ast.Constant(demand), node], [])
                return ast.copy_location(hook, node)
        return node
