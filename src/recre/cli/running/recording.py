"""Writes what a run leaves behind: its frames, and its report."""

import json
import os
import sys
import threading
from contextlib import suppress
from functools import lru_cache
from typing import NoReturn

from recre.canvas.export import to_record, to_svg
from recre.canvas.shapes import Picture, Shape
from recre.cli.running.job import Job, Report, messages
from recre.cli.styles import styled
from recre.diagnosis.errors import Explanation
from recre.isolation.link import Link
from recre.text import Message
from recre.text.files import MEGABYTE

MOST_FRAME_BYTES = 200 * MEGABYTE


class Recording:
    """The watchdog's thread may end the run at any time, hence the lock."""

    def __init__(self, job: Job, link: Link) -> None:
        self.picture: Picture | None = None
        self.frames = 0
        self.report = Report()
        self._job = job
        self._link = link
        self._file = job.frames_file.open("wb", buffering=0)
        self._lock = threading.RLock()

    @property
    def overflow(self) -> Message | None:
        too_large = self._file.tell() > MOST_FRAME_BYTES
        return messages("stopped.frames", limit=MOST_FRAME_BYTES / MEGABYTE) if too_large else None

    def add(self, picture: Picture) -> None:
        with self._lock:
            self.picture = picture
            self.frames += 1
            if self._job.json:
                self._file.write(b"[%s]\n" % b", ".join(map(_as_json, picture.shapes)))

    def note(self, message: Message) -> None:
        """Straight to the descriptor: the program may have replaced or closed the streams."""
        with suppress(OSError):
            text = styled(message.text(self._job.language), "plain")
            with open(2, "w", encoding="utf-8", errors="replace", closefd=False) as errors:
                print(text, file=errors)

    def fail(self, error: Explanation, status: int = 1) -> None:
        self.note(error.message)
        self.report = Report(status, error.message.text(self._job.language), error.line, error.file)

    def save(self) -> None:
        with self._lock:
            picture = to_svg(self.picture) if self._job.svg and self.picture else None
            self._link.send("result", self.report._replace(picture=picture))

    def abort(self, error: Explanation | None) -> NoReturn:
        """Ends the process in a way that no `except` can catch."""
        with self._lock:
            try:
                sys.setrecursionlimit(sys.getrecursionlimit() + 100)
                if error:
                    self.fail(error)
                self.save()
            finally:
                os._exit(self.report.status)


@lru_cache(maxsize=10_000)
def _as_json(shape: Shape) -> bytes:
    return json.dumps(to_record(shape), ensure_ascii=False).encode(errors="replace")
