"""What runs behind the boundary: get ready, take one job, confine itself, do the job, and die."""

import gc
import os
import site
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from os import _exit  # bound now, whatever a student later does to the module
from pathlib import Path
from typing import Any, NoReturn

from recre.isolation import audit, landlock
from recre.isolation.limits import Watchdog, has_room, restrict_resources, start_timer
from recre.isolation.link import Link
from recre.isolation.protocol import Exit, Limits, Setup
from recre.text import Language, Refusal

# The process is short-lived, and the default costs a check a tenth of its time.
ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000


Work = Callable[[Any], Iterable[object]]
"""From a job to its results, all as JSON data."""


def serve(get_ready: Callable[[Setup], None], work: Work) -> NoReturn:
    """`get_ready` runs once, unconfined, and before any job has been read."""
    link = Link()
    setup = Setup(*link.setup)
    site.setquit()
    site.sethelper()
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
    # If the activity is broken, the job says so again where it can be reported.
    with suppress(Exception):
        get_ready(setup)
    if not setup.fork or sys.platform == "win32":
        _serve_one_job(setup, work, link)
    # This process never reads a request, so no fork inherits another student's code.
    # A collection in a fork would copy every page that holds an object.
    gc.freeze()
    while True:
        if (child := os.fork()) == 0:
            _serve_one_job(setup, work, link)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        if status == Exit.ABANDONED:
            _exit(status)
        link.send("exit", status)


def _serve_one_job(setup: Setup, work: Work, link: Link) -> NoReturn:
    job, language, scratch, values = link.receive()
    # The folder's random name would make two checks of one text differ.
    link.rename(Path(scratch).name, "scratch")
    limits = Limits(*values)
    try:
        watchdog = _confine(setup, language, scratch, limits, link)
        for result in work(job):
            link.send("result", result)
            if not has_room(limits.memory // 2):
                _exit(Exit.RETIRED)
            watchdog.restart()
            start_timer(limits)
    except MemoryError:
        _exit(Exit.OUT_OF_MEMORY)
    except Refusal as refusal:
        link.send("refusal", refusal.message.text(language))
    except BaseException as error:
        link.send("fault", repr(error))
    finally:
        # Not `sys.exit`, which would wait for the student's threads and run their exit handlers.
        _exit(0)


def _confine(
    setup: Setup, language: Language, scratch: str, limits: Limits, link: Link
) -> Watchdog:
    os.chdir(scratch)
    os.environ.update(dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP"), scratch))
    sys.dont_write_bytecode = True
    activity, *_ = setup.folder.splitlines()
    readable = [str(Path(folder).resolve()) for folder in (*sys.path, activity)]
    watchdog = Watchdog(limits, on_tick=link.check_listener)
    start_timer(limits)
    restrict_resources(limits)
    landlock.restrict(readable, scratch)
    audit.install(audit.Policy(readable, scratch, setup.private, language))
    return watchdog
