import asyncio
import json
import threading
from pathlib import Path
from urllib.parse import urlsplit

from recre.site.server import SiteServer
from tests.live.clients import ANSWER, Class, Client
from tests.submissions import solution

SERVE = ("serve", "--no-browser", "--json", "--activities", "hanoi", "--port")


def test_the_site_is_served_and_its_port_is_not_shared(start):
    port = urlsplit(json.loads(start(*SERVE, 0).stdout.readline())["address"]).port
    page = Client(port).ask("GET ")
    assert (page.status, page.headers["Content-Type"]) == (200, "text/html; charset=utf-8")
    assert f"--port {port + 1}".encode() in start(*SERVE, port).communicate()[1]


def test_a_class_is_graded_while_it_is_served_and_survives_a_closed_window(start, shell):
    path, answer = Path("1re G4 é #2.recre"), solution("hanoi/deplace_1")

    def serve():
        server = start(*SERVE, 0, "--class", path)
        first = json.loads(server.stdout.readline())
        port = urlsplit(first["address"]).port
        return server, Class(path, port, first["code"], first["teacher_key"])

    server, live = serve()
    student = live.join("Léa")
    student.save(ANSWER, answer)
    live.teacher("POST api/collections")
    status, printed = shell(f'recre grade "{path}" --out notes --no-repair --lang en')
    assert status == 0, printed
    [graded] = json.loads(Path("notes/results.json").read_bytes())["students"]
    assert (graded["name"], graded["questions"][0]["status"]) == ("Léa", "passed")

    server.kill()
    server.communicate()
    _, live = serve()
    assert Client(live.port, student.secret).values() == {ANSWER: answer}


def test_a_client_who_leaves_before_being_accepted_stops_nothing(monkeypatch):
    """Wine never gives this error of Windows's, so it is simulated."""
    accept, errors = asyncio.IocpProactor.accept, [OSError(0, "Name deleted", None, 64)]

    def accept_or_fail(proactor, listener):
        if not errors:
            return accept(proactor, listener)
        (failure := asyncio.Future()).set_exception(errors.pop())
        return failure

    monkeypatch.setattr(asyncio.IocpProactor, "accept", accept_or_fail)
    with SiteServer({"index.html": b"here"}, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        assert Client(server.port).ask("GET ").data == b"here"
    assert not errors
