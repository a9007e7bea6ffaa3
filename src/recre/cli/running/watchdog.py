"""Stops a program that never ends, fills the memory or floods the output, and names its line."""

import io
import os
import sys
import threading
from contextlib import suppress
from time import process_time, sleep  # bound now, before the clock turns virtual
from traceback import walk_stack
from typing import NoReturn, TextIO

from recre.canvas import desktop
from recre.cli.pipes import is_closed_pipe
from recre.cli.running.job import PULSE_SECONDS, Job, messages
from recre.cli.running.recording import Recording
from recre.diagnosis.errors import located
from recre.diagnosis.program_files import own_name
from recre.isolation.limits import peak_memory
from recre.source.statement import ANSWER
from recre.text import Message
from recre.text.files import MEGABYTE
from recre.tracing.interpreter import MOST_OUTPUT, OutputFlood

MOST_MEMORY = 1000 * MEGABYTE


class Watchdog:
    def __init__(self, job: Job, recording: Recording) -> None:
        self._job = job
        self._recording = recording
        self._parent = os.getppid()
        self._renew()

    def start(self) -> None:
        sys.stdout, sys.stderr = _Metered(sys.stdout, self), _Metered(sys.stderr, self)
        threading.Thread(target=self._watch, daemon=True).start()

    def stop_program(self, reason: Message | None) -> NoReturn:
        """With no reason, nobody is left to tell."""
        stack = walk_stack(sys._current_frames()[threading.main_thread().ident or 0])
        places = ((frame.f_code.co_filename, line) for frame, line in stack)
        theirs = (
            (line, own_name(name)) for name, line in places if name == ANSWER or own_name(name)
        )
        self._recording.abort(located(reason, *next(theirs, (None, None))) if reason else None)

    def _renew(self) -> None:
        self.output_left = MOST_OUTPUT
        self._deadline = process_time() + self._job.seconds

    def _watch(self) -> None:
        polls = 0
        with self._job.pulse_file.open("ab", buffering=0) as pulse:
            while os.getppid() == self._parent:
                pulse.write(b".")
                sleep(PULSE_SECONDS)
                # Someone may play in a window for as long as they like.
                if not self._job.headless and (window := desktop.latest_window()):
                    if window.polls != polls:
                        self._renew()
                    polls = window.polls
                elif not self._job.headless and _has_own_tk_window():
                    self._renew()
                if reason := self._excess():
                    self.stop_program(reason)
        self.stop_program(None)

    def _excess(self) -> Message | None:
        if process_time() > self._deadline:
            return messages("stopped.time", seconds=self._job.seconds)
        if peak_memory() > MOST_MEMORY:
            return messages("stopped.memory", limit=MOST_MEMORY / MEGABYTE)
        return self._recording.overflow


def _has_own_tk_window() -> bool:
    """Its refreshes cannot be seen from here."""
    return getattr(sys.modules.get("tkinter"), "_default_root", None) is not None


class _Metered(io.TextIOWrapper):
    """Unbuffered, so that nothing printed is lost when the process is ended."""

    def __init__(self, stream: TextIO, watchdog: Watchdog) -> None:
        super().__init__(stream.buffer, encoding="utf-8", errors="replace", write_through=True)
        self._watchdog = watchdog

    def write(self, text: str, /) -> int:
        watchdog = self._watchdog
        try:
            written = super().write(text[: watchdog.output_left] if isinstance(text, str) else text)
            self.flush()
        except OSError as error:
            if not is_closed_pipe(error, self):
                raise
            watchdog.stop_program(None)
        watchdog.output_left -= written
        if written < len(text):
            with suppress(OSError):
                super().write("\n")
                self.flush()
            watchdog.stop_program(OutputFlood.message)
        return written
