"""The free page's folder, on the worker's disk. What a program writes there goes to the page."""

import builtins
import io
import math
import os
import sys
import time
from base64 import b64decode, b64encode
from collections.abc import Iterator, Mapping
from contextlib import chdir, contextmanager, suppress
from pathlib import Path
from typing import IO, Any
from weakref import WeakSet

from recre.browser import channel, screen
from recre.canvas.copies import copies_considered
from recre.diagnosis.program_files import own_name, program_in
from recre.text import Message
from recre.text.files import MEGABYTE
from recre.tracing.modules import Folder, importable

Content = Mapping[str, str]
"""`{"text"}` or `{"base64"}`, as the page stores a file."""

ROOT = Path("/home/programmes")

# A loop may close a file thousands of times. Past this rate, changes wait for a pause or the end.
_BYTES_A_SECOND = 1 * MEGABYTE
_LEAST_COST = 10_000


class FreeFolder:
    """Stop may kill the worker, so a file is sent as soon as it is closed or the program waits."""

    def __init__(self, program: str, root: Path = ROOT) -> None:
        self._root = root
        self.script = root / program if _is_inside(program) else root / "programme.py"
        self._folder = Folder(self.script.parent, own_name)
        self._working_directory = self.script.parent
        self._given: dict[str, Content] = {}
        self._stamps: dict[Path, tuple[int, int]] = {}
        self._writers: WeakSet[IO[Any]] = WeakSet()
        self._written: set[Path] = set()
        self._busy_until = 0.0

    def lay_out(self, files: Mapping[str, Content]) -> None:
        """Only what the student has changed since the last call."""
        for name in self._given.keys() - files.keys():
            with suppress(OSError):
                (self._root / name).unlink()
        for name, content in files.items():
            if _is_inside(name) and content != self._given.get(name):
                with suppress(OSError):
                    (self._root / name).parent.mkdir(parents=True, exist_ok=True)
                    (self._root / name).write_bytes(_bytes_of(content))
        self.script.parent.mkdir(parents=True, exist_ok=True)
        self._given = {name: content for name, content in files.items() if _is_inside(name)}
        self._stamps = {path: _stamp(path) for path in self._files()}

    @contextmanager
    def entered(self) -> Iterator[None]:
        """As `python FILE` would, from the program's own folder."""
        sys.argv = [self.script.name]
        with (
            chdir(self._working_directory if self._working_directory.is_dir() else self._root),
            program_in(self._root),
            importable(self._folder),
            copies_considered(on_desktop=False, tell=_tell),
            self._watching(),
        ):
            yield
            with suppress(OSError):
                self._working_directory = Path.cwd()

    @contextmanager
    def _watching(self) -> Iterator[None]:
        wait, plain_open = channel.current.wait, io.open

        def send_then_wait(milliseconds: float) -> str | bool:
            self._catch_up(everything=milliseconds == math.inf)
            return wait(milliseconds)

        def watched_open(*arguments: Any, **options: Any) -> IO[Any]:
            file: IO[Any] = plain_open(*arguments, **options)
            if file.writable() and isinstance(file.name, str):
                self._watch(file)
            return file

        channel.current.wait = send_then_wait
        vars(builtins)["open"] = vars(io)["open"] = watched_open
        try:
            yield
        finally:
            channel.current.wait = wait
            vars(builtins)["open"] = vars(io)["open"] = plain_open
            self._catch_up(everything=True)

    def _watch(self, file: IO[Any]) -> None:
        path = Path(file.name).resolve()
        if not path.is_relative_to(self._root):
            return
        # On the innermost layer, so that a file that is dropped is still closed at once.
        buffer = getattr(file, "buffer", file)
        raw: Any = getattr(buffer, "raw", buffer)

        def close() -> None:
            del raw.close
            raw.close()
            if self._busy_until < time.monotonic() + 1:
                self._send(path)

        raw.close = close
        self._stamps[path] = (0, -1)
        self._writers.add(file)
        self._written.add(path)

    def _catch_up(self, everything: bool) -> None:
        """Python would flush at its exit the files that are left open."""
        open_files = [file for file in self._writers if not _is_closed(file)]
        for file in open_files:
            with suppress(OSError):
                file.flush()
        paths = {*self._files(), *self._stamps} if everything else self._written
        for path in sorted(paths, key=Path.exists):
            self._send(path)
        if not open_files:
            self._written = set()

    def _send(self, path: Path) -> None:
        is_there = path.is_file()
        if (_stamp(path) if is_there else None) == self._stamps.get(path):
            return
        self._stamps.pop(path, None)
        data = ""
        if is_there:
            self._stamps[path] = _stamp(path)
            data = b64encode(path.read_bytes()).decode()
        cost = max(len(data), _LEAST_COST) / _BYTES_A_SECOND
        self._busy_until = max(self._busy_until, time.monotonic()) + cost
        name = path.relative_to(self._root).as_posix()
        self._given[name] = {}
        channel.emit({"type": "file", "name": name, "base64": data if is_there else None})

    def _files(self) -> Iterator[Path]:
        for folder, _, names in os.walk(self._root):
            paths = (Path(folder, name) for name in names if not name.endswith(".pyc"))
            yield from (path for path in paths if path.is_file() and path not in screen.borrowed)


def _is_inside(name: str) -> bool:
    return "\0" not in name and {"", ".", ".."}.isdisjoint(name.split("/"))


def _is_closed(file: IO[Any]) -> bool:
    try:
        return file.closed
    except ValueError:
        return True


def _bytes_of(content: Content) -> bytes:
    if "text" in content:
        return content["text"].encode(errors="replace")
    return b64decode(content["base64"])


def _stamp(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_mtime_ns, status.st_size


def _tell(notice: Message) -> None:
    channel.emit({"type": "note", "text": notice.text(channel.current.language)})
