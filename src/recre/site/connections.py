"""Keeps stalled connections from using up the server: the one silent for longest makes room."""

import asyncio
import sys
from contextlib import suppress

from uvicorn.protocols.http.h11_impl import H11Protocol

MOST_CONNECTIONS = 4096


class Connections:
    def __init__(self) -> None:
        # The other half is for those accepted but not yet counted, and for the process's own files.
        self.most = allow_open_files(2 * MOST_CONNECTIONS) // 2
        self._quietest_first: dict[asyncio.Transport, None] = {}

    def protocol(self) -> type[asyncio.Protocol]:
        """Uvicorn's own, which also tells us of each connection's life."""
        connections = self

        class Counted(H11Protocol):
            def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
                super().connection_made(transport)
                connections.heard(transport)

            def data_received(self, data: bytes) -> None:
                connections.heard(self.transport)
                super().data_received(data)

            def connection_lost(self, exc: Exception | None) -> None:
                connections.forget(self.transport)
                super().connection_lost(exc)

        return Counted

    def heard(self, transport: asyncio.Transport) -> None:
        self.forget(transport)
        self._quietest_first[transport] = None
        self.keep_at_most(self.most)

    def forget(self, transport: asyncio.Transport) -> None:
        self._quietest_first.pop(transport, None)

    def keep_at_most(self, count: int) -> None:
        while len(self._quietest_first) > count:
            quietest = next(iter(self._quietest_first))
            self.forget(quietest)
            quietest.abort()


if sys.platform == "win32":

    def allow_open_files(wanted: int) -> int:
        return wanted

else:
    import resource

    def allow_open_files(wanted: int) -> int:
        """How many the process may now open. macOS starts at 256, which one class exceeds."""
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        possible = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if soft == resource.RLIM_INFINITY or soft >= possible:
            return possible
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (possible, hard))
            return possible
        return soft
