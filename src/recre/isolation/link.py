"""A supervised process's connection to its supervisor: two pipes that `print` does not reach."""

import os
import sys
from _thread import allocate_lock
from json import dumps, loads  # bound now, whatever a student later does to these modules
from os import _exit, write
from typing import Any

from recre.isolation.protocol import Exit, Kind

if sys.platform == "win32":
    import msvcrt


class Link:
    """The process ends as soon as it finds that its supervisor has gone."""

    def __init__(self) -> None:
        requests, replies, self._seal, self.setup = loads(sys.argv.pop())
        self._requests, self._replies = _descriptor(requests), _descriptor(replies)
        self._lock = allocate_lock()
        self._aliases: dict[str, str] = {}

    def receive(self) -> Any:
        """The process's only request. Each fork gets one of its own."""
        with os.fdopen(self._requests, "rb") as requests:
            line = requests.readline()
        if not line.endswith(b"\n"):
            _exit(Exit.ABANDONED)
        return loads(line)

    def send(self, kind: Kind, value: object = None) -> None:
        reply = dumps([kind, value])
        for name, alias in self._aliases.items():
            reply = reply.replace(name, alias)
        self._write(f"\n{self._seal}{reply}\n".encode())

    def rename(self, name: str, alias: str) -> None:
        """In all that is sent from now on."""
        self._aliases[name] = alias

    def check_listener(self) -> None:
        self._write(b"\n")

    def disown(self) -> None:
        """In a fork that is not supervised, and that must neither answer nor be waited for."""
        os.close(self._replies)
        self._replies = os.open(os.devnull, os.O_WRONLY)
        self._lock = allocate_lock()

    def _write(self, data: bytes) -> None:
        try:
            with self._lock:
                while data:
                    data = data[write(self._replies, data) :]
        except OSError:
            _exit(Exit.ABANDONED)


def _descriptor(inherited: int) -> int:
    if sys.platform == "win32":
        inherited = msvcrt.open_osfhandle(inherited, 0)
    os.set_inheritable(inherited, False)
    return inherited
