"""Which files, besides the one that was run, are the student's own."""

import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from os.path import normpath
from pathlib import Path

from recre.canvas import LIBRARIES
from recre.text.decoding import decode

_folders: list[tuple[Path, Collection[str]]] = []
# They may lie inside the program's folder, as a `.venv` does.
_NOT_THEIRS = (
    *(Path(prefix, "lib") for prefix in (sys.prefix, sys.base_prefix)),
    *(Path(__file__).parents[2] / package for package in ("recre", *LIBRARIES)),
)


@contextmanager
def program_in(folder: Path, provided: Collection[str] = ()) -> Iterator[None]:
    """Within the block, an error in one of this folder's modules is given at that module's line.

    Those that the exercise provides are not the student's.
    """
    _folders.append((folder.absolute(), provided))
    try:
        yield
    finally:
        _folders.pop()


def own_name(filename: object) -> str | None:
    """The path from the program's folder, if the file is one of the student's."""
    if not (_folders and isinstance(filename, str) and filename.endswith(".py")):
        return None
    folder, provided = _folders[-1]
    path = Path(normpath(folder / filename))
    if not path.is_relative_to(folder) or any(map(path.is_relative_to, _NOT_THEIRS)):
        return None
    name = path.relative_to(folder).as_posix()
    return name if name not in provided and path.is_file() else None


def own_text(filename: str) -> str:
    """Of one of the student's files."""
    with suppress(OSError):
        return decode((_folders[-1][0] / filename).read_bytes()).text
    return ""


def hidden_module(error: BaseException) -> tuple[str, str] | None:
    """Python's module and the student's file that took its place, if the error comes of that."""
    if isinstance(error, AttributeError) and isinstance(error.obj, type(sys)):
        name, path = error.obj.__name__, vars(error.obj).get("__file__")
    elif isinstance(error, ImportError):
        name, path = error.name or "", error.path
    else:
        return None
    file = own_name(path)
    return (name, file) if file and name in sys.stdlib_module_names else None
