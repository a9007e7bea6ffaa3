"""Lets one process at a time into a folder. The system frees the lock if its holder is killed."""

import errno
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

LOCK = ".recre-lock"
SECONDS_BETWEEN_TRIES = 0.05
TRIES_ON_WINDOWS = 20

# Wine gives no reason, which reads as 0.
_HELD_BY_ANOTHER = (errno.EAGAIN, errno.EACCES, errno.EDEADLK, 0)
_NO_LOCKS_ON_THIS_DISK = (errno.ENOLCK, errno.ENOTSUP, errno.ENOSYS)


@contextmanager
def locked(folder: Path, on_wait: Callable[[], None]) -> Iterator[None]:
    """Creates the folder if need be. `on_wait` is called once, if another process is in it."""
    path = folder / LOCK
    if (descriptor := _try_to_lock(path)) is None:
        on_wait()
    while descriptor is None:
        time.sleep(SECONDS_BETWEEN_TRIES)
        descriptor = _try_to_lock(path)
    try:
        yield
    finally:
        _release(path, descriptor)


def _try_to_lock(path: Path) -> int | None:
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor = _open(path)
    try:
        # The last holder removes the file, and a lock on a removed file keeps nobody out.
        if _seize(descriptor) and os.path.samestat(os.fstat(descriptor), path.stat()):
            return descriptor
    except FileNotFoundError:
        pass
    os.close(descriptor)
    return None


def _open(path: Path) -> int:
    """Windows refuses a file while its last holder is removing it, so there we insist a little."""
    attempt = partial(os.open, path, os.O_RDWR | os.O_CREAT, 0o666)
    if sys.platform == "win32":
        for _ in range(TRIES_ON_WINDOWS):
            with suppress(PermissionError):
                return attempt()
            time.sleep(SECONDS_BETWEEN_TRIES)
    return attempt()


def _seize(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        if error.errno in _HELD_BY_ANOTHER:
            return False
        # Some network shares have no locks, and refusing them would stop every run.
        if error.errno not in _NO_LOCKS_ON_THIS_DISK:
            raise
    return True


def _release(path: Path, descriptor: int) -> None:
    """Windows removes only a file that nobody has open. Elsewhere it must go while still locked."""
    if sys.platform == "win32":
        with suppress(OSError):
            msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)
        os.close(descriptor)
    with suppress(OSError):
        path.unlink()
    if sys.platform != "win32":
        os.close(descriptor)
