"""What holds for the whole class: its code, its door, the lesson on offer, the teacher's key."""

import json
import secrets
from typing import Any, NamedTuple

from recre.live import codes
from recre.live.store.database import Database, as_json, erasing, transaction


class Room(NamedTuple):
    """What anyone may know."""

    id: str
    open: bool
    roster: bool
    lesson: dict[str, Any] | None
    solutions: bool


def furnish(database: Database) -> None:
    """Gives a new file its room."""
    if not database.execute("SELECT 1 FROM room").fetchone():
        with transaction(database):
            row = (_new_id(), codes.new_class_code(), secrets.token_bytes(16))
            database.execute("INSERT INTO room (id, code, salt) VALUES (?, ?, ?)", row)


def read(database: Database) -> Room:
    row = database.execute(
        "SELECT *, EXISTS (SELECT 1 FROM rosters) AS roster FROM room"
    ).fetchone()
    lesson = json.loads(row["lesson"])
    return Room(row["id"], bool(row["open"]), bool(row["roster"]), lesson, bool(row["solutions"]))


def arrange(database: Database, room: Room) -> None:
    with transaction(database):
        row = (room.open, room.solutions, as_json(room.lesson))
        database.execute("UPDATE room SET open = ?, solutions = ?, lesson = ?", row)


def class_code(database: Database) -> str:
    """Kept as it is, to be projected again. It opens nobody's work."""
    return str(database.execute("SELECT code FROM room").fetchone()[0])


def replace_class_code(database: Database) -> str:
    code = codes.new_class_code()
    with transaction(database):
        database.execute("UPDATE room SET code = ?", [code])
    return code


def digest(database: Database, secret: str) -> bytes:
    return codes.digest(secret, database.execute("SELECT salt FROM room").fetchone()[0])


def teacher_key_digest(database: Database) -> bytes | None:
    stored: bytes | None = database.execute("SELECT teacher_key FROM room").fetchone()[0]
    return stored


def replace_teacher_key(database: Database) -> str:
    key = codes.new_teacher_key()
    with transaction(database):
        database.execute("UPDATE room SET teacher_key = ?", [digest(database, key)])
    return key


def erase(database: Database) -> None:
    """Leaves an empty class, which the same key opens."""
    with erasing(database):
        for table in ("students", "collections", "rosters", "roster_lines"):
            database.execute(f"DELETE FROM {table}")
        database.execute(
            "UPDATE room SET id = ?, code = ?, open = 1, solutions = 0, lesson = 'null'",
            (_new_id(), codes.new_class_code()),
        )


def _new_id() -> str:
    return secrets.token_hex(8)
