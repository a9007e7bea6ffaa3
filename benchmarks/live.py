"""A live class under load, beside a bare Starlette route that makes one SQLite insert.

Each server is a process of its own on loopback, and writes through to the disk in the same way.
Every student keeps one connection and saves a program every 2 s, at a seeded moment. The two
servers take turns, since the machine's speed drifts. During Récré's turns the teacher also reads
the board each second: a save has appeared once a board that holds its revision has arrived.

In the last turn, one student floods the server while 500 connections stall halfway through a save.
"""

import asyncio
import json
import random
import socket
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from benchmarks.table import Row, duration, print_table
from recre.site.connections import allow_open_files

STUDENTS, PERIOD, SAVES_A_TURN, TURNS = 350, 2.0, 4, 3
FLOODING, STALLED = 50, 500
QUESTIONS = ("deplace_1", "deplace_2", "deplace_3", "deplace_n")
PROGRAM = "def deplace_n(n, depart, arrivee, milieu):\n    pass  # à écrire\n" * 15


@dataclass
class Link:
    """One connection, with as little of HTTP as will do, to leave the processor to the server."""

    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter
    secret: str = ""
    id: int = 0
    revisions: dict[str, int] = field(default_factory=dict)

    def start(self, route: str, length: int) -> None:
        headers = f"Host: localhost\r\nAuthorization: Bearer {self.secret}\r\n"
        self.writer.write(f"{route} HTTP/1.1\r\n{headers}Content-Length: {length}\r\n\r\n".encode())

    async def ask(self, route: str, body: object = None) -> tuple[int, Any]:
        data = b"" if body is None else json.dumps(body).encode()
        self.start(route, len(data))
        self.writer.write(data)
        head = (await self.reader.readuntil(b"\r\n\r\n")).lower()
        length = int(head.partition(b"content-length:")[2].partition(b"\r")[0])
        return int(head.split()[1]), json.loads(await self.reader.readexactly(length))

    async def save(self, question: str) -> tuple[int, int]:
        body = {"base": self.revisions.get(question), "value": f"{PROGRAM}# {time.time():.6f}"}
        status, answer = await self.ask(f"PUT /api/work/answer/hanoi/{question}", body)
        if status == 200:
            self.revisions[question] = answer["revision"]
        return status, answer.get("revision")


@dataclass
class Tally:
    waits: list[float] = field(default_factory=list)
    delays: list[float] = field(default_factory=list)
    """From sending a save to seeing it on the board."""
    errors: int = 0
    unseen: defaultdict[int, dict[int, float]] = field(default_factory=lambda: defaultdict(dict))

    @property
    def p95(self) -> float:
        return statistics.quantiles(self.waits, n=20)[-1]


async def connect(port: int, secret: str = "") -> Link:
    return Link(*await asyncio.open_connection("127.0.0.1", port), secret)


async def join(port: int, code: str, name: str) -> Link:
    link = await connect(port)
    _, slip = await link.ask("POST /api/join", {"code": code, "name": name})
    link.secret, link.id = slip["secret"], slip["id"]
    return link


async def take_turn(students: list[Link], tally: Tally, teacher: Link | None = None) -> None:
    chance, start = random.Random(1883), time.perf_counter()

    async def work(student: Link, offset: float) -> None:
        for number in range(SAVES_A_TURN):
            await asyncio.sleep(start + offset + number * PERIOD - time.perf_counter())
            sent = time.perf_counter()
            status, revision = await student.save(QUESTIONS[number % len(QUESTIONS)])
            tally.waits.append(time.perf_counter() - sent)
            tally.errors += status != 200
            if teacher and status == 200:
                tally.unseen[student.id][revision] = sent

    working = asyncio.gather(*(work(each, chance.uniform(0, PERIOD)) for each in students))
    while teacher and (not working.done() or any(tally.unseen.values())):
        await asyncio.sleep(1 - time.perf_counter() % 1)
        _, board = await teacher.ask("GET /api/class")
        for row in board["students"]:
            shown = max((each["revision"] for each in row["progress"].values()), default=0)
            unseen = tally.unseen[row["id"]]
            arrived = [unseen.pop(revision) for revision in list(unseen) if revision <= shown]
            tally.delays += [time.perf_counter() - sent for sent in arrived]
    await working


