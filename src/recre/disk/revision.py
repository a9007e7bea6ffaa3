"""Changes several files of a folder as one.

New files are first written whole in a hidden draft, on the folder's own disk. Each then takes its
place by a single rename, so that even a kill leaves every file whole, in its old or its new state.
Any other way of stopping undoes the renames. The next revision clears what a kill left of a draft.
"""

import errno
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

from recre.disk.locking import locked
from recre.disk.sharing import require_closed
from recre.text import Catalog, Message, Refusal

messages = Catalog.beside(__file__)

DRAFT = ".recre-draft"

_DISK_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class Revision:
    """Names are relative to the folder. Write all that is new before changing anything."""

    def __init__(self, folder: Path, undo: ExitStack) -> None:
        self.folder = folder
        self._undo = undo
        self._places = (folder / DRAFT / str(number) for number in count())

    def draft_folder(self) -> Path:
        folder = next(self._places)
        folder.mkdir()
        return folder

    def draft(self, data: bytes) -> Path:
        path = next(self._places)
        path.write_bytes(data)
        return path

    def put(self, draft: Path, name: str) -> None:
        """In place of any file of that name."""
        target = self.folder / name
        self._undo.callback(_remove_if_empty, _missing_folders(target.parent))
        target.parent.mkdir(parents=True, exist_ok=True)
        if os.path.lexists(target):
            require_closed(target)
            self._undo.callback(_try, self._copy_of(target).replace, target)
        else:
            self._undo.callback(_try, Path.unlink, target)
        require_closed(draft)
        draft.replace(target)

    def rename(self, name: str, free_name: str) -> None:
        self._move(self.folder / name, self.folder / free_name)

    def remove(self, name: str) -> None:
        self._move(self.folder / name, next(self._places))

    def _move(self, source: Path, target: Path) -> None:
        require_closed(source)
        self._undo.callback(_move_back, source, target)
        source.replace(target)

    def _copy_of(self, path: Path) -> Path:
        copy = next(self._places)
        try:
            os.link(path, copy)
        except OSError:
            # A memory stick has no hard links.
            shutil.copy2(path, copy)
        return copy


@contextmanager
def revising(folder: Path, tell: Callable[[Message], None] = lambda _: None) -> Iterator[Revision]:
    """Waits for any other revision of the folder to end, and tells the user that it does."""
    try:
        with ExitStack() as tidying:
            tidying.callback(_remove_if_empty, _missing_folders(folder))
            tidying.enter_context(locked(folder, lambda: tell(messages("waiting", name=folder))))
            shutil.rmtree(folder / DRAFT, ignore_errors=True)
            tidying.callback(shutil.rmtree, folder / DRAFT, ignore_errors=True)
            (folder / DRAFT).mkdir()
            with ExitStack() as undo:
                yield Revision(folder, undo)
                undo.pop_all()
    except OSError as error:
        if error.errno in _DISK_FULL:
            raise Refusal(messages("full", name=folder.absolute())) from None
        raise


def _missing_folders(folder: Path) -> list[Path]:
    """The deepest first."""
    return [path for path in (folder, *folder.parents) if not path.exists()]


def _remove_if_empty(folders: list[Path]) -> None:
    for folder in folders:
        _try(Path.rmdir, folder)


def _move_back(source: Path, target: Path) -> None:
    if not os.path.lexists(source):
        _try(target.replace, source)


def _try(step: Callable[[Path], object], path: Path) -> None:
    """What is undone may never have been done, and one step that fails must not stop the others."""
    with suppress(OSError):
        step(path)
