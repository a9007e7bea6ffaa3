"""The command line's `Runner`: a fresh, confined process for each job."""

import os
import signal
import sys
import tempfile
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from pathlib import Path
from typing import Self

from recre.checker.results import Draft, Job, Result, Status, Weakness
from recre.isolation.protocol import Exit, Limits, Setup
from recre.isolation.supervisor import Reply, Supervisor
from recre.text import Catalog, Message, Refusal
from recre.text.files import MEGABYTE

messages = Catalog.beside(__file__, "runner.toml")

_PROGRAM = "recre.checker.confined"
# Memory may have been used up by an earlier question, so the next gets a process of its own.
_TRY_AFRESH = (Exit.RETIRED, Exit.OUT_OF_MEMORY)
_OUT_OF_TIME: set[int] = {Exit.OUT_OF_TIME}
if sys.platform != "win32":
    _OUT_OF_TIME.add(-signal.SIGPROF)


class Closed(Exception):
    """The runner was closed while a thread was still using it."""


class ProcessRunner:
    """May be called from several threads. Leaving the `with` block ends every process.

    On Linux, each job's process is forked from one that has loaded the checks and never sees a
    student's code. Elsewhere forking is absent or unsafe, so each job starts Python anew.
    """

    def __init__(
        self,
        limits: Limits | None = None,
        *,
        private: Iterable[Path] = (),
        fork: bool = sys.platform == "linux",
    ) -> None:
        self._limits = limits or Limits()
        self._private = [str(path.resolve()) for path in private]
        self._fork = fork
        self._lock = threading.Lock()
        self._idle: dict[Supervisor, str] = {}
        """Each with the activity that it has loaded."""
        self._busy: set[Supervisor] = set()
        self._closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __call__(self, job: Job, /) -> list[Result]:
        return [result for result, is_final in self.drafts(job) if is_final]

    def drafts(self, job: Job) -> Iterator[Draft]:
        """As they come. Each question ends with a final one."""
        done = 0
        while remaining := job.questions[done:]:
            for draft in self._in_one_process(replace(job, questions=remaining)):
                done += draft.is_final
                yield draft

    def weaknesses(self, job: Job) -> list[Weakness]:
        """Of the tests of one question, given its solution. None if the search dies."""
        return [value for kind, value in self._replies(job, "weaknesses") if kind == "result"]

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for supervisor in self._busy:
                supervisor.kill()
            while self._idle:
                self._idle.popitem()[0].close()

    def _in_one_process(self, job: Job) -> Iterator[Draft]:
        """At least one final result, and none past the question that ended the process."""
        done = 0
        draft = fault = None
        for kind, value in self._replies(job, "results"):
            if kind == "result":
                draft = Draft(Result.from_json(value[0]), is_final=value[1])
                done += draft.is_final
                yield draft
            elif kind == "fault":
                fault = value
            else:
                exit_status = value
        if draft and not draft.is_final:
            # What ended the process came after the verdict, which stands.
            yield draft._replace(is_final=True)
        elif done < len(job.questions) and not (done and exit_status in _TRY_AFRESH):
            question = job.questions[done]
            status, message = self._explain(exit_status, fault)
            ended = Result(
                question, status, 0.0, message.text(job.language), remarks=tuple(job.remarks)
            )
            yield Draft(self._alone(job, question) or ended, is_final=True)

    def _alone(self, job: Job, question: str) -> Result | None:
        """An earlier answer may be what ended the process, and must cost only its own question."""
        replies = self._replies(replace(job, questions=[question], alone=True), "results")
        results = [Result.from_json(value[0]) for kind, value in replies if kind == "result"]
        return results[0] if results else None

    def _replies(self, job: Job, seeks: str) -> Iterator[Reply]:
        work = {"job": asdict(job), "seeks": seeks}
        with (
            tempfile.TemporaryDirectory(prefix="recre-", ignore_cleanup_errors=True) as scratch,
            self._supervisor(job.folder) as supervisor,
        ):
            request = [work, job.language, os.path.realpath(scratch), self._limits]
            for kind, value in supervisor.ask(request, self._limits.wall_seconds):
                if kind == "refusal":
                    raise Refusal(messages("verbatim", text=value))
                yield kind, value
        if self._closed:
            raise Closed

    def _explain(self, exit_status: int, fault: str | None) -> tuple[Status, Message]:
        if exit_status in _OUT_OF_TIME:
            return "timeout", messages("ended.time", seconds=self._limits.seconds)
        if exit_status == Exit.OUT_OF_MEMORY:
            return "error", messages("ended.memory", megabytes=self._limits.memory // MEGABYTE)
        if fault is not None:
            return "error", messages("ended.fault", fault=fault)
        return "error", messages("ended.abruptly")

    @contextmanager
    def _supervisor(self, folder: str) -> Iterator[Supervisor]:
        with self._lock:
            if self._closed:
                raise Closed
            supervisor = next((idle for idle in self._idle if self._idle[idle] == folder), None)
            if supervisor is None:
                setup = Setup(folder, self._private, self._fork)
                supervisor = Supervisor(_PROGRAM, setup, apart=True)
            else:
                del self._idle[supervisor]
            self._busy.add(supervisor)
        try:
            yield supervisor
        finally:
            with self._lock:
                self._busy.remove(supervisor)
                if supervisor.is_idle and not self._closed:
                    self._idle[supervisor] = folder
                else:
                    supervisor.close()
