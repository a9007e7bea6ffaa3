"""The server's event loop. On Windows, Python's own needs two corrections."""

import asyncio
import socket
import sys
from typing import Any

if sys.platform == "win32":
    # ERROR_NETNAME_DELETED and ERROR_CONNECTION_ABORTED, which Python gives no class of their own.
    _LOST_CONNECTION = (64, 1236)

    def new_loop() -> asyncio.AbstractEventLoop:
        loop = asyncio.ProactorEventLoop(_Proactor())
        loop.set_exception_handler(_report_unless_a_client_left)
        return loop

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            """Python stops listening for good if a client leaves before it has been accepted.

            See https://github.com/python/cpython/issues/93821.
            """
            return asyncio.ensure_future(self._accept_one_that_stays(listener))

        async def _accept_one_that_stays(self, listener: socket.socket) -> Any:
            while True:
                try:
                    return await super().accept(listener)
                except OSError as error:
                    if not _has_client_left(error):
                        raise

    def _report_unless_a_client_left(loop: asyncio.AbstractEventLoop, context: Any) -> None:
        """A tab that closes would otherwise print a traceback on the teacher's terminal."""
        if not _has_client_left(context.get("exception")):
            loop.default_exception_handler(context)

    def _has_client_left(error: object) -> bool:
        return isinstance(error, ConnectionError) or (
            isinstance(error, OSError) and error.winerror in _LOST_CONNECTION
        )

else:
    new_loop = asyncio.SelectorEventLoop
