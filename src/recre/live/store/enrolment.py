"""Adds a roster to the class. Given again, it adds only the newcomers, and removes nobody."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from recre.live import codes
from recre.live.roster import Listed, Roster
from recre.live.store import students
from recre.live.store.database import Database, transaction
from recre.live.store.students import name_key


class Enrolled(NamedTuple):
    added: int
    known: int


def enrol(database: Database, roster: Roster, traces: Iterable[bytes] = ()) -> Enrolled:
    """`traces` are further hashes by which to know the roster's file."""
    with transaction(database):
        added = _add_newcomers(database, roster.students)
        for digest in (roster.digest, *traces):
            database.execute("INSERT OR IGNORE INTO rosters VALUES (?)", [digest])
    return Enrolled(added, len(roster.students) - added)


def roster_digests(database: Database) -> set[bytes]:
    return {row[0] for row in database.execute("SELECT digest FROM rosters")}


def _add_newcomers(database: Database, listed: list[Listed]) -> int:
    """A line leaves a hash, so that a student who was since renamed or removed does not return."""
    salt = database.execute("SELECT salt FROM room").fetchone()[0]
    unplaced = _without_a_line(database, listed)
    added = 0
    for student in listed:
        identity = f"id {student.id}" if student.id else f"{name_key(student.name)} {student.group}"
        line = codes.digest(identity.encode().hex(), salt)
        if not database.execute("INSERT OR IGNORE INTO roster_lines VALUES (?)", [line]).rowcount:
            continue
        if (known := unplaced.get(name_key(student.name))) is None:
            students.insert(database, student.name, student.group, student.id)
            added += 1
        else:
            database.execute(
                "UPDATE students SET class_group = ?, roster_id = coalesce(?, roster_id)"
                " WHERE id = ?",
                (student.group or known.group, student.id, known.id),
            )
    return added


def _without_a_line(database: Database, listed: list[Listed]) -> dict[str, students.Student]:
    """By name, those already in the class whom just one line can stand for."""
    everyone = students.everyone(database)
    in_class = Counter(name_key(each.name) for each in everyone)
    in_roster = Counter(name_key(each.name) for each in listed)
    ids = {name_key(each.name): each.id for each in listed}
    return {
        key: student
        for student in everyone
        if in_class[key := name_key(student.name)] == in_roster[key] == 1
        and not (student.roster_id and ids[key])
    }
