"""Parses a text so that a syntax error costs only the statement that holds it."""

import ast
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from recre.source.mending import repair, with_tab_width
from recre.source.statement import ANSWER, Statement
from recre.text import Catalog, Message

messages = Catalog.beside(__file__)

TAB_WIDTHS = (4, 8, 2)
MOST_PIECES_IN_A_STATEMENT = 100

# A `return` in the margin has slipped out of the function above, and is that function's error.
_STATEMENT_START = re.compile(r"(?m)^(?!(?:else|elif|except|finally|return)\b)(?=[^\s#)\]}])")
_UNFINISHED = re.compile("was never closed|unterminated triple|unexpected EOF")
_MAIN_GUARD = ("__name__ == '__main__'", "'__main__' == __name__")


@dataclass(frozen=True)
class Program:
    text: str
    """Once mended, with the same line numbers as the original."""
    statements: tuple[Statement, ...]
    remarks: tuple[Message, ...] = ()

    @property
    def syntax_errors(self) -> list[SyntaxError]:
        return [statement.error for statement in self.statements if statement.error]


class AmbiguousTabs(TabError):
    """The code means one thing with narrow tabs, and another with wide ones."""


@lru_cache(maxsize=64)
def parse(text: str, origin: str = ANSWER) -> Program:
    """Code that Python accepts is taken as it is. `origin` names the text in tracebacks."""
    try:
        return Program(text, tuple(_statements(_tree(text), origin)))
    except SyntaxError:
        text, remarks = repair(text)
    statements: list[Statement] = []
    for first_line, piece, outcome in _parse_in_pieces(text):
        if isinstance(outcome, SyntaxError):
            statements.append(Statement.broken(piece, first_line, outcome, origin))
        else:
            statements += _statements(ast.increment_lineno(outcome, first_line - 1), origin)
    if re.search(r"(?m)^ *\t", text) and re.search(r"(?m)^\t* +\S", text):
        remarks.append(messages("repair.tabs"))
    return Program(text, tuple(statements), tuple(remarks))


def _statements(tree: ast.Module, origin: str) -> Iterator[Statement]:
    for node in tree.body:
        if isinstance(node, ast.If) and ast.unparse(node.test) in _MAIN_GUARD:
            yield from (Statement.of(inner, origin) for inner in node.body)
        else:
            yield Statement.of(node, origin)


def _parse_in_pieces(text: str) -> Iterator[tuple[int, str, ast.Module | SyntaxError]]:
    """Cuts at each line that starts in the margin, and joins pieces that only parse together."""
    pieces = _STATEMENT_START.split(text)
    line, start = 1, 0
    while start < len(pieces):
        end, outcome = _next_statement(pieces, start)
        piece = "".join(pieces[start:end])
        yield line, piece, outcome
        line, start = line + piece.count("\n"), end


def _next_statement(pieces: list[str], start: int) -> tuple[int, ast.Module | SyntaxError]:
    first = outcome = _parse_piece(pieces[start])
    end = start + 1
    while isinstance(outcome, SyntaxError):
        continues = _UNFINISHED.search(outcome.msg) or pieces[end - 1].startswith("@")
        if not continues or end == min(len(pieces), start + MOST_PIECES_IN_A_STATEMENT):
            return start + 1, first
        end += 1
        outcome = _parse_piece("".join(pieces[start:end]))
    return end, outcome


def _parse_piece(piece: str) -> ast.Module | SyntaxError:
    try:
        return _tree(piece)
    except IndentationError as error:
        return _parse_with_tabs(piece, error) if "\t" in piece else error
    except SyntaxError as error:
        return error


def _parse_with_tabs(piece: str, error: IndentationError) -> ast.Module | SyntaxError:
    readings: dict[str, ast.Module] = {}
    errors = []
    for width in TAB_WIDTHS:
        try:
            tree = _tree(with_tab_width(piece, width))
            readings[ast.dump(tree)] = tree
        except SyntaxError as remaining:
            errors.append(remaining)
        # Two columns is a last resort, too rare to make the usual widths ambiguous.
        if readings and width == 8:
            break
    if len(readings) > 1:
        return AmbiguousTabs("ambiguous tabs", (None, error.lineno, 1, error.text))
    return next(iter(readings.values())) if readings else errors[0]


def _tree(text: str) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            # Compiling finds what parsing lets through, such as a `return` outside a function.
            compile(text, ANSWER, "exec", dont_inherit=True)
            return ast.parse(text)
    except (RecursionError, MemoryError, ValueError) as error:
        raise SyntaxError(str(error), (None, 1, 1, "")) from None
