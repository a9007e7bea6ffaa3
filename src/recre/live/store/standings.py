"""Where each student stands on each question, as far as their page has said."""

import hashlib
from collections.abc import Iterator
from typing import NamedTuple

from recre.live.store.checks import Check
from recre.live.store.database import Database

STUCK_AFTER_FAILURES = 3
STUCK_AFTER_MILLISECONDS = 5 * 60 * 1000
MOST_QUESTIONS = 500
"""For one student: the most recent. It bounds what one page can make the board carry."""

_NO_VERDICT = ("unmarked", "missing")


class Standing(NamedTuple):
    revision: int = 0
    saved: int = 0
    answer: bytes | None = None
    passing: bytes | None = None
    failing: bytes | None = None
    failures: int = 0
    since: int | None = None
    status: str | None = None
    mistake: str | None = None
    message: str | None = None

    @property
    def has_passed(self) -> bool:
        return self.answer is not None and self.answer == self.passing != self.failing

    def state(self, now: int) -> str:
        if self.has_passed:
            return "passed"
        if self.since is None:
            return "started"
        is_long = now - self.since >= STUCK_AFTER_MILLISECONDS
        return "stuck" if is_long or self.failures >= STUCK_AFTER_FAILURES else "failing"


_COLUMNS = ", ".join(Standing._fields)


def everyone(database: Database) -> Iterator[tuple[int, str, Standing]]:
    """By student and question, where there is an answer or a failure to show."""
    query = f"SELECT student, question, {_COLUMNS} FROM standings WHERE answer NOTNULL OR failures"
    for student, question, *standing in database.execute(query):
        yield student, question, Standing(*standing)


def follow(
    database: Database,
    student: int,
    question: str,
    revision: int,
    time: int,
    kind: str,
    value: object,
) -> None:
    """Within the transaction that saves the record `kind/question`."""
    query = f"SELECT {_COLUMNS} FROM standings WHERE student = ? AND question = ?"
    row = database.execute(query, (student, question)).fetchone()
    before = Standing(*row) if row else Standing()
    after = _after(before._replace(revision=revision, saved=time), kind, value)
    if after.has_passed and not before.has_passed:
        after = _cleared(after)
    places = ", ".join("?" * len(after))
    database.execute(f"REPLACE INTO standings VALUES (?, ?, {places})", (student, question, *after))
    if row is None:
        database.execute(
            "DELETE FROM standings WHERE student = :student AND revision <= (SELECT revision"
            " FROM standings WHERE student = :student ORDER BY revision DESC LIMIT 1 OFFSET :most)",
            {"student": student, "most": MOST_QUESTIONS},
        )


def _after(standing: Standing, kind: str, value: object) -> Standing:
    if isinstance(value, Check):
        return _after_check(standing, value)
    if kind == "answer":
        return standing._replace(answer=_fingerprint(value))
    # Work brought in from before joining has its ticks, but no check.
    match value:
        case {"passing": {"text": text}}:
            return standing._replace(passing=_fingerprint(text))
    return standing


def _after_check(standing: Standing, check: Check) -> Standing:
    if check.status in _NO_VERDICT:
        return standing
    if check.status == "passed":
        # An exercise with no test passes, and earns nothing.
        return _cleared(standing)._replace(
            passing=None if check.score == 0 else _fingerprint(check.code)
        )
    failing = _fingerprint(check.code)
    is_the_same_try = failing == standing.failing
    return standing._replace(
        failing=failing,
        failures=standing.failures + (not is_the_same_try),
        since=standing.since or standing.saved,
        status=check.status,
        mistake=check.mistake,
        message=check.message,
    )


def _cleared(standing: Standing) -> Standing:
    return Standing(standing.revision, standing.saved, standing.answer, standing.passing)


def _fingerprint(text: object) -> bytes | None:
    if not isinstance(text, str):
        return None
    return hashlib.blake2b(text.rstrip().encode(errors="replace"), digest_size=12).digest()
