"""Imports the Python that an activity brings. A teacher's faults become messages."""

import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.machinery import FileFinder, ModuleSpec, SourceFileLoader
from importlib.util import module_from_spec
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from recre.exercises.activity import BUILT_IN, Activity, Question, read_text
from recre.source.parsing import parse
from recre.source.statement import PROVIDED
from recre.text import Catalog, Message, Refusal

messages = Catalog.beside(__file__)

Check = Callable[[Any], object]


def activity_module(folder: Path, name: str) -> ModuleType | None:
    path = folder / f"{name}.py"
    if not path.is_file():
        return None
    if folder.parent == BUILT_IN:
        return import_module(f"recre.activities.{folder.name}.{name}")
    try:
        return import_module(f"{_package(folder)}.{name}")
    except (Exception, SystemExit) as error:
        raise Refusal(fault(error, path)) from None


def check_of(activity: Activity, question: Question) -> Check:
    name = f"check_{question.name}"
    check: Check | None = getattr(activity_module(activity.folder, "checks"), name, None)
    if check is None:
        raise Refusal(messages("manifest.no_check", name=name, path=activity.folder / "checks.py"))
    return check


def fault(error: BaseException, path: Path, in_full: bool = True) -> Message:
    """Names the last line that ran in the folder of `path`. A student is not shown the folder."""
    import traceback

    places = [(f.f_code.co_filename, line) for f, line in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        places.append((error.filename, error.lineno))
    theirs = [(Path(name), line) for name, line in places if path.parent in Path(name).parents]
    if places and places[-1][0] == PROVIDED:
        theirs.append((path.with_name("preamble.py"), places[-1][1]))
    path, line = theirs[-1] if theirs else (path, None)
    reason = f"{type(error).__name__}: {error.msg if isinstance(error, SyntaxError) else error}"
    key = "fault.at_line" if line else "fault.in_file"
    return messages(key, path=path if in_full else path.name, line=line, reason=reason)


@cache
def _package(folder: Path) -> str:
    """A teacher's folder becomes a package too, so that its files can import each other."""
    spec = ModuleSpec(f"recre_exercises_{_package.cache_info().currsize}", None, is_package=True)
    spec.submodule_search_locations = [str(folder)]
    sys.path_importer_cache[str(folder)] = FileFinder(str(folder), (_AsSaved, [".py"]))
    sys.modules[spec.name] = module_from_spec(spec)
    return spec.name


class _AsSaved(SourceFileLoader):
    """Reads a file as it reads a student's, and leaves no bytecode beside it."""

    def get_code(self, fullname: str) -> CodeType:
        mended = parse(read_text(Path(self.path)), PROVIDED).text
        return compile(mended, self.path, "exec", dont_inherit=True)
