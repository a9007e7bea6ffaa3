"""Bounds on the current process's time and memory: the system's, and a watchdog for the rest."""

import sys
from _thread import LockType, allocate_lock, start_new_thread
from collections.abc import Callable
from contextlib import suppress
from math import inf
from os import _exit  # bound now, whatever a student later does to these modules
from time import process_time, sleep

from recre.isolation.protocol import Exit, Limits

if sys.platform == "win32":
    from recre.isolation import windows as system
else:
    from recre.isolation import posix as system

TICK_SECONDS = 0.05

peak_memory = system.peak_memory
start_timer = system.start_timer


class Watchdog:
    """A thread that ends the process once it has had its share of processor time or of memory.

    It cannot run during one long operation such as `9**9**9`. That is left to `start_timer`, or to
    the supervisor.
    """

    def __init__(
        self,
        limits: Limits,
        on_tick: Callable[[], None],
        # Linux does it to the byte, and a race between the two would make messages vary.
        watches_memory: bool = sys.platform != "linux",
        on_excess: Callable[[Exit], object] = _exit,
    ) -> None:
        self._limits = limits
        self._on_tick = on_tick
        self._on_excess = on_excess
        self._memory_ceiling = peak_memory() + limits.memory if watches_memory else inf
        self.restart()
        started = allocate_lock()
        started.acquire()
        start_new_thread(self._watch, (started,))
        started.acquire()

    def restart(self) -> None:
        self._deadline = process_time() + self._limits.seconds

    def _watch(self, started: LockType) -> None:
        # On a thread's first allocation, glibc reserves 64 MB of addresses. That must come before
        # the memory limit is set, or it is taken from the student's share.
        bytearray(4096)
        started.release()
        while True:
            # While a student's code holds all the memory, even a float may be refused.
            with suppress(MemoryError):
                sleep(TICK_SECONDS)
                self._on_tick()
                if process_time() > self._deadline:
                    self._on_excess(Exit.OUT_OF_TIME)
                if peak_memory() > self._memory_ceiling:
                    self._on_excess(Exit.OUT_OF_MEMORY)


def restrict_resources(limits: Limits) -> None:
    system.restrict(limits.memory)


def has_room(size: int) -> bool:
    """Whether that much memory is still allowed. Zeroed pages cost nothing until they are used."""
    try:
        bytes(size)
    except MemoryError:
        return False
    return True
