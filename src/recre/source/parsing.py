"""Parses a text so that a syntax error costs only the statement that holds it."""

import ast
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from recre.source.mending import repair, with_tab_width
from recre.source.pieces import cut, next_line_in_margin
from recre.source.statement import ANSWER, Statement
from recre.text import Catalog, Message

messages = Catalog.beside(__file__)

TAB_WIDTHS = (4, 8, 2)
MOST_STATEMENTS = 10_000
MOST_SYNTAX_ERRORS = 1000
"""Past this many the text is no program, and only its functions, classes and imports are read."""
MOST_STRAY_QUOTES = 8
LONGEST_HEADER = 300

_DEFINITION = re.compile(r"(?:def|class)\b.*:.*\n\s|def\b.*\):.*\w|import \w|from \S+ import\b")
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


class TooManyStatements(SyntaxError):
    message = messages("too_many_statements", limit=MOST_STATEMENTS)


@lru_cache(maxsize=64)
def parse(text: str, origin: str = ANSWER) -> Program:
    """Code that Python accepts is taken as it is. `origin` names the text in tracebacks."""
    try:
        return _parse(text, origin)
    except TooManyStatements as error:
        return Program(text, (Statement.broken("", 1, error, origin),))


def _parse(text: str, origin: str) -> Program:
    try:
        return Program(text, tuple(_statements(_tree(text), origin)))
    except TooManyStatements:
        raise
    except SyntaxError:
        text, remarks = repair(text)
    statements: list[Statement] = []
    for first_line, piece, outcome in _parse_in_pieces(text):
        if isinstance(outcome, SyntaxError):
            statements.append(Statement.broken(piece, first_line, outcome, origin))
        else:
            statements += _statements(ast.increment_lineno(outcome, first_line - 1), origin)
        if len(statements) > MOST_STATEMENTS:
            raise TooManyStatements
    if sum(statement.error is not None for statement in statements) >= MOST_SYNTAX_ERRORS:
        remarks.append(messages("too_many_errors", limit=MOST_SYNTAX_ERRORS))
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
    """Each piece with its first line. Every piece is parsed once, so the time is linear."""
    cuts = cut(text)
    spans = pairwise(cuts.starts)
    line, errors, recuts = 1, 0, 0
    while span := next(spans, None):
        start, end = span
        piece = text[start:end]
        if errors < MOST_SYNTAX_ERRORS or _DEFINITION.match(piece[:LONGEST_HEADER]):
            outcome = _parse_piece(piece)
            errors += isinstance(outcome, SyntaxError)
            is_suspect = cuts.has_stray_quotes and isinstance(outcome, SyntaxError)
            if is_suspect and recuts < MOST_STRAY_QUOTES and _has_long_quotes(piece):
                # Its quotes may be the stray ones, which would swallow the code that follows.
                end = next_line_in_margin(text, start)
                piece, cuts, recuts = text[start:end], cut(text, end), recuts + 1
                outcome, spans = _parse_piece(piece), pairwise(cuts.starts)
            yield line, piece, outcome
        line += piece.count("\n")


def _has_long_quotes(piece: str) -> bool:
    return '"""' in piece or "'''" in piece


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
            tree = ast.parse(text, ANSWER)
            if len(tree.body) > MOST_STATEMENTS:
                raise TooManyStatements
            # Compiling finds what parsing lets through, such as a `return` outside a function.
            compile(text, ANSWER, "exec", dont_inherit=True)
            return tree
    except (RecursionError, MemoryError, ValueError) as error:
        raise SyntaxError(str(error), (None, 1, 1, "")) from None
