"""A question that needs no check: its `solution.py` ends with asserts, and the rest follows."""

import ast
import re
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from pathlib import Path

from recre.exercises.activity import Question, read_text, translation_of
from recre.exercises.suite import Suite, trimmed
from recre.source.parsing import parse
from recre.source.slicing import needed_for
from recre.source.statement import PROVIDED, Statement
from recre.source.visible_tests import HEADING
from recre.text import Language

SECRETS_HEADING = re.compile(
    r"(?im)^#[^\S\n]*(?:tests?[^\S\n]+secrets?|secret[^\S\n]+tests?|secrets?)[^\S\n]*:?[^\S\n]*$"
)


@dataclass(frozen=True)
class SolutionFile:
    """Each part is preceded by blank lines, so that it keeps the file's line numbers."""

    code: str
    tests: str
    secrets: str

    @classmethod
    def read(cls, path: Path, language: Language = "fr") -> "SolutionFile":
        found = translation_of(path, language)
        mended = parse(read_text(found), PROVIDED).text if found else ""
        text, secrets = _cut_at(SECRETS_HEADING, mended)
        code, tests = _cut_at(HEADING, text) if HEADING.search(text) else _cut_at_asserts(text)
        return cls(code.rstrip() + "\n", tests, secrets)

    @property
    def has_tests(self) -> bool:
        return bool(self.tests.strip() or self.secrets.strip())

    def asked_names(self) -> tuple[str, ...]:
        """The functions and classes that the tests use, or else the variables."""
        statements = [s for s in parse(self.code, PROVIDED).statements if not s.is_import]
        defined = [name for s in statements if s.is_definition for name in s.binds]
        bound = [name for statement in statements for name in sorted(statement.binds)]
        used = self._names_in_tests()
        asked = [name for name in defined if name in used] or [n for n in bound if n in used]
        return tuple(dict.fromkeys(asked or defined))

    def given(self, asked: Sequence[str]) -> str:
        """The imports and constants that the tests take from the solution."""
        others = [s for s in parse(self.code, PROVIDED).statements if s.binds.isdisjoint(asked)]
        needed = needed_for(self._names_in_tests(), others).statements
        return "\n".join(ast.unparse(s.node) for s in needed if not s.error)

    def _names_in_tests(self) -> set[str]:
        statements = parse(f"{self.tests}\n{self.secrets}", PROVIDED).statements
        return {name for statement in statements for name in statement.reads}


@dataclass(frozen=True)
class AssertedQuestion(Question):
    def solution(self, language: Language) -> str:
        return SolutionFile.read(self.folder / "solution.py", language).code

    def starter(self, language: Language) -> str:
        """Unless the teacher has written one, the solution's headers."""
        assert self.suite
        code = super().starter(language)
        if not code.strip():
            statements = parse(self.solution(language), PROVIDED).statements
            code = "\n\n\n".join(_stubs(statements, self.defines))
        tests = self.suite.text("tests")
        if HEADING.search(code) or not tests:
            return f"{code.rstrip()}\n"
        return f"{code.rstrip()}\n\n\n# Tests\n{tests}\n"


def suite_of(folder: Path, asked: Sequence[str], given: Sequence[str]) -> Suite:
    """`given` is code that the answer may take for granted. Visible tests may be the starter's."""
    solution = SolutionFile.read(folder / "solution.py")
    tests = solution.tests if solution.tests.strip() else starters_tests(folder)
    env = "\n".join([*given, solution.given(asked)])
    return Suite("solution.py", {"env": env, "tests": tests, "secrets": solution.secrets})


def starters_tests(folder: Path) -> str:
    starter = translation_of(folder / "starter.py")
    return trimmed(_cut_at(HEADING, read_text(starter))[1]) if starter else ""


def _cut_at(heading: re.Pattern[str], text: str) -> tuple[str, str]:
    if not (match := heading.search(text)):
        return text, ""
    return text[: match.start()], "\n" * text.count("\n", 0, match.end()) + text[match.end() :]


def _cut_at_asserts(text: str) -> tuple[str, str]:
    """With no heading, the tests are all that follows the last definition, if it asserts."""
    statements = parse(text, PROVIDED).statements
    ends = [s.lines[-1] for s in statements if s.is_definition and not s.is_import]
    asserting = [
        s.lines[0] - 1
        for s in statements
        if s.lines[0] > max(ends, default=0)
        and any(isinstance(node, ast.Assert) for node in ast.walk(s.node))
    ]
    if not asserting:
        return text, ""
    cut, lines = max(ends, default=asserting[0]), text.split("\n")
    return "\n".join(lines[:cut]), "\n" * cut + "\n".join(lines[cut:])


def _stubs(statements: Sequence[Statement], asked: Sequence[str]) -> Iterator[str]:
    for name in asked:
        node = next((s.node for s in reversed(statements) if name in s.binds), None)
        is_definition = isinstance(node, ast.FunctionDef | ast.ClassDef)
        yield ast.unparse(_emptied(node)) if node and is_definition else f"{name} = ..."


def _emptied(node: ast.stmt) -> ast.stmt:
    """The header and the docstring. A class keeps its methods, except the private ones."""
    assert isinstance(node, ast.FunctionDef | ast.ClassDef)
    docstring = node.body[:1] if ast.get_docstring(node) else []
    members = node.body if isinstance(node, ast.ClassDef) else []
    methods = [
        _emptied(member)
        for member in members
        if isinstance(member, ast.FunctionDef)
        and (member.name.endswith("__") or not member.name.startswith("_"))
    ]
    stub = copy(node)
    stub.body = [*docstring, *(methods or [ast.Expr(ast.Constant(...))])]
    return stub
