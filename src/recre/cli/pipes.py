"""Tells a reader who has seen enough, as with `| head`, from a failure to write."""

import errno
import os
import stat
from typing import TextIO


def is_closed_pipe(error: OSError, stream: TextIO) -> bool:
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
