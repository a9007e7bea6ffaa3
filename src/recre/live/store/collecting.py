"""Dated copies of everyone's work, which nothing that a student does afterwards can change."""

import json
from typing import Any

from recre.classroom.collected import CURRENT, Collection
from recre.live.refusals import Denied
from recre.live.store import marking, room, students, work
from recre.live.store.database import Database, as_json, erasing, now, transaction, well_formed

MOST_COLLECTIONS = 200
LONGEST_TITLE = 200


def collect(database: Database, title: str) -> dict[str, Any]:
    title, time = " ".join(well_formed(title).split())[:LONGEST_TITLE], now()
    with transaction(database):
        if len(listing(database)) >= MOST_COLLECTIONS:
            raise Denied("quota")
        row = (title, time, as_json(room.read(database).lesson))
        number = database.execute("INSERT INTO collections VALUES (NULL, ?, ?, ?)", row).lastrowid
        for student in students.everyone(database):
            copy = (number, student.id, as_json(_current_work(database, student.id)))
            database.execute("INSERT INTO copies VALUES (?, ?, ?)", copy)
    return {"id": number, "title": title, "time": time}


def listing(database: Database) -> list[dict[str, Any]]:
    """The latest first."""
    rows = database.execute("SELECT id, title, time FROM collections ORDER BY id DESC")
    return [dict(row) for row in rows]


def read(database: Database, number: int | None) -> Collection:
    """None stands for the work as it is now. Names and marks are always today's."""
    everyone = students.everyone(database)
    if number is None:
        head = {"id": CURRENT, "title": "", "time": now(), "lesson": room.read(database).lesson}
        copies = {student.id: _current_work(database, student.id) for student in everyone}
    else:
        head = heading(database, number)
        rows = database.execute("SELECT student, value FROM copies WHERE collection = ?", [number])
        copies = {student: json.loads(value) for student, value in rows}
    marks = marking.all_marks(database)
    return head | {
        "students": [
            {"id": each.id, "name": each.name, "group": each.group, "roster_id": each.roster_id}
            | copies[each.id]
            | {"marks": marks[each.id]["value"] if each.id in marks else None}
            for each in everyone
            if each.id in copies
        ]
    }


def heading(database: Database, number: int) -> dict[str, Any]:
    if row := database.execute("SELECT * FROM collections WHERE id = ?", [number]).fetchone():
        return dict(row) | {"lesson": json.loads(row["lesson"])}
    raise Denied("not_found")


def remove(database: Database, number: int) -> None:
    with erasing(database):
        heading(database, number)
        database.execute("DELETE FROM collections WHERE id = ?", [number])


def _current_work(database: Database, student: int) -> dict[str, Any]:
    """A page can send anything, so only what has the expected form reaches the grader."""
    answers = work.values_under(database, student, "answer").items()
    files = work.values_under(database, student, "file").items()
    return {
        "answers": {name: well_formed(text) for name, text in answers if isinstance(text, str)},
        "files": {name: file for name, value in files if (file := _file(value))},
    }


def _file(value: object) -> dict[str, str] | None:
    match value:
        case {"text": str(text)}:
            return {"text": well_formed(text)}
        case {"base64": str(data)}:
            return {"base64": well_formed(data)}
    return None
