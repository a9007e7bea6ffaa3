import asyncio
import sqlite3

import pytest

from recre.live.refusals import Denied
from recre.live.store import room, students
from recre.live.store.batches import Batches
from recre.live.store.database import open_class, transaction


@pytest.mark.parametrize("error", [Denied("quota"), sqlite3.OperationalError("disk is full")])
def test_a_denied_change_fails_alone_and_a_full_disk_fails_the_batch(tmp_path, error, run_async):
    async def together(*names):
        batches = Batches(database)
        changes = (batches.commit(lambda name=name: add(name)) for name in names)
        return await asyncio.gather(*changes, return_exceptions=True)

    def add(name):
        with transaction(database):
            students.admit(database, name)
            if name == "b":
                raise error
        return name

    with open_class(tmp_path / "class") as database:
        room.furnish(database)
        statements = []
        database.set_trace_callback(statements.append)
        outcomes = run_async(together("a", "b", "c"))
        stored = [student.name for student in students.everyone(database)]
    if isinstance(error, Denied):
        assert (outcomes, stored, statements.count("COMMIT")) == (["a", error, "c"], ["a", "c"], 1)
    else:
        assert (outcomes, stored) == ([error] * 3, [])
