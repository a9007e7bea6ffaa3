"""Opens a class's file, so that what is committed is on disk and what is deleted is gone."""

import json
import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from recre.live.refusals import Denied
from recre.live.store.schema import MIGRATIONS
from recre.site.private import APPLICATION_ID, SQLITE_SIGNATURE
from recre.text import Catalog, Refusal

messages = Catalog(Path(__file__).parents[1] / "messages.toml")

Database = sqlite3.Connection

_SETTINGS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    "fullfsync = ON",  # On macOS, a plain fsync stops at the drive's cache.
    "secure_delete = ON",
    "foreign_keys = ON",
    "temp_store = MEMORY",
    "wal_autocheckpoint = 250",
    "journal_size_limit = 2000000",
)
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


@contextmanager
def open_class(path: Path) -> Iterator[Database]:
    """Makes the file if there is none. Any other kind of file is refused, and left as it is."""
    if path.is_dir():
        raise Refusal(messages("file.folder", name=str(path)))
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
    with _explained(path), closing(_connect(path)) as database:
        # SQLite would take a file of one byte for an empty one.
        if 0 < path.stat().st_size < len(SQLITE_SIGNATURE):
            raise Refusal(messages("file.foreign", name=str(path)))
        version = _format_of(database, path)
        if version == 0:
            # Before there is a journal, so that the file itself says what it is from the start.
            database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        for setting in _SETTINGS:
            database.execute(f"PRAGMA {setting}")
        _migrate(database, version)
        yield database


@contextmanager
def read_class(path: Path) -> Iterator[Database]:
    """A copy in memory of one moment, so that a slow reader holds up no server."""
    with _explained(path), closing(_connect(":memory:")) as copy:
        with closing(_connect(path)) as database:
            version = _format_of(database, path)
            database.backup(copy)
        _migrate(copy, version)
        yield copy


@contextmanager
def transaction(database: Database) -> Iterator[None]:
    """Once the outermost block ends, its changes are on disk. One that raises changes nothing."""
    if database.in_transaction:
        with _savepoint(database):
            yield
        return
    database.execute("BEGIN IMMEDIATE")
    try:
        yield
        database.execute("COMMIT")
    except BaseException as error:
        # On a full disk, SQLite may have rolled back by itself.
        database.rollback()
        if isinstance(error, sqlite3.OperationalError):
            # The journal gives back its room, which may be enough for the next try.
            with suppress(sqlite3.OperationalError):
                database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        raise


@contextmanager
def erasing(database: Database) -> Iterator[None]:
    """A transaction that leaves no trace of what it deletes, in the journal or in a split page."""
    path = Path(database.execute("PRAGMA database_list").fetchone()["file"])
    size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    # The whole file passes through the journal twice, and must not be left half erased.
    if shutil.disk_usage(path.parent).free < 3 * database.execute(size).fetchone()[0]:
        raise Denied("not_stored")
    with transaction(database):
        yield
    database.execute("VACUUM")
    database.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def now() -> int:
    """In milliseconds, as the page counts."""
    return time.time_ns() // 1_000_000


def as_json(value: object) -> str:
    """ASCII only: a browser's text may hold half a character, which UTF-8 cannot spell."""
    return json.dumps(value, separators=(",", ":"), allow_nan=False)


def well_formed(text: str) -> str:
    return text.encode(errors="replace").decode()


@contextmanager
def _savepoint(database: Database) -> Iterator[None]:
    database.execute("SAVEPOINT part")
    try:
        yield
    except BaseException:
        if database.in_transaction:
            database.execute("ROLLBACK TO part")
        raise
    finally:
        if database.in_transaction:
            database.execute("RELEASE part")


def _migrate(database: Database, version: int) -> None:
    for number, step in enumerate(MIGRATIONS[version:], version + 1):
        database.executescript(f"BEGIN IMMEDIATE; {step} PRAGMA user_version = {number}; COMMIT;")


def _connect(path: Path | str) -> Database:
    # One thread opens the class, and then only the server's uses it.
    database = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    database.row_factory = sqlite3.Row
    return database


def _format_of(database: Database, path: Path) -> int:
    application = database.execute("PRAGMA application_id").fetchone()[0]
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    has_tables = database.execute("SELECT 1 FROM sqlite_master").fetchone()
    if application != APPLICATION_ID and (has_tables or application or version):
        raise Refusal(messages("file.foreign", name=str(path)))
    if version > len(MIGRATIONS):
        raise Refusal(messages("file.newer", name=str(path), format=version))
    return version


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        raise Refusal(messages("file.unusable", name=str(path), reason=str(error))) from None
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorcode", None) not in _DAMAGE:
            raise
        key = "file.damaged" if error.sqlite_errorcode == sqlite3.SQLITE_CORRUPT else "file.foreign"
        raise Refusal(messages(key, name=str(path))) from None
