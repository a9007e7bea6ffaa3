"""The variables that an exercise's sections and the editor share, and how each is run in them."""

import ast
import inspect
import re
import shutil
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from traceback import walk_tb
from types import CodeType
from typing import Any

from recre.diagnosis.errors import text_of
from recre.exercises.activity import Question
from recre.exercises.wording import messages as exercise_messages
from recre.source.parsing import Program, parse
from recre.source.statement import ANSWER, Statement
from recre.text import Catalog, Message
from recre.tracing.instrument import compile_tree

messages = Catalog.beside(__file__)

AWAITS = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
_THEME_FUNCTIONS = re.compile(r"js|pyodide_\w+|mermaid_figure|PyodidePlot|clear_console")


class Forbidden(SyntaxError):
    """Like any syntax error, it is found before the code runs, and has a line."""

    def __init__(self, what: str, line: int | None) -> None:
        super().__init__(what, (ANSWER, line, 1, ""))
        self.message = messages("forbidden", what=what)


class Faulty(Exception):
    """The exercise is at fault, not the student."""

    def __init__(self, message: Message) -> None:
        self.message = message


class Scope:
    def __init__(
        self, exercise: Question, variables: dict[str, Any], tell: Callable[[str], object]
    ) -> None:
        """`tell` passes on what the author's code says to the student."""
        assert exercise.suite
        self.exercise = exercise
        self.suite = exercise.suite
        self.variables = variables
        vars(variables["__builtins__"]).update(
            __USER_CODE__="",
            __USER_CMD__="",
            auto_run=lambda function: function(),
            copy_from_server=self._copy_from_server,
            terminal_message=lambda key, text, *_, **__: tell(str(text)),
        )

    @contextmanager
    def between(self, before: str, after: str, **given: str) -> Iterator[None]:
        """`after` runs whatever happens in the block, but not if `before` failed."""
        if obstacle := self.suite.obstacle:
            raise Faulty(obstacle)
        vars(self.variables["__builtins__"]).update(given)
        self._run_hidden(before)
        try:
            yield
        except BaseException:
            with suppress(Exception):
                self._run_hidden(after)
            raise
        self._run_hidden(after)

    def set_up(self, editor: str, env: CodeType | None = None) -> None:
        """Only `env`, or what stands in for it, for a run that is no check."""
        vars(self.variables["__builtins__"]).update(__USER_CODE__=editor)
        self.run_code(env or compiled_section(self.tree("env"), "env"))

    def tree(self, section: str) -> ast.Module:
        try:
            return section_tree(self.suite.sections.get(section, ""))
        except SyntaxError as error:
            raise Faulty(self._fault(section, error, error.lineno)) from None

    def run(self, tree: ast.Module, origin: str, traced: bool = False) -> None:
        self.run_code(compile_tree(tree, origin, traced=traced, flags=AWAITS))

    def run_code(self, code: CodeType) -> None:
        result = eval(code, self.variables)
        if code.co_flags & inspect.CO_COROUTINE:
            from recre.checker.asserts.awaiting import complete

            complete(result)

    def allowed(self, program: Program) -> ast.Module:
        """The editor's code, unless it has a syntax error or uses what is forbidden."""
        for error in sorted(program.syntax_errors, key=lambda error: "await" in error.msg):
            raise error
        # The visible tests are the author's, even where they stand in the editor.
        if any(self.exercise.restrictions):
            tests = {ast.dump(node) for node in self.tree("tests").body}
            own = [s for s in program.statements if ast.dump(s.node) not in tests]
            if breach := self.exercise.restrictions.first_breach(own):
                raise Forbidden(breach.what, breach.line)
        return ast.Module([statement.node for statement in program.statements], [])

    def lack(self, error: BaseException) -> Message | None:
        """What we lack, if that is why the author's code failed."""
        file = self.suite.file
        if isinstance(error, ImportError) and error.name:
            return exercise_messages("lacks.module", file=file, name=error.name)
        if isinstance(error, NameError) and _THEME_FUNCTIONS.fullmatch(error.name or ""):
            return exercise_messages("lacks.function", file=file, name=error.name)
        return None

    def _run_hidden(self, section: str) -> None:
        tree = self.tree(section)
        try:
            self.run_code(compiled_section(tree, section))
        except Exception as error:
            # An author may refuse an answer from here, and the student's code may be called.
            if isinstance(error, AssertionError) or line_in(ANSWER, error):
                raise
            line = line_in(origin_of(section), error)
            raise Faulty(self.lack(error) or self._fault(section, error, line)) from None

    def _fault(self, section: str, error: Exception, line: int | None) -> Message:
        reason = f"{type(error).__name__}: {text_of(error)}"
        file = self.suite.file
        return messages("section_fails", file=file, section=section, line=line, reason=reason)

    async def _copy_from_server(self, src: str, dest: str = ".", name: str = "") -> None:
        Path(dest).mkdir(parents=True, exist_ok=True)
        shutil.copyfile(self.exercise.folder / src, Path(dest, name or Path(src).name))


@lru_cache(maxsize=256)
def read_editor(text: str) -> Program:
    """As `parse` does, but `await` may stand outside a function."""
    try:
        tree = _parsed(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return parse(text)
    return Program(text, tuple(Statement.of(node, ANSWER) for node in tree.body))


@lru_cache(maxsize=256)
def section_tree(text: str) -> ast.Module:
    """Shared between callers, who must not change it."""
    return fresh_tree(text)


def fresh_tree(text: str) -> ast.Module:
    return _parsed(read_editor(text).text)


@lru_cache(maxsize=256)
def compiled_section(tree: ast.Module, section: str) -> CodeType:
    return compile_tree(tree, origin_of(section), traced=False, flags=AWAITS)


def origin_of(section: str) -> str:
    return f"<{section}>"


def line_in(origin: str, error: BaseException) -> int | None:
    """The last line of that origin that the error went through."""
    places = walk_tb(error.__traceback__)
    lines = [line for frame, line in places if frame.f_code.co_filename == origin]
    return lines[-1] if lines else None


def _parsed(text: str) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):
        compile(text, ANSWER, "exec", AWAITS, dont_inherit=True)
        return ast.parse(text)
