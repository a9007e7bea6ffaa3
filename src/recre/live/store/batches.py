"""Changes that arrive together share one wait for the disk, so a slow disk builds up no queue.

This is a database's group commit. None of them is answered before all of them are on disk.
"""

import asyncio
from collections.abc import Callable

from recre.live.refusals import Denied
from recre.live.store.database import Database, transaction

Change = Callable[[], object]


class Batches:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[tuple[Change, asyncio.Future[object]]] = []

    async def commit(self, change: Change) -> object:
        """What `change` returns or raises. If the batch cannot be stored, all its members fail."""
        loop = asyncio.get_running_loop()
        if not self._waiting:
            loop.call_soon(self._commit_waiting)
        self._waiting.append((change, promise := loop.create_future()))
        if isinstance(outcome := await promise, Exception):
            raise outcome
        return outcome

    def _commit_waiting(self) -> None:
        batch, self._waiting = self._waiting, []
        try:
            with transaction(self._database):
                outcomes = [_outcome(change) for change, _ in batch]
        except Exception as error:
            outcomes = [error] * len(batch)
        for (_, promise), outcome in zip(batch, outcomes, strict=True):
            if not promise.cancelled():
                promise.set_result(outcome)


def _outcome(change: Change) -> object:
    """A change that is denied has undone itself, and the others go on."""
    try:
        return change()
    except Denied as denied:
        return denied
