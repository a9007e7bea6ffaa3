"""Finds the files that a teacher's pages name, and never one outside the folder allowed."""

import os
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

LITTER = ("__pycache__", "__MACOSX", "node_modules", "site-packages")

_is_withheld = ContextVar[Callable[[Path], bool]]("is_withheld", default=lambda path: False)


@contextmanager
def withholding(is_private: Callable[[Path], bool]) -> Iterator[None]:
    """Meanwhile those files are not found, as data, as a picture or as an inclusion."""
    token = _is_withheld.set(is_private)
    try:
        yield
    finally:
        _is_withheld.reset(token)


def find_file(folder: Path, name: str, root: Path) -> Path | None:
    """Letter case and backslashes are forgiven, as on the Windows where the name was typed."""
    with suppress(OSError, ValueError, RuntimeError):
        path = Path(os.path.normpath(folder / name.replace("\\", "/")))
        if not path.is_relative_to(root):
            return None
        if not path.is_file():
            path = _respelled(root, path.relative_to(root))
        if path.is_file() and path.resolve().is_relative_to(root.resolve()):
            return None if _is_withheld.get()(path) else path.resolve()
    return None


def entries_of(folder: Path) -> list[Path]:
    """In order, without what is hidden or what tools leave behind."""
    with suppress(OSError):
        names = sorted(path.name for path in folder.iterdir())
        return [folder / name for name in names if not name.startswith(".") and name not in LITTER]
    return []


def files_under(folder: Path) -> Iterator[Path]:
    for path in entries_of(folder):
        if path.is_file() and not _is_withheld.get()(path):
            yield path
        elif path.is_dir() and not path.is_symlink():
            yield from files_under(path)


def folded(name: str) -> str:
    """macOS stores `é` as two characters."""
    return unicodedata.normalize("NFC", name).casefold()


def _respelled(folder: Path, relative: Path) -> Path:
    for part in relative.parts:
        if (folder / part).exists():
            folder /= part
        else:
            alike = (path for path in folder.iterdir() if folded(path.name) == folded(part))
            folder = min(alike, default=folder / part)
    return folder
