"""A formula about a sequence, as a tree, and how to typeset it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, TypeAlias

from recre.text import Catalog, Refusal

messages = Catalog.beside(__file__)

Operator = Literal["+", "-", "*", "/", "^"]


@dataclass(frozen=True)
class Number:
    value: Fraction


@dataclass(frozen=True)
class Variable:
    """The letter n."""


@dataclass(frozen=True)
class Term:
    """A term of the sequence, such as m(n + 1)."""

    name: str
    index: "Formula"


@dataclass(frozen=True)
class Opposite:
    operand: "Formula"


@dataclass(frozen=True)
class Factorial:
    operand: "Formula"


@dataclass(frozen=True)
class Operation:
    operator: Operator
    left: "Formula"
    right: "Formula"


Formula: TypeAlias = Number | Variable | Term | Opposite | Factorial | Operation


@dataclass(frozen=True)
class Equation:
    left: Formula
    right: Formula


class Unusable(Refusal):
    """A formula that can be neither accepted nor refuted. The reason names a message."""

    def __init__(self, reason: str, **facts: object) -> None:
        super().__init__(messages(f"formula.{reason}", **facts))
        self.reason = reason


def parts(formula: Formula) -> Iterator[Formula]:
    """The formula and all that it is made of."""
    yield formula
    match formula:
        case Term(_, inner) | Opposite(inner) | Factorial(inner):
            yield from parts(inner)
        case Operation(_, left, right):
            yield from parts(left)
            yield from parts(right)


def terms(*formulas: Formula) -> list[Term]:
    return [part for formula in formulas for part in parts(formula) if isinstance(part, Term)]


def rewritten(formula: Formula, replace: Callable[[Formula], Formula | None]) -> Formula:
    """With the outermost parts for which `replace` gives something replaced by that."""
    if (replacement := replace(formula)) is not None:
        return replacement
    match formula:
        case Term(name, index):
            return Term(name, rewritten(index, replace))
        case Opposite(operand) | Factorial(operand):
            return type(formula)(rewritten(operand, replace))
        case Operation(sign, left, right):
            return Operation(sign, rewritten(left, replace), rewritten(right, replace))
    return formula


def to_text(formula: Formula) -> str:
    """As a student would type it."""
    match formula:
        case Number(value):
            return str(value) if value.denominator == 1 else f"({value})"
        case Variable():
            return "n"
        case Term(name, index):
            return f"{name}({to_text(index).replace(' ', '')})"
        case Opposite(operand):
            return f"-{_as_operand(operand, '*')}"
        case Factorial(operand):
            return f"{_as_operand(operand, '!')}!"
        case Operation("^", left, right):
            return f"{_as_operand(left, '!')}^{_as_operand(right, '!').replace(' ', '')}"
        case Operation(sign, left, right):
            after = {"+": "+", "-": "*", "*": "*", "/": "^"}[sign]
            return f"{_as_operand(left, sign)} {sign.replace('*', '×')} {_as_operand(right, after)}"


_BINDING = {"+": 1, "-": 1, "*": 2, "/": 2, "^": 3, "!": 4}


def _as_operand(formula: Formula, sign: str) -> str:
    """In brackets, if it binds less tightly than that sign."""
    match formula:
        case Opposite():
            return f"({to_text(formula)})"
        case Operation(own) if _BINDING[own] < _BINDING[sign]:
            return f"({to_text(formula)})"
        case Factorial() if sign == "!":
            return f"({to_text(formula)})"
    return to_text(formula)


def to_tex(formula: Formula) -> str:
    """Shows students how they were read: `2^n-1` is not `2^(n-1)`."""
    match formula:
        case Number(value) if value.denominator > 1:
            return rf"\tfrac{{{value.numerator}}}{{{value.denominator}}}"
        case Number(value):
            return str(value)
        case Variable():
            return "n"
        case Term(name, index):
            return f"{name}({to_tex(index)})"
        case Opposite(operand):
            return f"-{as_factor(operand)}"
        case Factorial(operand):
            return f"{_as_base(operand)}!"
        case Operation():
            return _operation_to_tex(formula)


def _operation_to_tex(operation: Operation) -> str:
    left, right = operation.left, operation.right
    match operation.operator:
        case "^":
            return f"{_as_base(left)}^{{{to_tex(right)}}}"
        case "/":
            return rf"\frac{{{to_tex(left)}}}{{{to_tex(right)}}}"
        case "*":
            return rf"{as_factor(left)} \times {as_factor(right)}"
        case sign:
            return f"{to_tex(left)} {sign} {as_factor(right)}"


def as_factor(formula: Formula) -> str:
    match formula:
        case Opposite() | Operation("+" | "-"):
            return _in_brackets(formula)
    return to_tex(formula)


def _as_base(formula: Formula) -> str:
    return to_tex(formula) if isinstance(formula, Number | Variable) else _in_brackets(formula)


def _in_brackets(formula: Formula) -> str:
    return rf"\left({to_tex(formula)}\right)"
