"""Who is in the class. Of a student we keep a name, a group, and the id that their roster gave."""

import json
import re
import sqlite3
from collections.abc import Sequence
from typing import Any, NamedTuple

from recre.classroom.intake.names import sort_key, tidy
from recre.live import codes
from recre.live.refusals import Denied
from recre.live.store import room
from recre.live.store.database import Database, as_json, erasing, now, transaction, well_formed

MOST_STUDENTS = 1000
LONGEST_NAME = 100

Hand = dict[str, Any] | None


class Student(NamedTuple):
    id: int
    name: str
    group: str
    roster_id: str | None
    has_code: bool
    revision: int
    saved: int | None
    hand: Hand


class Slip(NamedTuple):
    """A code as it is handed out. It cannot be read again."""

    id: int
    name: str
    group: str
    secret: str


def everyone(database: Database) -> list[Student]:
    return [
        _student(row) for row in database.execute("SELECT * FROM students ORDER BY name_key, id")
    ]


def find(database: Database, student: int) -> Student:
    if row := database.execute("SELECT * FROM students WHERE id = ?", [student]).fetchone():
        return _student(row)
    raise Denied("not_found")


def holder_of(database: Database, digest: bytes) -> int | None:
    row = database.execute("SELECT id FROM students WHERE secret = ?", [digest]).fetchone()
    return row["id"] if row else None


def admit(database: Database, name: str, group: str = "") -> Slip:
    with transaction(database):
        _refuse_taken(database, name := _name(name))
        return _issue_code(database, insert(database, name, _line(group), None))


def insert(database: Database, name: str, group: str, roster_id: str | None) -> int:
    """Within a transaction."""
    if database.execute("SELECT count(*) FROM students").fetchone()[0] >= MOST_STUDENTS:
        raise Denied("quota")
    cursor = database.execute(
        "INSERT INTO students (name, name_key, class_group, roster_id) VALUES (?, ?, ?, ?)",
        (name, name_key(name), group, roster_id),
    )
    assert cursor.lastrowid
    return cursor.lastrowid


def issue_codes(database: Database, students: Sequence[int]) -> list[Slip]:
    """Their earlier codes stop working."""
    with transaction(database):
        return [_issue_code(database, student) for student in dict.fromkeys(students)]


def rename(database: Database, student: int, name: str, group: str) -> None:
    with transaction(database):
        # Two students of a roster may already share a name.
        if name_key(name := _name(name)) != name_key(find(database, student).name):
            _refuse_taken(database, name)
        database.execute(
            "UPDATE students SET name = ?, name_key = ?, class_group = ? WHERE id = ?",
            (name, name_key(name), _line(group), student),
        )


def remove(database: Database, student: int) -> None:
    with erasing(database):
        database.execute("DELETE FROM students WHERE id = ?", [student])


def raise_hand(database: Database, student: int, question: str | None) -> Hand:
    """A hand that is already up keeps its place in the queue."""
    earlier = find(database, student).hand
    hand = {"since": earlier["since"] if earlier else now(), "question": question}
    _set_hand(database, student, hand)
    return hand


def lower_hand(database: Database, student: int) -> None:
    _set_hand(database, student, None)


def name_key(name: str) -> str:
    """Equal for names that differ only by case, accents, spaces, hyphens or apostrophes."""
    return re.sub(r"[\s\-‐‑–'’]", "", sort_key(name))


def _set_hand(database: Database, student: int, hand: Hand) -> None:
    with transaction(database):
        database.execute("UPDATE students SET hand = ? WHERE id = ?", (as_json(hand), student))


def _issue_code(database: Database, student: int) -> Slip:
    found, secret = find(database, student), codes.new_personal_code()
    row = (room.digest(database, secret), student)
    database.execute("UPDATE students SET secret = ? WHERE id = ?", row)
    return Slip(student, found.name, found.group, secret)


def _refuse_taken(database: Database, name: str) -> None:
    if database.execute("SELECT 1 FROM students WHERE name_key = ?", [name_key(name)]).fetchone():
        raise Denied("name_taken")


def _name(typed: str) -> str:
    if not name_key(name := _line(typed)):
        raise Denied("bad_name")
    return name


def _line(typed: str) -> str:
    line = " ".join(tidy(well_formed(typed)).split())
    if len(line) > LONGEST_NAME:
        raise Denied("bad_name")
    return line


def _student(row: sqlite3.Row) -> Student:
    return Student(
        id=row["id"],
        name=row["name"],
        group=row["class_group"],
        roster_id=row["roster_id"],
        has_code=row["secret"] is not None,
        revision=row["revision"],
        saved=row["saved"],
        hand=json.loads(row["hand"]),
    )
