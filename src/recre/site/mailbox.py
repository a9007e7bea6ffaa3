"""Passes events from a page to its own worker, for browsers that have no other way to block."""

import asyncio
import re
from contextlib import suppress
from http import HTTPStatus
from weakref import WeakValueDictionary

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

LONGEST_WAIT = 20.0
MOST_BOXES = 256
BOX_BYTES = 1_000_000

_NAME = re.compile(r"[0-9-]{1,60}")
_NUMBER = re.compile(r"[0-9]{1,9}")


class Mailboxes:
    """A box exists while it holds mail. Names are random, so nobody reads another's."""

    def __init__(self) -> None:
        self._unread: dict[str, bytes] = {}
        self._awaited: WeakValueDictionary[str, asyncio.Event] = WeakValueDictionary()

    def put(self, name: str, text: bytes) -> bool:
        """False if the box is full, because its program is not reading."""
        if len(self._unread.get(name, b"")) + len(text) > BOX_BYTES:
            return False
        # Boxes are kept in order of last use, so the first is the one to forget.
        self._unread[name] = self._unread.pop(name, b"") + text
        if len(self._unread) > MOST_BOXES:
            del self._unread[next(iter(self._unread))]
        if arrival := self._awaited.pop(name, None):
            arrival.set()
        return True

    async def take(self, name: str, seconds: float) -> bytes:
        if name not in self._unread:
            arrival = self._awaited.setdefault(name, asyncio.Event())
            with suppress(TimeoutError):
                await asyncio.wait_for(arrival.wait(), min(seconds, LONGEST_WAIT))
        return self._unread.pop(name, b"")

    async def answer(self, request: Request) -> Response:
        name, wait = request.path_params["name"], request.query_params.get("wait", "0")
        if not (_NAME.fullmatch(name) and _NUMBER.fullmatch(wait)):
            return Response(status_code=HTTPStatus.NOT_FOUND)
        if request.method != "POST":
            text = await self.take(name, int(wait) / 1000)
            headers = {"Cache-Control": "no-store", "X-Mailbox": "server"}
            return PlainTextResponse(text, headers=headers)
        length = request.headers.get("Content-Length", "")
        is_chunked = "Transfer-Encoding" in request.headers
        if is_chunked or not _NUMBER.fullmatch(length) or int(length) > BOX_BYTES:
            return Response(status_code=HTTPStatus.BAD_REQUEST)
        is_kept = self.put(name, await request.body())
        return Response(status_code=HTTPStatus.OK if is_kept else HTTPStatus.INSUFFICIENT_STORAGE)
