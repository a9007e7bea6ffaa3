"""The last versions that a student checked, with the verdict that their page reported."""

import json
from typing import Any, NamedTuple

from recre.live.store.database import Database, as_json, well_formed

KEPT_PER_QUESTION = 10
KEPT_PER_STUDENT = 200
LONGEST_CODE = 50_000
LONGEST_MESSAGE = 1000
LONGEST_LABEL = 100


class Check(NamedTuple):
    code: str
    status: str
    score: float | None
    mistake: str | None
    message: str | None
    line: int | None


def read(value: object) -> Check | None:
    """A page can send anything, so only what has the expected form reaches the teacher."""
    if not isinstance(value, dict) or not isinstance(code := value.get("code"), str):
        return None
    if not (status := _text(value.get("status"), LONGEST_LABEL)):
        return None
    score, line = value.get("score"), value.get("line")
    return Check(
        code=code,
        status=status,
        score=score if type(score) in (int, float) else None,
        mistake=_text(value.get("mistake"), LONGEST_LABEL),
        message=_text(value.get("message"), LONGEST_MESSAGE),
        line=line if type(line) is int else None,
    )


def keep(
    database: Database, student: int, question: str, revision: int, time: int, check: Check
) -> None:
    """Within a transaction."""
    if len(check.code) > LONGEST_CODE:
        return
    # A verdict is saved again once its cause is known.
    for last in latest(database, student, question)[:1]:
        if last["code"] == check.code:
            where = "student = :student AND question = :question"
            database.execute(
                f"DELETE FROM checks WHERE {where}"
                f" AND revision = (SELECT max(revision) FROM checks WHERE {where})",
                {"student": student, "question": question},
            )
    row = (student, revision, question, as_json(check._asdict() | {"time": time}))
    database.execute("INSERT INTO checks VALUES (?, ?, ?, ?)", row)
    _keep_latest(database, KEPT_PER_QUESTION, "student = ? AND question = ?", student, question)
    _keep_latest(database, KEPT_PER_STUDENT, "student = ?", student)


def latest(database: Database, student: int, question: str) -> list[dict[str, Any]]:
    query = "SELECT value FROM checks WHERE student = ? AND question = ? ORDER BY revision DESC"
    return [json.loads(row[0]) for row in database.execute(query, (student, question))]


def _keep_latest(database: Database, count: int, condition: str, *values: object) -> None:
    older = f"SELECT rowid FROM checks WHERE {condition} ORDER BY revision DESC LIMIT -1 OFFSET ?"
    database.execute(f"DELETE FROM checks WHERE rowid IN ({older})", (*values, count))


def _text(value: object, longest: int) -> str | None:
    return well_formed(value[:longest]) if isinstance(value, str) else None
