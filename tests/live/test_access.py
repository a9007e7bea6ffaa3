"""Who may do what, and what happens to those who ask too often."""

import asyncio
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest

from recre.live.routes import access, bodies, guesses, ticket
from recre.live.routes.allowance import Allowance
from recre.site import connections
from tests.live.clients import ANSWER, QUESTION, Client

MANUAL = (Path(__file__).parents[2] / "docs/live-api.md").read_text(encoding="utf-8")


def documented(section):
    text = MANUAL.partition(f"## {section}\n")[2].partition("\n## ")[0]
    routes = re.findall(r"(?m)^\| `([A-Z]+ api/[^ ?`]+)", text)
    assert len(routes) > 4
    return [re.sub(r"/(ID|C)\b", "/1", each).replace("QUESTION", QUESTION) for each in routes]


def test_each_route_opens_to_its_own_role_only(live):
    student, stranger = live.join("Léa"), Client(live.port, "AAA-AAA-AAA")
    for section, other in [("A student", live.teacher), ("The teacher", student)]:
        for route in documented(section):
            assert other.refusal(route, {}) == (403, "forbidden"), route
            for client in (live.anyone, stranger):
                assert client.refusal(route, {}) == (401, "unknown_secret"), route
    assert Client(live.port, live.code).refusal("GET api/work") == (401, "unknown_secret")


def test_a_secret_opens_only_its_own_work(live):
    first, second = live.join("Léa"), live.join("Noé")
    first.save(ANSWER, "mine")
    second.save(ANSWER, "theirs")
    live.teacher(f"PUT api/students/{first.id}/feedback", {"value": "for Léa"})
    assert second(f"GET api/work?student={first.id}")["records"][ANSWER]["value"] == "theirs"
    assert second("GET api/feedback") == {"feedback": []}
    assert first.values() == {ANSWER: "mine"}


def test_the_file_holds_no_secret(live):
    stored = (live.join("Léa").secret, live.teacher.secret)
    for secret in stored:
        assert secret.encode() not in live.on_disk()
        assert secret.replace("-", "").encode() not in live.on_disk()


def test_a_lost_key_is_replaced_and_the_old_one_stops_working(start):
    old = start().teacher.secret
    assert start().hosted.teacher_key is None
    live = start(new_key=True)
    assert live.teacher("GET api/class")["students"] == []
    assert Client(live.port, old).refusal("GET api/class") == (401, "unknown_secret")


def test_a_ticket_works_once(live):
    assert live.anyone.refusal("POST api/ticket", {"ticket": ""}) == (403, "wrong_code")
    body = {"ticket": live.hosted.ticket.issue()}
    assert Client(live.port, body["ticket"]).refusal("GET api/class")[0] == 401
    assert Client(live.port, live.anyone("POST api/ticket", body)["secret"])("GET api/class")
    assert live.anyone.refusal("POST api/ticket", body) == (403, "wrong_code")


def test_a_ticket_works_only_here_and_now(monkeypatch):
    desk = ticket.Ticket()
    assert desk.redeem(desk.issue(), "another computer") is None
    monkeypatch.setattr(ticket, "TICKET_SECONDS", -1)
    assert desk.redeem(desk.issue(), "127.0.0.1") is None


@pytest.fixture
def pauses(monkeypatch):
    """Those that guessers were made to take, with none of the waiting."""
    taken, sleep = [], asyncio.sleep

    async def pause(seconds):
        if seconds == guesses.PAUSE_SECONDS:
            taken.append(seconds)
        await sleep(0 if seconds == guesses.PAUSE_SECONDS else seconds)

    monkeypatch.setattr(asyncio, "sleep", pause)
    monkeypatch.setattr(guesses, "GUESSES_PER_SECOND", 1e-6)
    return taken


def test_guesses_are_slowed_and_the_room_behind_that_address_works_on(live, pauses):
    at_work, latecomer = live.join("Léa"), live.join("Noé")
    at_work.save("k", 1)
    live.teacher("GET api/class")
    guesser, tries = Client(live.port, "AAA-AAA-AAA"), range(guesses.FREE_GUESSES + 5)
    answers = [guesser.ask("GET api/work", headers={"X-Forwarded-For": str(n)}) for n in tries]
    assert [each.status for each in answers] == [401] * guesses.FREE_GUESSES + [429] * 5
    assert int(answers[-1].headers["Retry-After"]) > 0
    assert live.anyone.refusal("POST api/join", {"code": "X", "name": "x"})[0] == 429
    assert len(pauses) == 6

    at_work.save("k", 2)
    live.teacher("GET api/class")
    assert len(pauses) == 6
    # A right code waits like a wrong one, and then no more.
    latecomer.save("k", 1)
    latecomer.save("k", 2)
    assert len(pauses) == 7
    live.join("Zoé").save("k", 1)


def test_a_whole_room_joins_at_once_from_one_address(live, pauses):
    with ThreadPoolExecutor(35) as room:
        list(room.map(lambda n: live.join(f"Élève {n}").save(ANSWER, "x"), range(120)))
    assert (len(live.teacher("GET api/class")["students"]), pauses) == (120, [])


def test_a_flood_is_refused_to_its_author_only(live, monkeypatch):
    monkeypatch.setattr(access, "BURST", 10)
    monkeypatch.setattr(access, "REQUESTS_PER_SECOND", 1e-6)
    monkeypatch.setattr(access, "LONGEST_DEBT_SECONDS", 1e7)
    flooder, neighbour = live.join("Léa"), live.join("Noé")
    statuses = [flooder.ask("GET api/me").status for _ in range(12)]
    assert statuses == [200] * 9 + [429] * 3  # Each answer costs a little too.
    neighbour.save("large", "x" * 100_000)
    assert neighbour.refusal("PUT api/work/k", {"value": 1}) == (429, "too_fast")


def test_an_allowance_refills_at_its_rate_and_no_further():
    time = [0]
    allowance = Allowance(burst=4, per_second=2, clock=lambda: time[0])
    time[0] = 100
    allowance.spend(5)
    assert allowance.wait == 1
    time[0] = 101
    assert allowance.wait == 0


def half_a_save(live, student):
    link = socket.create_connection(("127.0.0.1", live.port), timeout=60)
    head = f"PUT /api/work/k HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {student.secret}\r\n"
    link.sendall(f'{head}Content-Length: 11\r\n\r\n{{"value"'.encode())
    return link


def test_stalled_connections_make_room_for_others(start, monkeypatch):
    monkeypatch.setattr(connections, "MOST_CONNECTIONS", 20)
    live = start()
    stalled, neighbour = live.join("Léa"), live.join("Noé")
    with ExitStack() as stack:
        links = []
        for number in range(40):
            links.append(stack.enter_context(half_a_save(live, stalled)))
            neighbour.save("k", number)
        assert links[0].recv(1) == b""
        stalled.save("other", 1)
        links[-1].sendall(b":7}")
        assert links[-1].recv(12) == b"HTTP/1.1 200"
    assert stalled.values() == {"other": 1, "k": 7}


def test_a_body_that_never_arrives_is_given_up(live, monkeypatch):
    student = live.join("Léa")
    monkeypatch.setattr(bodies, "SECONDS_TO_ARRIVE", 0.01)
    with half_a_save(live, student) as link:
        assert link.recv(12) == b"HTTP/1.1 408"


def test_a_save_on_its_way_does_not_outlive_its_code(live):
    student = live.join("Léa")
    with half_a_save(live, student) as link:
        live.teacher("POST api/codes", {"students": [student.id]})
        link.sendall(b":7}")
        assert link.recv(12) == b"HTTP/1.1 401"
