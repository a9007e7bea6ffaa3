"""Runs and judges a student's code. It knows no particular puzzle."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING

from recre.checker.moved import MovedModules

if TYPE_CHECKING:
    from recre.checker.api import check
    from recre.checker.attempt import Attempt
    from recre.checker.calls.comparison import compare
    from recre.checker.calls.drawings import compare_drawings
    from recre.checker.results import Result
    from recre.checker.verdict import Verdict, failed, passed
    from recre.source.files import open_source

__all__ = [
    "Attempt", "Result", "Verdict", "check", "compare", "compare_drawings", "failed", "open_source",
    "passed",
]  # fmt: skip

_HOMES = {
    "Attempt": "checker.attempt",
    "Result": "checker.results",
    "Verdict": "checker.verdict",
    "check": "checker.api",
    "compare": "checker.calls.comparison",
    "compare_drawings": "checker.calls.drawings",
    "failed": "checker.verdict",
    "open_source": "source.files",
    "passed": "checker.verdict",
}

sys.meta_path.append(MovedModules())


def __getattr__(name: str) -> object:
    """Imported on first use: the page has no processes, and their parent runs no student's code."""
    if name not in _HOMES:
        raise AttributeError(name)
    return getattr(import_module(f"recre.{_HOMES[name]}"), name)
