"""The folder in which an answer runs: the exercise's files, and the student's modules."""

import os
from collections.abc import Collection, Iterator
from contextlib import chdir, contextmanager, suppress
from pathlib import Path

from recre.checker.asserts.scope import Forbidden
from recre.checker.results import Job
from recre.checker.verdict import Verdict, faulty_exercise
from recre.diagnosis.errors import located
from recre.diagnosis.program_files import own_name, program_in
from recre.exercises.activity import Activity, Question
from recre.isolation.audit import not_counting_files
from recre.source.imports import Modules, without_tests
from recre.source.parsing import parse
from recre.text import Message, Refusal
from recre.text.files import MEGABYTE, read_input
from recre.tracing.modules import Folder, importable, known_modules

FILE_LIMIT = 5 * MEGABYTE

_UNTOUCHED = 1_000_000_000
"""The date that we give to files, so that any writing shows."""

_contents: dict[Path, bytes | Message | None] = {}
"""A file's bytes, why it cannot be read, or None if it is withheld."""


def read_ahead(activity: Activity, private: Collection[str]) -> None:
    """A confined process can no longer reach them. What is private is withheld, wherever it is."""
    withheld = [place for place in private if not activity.folder.resolve().is_relative_to(place)]
    for path in {path for question in activity.questions for path in question.files.values()}:
        is_withheld = any(map(path.resolve().is_relative_to, withheld))
        _contents[path] = None if is_withheld else _content(path)


class Workspace:
    """With no file to hold, it is not made at all."""

    def __init__(self, question: Question, modules: Modules) -> None:
        contents = {name: _content(path) for name, path in question.files.items()}
        provided = {name: data for name, data in contents.items() if isinstance(data, bytes)}
        # A student's copy of one of the exercise's modules must not change its tests.
        own = {name: text for name, text in modules.items() if name not in provided}
        self._provided = provided.keys()
        self._files = {name: text.encode(errors="replace") for name, text in own.items()} | provided
        self._folder = None
        if self._files:
            from tempfile import mkdtemp  # Imported late: it is slow to load, and seldom needed.

            with not_counting_files():
                self._folder = Folder(Path(mkdtemp()).resolve(), own_name, own, self._lay_out)
            self._lay_out()

    @contextmanager
    def entered(self) -> Iterator[None]:
        if not (folder := self._folder):
            yield
            return
        with chdir(folder.path), program_in(folder.path, self._provided), importable(folder):
            yield

    def remove(self) -> None:
        if self._folder:
            from shutil import rmtree

            rmtree(self._folder.path, ignore_errors=True)

    def _lay_out(self) -> None:
        assert self._folder
        for name, data in self._files.items():
            path = self._folder.path / name
            with suppress(OSError):
                if not (path.exists() and path.stat().st_mtime == _UNTOUCHED):
                    with not_counting_files():
                        path.parent.mkdir(parents=True, exist_ok=True)
                        path.write_bytes(data)
                    os.utime(path, (_UNTOUCHED, _UNTOUCHED))


@contextmanager
def furnished(question: Question, job: Job) -> Iterator[None]:
    """For the check of one question."""
    modules = job.modules
    if modules and not question.suite:
        modules = without_tests(modules, [job.source, *job.earlier], question.defines)
    workspace = Workspace(question, modules)
    try:
        with workspace.entered():
            yield
    finally:
        workspace.remove()


def obstacle_in_files(question: Question) -> Verdict | None:
    """A file that the exercise names but cannot give, or a module that uses what is forbidden."""
    for name, path in question.files.items():
        if isinstance(fault := _contents.get(path), Message) and _is_needed(name, question):
            return faulty_exercise(fault)
    for name, text in known_modules().items() if any(question.restrictions) else ():
        if breach := question.restrictions.first_breach(parse(text).statements):
            message = located(Forbidden(breach.what, None).message, breach.line, name).message
            return Verdict(message, mistake="forbidden")
    return None


def _is_needed(name: str, question: Question) -> bool:
    sections = question.suite.sections.values() if question.suite else ()
    return any(name in text for text in (*question.readings(), *sections))


def _content(path: Path) -> bytes | Message | None:
    if path not in _contents:
        try:
            _contents[path] = read_input(str(path), FILE_LIMIT)
        except Refusal as refusal:
            _contents[path] = refusal.message
    return _contents[path]
