"""On Windows, a file that another program has open can be neither replaced nor moved."""

import sys
import time
from pathlib import Path

from recre.text import Catalog, Refusal

messages = Catalog.beside(__file__)

TRIES = 20
SECONDS_BETWEEN_TRIES = 0.1

_SHARING_VIOLATION = 32


def require_closed(path: Path) -> None:
    """An antivirus soon lets go of a file, so it is waited for. A spreadsheet does not."""
    for _ in range(TRIES):
        if not _is_held(path):
            return
        time.sleep(SECONDS_BETWEEN_TRIES)
    raise Refusal(messages("held", name=path))


def _is_held(path: Path) -> bool:
    if sys.platform == "win32":
        try:
            # It changes nothing, but needs the same right as a real move.
            path.rename(path)
        except OSError as error:
            return error.winerror == _SHARING_VIOLATION
    return False
