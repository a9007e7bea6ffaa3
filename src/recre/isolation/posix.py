"""Resource limits on Linux and macOS."""

import resource
import signal
import sys
from contextlib import suppress
from pathlib import Path

from recre.isolation.protocol import Limits
from recre.text.files import MEGABYTE

assert sys.platform != "win32"

LARGEST_FILE = 5 * MEGABYTE


def restrict(memory: int) -> None:
    """macOS does not enforce a limit on memory, which leaves that to the watchdog."""
    ceilings = {resource.RLIMIT_CORE: 0, resource.RLIMIT_FSIZE: LARGEST_FILE}
    if sys.platform == "linux":
        ceilings[resource.RLIMIT_AS] = _address_space() + memory
    for kind, ceiling in ceilings.items():
        # Refused only where a lower limit is already in force.
        with suppress(ValueError):
            resource.setrlimit(kind, (ceiling, ceiling))


def start_timer(limits: Limits) -> None:
    """Its signal has no handler, so it kills."""
    signal.setitimer(signal.ITIMER_PROF, limits.seconds)


def peak_memory() -> int:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit


def _address_space() -> int:
    try:
        pages = int(Path("/proc/self/statm").read_bytes().split()[0])
    except OSError:
        return 0
    return pages * resource.getpagesize()
