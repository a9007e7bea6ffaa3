"""Stops a program that never ends, fills the memory or floods the output, and names its line."""

import io
import sys
import threading
from contextlib import suppress
from traceback import walk_stack
from typing import NoReturn, TextIO

from recre.canvas import desktop
from recre.cli.pipes import is_closed_pipe
from recre.cli.running.job import Job, messages
from recre.cli.running.recording import Recording
from recre.diagnosis.errors import located
from recre.diagnosis.program_files import own_name
from recre.isolation.limits import Watchdog
from recre.isolation.link import Link
from recre.isolation.protocol import Exit, Limits
from recre.source.statement import ANSWER
from recre.text import Message
from recre.text.files import MEGABYTE
from recre.tracing.interpreter import MOST_OUTPUT, OutputFlood

MOST_MEMORY = 1000 * MEGABYTE


class Allowance:
    """The time, memory and output that a program may use. It applies as soon as it is made."""

    def __init__(self, job: Job, recording: Recording, link: Link) -> None:
        self.output_left = MOST_OUTPUT
        self._job = job
        self._recording = recording
        self._link = link
        self._polls = 0
        sys.stdout, sys.stderr = _Metered(sys.stdout, self), _Metered(sys.stderr, self)
        limits = Limits(seconds=job.seconds, memory=MOST_MEMORY)
        self._watchdog = Watchdog(limits, self._on_tick, watches_memory=True, on_excess=self._stop)

    def stop_program(self, reason: Message | None) -> NoReturn:
        """With no reason, nobody is left to tell."""
        stack = walk_stack(sys._current_frames()[threading.main_thread().ident or 0])
        places = ((frame.f_code.co_filename, line) for frame, line in stack)
        theirs = (
            (line, own_name(name)) for name, line in places if name == ANSWER or own_name(name)
        )
        self._recording.abort(located(reason, *next(theirs, (None, None))) if reason else None)

    def _stop(self, excess: Exit) -> NoReturn:
        if excess == Exit.OUT_OF_TIME:
            self.stop_program(messages("stopped.time", seconds=self._job.seconds))
        self.stop_program(messages("stopped.memory", limit=MOST_MEMORY / MEGABYTE))

    def _on_tick(self) -> None:
        self._link.send("pulse")
        # Someone may play in a window for as long as they like.
        if not self._job.headless and self._has_refreshed():
            self.output_left = MOST_OUTPUT
            self._watchdog.restart()
        if overflow := self._recording.overflow:
            self.stop_program(overflow)

    def _has_refreshed(self) -> bool:
        """Since the last time that this was asked."""
        if not (window := desktop.latest_window()):
            return _has_own_tk_window()
        before, self._polls = self._polls, window.polls
        return self._polls != before


def _has_own_tk_window() -> bool:
    """Its refreshes cannot be seen from here."""
    return getattr(sys.modules.get("tkinter"), "_default_root", None) is not None


class _Metered(io.TextIOWrapper):
    """Unbuffered, so that nothing printed is lost when the process is ended."""

    def __init__(self, stream: TextIO, allowance: Allowance) -> None:
        super().__init__(stream.buffer, encoding="utf-8", errors="replace", write_through=True)
        self._allowance = allowance

    def write(self, text: str, /) -> int:
        allowance = self._allowance
        allowed = text[: allowance.output_left] if isinstance(text, str) else text
        try:
            written = super().write(allowed)
            self.flush()
        except OSError as error:
            if not is_closed_pipe(error, self):
                raise
            allowance.stop_program(None)
        allowance.output_left -= written
        if written < len(text):
            with suppress(OSError):
                super().write("\n")
                self.flush()
            allowance.stop_program(OutputFlood.message)
        return written
