"""In this folder `open_page` opens Firefox, and each test runs with JSPI and without."""

import time

import pytest

from tests.page.conftest import PATIENCE_MILLISECONDS
from tests.page.firefox.launching import find_firefox, launch


@pytest.fixture(scope="module", params=[True, False], ids=["jspi", "no-jspi"])
def jspi(request):
    return request.param


@pytest.fixture(scope="module")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="module")
def browser(playwright, jspi, downloads):
    if not find_firefox():
        pytest.skip("Firefox is not installed")
    with launch(playwright, jspi, downloads_path=downloads) as firefox:
        yield firefox


@pytest.fixture
def downloaded(downloads, tmp_path):
    """`downloaded("*.zip")` waits for such a file: Playwright hears of no download here."""

    def wait_for(pattern):
        deadline = time.monotonic() + PATIENCE_MILLISECONDS / 1000
        while time.monotonic() < deadline:
            # Firefox leaves the file empty until the one named `.part` is whole.
            found = next(downloads.glob(pattern), None)
            if found and not any(downloads.glob("*.part")) and found.stat().st_size:
                return found.rename(tmp_path / found.name)
            time.sleep(0.1)
        pytest.fail(f"no {pattern} was downloaded")

    return wait_for
