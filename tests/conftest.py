import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

EXAMPLES = Path(__file__).parents[1] / "examples"
RELEASED_ACTIVITY = Path(__file__).parent / "exercises/released/notes"

# Started in the background, we would ignore Ctrl+C, and so would the commands that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"CI skips nothing: {report.longrepr}"
    return report


@pytest.fixture
def recre():
    """Run the real command, in English unless the arguments say otherwise."""

    def run(*arguments, stdin="", **options):
        words = [str(argument) for argument in arguments]
        language = [] if "--lang" in words else ["--lang", "en"]
        return subprocess.run(
            [sys.executable, "-m", "recre", *words, *language],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=300,
            **options,
        )

    return run


@pytest.fixture
def examples():
    return EXAMPLES


@pytest.fixture
def activity(tmp_path):
    """A copy of the example activity as the first release had it, free to be damaged."""
    return Path(shutil.copytree(RELEASED_ACTIVITY, tmp_path / "mes exercices" / "notes"))
