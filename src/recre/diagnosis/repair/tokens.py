"""Measures code, and the distance between two pieces of code, in tokens."""

import ast
import re
from collections.abc import Hashable, Sequence

from recre.diagnosis.repair.trees import parts, remembered

TOKEN = re.compile(
    r"""\#.*
    | [A-Za-z]{0,2} (?: \"\"\"(?s:.*?)\"\"\" | '''(?s:.*?)'''
                      | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*' )
    | \d+\.\d* | \w+ | \.\.\. | -> | (?:\*\*|//|<<|>>|[-+*/%<>=!:&|^])=? | \S""",
    re.VERBOSE,
)

# What a node is written with, besides its parts: before the first, and after it.
_MARKS: dict[type[ast.AST], tuple[str, str]] = {
    ast.Assign: ("", "="),
    ast.Call: ("", "( )"),
    ast.Subscript: ("", "[ ]"),
    ast.List: ("[ ]", ""),
    ast.ListComp: ("[ ]", ""),
    ast.Dict: ("{ }", ""),
    ast.Tuple: ("( )", ""),
    ast.If: ("if", ":"),
    ast.IfExp: ("if", "else"),
    ast.While: ("while", ":"),
    ast.For: ("for", "in :"),
    ast.comprehension: ("for", "in"),
    ast.FunctionDef: ("def f (", ") :"),
    ast.Expr: ("", ""),
    ast.arguments: ("", ""),
    ast.Module: ("", ""),
}


def tokens(text: str) -> list[str]:
    """Without comments or layout. The text need not parse."""
    return [token for token in TOKEN.findall(text) if token[0] != "#"]


def comments(text: str) -> list[str]:
    return [token for token in TOKEN.findall(text) if token[0] == "#"]


@remembered
def words(node: ast.AST) -> tuple[str, ...]:
    """Nearly its tokens, at a small part of the cost of writing it out."""
    match node:
        case ast.Name(word) | ast.arg(word):
            return (word,)
        case ast.Constant(value):
            return (repr(value),)
        case ast.Attribute(owner, attribute):
            return (*words(owner), ".", f".{attribute}")
    opening, middle = _MARKS.get(type(node), (type(node).__name__, ""))
    if signs := getattr(node, "ops", None) or ([node.op] if hasattr(node, "op") else []):
        opening, middle = "", " ".join(type(sign).__name__ for sign in signs)
    first, *others = [words(part) for part in parts(node)] or [()]
    closing = ["else", ":"] if isinstance(node, ast.If) and node.orelse else []
    rest = (word for other in others for word in other)
    return (*opening.split(), *first, *middle.split(), *rest, *closing)


def size(*nodes: ast.AST) -> int:
    return sum(len(words(node)) for node in nodes)


def distance(first: Sequence[Hashable], second: Sequence[Hashable]) -> int:
    """The fewest insertions, deletions and replacements from one to the other.

    Myers's bit-vector algorithm (1999): a column of the usual table is held in two integers.
    """
    if not first:
        return len(second)
    places: dict[Hashable, int] = {}
    for index, item in enumerate(first):
        places[item] = places.get(item, 0) | 1 << index
    ones = (1 << len(first)) - 1
    rises, falls = ones, 0
    for item in second:
        equal = places.get(item, 0) | falls
        level = (((equal & rises) + rises) ^ rises) | equal
        up = (falls | ~(level | rises)) << 1 | 1
        down = (rises & level) << 1
        rises, falls = (down | ~(level | up)) & ones, up & level & ones
    return len(second) + rises.bit_count() - falls.bit_count()
