"""Reads a formula by recursive descent. Nothing that a student types is ever executed.

sum     = product {("+" | "-") product}
product = signed {["*" | "/"] signed}
signed  = ("+" | "-") signed | atom ["!"] ["^" signed]
atom    = number | "n" | term | "(" sum ")" | ("pow" | "frac") atom atom
term    = name ["_"] atom
"""

import re
from collections import deque
from fractions import Fraction

from recre.reasoning.formula import (
    Equation,
    Factorial,
    Formula,
    Number,
    Operation,
    Operator,
    Opposite,
    Term,
    Unusable,
    Variable,
)

MAX_DEPTH = 20

_END = ""
_SYMBOLS = set("+-*/^!()_=")
_FUNCTIONS: dict[str, Operator] = {"pow": "^", "frac": "/"}
# Words are split where they are a name and its index run together, as in `un`.
_TOKEN = re.compile(r"\d+(?:\.\d+)?|(?:[a-mo-z](?=n\b)|[a-z]+)|\S", re.ASCII)


def parse(clause: str) -> Formula | Equation:
    """One clause in the plain spelling."""
    parser = _Parser(clause)
    left = parser.sum()
    parsed = Equation(left, parser.sum()) if parser.accept("=") else left
    parser.expect(_END)
    return parsed


def parse_formula(clause: str) -> Formula:
    parser = _Parser(clause)
    formula = parser.sum()
    parser.expect(_END)
    return formula


class _Parser:
    def __init__(self, clause: str) -> None:
        self.tokens = deque([*_TOKEN.findall(clause), _END])
        self.depth = 0
        self.last = _END
        if set(clause) & set("<>≤≥⩽⩾"):
            raise Unusable("inequality")
        if clause.count("(") != clause.count(")"):
            raise Unusable("brackets")

    @property
    def next(self) -> str:
        return self.tokens[0]

    def accept(self, token: str) -> bool:
        found = self.next == token
        if found:
            self.last = self.tokens.popleft()
        return found

    def expect(self, token: str) -> None:
        if not self.accept(token):
            raise self.unexpected()

    def unexpected(self) -> Unusable:
        if self.next == _END:
            return Unusable("unfinished")
        return Unusable("misplaced" if self.next in _SYMBOLS else "unexpected", token=self.next)

    def sum(self) -> Formula:
        formula = self.product()
        while True:
            if self.accept("+"):
                formula = Operation("+", formula, self.product())
            elif self.accept("-"):
                formula = Operation("-", formula, self.product())
            else:
                return formula

    def product(self) -> Formula:
        formula = self.signed()
        while True:
            if self.accept("/"):
                formula = Operation("/", formula, self.signed())
            elif self.accept("*") or self.starts_a_factor():
                formula = Operation("*", formula, self.signed())
            else:
                return formula

    def starts_a_factor(self) -> bool:
        """With no sign before it, as in `2n` and `(n+1)2^n`."""
        follows_bracket = self.last == ")" and _is_number(self.next) and self.tokens[1] == "^"
        return self.next == "(" or self.next.isalpha() or follows_bracket

    def signed(self) -> Formula:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise Unusable("too_deep", limit=MAX_DEPTH)
        if self.accept("-"):
            formula: Formula = Opposite(self.signed())
        else:
            formula = self.signed() if self.accept("+") else self.power()
        self.depth -= 1
        return formula

    def power(self) -> Formula:
        base = self.atom()
        if self.accept("!"):
            base = Factorial(base)
        return Operation("^", base, self.signed()) if self.accept("^") else base

    def atom(self) -> Formula:
        if self.accept("n"):
            return Variable()
        if self.accept("("):
            formula = self.sum()
            self.expect(")")
            return formula
        if _is_number(self.next):
            self.last = self.tokens.popleft()
            return Number(Fraction(self.last))
        if self.next in _FUNCTIONS:
            return Operation(_FUNCTIONS[self.tokens.popleft()], self.atom(), self.atom())
        if self.next.isascii() and self.next.isalpha():
            return self.term()
        raise self.unexpected()

    def term(self) -> Term:
        name = self.tokens.popleft()
        runs_on = len(name) == 1 and (self.next == "n" or _is_number(self.next))
        if not (self.accept("_") or self.next == "(" or runs_on):
            raise Unusable("unknown_name", name=name)
        return Term(name, self.atom())


def _is_number(token: str) -> bool:
    return token[:1].isascii() and token[:1].isdigit()
