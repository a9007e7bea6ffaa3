"""Puts a class on line: its file, the site that goes with it, and the routes between them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from recre.live.refusals import Denied
from recre.live.roster import ROSTER_LIMIT, Roster, messages, read_roster
from recre.live.routes.desk import Desk
from recre.live.routes.table import api
from recre.live.routes.ticket import Ticket
from recre.live.store import enrolment, room
from recre.live.store.database import Database, open_class
from recre.live.store.students import MOST_STUDENTS
from recre.site.assembly import INDEX, STATIC, Choices, Site, Warn, assemble, offered
from recre.site.network import lan_addresses
from recre.site.private import path_digest
from recre.site.server import SiteServer
from recre.text import Refusal
from recre.text.files import read_input


class Hosted(NamedTuple):
    server: SiteServer
    code: str
    teacher_key: str | None
    """Only when it has just been made: the file keeps no more than its hash."""
    enrolled: enrolment.Enrolled | None
    ticket: Ticket


@contextmanager
def class_server(
    path: Path,
    choices: Choices,
    host: str,
    port: int,
    *,
    roster: Path | None = None,
    new_key: bool = False,
    static: Path = STATIC,
    warn: Warn = lambda message: None,
) -> Iterator[Hosted]:
    listed = read_roster(read_input(str(roster), ROSTER_LIMIT), roster.name) if roster else None
    traces = [listed.digest, path_digest(roster)] if listed and roster else []
    # The class is not open meanwhile: closing any other handle on it would free SQLite's locks.
    hidden = replace(choices, private=frozenset([*_known_rosters(path), *traces]))
    closed = assemble(replace(hidden, show_solutions=False), static, warn)
    opened = assemble(replace(hidden, show_solutions=True), static)
    catalogue = offered(hidden)

    with SiteServer(closed, host, port) as server, open_class(path) as database:

        def show(today: room.Room) -> None:
            server.show(_of_class(opened if today.solutions else closed, today.id))

        def addresses() -> list[str]:
            hosts = lan_addresses() if host == "0.0.0.0" else []
            return [f"http://{each}:{server.port}/" for each in hosts]

        room.furnish(database)
        if not choices.show_solutions:
            room.arrange(database, room.read(database)._replace(solutions=False))
        enrolled = _enrol(database, listed, traces) if listed else None
        show(room.read(database))
        desk, ticket = Desk(catalogue, choices.language, addresses, show), Ticket()
        server.mount("/api", api(database, desk, ticket))
        # Last, so that no key is made by a start that then fails to show it.
        needs_key = new_key or room.teacher_key_digest(database) is None
        key = room.replace_teacher_key(database) if needs_key else None
        try:
            yield Hosted(server, room.class_code(database), key, enrolled, ticket)
        finally:
            server.shutdown()


def _known_rosters(path: Path) -> set[bytes]:
    if not path.exists():
        return set()
    with open_class(path) as database:
        return enrolment.roster_digests(database)


def _enrol(database: Database, roster: Roster, traces: list[bytes]) -> enrolment.Enrolled:
    try:
        return enrolment.enrol(database, roster, traces)
    except Denied:
        raise Refusal(messages("roster.class_full", most=MOST_STUDENTS)) from None


def _of_class(site: Site, class_id: str) -> Site:
    tag = f'<meta name="recre-class" content="{class_id}"></head>'
    return site | {INDEX: site[INDEX].replace(b"</head>", tag.encode(), 1)}
