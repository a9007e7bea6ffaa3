import sys
from textwrap import indent

import pytest

from recre.checker.results import Job
from recre.checker.runner import ProcessRunner

MANIFEST = """
title = "Probe"
questions = [{name = "first"}, {name = "second"}]
"""

CHECKS = """
from recre.checker import passed
from recre.text import Catalog

def check(attempt):
    outcome = attempt.call(attempt.question.name)
    text = repr(outcome.error or outcome.value)
    return passed(message=Catalog.beside(__file__)("said", text=text))

check_first = check_second = check
"""


@pytest.fixture(scope="session")
def probe(tmp_path_factory):
    """An activity whose results say what the student's two functions returned or raised."""
    folder = tmp_path_factory.mktemp("exercises") / "probe"
    folder.mkdir()
    (folder / "activity.toml").write_text(MANIFEST)
    (folder / "checks.py").write_text(CHECKS)
    (folder / "messages.toml").write_text('said.en = "{text}"')
    return folder


@pytest.fixture(scope="session")
def job(probe):
    def make(first, second="return 'fine'"):
        bodies = {"first": first, "second": second}
        source = "".join(
            f"def {name}():\n{indent(body, '    ')}\n" for name, body in bodies.items()
        )
        head = "import os, sys\nkept = []\n"
        return Job(str(probe), head + source, ["probe/first", "probe/second"], "en")

    return make


@pytest.fixture(scope="session", params=["fork", "spawn"] if sys.platform == "linux" else ["spawn"])
def forks(request):
    """Spawning is the path of Windows and macOS."""
    return request.param == "fork"


@pytest.fixture(scope="session")
def runner(forks):
    with ProcessRunner(fork=forks) as runner:
        yield runner
