"""The watchdog alone, as on the systems that lack Linux's limits."""

import subprocess
import sys

from recre.isolation.protocol import Exit

WATCHED = """
import time
from recre.isolation.limits import Watchdog, peak_memory
from recre.isolation.protocol import Limits
Watchdog(Limits(seconds={seconds}, memory=50_000_000), on_tick=lambda: None, watches_memory=True)
{program}
"""


def status(program, seconds):
    script = WATCHED.format(program=program, seconds=seconds)
    return subprocess.run([sys.executable, "-c", script], timeout=120).returncode


def test_it_ends_a_loop():
    assert status("while True: pass", seconds=0.2) == Exit.OUT_OF_TIME


def test_waiting_is_not_processor_time():
    assert status("time.sleep(0.5)", seconds=0.2) == 0


def test_it_ends_a_process_that_has_grown_too_large():
    program = "hoard = b'x' * (peak_memory() + 60_000_000); time.sleep(100)"
    assert status(program, seconds=100) == Exit.OUT_OF_MEMORY
