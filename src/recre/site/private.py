"""Files that no site may publish, wherever they lie: a live class, its journal and its roster."""

import hashlib
import os
import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

SQLITE_SIGNATURE = b"SQLite format 3\0"
APPLICATION_ID = int.from_bytes(b"Rcre")
"""In the header of a class's file, which sets it apart from a database that an exercise uses."""

_APPLICATION_ID_PLACE = slice(68, 72)
_JOURNAL_SUFFIX = re.compile(r"(?<=.)-(?:wal|shm|journal)$")


def is_class_file(path: Path) -> bool:
    with suppress(OSError):
        # Reading a pipe would take from it.
        if path.is_file():
            with path.open("rb") as file:
                header = file.read(_APPLICATION_ID_PLACE.stop)
            is_ours = header[_APPLICATION_ID_PLACE] == APPLICATION_ID.to_bytes(4)
            return is_ours and header.startswith(SQLITE_SIGNATURE)
    return False


def is_private(path: Path, digests: Collection[bytes]) -> bool:
    """`digests` name further files, each by the SHA-256 of its content or by `path_digest`."""
    path = path.resolve()
    if is_class_file(path) or is_class_file(path.with_name(_JOURNAL_SUFFIX.sub("", path.name))):
        return True
    if digests:
        with suppress(OSError), path.open("rb") as file:
            content = hashlib.file_digest(file, "sha256").digest()
            return content in digests or path_digest(path) in digests
    return False


def path_digest(path: Path) -> bytes:
    return hashlib.sha256(os.fsencode(path.resolve())).digest()
