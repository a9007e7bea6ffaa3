import asyncio
import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import settings

from tests.distribution import build_wheel
from tests.page.building import built_page

TESTS = Path(__file__).parent
EXAMPLES = TESTS.parent / "examples"
RELEASED_ACTIVITY = TESTS / "exercises/released/notes"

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


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_setupnodes():
    """Before the workers start, or each would build the page while another reads it."""
    built_page()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """A file's tests stay on one worker, and so do all the files that need the wheel."""
    if not config.pluginmanager.hasplugin("xdist"):
        return
    need_the_wheel = {item.path for item in items if "wheel" in item.fixturenames}
    for item in items:
        group = "wheel" if item.path in need_the_wheel else item.path.relative_to(TESTS).as_posix()
        item.add_marker(pytest.mark.xdist_group(group))
    # Browsers come last, so that no test forks a process that holds one.
    items.sort(key=lambda item: "playwright" in item.fixturenames)


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    """Built from the sources as they are now, unless RECRE_WHEEL names one."""
    if ready := os.environ.get("RECRE_WHEEL"):
        return Path(ready).resolve()
    return build_wheel(tmp_path_factory.mktemp("wheel"))


@pytest.fixture
def run_async():
    """`asyncio.run` in another thread: once a page is open, Playwright's loop holds this one."""
    with ThreadPoolExecutor(1) as thread:
        yield lambda coroutine: thread.submit(asyncio.run, coroutine).result()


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
