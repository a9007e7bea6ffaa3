"""A student's records. A save names the revision that it edited, so it undoes nobody's change."""

import json
from typing import Any, NamedTuple

from recre.live.refusals import Denied
from recre.live.store import checks, standings
from recre.live.store.database import Database, as_json, now, transaction
from recre.text.files import MEGABYTE

WORK_BYTES = 20 * MEGABYTE
MOST_RECORDS = 5000


class Record(NamedTuple):
    key: str
    revision: int
    json: str


def records(database: Database, student: int, since: int = 0) -> list[Record]:
    query = "SELECT key, revision, value FROM records WHERE student = ? AND revision > ?"
    return [Record(*row) for row in database.execute(query, (student, since))]


def value_of(database: Database, student: int, key: str) -> Any:
    record = _record(database, student, key)
    return json.loads(record.json) if record else None


def values_under(database: Database, student: int, kind: str) -> dict[str, Any]:
    """By what follows `kind/` in their keys."""
    query = "SELECT key, value FROM records WHERE student = ? AND key GLOB ? ORDER BY key"
    rows = database.execute(query, (student, f"{kind}/*"))
    return {key.partition("/")[2]: json.loads(value) for key, value in rows}


def save(database: Database, student: int, key: str, base: int | None, value: object) -> int:
    """Gives the new revision."""
    text, time = as_json(value), now()
    with transaction(database):
        current = _record(database, student, key)
        if current is None and base is not None:
            raise Denied("stale", revision=None, value=None)
        if current is not None and base != current.revision:
            raise Denied("stale", revision=current.revision, value=json.loads(current.json))
        revision = _count_save(database, student, time, current, text)
        database.execute(
            "INSERT INTO records VALUES (?, ?, ?, ?) ON CONFLICT (student, key)"
            " DO UPDATE SET revision = excluded.revision, value = excluded.value",
            (student, key, revision, text),
        )
        kind, _, question = key.partition("/")
        check = checks.read(value) if kind == "check" else None
        if check:
            checks.keep(database, student, question, revision, time, check)
        if check or kind in ("answer", "progress"):
            standings.follow(database, student, question, revision, time, kind, check or value)
    return revision


def _record(database: Database, student: int, key: str) -> Record | None:
    query = "SELECT key, revision, value FROM records WHERE student = ? AND key = ?"
    row = database.execute(query, (student, key)).fetchone()
    return Record(*row) if row else None


def _count_save(
    database: Database, student: int, time: int, replaced: Record | None, text: str
) -> int:
    query = "SELECT revision, work_bytes, work_records FROM students WHERE id = ?"
    revision, size, count = database.execute(query, [student]).fetchone()
    size += len(text) - (len(replaced.json) if replaced else 0)
    count += replaced is None
    if size > WORK_BYTES or count > MOST_RECORDS:
        raise Denied("quota")
    database.execute(
        "UPDATE students SET (revision, saved, work_bytes, work_records) = (?, ?, ?, ?)"
        " WHERE id = ?",
        (revision + 1, time, size, count, student),
    )
    return int(revision + 1)
