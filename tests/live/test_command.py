"""The real command, in a process of its own that can be killed or denied room on the disk."""

import json
import random
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.client import HTTPException
from itertools import count
from urllib.parse import urlsplit

import pytest

from recre.exercises.catalogue import find_activity, load_catalogue
from tests.live.clients import ANSWER, QUESTION, Class, Client

# The command itself, with a page that need not have been built.
PROGRAM = """
import functools, pathlib, sys
from recre.cli import main
from recre.cli.commands import serve
serve.class_server = functools.partial(serve.class_server, static=pathlib.Path(sys.argv[1]))
sys.exit(main(sys.argv[2:]))
"""


@pytest.fixture
def command(tmp_path, static):
    path = tmp_path / "nsi.recre"
    words = ["serve", "--class", path, "--json", "--port=0", "--no-browser", "--activities=hanoi"]

    @contextmanager
    def running():
        arguments = [sys.executable, "-c", PROGRAM, static, *words]
        with subprocess.Popen(
            arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        ) as server:
            try:
                first = json.loads(server.stdout.readline())
                port = urlsplit(first["address"]).port
                yield server, Class(path, port, first["code"], first["teacher_key"])
            finally:
                server.kill()

    return running


def save_until_killed(student, acknowledged, saves):
    """Each value is its number, repeated to a length that crosses pages of the file."""
    with suppress(OSError, HTTPException):
        for number in count(acknowledged[student.id] + 1):
            student.save(ANSWER, f"{number} " * (1 + number * 997 % 3000))
            acknowledged[student.id] = number
            saves.release()


def test_every_acknowledged_save_survives_a_kill(command):
    chance, students, acknowledged = random.Random(1883), [], {}
    for _ in range(5):
        with command() as (server, live), ThreadPoolExecutor(4) as room:
            students = students or [live.join(name) for name in "abcd"]
            for student in students:
                student.port = live.port
                record = student("GET api/work")["records"].get(ANSWER, {"value": "0"})
                [stored] = map(int, set(record["value"].split()))
                # The save that was on its way may have been stored, whole.
                assert stored - acknowledged.get(student.id, 0) in (0, 1)
                acknowledged[student.id] = stored
                student.revisions[ANSWER] = record.get("revision")
            saves = threading.Semaphore(0)
            savers = [room.submit(save_until_killed, s, acknowledged, saves) for s in students]
            were_saved = all(saves.acquire(timeout=60) for _ in range(chance.randint(1, 200)))
            server.kill()
            assert were_saved and not any(saver.exception() for saver in savers)


if sys.platform == "linux":
    import resource

    def test_on_a_full_disk_nothing_is_acknowledged_that_is_not_stored(command):
        def allow(size):
            resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

        with command() as (server, live):
            student, stored, statuses = live.join("Léa"), {}, set()
            allow(400_000)
            for number in range(50):
                key, value = f"k{number}", f"{number} " * 10_000
                answer = student.ask(f"PUT api/work/{key}", {"value": value})
                statuses.add(answer.status)
                stored |= {key: value} if answer.status == 200 else {}
            assert statuses == {200, 507}
            assert student.values() == stored
            assert live.teacher("GET api/class")["students"]
            allow(resource.RLIM_INFINITY)
            student.save("later", 1)
        with command() as (_, live):
            assert Client(live.port, student.secret).values() == stored | {"later": 1}

    def test_a_tidy_stop_leaves_one_file_and_no_secret_was_written(command):
        with command() as (server, live):
            student = live.join("Léa")
            student.save(ANSWER, "x")
            student.ask("PUT api/work/k", b"{")
            Client(live.port, "wrong").ask("GET api/class")
            server.terminate()
            assert (server.stdout.read(), server.wait()) == (b"", 0)
        assert list(live.path.parent.iterdir()) == [live.path]
        assert live.path.stat().st_mode & 0o077 == 0


def test_grades_come_from_the_collected_code_and_not_from_the_page(live, recre, tmp_path):
    solution = find_activity(load_catalogue(None), "hanoi").question("deplace_1").solution("fr")
    honest, boastful, _ = map(live.join, ["Ana", "Bob", "Cléo"])
    honest.save(ANSWER, solution)
    boastful.check("def deplace_1(depart, arrivee):\n    return 1\n", "passed")
    live.teacher("POST api/collections")
    boastful.save(ANSWER, solution)

    def passed(*options):
        out = tmp_path / f"out{len(options)}"
        result = recre("grade", live.path, "--out", out, "--no-repair", *options)
        assert result.returncode == 0, result.stderr
        students = json.loads((out / "results.json").read_bytes())["students"]
        assert [student["name"] for student in students] == ["Ana", "Bob", "Cléo"]
        return [
            student["name"]
            for student in students
            if any((q["id"], q["status"]) == (QUESTION, "passed") for q in student["questions"])
        ]

    assert passed() == ["Ana"]
    assert passed("--collection", "current") == ["Ana", "Bob"]
