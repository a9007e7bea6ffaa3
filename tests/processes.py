"""Watches processes that are not the test's own children, on Linux and on Windows."""

import sys
import time
from pathlib import Path

if sys.platform == "win32":
    import _winapi

    def is_running(pid):
        try:
            handle = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, int(pid))
        except OSError:
            return False
        state = _winapi.WaitForSingleObject(handle, 0)
        _winapi.CloseHandle(handle)
        return state == _winapi.WAIT_TIMEOUT

else:

    def is_running(pid):
        try:
            return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
        except OSError:
            return False


def eventually(condition):
    deadline = time.monotonic() + 60
    while not (value := condition()) and time.monotonic() < deadline:
        time.sleep(0.02)
    return value
