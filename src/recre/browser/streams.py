"""Wires `print`, `input` and `time.sleep` to the page."""

import io
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from recre.browser import channel

OUTPUT_LIMIT = 100_000
"""In characters, counted afresh after each line that the student types."""

_busy_sleep = time.sleep
_copy: Callable[[str], None] | None = None


def copy_to(reader: Callable[[str], None] | None) -> None:
    """From now on, it gets what the console shows: the output, and the lines typed in answer."""
    global _copy
    _copy = reader


@contextmanager
def connected() -> Iterator[None]:
    screen = _Screen()
    saved = sys.stdin, sys.stdout, sys.stderr, time.sleep
    sys.stdin = _Input(screen)
    sys.stdout, sys.stderr = _Output(screen, "stdout"), _Output(screen, "stderr")
    time.sleep = _sleep  # type: ignore[assignment]
    try:
        yield
    finally:
        sys.stdin, sys.stdout, sys.stderr, time.sleep = saved


class _Screen:
    """What both output streams share: the room that is left."""

    def __init__(self) -> None:
        self.room = OUTPUT_LIMIT

    def show(self, stream: str, text: str) -> None:
        if self.room < 0 or not text:
            return
        channel.emit({"type": "output", "stream": stream, "text": text[: self.room]})
        if _copy:
            _copy(text[: self.room])
        self.room -= len(text)
        if self.room < 0:
            notice = channel.messages("output_cut", limit=OUTPUT_LIMIT)
            words = notice.text(channel.current.language)
            channel.emit({"type": "output", "stream": "stderr", "text": f"\n{words}\n"})


class _Output(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, screen: _Screen, name: str) -> None:
        self._screen = screen
        self.name = name

    def writable(self) -> bool:
        return True

    def write(self, text: str, /) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        self._screen.show(self.name, text)
        return len(text)


class _Input(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, screen: _Screen) -> None:
        self._screen = screen

    def readable(self) -> bool:
        return True

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        channel.emit({"type": "input"})
        line = channel.receive_one("line")["text"]
        self._screen.room = OUTPUT_LIMIT
        if _copy:
            _copy(f"{line}\n")
        return f"{line}\n"

    def read(self, size: int | None = -1, /) -> str:
        """The page has no key for the end of the file, so one line is all of it."""
        return self.readline()


def _sleep(seconds: float, /) -> None:
    if not isinstance(seconds, int | float) or not seconds >= 0:
        return _busy_sleep(seconds)  # Python's own error names the fault.
    try:
        return channel.pause(seconds)
    except channel.CannotWait:
        return _busy_sleep(seconds)
