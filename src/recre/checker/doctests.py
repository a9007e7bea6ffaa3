"""Tries the examples in a student's docstrings, as `doctest` does, and says how they went."""

import ast
import doctest
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from recre.diagnosis.errors import explain, quotable
from recre.source.parsing import Program
from recre.text import Catalog, Message

messages = Catalog.beside(__file__, "doctests.toml")

MOST_FAILURES = 3
LONGEST_OUTPUT = 1_000

_Definition = ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef


@dataclass(frozen=True)
class Failure:
    message: Message
    line: int
    expected: str | None = None
    obtained: str | None = None


@dataclass(frozen=True)
class Report:
    summary: Message
    failures: list[Failure]
    """The first of each docstring: the examples after it often depend on it."""


class Doctests:
    def __init__(
        self, program: Program, variables: dict[str, Any], tell: Callable[[Report], None]
    ) -> None:
        self._program = program
        self._variables = variables
        self._tell = tell
        self.have_run = False

    def run(self) -> doctest.TestResults:
        self.have_run = True
        runner = _Runner(self._program.text)
        for docstring in self._docstrings():
            runner.try_examples(docstring, dict(self._variables))
        tried, failed = runner.tries + runner.unread, runner.failures + runner.unread
        if tried:
            summary = messages("failed" if failed else "passed", tried=tried, failed=failed)
            self._tell(Report(summary, runner.found[:MOST_FAILURES]))
        return doctest.TestResults(failed, tried)

    @contextmanager
    def answering_testmod(self) -> Iterator[None]:
        """A program's own `doctest.testmod()` gets this report. With options, it gets Python's."""
        original = doctest.testmod

        def testmod(*arguments: Any, **options: Any) -> doctest.TestResults:
            self.have_run = True
            return original(*arguments, **options) if arguments or options else self.run()

        doctest.testmod = testmod
        try:
            yield
        finally:
            doctest.testmod = original

    def _docstrings(self) -> Iterator[ast.Constant]:
        """Of the definitions in force: one that a later one replaces, or never reached, is out."""
        statements = self._program.statements
        yield from _docstring_of(ast.Module([s.node for s in statements[:1]], []))
        last = {s.node.name: s for s in statements if isinstance(s.node, _Definition)}
        for name, statement in last.items():
            if name in self._variables and not statement.is_stub:
                yield from _docstrings_within(statement.node)


class _Runner(doctest.DocTestRunner):
    def __init__(self, source: str) -> None:
        super().__init__(verbose=False, optionflags=doctest.REPORT_ONLY_FIRST_FAILURE)
        self.found: list[Failure] = []
        self.unread = 0
        self._source = source

    def try_examples(self, docstring: ast.Constant, variables: dict[str, Any]) -> None:
        text, line = str(docstring.value), docstring.lineno
        try:
            test = doctest.DocTestParser().get_doctest(text, variables, "", None, line)
        except ValueError as error:
            place = re.match(r"line (\d+)", str(error))
            key = "no_space" if "lacks blank" in str(error) else "unreadable"
            self.found.append(Failure(messages(key), line + (int(place[1]) - 1 if place else 0)))
            self.unread += 1
        else:
            self.run(test, out=lambda _: None)

    def report_failure(
        self, out: object, test: doctest.DocTest, example: doctest.Example, got: str
    ) -> None:
        is_spacing = "".join(example.want.split()) == "".join(got.split())
        key = "spacing" if is_spacing else "differs" if got else "silent"
        expected, obtained = (
            text.removesuffix("\n")[:LONGEST_OUTPUT] or None for text in (example.want, got)
        )
        message = messages(key if example.want else "unexpected", code=_code_of(example))
        self.found.append(Failure(message, _line_of(test, example), expected, obtained))

    def report_unexpected_exception(
        self, out: object, test: doctest.DocTest, example: doctest.Example, exc_info: Any
    ) -> None:
        error = explain(exc_info[1], self._source)
        message = messages("crashed", code=_code_of(example), error=error.message)
        self.found.append(Failure(message, error.line or _line_of(test, example)))


def _docstrings_within(node: ast.stmt) -> Iterator[ast.Constant]:
    if isinstance(node, _Definition):
        yield from _docstring_of(node)
    for member in node.body if isinstance(node, ast.ClassDef) else ():
        yield from _docstrings_within(member)


def _docstring_of(node: ast.Module | _Definition) -> Iterator[ast.Constant]:
    match node.body:
        case [ast.Expr(ast.Constant(str()) as docstring), *_]:
            yield docstring


def _code_of(example: doctest.Example) -> str:
    first, *others = example.source.strip().split("\n")
    return quotable(f"{first} …" if others else first)


def _line_of(test: doctest.DocTest, example: doctest.Example) -> int:
    return (test.lineno or 1) + example.lineno