async def flood(link: Link, question: str) -> None:
    while True:
        await link.save(question)


async def measure(live: dict[str, Any], bare_port: int, pid: int, path: Path) -> None:
    port, code = urlsplit(live["address"]).port, live["code"]
    teacher = await connect(port, live["teacher_key"])
    students = [await join(port, code, f"Élève {number}") for number in range(STUDENTS)]
    others = [await connect(bare_port, "x" * 11) for _ in range(STUDENTS)]
    ours, bare, troubled, sizes = Tally(), Tally(), Tally(), []
    for _ in range(TURNS):
        await take_turn(others, bare)
        await take_turn(students, ours, teacher)
        sizes.append((len(ours.waits), resident_megabytes(pid), path.stat().st_size / 1e6))

    flooder, staller = [await join(port, code, name) for name in ("Flood", "Stall")]
    stalled = [await connect(port, staller.secret) for _ in range(STALLED)]
    for link in stalled:
        link.start("PUT /api/work/k", 100)
    links = [await connect(port, flooder.secret) for _ in range(FLOODING)]
    floods = [asyncio.create_task(flood(link, f"q{index}")) for index, link in enumerate(links)]
    await take_turn(students, troubled, teacher)
    for each in floods:
        each.cancel()
    report(ours, bare, troubled, sizes)


def report(
    ours: Tally, bare: Tally, troubled: Tally, sizes: list[tuple[int, float, float]]
) -> None:
    def compared(job: str, own: float, reference: float, at_most: float | None = None) -> Row:
        return Row(job, duration(own), duration(reference), own / reference, at_most=at_most)

    print_table(
        [
            compared("a save, 95th percentile", ours.p95, bare.p95, 3),
            compared("a save, median", *(statistics.median(each.waits) for each in (ours, bare))),
            compared("slowest to reach the board, against 2 s", max(ours.delays), 2, 1),
            compared("95th percentile beside a flood, against none", troubled.p95, ours.p95),
        ]
    )
    print(
        f"\nErrors: {ours.errors} in {len(ours.waits)} saves, {troubled.errors} beside the flood."
    )
    for saves, memory, file in sizes:
        print(f"After {saves} saves: {memory:.1f} MB of memory, a file of {file:.2f} MB.")


def resident_megabytes(pid: int) -> float:
    with suppress(OSError):
        return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * 4096 / 1e6
    return float("nan")


def serve_bare_route(path: str) -> None:
    database = sqlite3.connect(path, isolation_level=None)
    database.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE saves (value)"
    )

    async def save(request: Request) -> JSONResponse:
        value = (await request.json())["value"]
        cursor = database.execute("INSERT INTO saves VALUES (?)", [value])
        return JSONResponse({"revision": cursor.lastrowid})

    app = Starlette(routes=[Route("/api/work/{key:path}", save, methods=["PUT"])])
    listener = socket.socket(proto=socket.IPPROTO_TCP)
    listener.bind(("127.0.0.1", 0))
    listener.listen()
    print(listener.getsockname()[1], flush=True)
    uvicorn.Server(uvicorn.Config(app, log_level="error", timeout_keep_alive=300)).run([listener])


@contextmanager
def running(*arguments: object) -> Iterator[tuple[int, Any]]:
    """The process's id, and its first line."""
    command = [sys.executable, "-m", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            yield server.pid, json.loads(server.stdout.readline())
        finally:
            server.kill()


def main() -> None:
    allow_open_files(4096)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "class.recre")
        options = ("--class", path, "--json", "--port", 0, "--no-browser")
        with (
            running("recre", "serve", *options) as (pid, live),
            running("benchmarks.live", Path(folder, "bare.db")) as (_, bare_port),
        ):
            asyncio.run(measure(live, bare_port, pid, path))


if __name__ == "__main__":
    serve_bare_route(sys.argv[1]) if sys.argv[1:] else main()
