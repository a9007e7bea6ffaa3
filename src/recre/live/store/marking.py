"""The teacher's own marks, and the feedback that is handed back. Both are kept as given."""

import json
from typing import Any

from recre.classroom.collected import CURRENT
from recre.live.refusals import Denied
from recre.live.store.database import Database, as_json, now, transaction


def all_marks(database: Database) -> dict[int, dict[str, Any]]:
    rows = database.execute("SELECT student, revision, value FROM marks")
    return {row[0]: {"revision": row[1], "value": json.loads(row[2])} for row in rows}


def save_marks(database: Database, student: int, base: int | None, value: object) -> int:
    with transaction(database):
        query = "SELECT revision, value FROM marks WHERE student = ?"
        revision, current = database.execute(query, [student]).fetchone() or (None, "null")
        if base != revision:
            raise Denied("stale", revision=revision, value=json.loads(current))
        revision = (base or 0) + 1
        database.execute("REPLACE INTO marks VALUES (?, ?, ?)", (student, revision, as_json(value)))
    return revision


def hand_back(database: Database, student: int, collection: int | None, value: object) -> None:
    """A value of None takes the feedback back."""
    with transaction(database):
        where = (student, collection)
        database.execute("DELETE FROM feedback WHERE student = ? AND collection IS ?", where)
        if value is not None:
            row = (*where, now(), as_json(value))
            database.execute("INSERT INTO feedback VALUES (?, ?, ?, ?)", row)


def feedback_for(database: Database, student: int) -> list[dict[str, Any]]:
    query = "SELECT * FROM feedback WHERE student = ? ORDER BY time DESC, rowid DESC"
    return [
        {"collection": collection or CURRENT, "time": time, "value": json.loads(value)}
        for _, collection, time, value in database.execute(query, [student])
    ]


def latest_feedback_time(database: Database, student: int) -> int | None:
    query = "SELECT max(time) FROM feedback WHERE student = ?"
    time: int | None = database.execute(query, [student]).fetchone()[0]
    return time
