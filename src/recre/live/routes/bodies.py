"""Reads what a request sends, within limits, and writes what we send back."""

import asyncio
import json
from collections.abc import Mapping
from contextlib import suppress
from types import UnionType
from typing import Any

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from recre.live.refusals import Denied
from recre.live.store.database import as_json
from recre.site.delivery import paced
from recre.text.files import MEGABYTE

SMALL_BODY = 10_000
RECORD_BODY = 1 * MEGABYTE
TEACHER_BODY = 5 * MEGABYTE
SECONDS_TO_ARRIVE = 60
SECONDS_TO_DISCARD = 0.5
DEEPEST = 40
LONGEST_KEY = 500

HEADERS = {"Content-Type": "application/json", "Cache-Control": "no-store"}

_REQUIRED: Any = object()


async def read_bytes(request: Request, limit: int) -> bytes:
    if int(request.headers.get("Content-Length", 0)) > limit:
        await _discard_body(request)
        raise Denied("too_large")
    body = bytearray()
    try:
        async with asyncio.timeout(SECONDS_TO_ARRIVE):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    raise Denied("too_large")
    except (TimeoutError, ClientDisconnect):
        raise Denied("too_slow") from None
    return bytes(body)


def parsed(body: bytes) -> dict[str, Any]:
    """Only a table that can be stored and given back whole. No body is an empty table."""
    try:
        table = json.loads(body or b"{}")
        as_json(table)
    except (ValueError, RecursionError):
        raise Denied("malformed") from None
    if not isinstance(table, dict) or _is_too_deep(table):
        raise Denied("malformed")
    return table


def field(table: Mapping[str, Any], name: str, kind: Any, default: Any = _REQUIRED) -> Any:
    """`kind` is a type, a union of types, or `object` for any value."""
    value = table.get(name, default)
    kinds = kind.__args__ if isinstance(kind, UnionType) else (kind,)
    if value is _REQUIRED or (kind is not object and type(value) not in kinds):
        raise Denied("malformed")
    return value


def number(text: object) -> int:
    """An id or a revision, as a path or a query spells it."""
    digits = str(text)
    if not (digits.isascii() and digits.isdigit() and len(digits) <= 15):
        raise Denied("malformed")
    return int(digits)


def key(text: str) -> str:
    if not 0 < len(text) <= LONGEST_KEY or "\0" in text:
        raise Denied("too_large" if len(text) > LONGEST_KEY else "malformed")
    return text


def reply(answer: object) -> Response:
    """Bytes are taken for JSON that is already written."""
    return paced(answer if isinstance(answer, bytes) else as_json(answer).encode(), HEADERS)


async def _discard_body(request: Request) -> None:
    """Hanging up on a client that is still sending would lose it our answer."""
    if request.headers.get("Connection", "").lower() == "close":
        with suppress(TimeoutError, ClientDisconnect):
            async with asyncio.timeout(SECONDS_TO_DISCARD):
                async for _ in request.stream():
                    pass


def _is_too_deep(table: dict[str, Any]) -> bool:
    level: list[Any] = [table]
    for _ in range(DEEPEST):
        members = (each.values() if isinstance(each, dict) else each for each in level)
        if not (level := [m for some in members for m in some if isinstance(m, dict | list)]):
            return False
    return True
