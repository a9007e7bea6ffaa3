"""Starts a Python process, listens to it, and kills it when it can no longer stop itself."""

import json
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, BinaryIO

import recre
from recre.isolation.protocol import Exit, Kind

if sys.platform == "win32":
    import msvcrt

WAKE_SECONDS = 0.1

_PROGRAM = "import sys; sys.path.append(sys.argv.pop()); from {} import main; main()"
_PACKAGES = str(Path(recre.__file__).parents[1])
# All that Python may need in order to start. The rest of the environment is the teacher's business.
_INHERITED = ("SYSTEMROOT", "PYTHONHOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")
_STANDARD_OUTPUT, _STANDARD_ERROR = 1, 2

Reply = tuple[Kind, Any]


class Supervisor:
    """Of one process, which runs the `main` of a module and answers through a `Link`."""

    def __init__(
        self, module: str, setup: object = None, *, apart: bool, output: BinaryIO | None = None
    ) -> None:
        """A process that is kept `apart` has no terminal, environment or installed packages.

        Any other has the user's, as with `python FILE`, but prints to `output` if there is one.
        """
        self.is_idle = False
        """Whether it has finished a request, and is still there for another."""
        self._apart = apart
        self._seal = os.urandom(8).hex()
        self._listener: threading.Thread | None = None
        (their_requests, requests), (replies, their_replies) = _pipe(), _pipe()
        self._requests, self._replies = os.fdopen(requests, "wb"), os.fdopen(replies, "rb")
        try:
            handles, inheritance = _handed_down(their_requests, their_replies)
            python, surroundings = _kept_apart() if apart else _as_the_user(output)
            link = json.dumps([*handles, self._seal, setup])
            # -P: the current folder's files must not stand in for our modules.
            command = [*python, "-P", "-c", _PROGRAM.format(module), link, _PACKAGES]
            self._process = subprocess.Popen(command, **surroundings, **inheritance)
        finally:
            os.close(their_requests)
            os.close(their_replies)

    def ask(self, request: object, patience: float) -> Iterator[Reply]:
        """The replies to a request. The last is always `exit`.

        After `patience` seconds without one, the process is killed as `Exit.OUT_OF_TIME`.
        """
        self.is_idle = False
        replies: SimpleQueue[Reply] = SimpleQueue()
        # Windows can neither wait on a pipe for a limited time, nor notice Ctrl+C meanwhile.
        self._listener = threading.Thread(target=self._listen, args=(request, replies), daemon=True)
        self._listener.start()
        while reply := _next_within(patience, replies):
            if reply[0] == "exit":
                self.is_idle = self._process.returncode is None
                yield reply
                return
            yield reply
        self.kill()
        yield "exit", Exit.OUT_OF_TIME

    def kill(self) -> None:
        """May be called from any thread."""
        if self._process.returncode is not None:
            return
        with suppress(OSError):
            if sys.platform != "win32" and self._apart:
                os.killpg(self._process.pid, signal.SIGKILL)
            else:
                self._process.kill()

    def close(self) -> None:
        """Returns once the process and its fork are gone."""
        if not self.is_idle:
            self.kill()
        if self._listener:
            self._listener.join()
        with suppress(OSError):
            self._requests.close()
        self._replies.read()
        self._replies.close()
        self._process.wait()

    def _listen(self, request: object, replies: SimpleQueue[Reply]) -> None:
        # If the process has died, its exit status says so.
        with suppress(OSError):
            self._requests.write(json.dumps(request).encode() + b"\n")
            self._requests.flush()
        seal = self._seal.encode()
        for line in self._replies:
            if line.startswith(seal) and line.endswith(b"\n"):
                kind, value = json.loads(line[len(seal) :])
                replies.put((kind, value))
                if kind == "exit":
                    return
        replies.put(("exit", self._process.wait()))


def _next_within(seconds: float, replies: SimpleQueue[Reply]) -> Reply | None:
    """Waits are counted rather than timed, so that a pause with Ctrl+Z is not taken for a hang."""
    waits = 0
    while waits * WAKE_SECONDS < seconds:
        with suppress(Empty):
            return replies.get(timeout=WAKE_SECONDS)
        waits += 1
    return None


def _kept_apart() -> tuple[list[str], dict[str, Any]]:
    """Without its site folders, Python starts sooner, and is the same everywhere."""
    environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    return [_real_python(), "-S", "-X", "utf8"], {
        "env": environment | {"PYTHONHASHSEED": "0"},
        "stdin": subprocess.DEVNULL,
        "stdout": subprocess.DEVNULL,
        "stderr": None if os.environ.get("RECRE_DEBUG") else subprocess.DEVNULL,
        # In a group of its own, it is deaf to Ctrl+C and can be killed with its forks.
        "start_new_session": True,
        "creationflags": getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    }


def _as_the_user(output: BinaryIO | None) -> tuple[list[str], dict[str, Any]]:
    # Once one standard stream is named, Windows hands down all three.
    streams = {"stdout": output or _STANDARD_OUTPUT}
    if sys.platform == "win32" and _real_python() != sys.executable:
        # As the launcher does, to tell Python which virtual environment it is in.
        environment = os.environ | {"__PYVENV_LAUNCHER__": sys.executable}
        return [_real_python()], {"env": environment, **streams}
    return [sys.executable], streams


def _real_python() -> str:
    """In a virtual environment on Windows, `sys.executable` only launches the real one."""
    return getattr(sys, "_base_executable", None) or sys.executable


def _pipe() -> tuple[int, int]:
    # One that took the place of a closed standard stream is left there: the process would lose it.
    while min(ends := os.pipe()) <= _STANDARD_ERROR:
        pass
    return ends


def _handed_down(*descriptors: int) -> tuple[list[int], dict[str, Any]]:
    """The numbers by which a new process will know them, and the options that let it."""
    if sys.platform == "win32":
        handles = [msvcrt.get_osfhandle(descriptor) for descriptor in descriptors]
        for handle in handles:
            os.set_handle_inheritable(handle, True)
        startup = subprocess.STARTUPINFO(lpAttributeList={"handle_list": handles})
        return handles, {"startupinfo": startup}
    return list(descriptors), {"pass_fds": descriptors}
