"""Files that a worker gets only when it needs them.

It has no network. It ends the call with `Wanted`; the page fetches the archive and hands it over,
and the call is made again from its start.
"""

from pathlib import Path

_asked: set[str] = set()


class Wanted(BaseException):
    """Not an `Exception`, so that nothing on the way takes it for a fault."""

    def __init__(self, archive: str) -> None:
        self.archive = archive


def obtain(path: Path, archive: str) -> bool:
    """False if the page has just been asked for the archive that holds `path`, and failed."""
    was_asked = archive in _asked
    _asked.discard(archive)
    if path.exists() or was_asked:
        return path.exists()
    _asked.add(archive)
    raise Wanted(archive)
