"""Who is asking, and whether they may. Every route is made by one of `Access`'s three methods."""

import asyncio
import hmac
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from recre.live.refusals import Denied
from recre.live.routes import bodies
from recre.live.routes.allowance import Allowance
from recre.live.routes.guesses import Guesses
from recre.live.routes.ticket import Ticket
from recre.live.store import room, students
from recre.live.store.batches import Batches
from recre.live.store.database import Database, now

BURST = 500
REQUESTS_PER_SECOND = 25
BYTES_SENT_PER_REQUEST = 10_000
BYTES_READ_PER_REQUEST = 50_000
"""A large request counts as several."""
MOST_AT_ONCE = 64
LONGEST_DEBT_SECONDS = 1
PAUSE_PER_REFUSAL = 0.02
LONGEST_PAUSE = 1

Endpoint = Callable[[Request], Awaitable[Response]]


@dataclass(frozen=True)
class Call:
    """A request that has arrived whole, from someone who may make it."""

    database: Database
    request: Request
    data: bytes
    student: int = 0
    """Whose work it is about: the student who asks, or the one whom the teacher names."""

    def body(self) -> dict[str, Any]:
        return bodies.parsed(self.data)


Handler = Callable[[Call], object]


@dataclass
class _Seat:
    allowance: Allowance = field(default_factory=lambda: Allowance(BURST, REQUESTS_PER_SECOND))
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    waiting: int = 0
    refused: int = 0

    async def pause_before_refusing(self) -> None:
        """A refused flood comes straight back. The more of it there is, the longer it waits."""
        self.refused += 1
        try:
            await asyncio.sleep(min(self.refused * PAUSE_PER_REFUSAL, LONGEST_PAUSE))
        finally:
            self.refused -= 1


class Access:
    """Handlers do not await, so each one has the database to itself from start to end."""

    def __init__(self, database: Database, ticket: Ticket) -> None:
        self.seen: dict[int, int] = {}
        """When each student last asked for anything."""
        self._database = database
        self._batches = Batches(database)
        self._ticket = ticket
        self._guesses = Guesses()
        self._seats: defaultdict[int, _Seat] = defaultdict(_Seat)

    def for_anyone(self, handler: Handler) -> Endpoint:
        async def endpoint(request: Request) -> Response:
            data = await bodies.read_bytes(request, bodies.SMALL_BODY)
            if request.method == "POST":
                await self._guesses.before_trying(_address(request))
            try:
                return bodies.reply(handler(Call(self._database, request, data)))
            except Denied as denied:
                # Names can be guessed too.
                if denied.cause in ("wrong_code", "name_taken"):
                    raise self._guesses.wrong(_address(request), denied.cause) from None
                raise

        return endpoint

    def for_students(self, handler: Handler) -> Endpoint:
        async def endpoint(request: Request) -> Response:
            if (student := await self._identify(request)) is None:
                raise Denied("forbidden")
            seat, self.seen[student] = self._seats[student], now()
            if (wait := seat.allowance.wait) or seat.waiting >= MOST_AT_ONCE:
                await seat.pause_before_refusing()
                raise Denied("too_fast", retry_after=wait)
            seat.allowance.spend()
            seat.waiting += 1
            try:
                return await self._in_turn(handler, request, student)
            finally:
                seat.waiting -= 1

        return endpoint

    def for_the_teacher(self, handler: Handler) -> Endpoint:
        async def endpoint(request: Request) -> Response:
            if await self._identify(request) is not None:
                raise Denied("forbidden")
            data = await bodies.read_bytes(request, bodies.TEACHER_BODY)
            named = request.path_params.get("student")
            student = students.find(self._database, bodies.number(named)).id if named else 0
            answer = handler(Call(self._database, request, data, student))
            return answer if isinstance(answer, Response) else bodies.reply(answer)

        return endpoint

    def redeem_ticket(self, call: Call) -> object:
        shown = bodies.field(call.body(), "ticket", str)
        if secret := self._ticket.redeem(shown, _address(call.request)):
            return {"secret": secret}
        raise Denied("wrong_code")

    async def _in_turn(self, handler: Handler, request: Request, student: int) -> Response:
        """A student has one request in each batch, so nobody waits behind their backlog."""
        seat = self._seats[student]
        data = await bodies.read_bytes(request, bodies.RECORD_BODY)

        def answer() -> object:
            # The code may have been reissued while the request was on its way.
            if students.holder_of(self._database, self._digest(request)) != student:
                raise Denied("unknown_secret")
            return handler(Call(self._database, request, data, student))

        async with seat.turn:
            # Large requests that were let in together may have run up a debt since.
            if (wait := seat.allowance.wait) > LONGEST_DEBT_SECONDS:
                raise Denied("too_fast", retry_after=wait)
            seat.allowance.spend(len(data) / BYTES_SENT_PER_REQUEST)
            # Reading must still work when the disk refuses a batch.
            is_change = request.method == "PUT"
            response = bodies.reply(await self._batches.commit(answer) if is_change else answer())
            seat.allowance.spend(int(response.headers["Content-Length"]) / BYTES_READ_PER_REQUEST)
            return response

    async def _identify(self, request: Request) -> int | None:
        """The student who holds the secret, or None for the teacher."""
        address, digest = _address(request), self._digest(request)
        await self._guesses.before_trying(address, digest)
        student = students.holder_of(self._database, digest)
        if student is None and not self._is_the_teachers(request, digest):
            raise self._guesses.wrong(address, "unknown_secret", digest)
        self._guesses.right(address, digest)
        return student

    def _is_the_teachers(self, request: Request, digest: bytes) -> bool:
        is_key = hmac.compare_digest(digest, room.teacher_key_digest(self._database) or b"")
        return is_key or self._ticket.is_pass(_secret(request))

    def _digest(self, request: Request) -> bytes:
        return room.digest(self._database, _secret(request))


def _secret(request: Request) -> str:
    scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        raise Denied("unknown_secret")
    return secret


def _address(request: Request) -> str:
    return request.client.host if request.client else ""
