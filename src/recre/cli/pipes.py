"""Makes the standard streams behave alike on every system, when they are pipes."""

import errno
import io
import os
import stat
import sys
from typing import TextIO


def speak_utf8() -> None:
    """Pipes on Windows default to a code page that cannot spell our messages."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def is_closed_pipe(error: OSError, stream: TextIO) -> bool:
    """Tells a reader who has seen enough, as with `| head`, from a failure to write."""
    # Windows says EINVAL of a closed pipe, but also of a dropped share or a cloud placeholder.
    return isinstance(error, BrokenPipeError) or (error.errno == errno.EINVAL and _is_shut(stream))


def _is_shut(stream: TextIO) -> bool:
    """Only a write can tell, so a pipe that is still open gets a blank line."""
    descriptor = stream.fileno()
    if not stat.S_ISFIFO(os.fstat(descriptor).st_mode):
        return False
    try:
        os.write(descriptor, b"\n")
    except OSError:
        return True
    return False
