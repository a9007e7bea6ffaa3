"""Under plain `python`, an uncaught davistk error shows the student's lines, and none of ours."""

import os
import sys
from pathlib import Path
from types import TracebackType

from recre.canvas.errors import CanvasError, NoScreen

_SOURCES = Path(__file__).parents[2]
_OURS = tuple(f"{_SOURCES / package}{os.sep}" for package in ("recre", "davistk", "fltk", "upemtk"))


def shorten_tracebacks() -> None:
    """Unless an editor or a test runner has its own way of showing errors."""
    if sys.excepthook is sys.__excepthook__:
        sys.excepthook = _show


def _show(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    if not isinstance(error, CanvasError):
        sys.__excepthook__(kind, error, trace)
        return
    import traceback

    theirs = [
        frame for frame in traceback.extract_tb(trace) if not frame.filename.startswith(_OURS)
    ]
    if not isinstance(error, NoScreen):
        print(*traceback.format_list(theirs), f"{kind.__name__}: ", sep="", end="", file=sys.stderr)
    print(error, file=sys.stderr)
