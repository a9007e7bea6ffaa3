import os
import shutil
import sys

import pytest

# What is under `native` is for Windows's Python, to which `test_under_wine.py` hands it.
collect_ignore = ["test_under_wine.py"] if sys.platform == "win32" else ["native"]


@pytest.fixture(scope="session")
def windows():
    from tests.windows import wine  # It needs Linux.

    if missing := [program for program in wine.PROGRAMS if not shutil.which(program)]:
        pytest.skip(f"Windows's Python needs: {', '.join(missing)}")
    with wine.booted() as windows:
        yield windows


@pytest.fixture(scope="session")
def scripts(windows, wheel):
    """The folder of `recre.exe` and `python.exe`. Its path has accents and spaces."""
    return windows.install(wheel, os.environ.get("RECRE_WINDOWS_PYTHON", "3.11"))
