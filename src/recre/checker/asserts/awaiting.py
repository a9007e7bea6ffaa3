"""Runs top-level `await`. The page has no event loop to offer, and a check may open no socket."""

import asyncio
import time
from collections.abc import Coroutine
from typing import Any

from recre.text import Catalog

messages = Catalog.beside(__file__)


class Deadlock(Exception):
    message = messages("deadlock")


class _Loop(asyncio.BaseEventLoop):
    """Has tasks and timers, but no I/O. Its clock jumps, so that a check need not wait."""

    def __init__(self) -> None:
        super().__init__()
        self._selector = self
        self._now = 0.0

    def time(self) -> float:
        return self._now

    def select(self, timeout: float | None) -> list[object]:
        if timeout is None:
            raise Deadlock
        if timeout:
            time.sleep(timeout)
            self._now += timeout
        return []

    def _process_events(self, events: list[object]) -> None:
        pass

    def _write_to_self(self) -> None:
        pass


def complete(coroutine: Coroutine[Any, Any, object]) -> None:
    # Pyodide declares its own loop to be always running.
    outer, loop = asyncio._get_running_loop(), _Loop()
    asyncio._set_running_loop(None)
    try:
        loop.run_until_complete(coroutine)
    finally:
        loop.close()
        asyncio._set_running_loop(outer)
