import threading
from contextlib import ExitStack

import pytest

from recre.live.hosting import class_server
from recre.site.assembly import Choices, assemble
from tests.live.clients import Class

SITES = {}


@pytest.fixture(scope="session")
def static(tmp_path_factory):
    folder = tmp_path_factory.mktemp("static")
    (folder / "index.html").write_text('<html lang="fr"><head></head>')
    return folder


@pytest.fixture(autouse=True)
def sites_assembled_once(monkeypatch):
    """Assembling is most of a start's time, and the built-in activities never change."""

    def assemble_once(choices, *rest):
        if choices.exercises:
            return assemble(choices, *rest)
        key = (*choices.activities, choices.show_solutions)
        SITES[key] = SITES.get(key) or assemble(choices, *rest)
        return SITES[key]

    monkeypatch.setattr("recre.live.hosting.assemble", assemble_once)


@pytest.fixture
def start(tmp_path, static):
    """`start(...)` serves the class in `tmp_path`, after stopping any earlier server of it."""
    keys = {}
    with ExitStack() as running:

        def serve(path=tmp_path / "nsi.recre", choices=None, **options):
            running.close()
            choices = choices or Choices(activities=["hanoi"])
            hosting = class_server(path, choices, "127.0.0.1", 0, static=static, **options)
            hosted = running.enter_context(hosting)
            threading.Thread(target=hosted.server.serve_forever, daemon=True).start()
            keys[path] = hosted.teacher_key or keys[path]
            live = Class(path, hosted.server.port, hosted.code, keys[path])
            live.hosted, live.stop = hosted, running.close
            return live

        yield serve


@pytest.fixture
def live(start):
    return start()
