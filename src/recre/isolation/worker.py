"""The runner's handle on a Python that runs `inside.serve`."""

import json
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, cast

import recre
from recre.isolation.protocol import Exit, Kind, Limits, Setup
from recre.text import Language

# Python starts without its site folders or the current one: quicker, and the same everywhere.
_OPTIONS = ("-S", "-P", "-X", "utf8")
_PROGRAM = "import sys; sys.path.append(sys.argv.pop()); from {} import main; main()"
_PACKAGES = str(Path(recre.__file__).parents[1])
# All that Python may need in order to start. The rest of the environment is the teacher's business.
_INHERITED = ("SYSTEMROOT", "PYTHONHOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")


class Worker:
    def __init__(self, module: str, setup: Setup) -> None:
        """`module` has a `main` that calls `inside.serve`."""
        self.setup = setup
        self.ready = False
        """Whether it has finished a job and can fork for another."""
        self._overdue = False
        environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        self._process = subprocess.Popen(
            [
                _interpreter(),
                *_OPTIONS,
                "-c",
                _PROGRAM.format(module),
                json.dumps(setup),
                _PACKAGES,
            ],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if os.environ.get("RECRE_DEBUG") else subprocess.DEVNULL,
            env={**environment, "PYTHONHASHSEED": "0"},
            # In a group of its own, it is deaf to Ctrl+C and can be killed with its forks.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._requests = cast(IO[bytes], self._process.stdin)
        self._replies = cast(IO[bytes], self._process.stdout)

    def run(
        self, job: object, language: Language, scratch: str, limits: Limits
    ) -> Iterator[tuple[Kind, Any]]:
        """The replies to one job. The last is always `exit`."""
        self.ready = False
        self._send([job, language, scratch, limits])
        while True:
            kind, value = self._receive(limits.wall_seconds, scratch)
            yield kind, value
            if kind == "exit":
                return

    def kill(self) -> None:
        """May be called from any thread."""
        if self._process.returncode is not None:
            return
        with suppress(OSError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)

    def close(self) -> None:
        """Returns once the process and its fork are gone."""
        if not self.ready:
            self.kill()
        with suppress(OSError):
            self._requests.close()
        self._replies.read()
        self._replies.close()
        self._process.wait()

    def _send(self, request: object) -> None:
        # If the process has died, the next reply says so.
        with suppress(OSError):
            self._requests.write(json.dumps(request).encode() + b"\n")
            self._requests.flush()

    def _receive(self, seconds: float, scratch: str) -> tuple[Kind, Any]:
        # Windows cannot wait on a pipe with a time limit, so a timer kills and the pipe ends.
        timer = threading.Timer(seconds, self._give_up)
        timer.daemon = True
        timer.start()
        try:
            seal = self.setup.seal.encode()
            for line in self._replies:
                if line.startswith(seal) and line.endswith(b"\n"):
                    # The folder's random name would make two checks of one text differ.
                    reply = line[len(seal) :].replace(Path(scratch).name.encode(), b"scratch")
                    kind, value = json.loads(reply)
                    timer.cancel()
                    self.ready = kind == "exit" and not self._overdue
                    return kind, value
            status = self._process.wait()
            return "exit", Exit.OUT_OF_TIME if self._overdue else status
        finally:
            timer.cancel()

    def _give_up(self) -> None:
        self._overdue = True
        self.kill()


def _interpreter() -> str:
    """In a virtual environment on Windows, `sys.executable` only launches the real one."""
    return getattr(sys, "_base_executable", None) or sys.executable
