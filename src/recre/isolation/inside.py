"""What runs behind the boundary: get ready, take one job, confine itself, do the job, and die."""

import gc
import json
import os
import site
import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from json import dumps  # bound now, whatever a student later does to the module
from os import _exit
from pathlib import Path
from typing import Any, BinaryIO, NoReturn

from recre.isolation import audit, landlock
from recre.isolation.limits import Watchdog, has_room, restrict_resources
from recre.isolation.protocol import Exit, Kind, Limits, Setup
from recre.text import Language, Refusal

# The process is short-lived, and the default costs a check a tenth of its time.
ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000


Work = Callable[[Any], Iterable[object]]
"""From a job to its results, all as JSON data."""


class Replies:
    def __init__(self, stream: BinaryIO, seal: str) -> None:
        self._stream = stream
        self._seal = seal
        self._lock = threading.Lock()

    def send(self, kind: Kind, value: object) -> None:
        self._write(f"\n{self._seal}{dumps([kind, value])}\n".encode())

    def check_listener(self) -> None:
        self._write(b"\n")

    def _write(self, data: bytes) -> None:
        try:
            with self._lock:
                self._stream.write(data)
                self._stream.flush()
        except OSError:
            _exit(Exit.ABANDONED)


def serve(get_ready: Callable[[Setup], None], work: Work) -> NoReturn:
    """`get_ready` runs once, unconfined, and before any job has been read."""
    requests, output = _take_standard_streams()
    setup = Setup(*json.loads(sys.argv.pop()))
    replies = Replies(output, setup.seal)
    site.setquit()
    site.sethelper()
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
    # If the activity is broken, the job says so again where it can be reported.
    with suppress(Exception):
        get_ready(setup)
    if not setup.fork or sys.platform == "win32":
        _serve_one_job(setup, work, requests, replies)
    # This process never reads a request, so no fork inherits another student's code.
    # A collection in a fork would copy every page that holds an object.
    gc.freeze()
    while True:
        if (child := os.fork()) == 0:
            _serve_one_job(setup, work, requests, replies)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        if status == Exit.ABANDONED:
            _exit(status)
        replies.send("exit", status)


def _take_standard_streams() -> tuple[BinaryIO, BinaryIO]:
    """Move the runner's pipes out of the way of `print` and `input`."""
    requests, output = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    os.close(nowhere)
    return requests, output


def _serve_one_job(setup: Setup, work: Work, requests: BinaryIO, replies: Replies) -> NoReturn:
    with requests:
        line = requests.readline()
    if not line:
        _exit(Exit.ABANDONED)
    job, language, scratch, values = json.loads(line)
    limits = Limits(*values)
    try:
        watchdog = _confine(setup, language, scratch, limits, replies)
        for result in work(job):
            replies.send("result", result)
            if not has_room(limits.memory // 2):
                _exit(Exit.RETIRED)
            watchdog.restart()
    except MemoryError:
        _exit(Exit.OUT_OF_MEMORY)
    except Refusal as refusal:
        replies.send("refusal", refusal.message.text(language))
    except BaseException as error:
        replies.send("fault", repr(error))
    finally:
        # Not `sys.exit`, which would wait for the student's threads and run their exit handlers.
        _exit(0)


def _confine(
    setup: Setup, language: Language, scratch: str, limits: Limits, replies: Replies
) -> Watchdog:
    os.chdir(scratch)
    os.environ.update(dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP"), scratch))
    sys.dont_write_bytecode = True
    activity, *_ = setup.folder.splitlines()
    readable = [str(Path(folder).resolve()) for folder in (*sys.path, activity)]
    watchdog = Watchdog(limits, on_tick=replies.check_listener)
    restrict_resources(limits)
    landlock.restrict(readable, scratch)
    audit.install(audit.Policy(readable, scratch, setup.private, language))
    return watchdog
