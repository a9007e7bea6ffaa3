"""Slows down an address that keeps giving wrong codes, without shutting anyone there out.

A whole room may stand behind that address, so a right code always works. It waits as long as a
wrong one, or a guesser would learn the answer from the silence. Only a code that has already worked
from there is spared, so that those at work notice nothing.
"""

import asyncio
from dataclasses import dataclass, field

from recre.live.refusals import Denied
from recre.live.routes.allowance import Allowance

FREE_GUESSES = 50
GUESSES_PER_SECOND = 0.5
PAUSE_SECONDS = 1.0
MOST_ADDRESSES = 4096


@dataclass
class _Address:
    allowance: Allowance = field(
        default_factory=lambda: Allowance(FREE_GUESSES, GUESSES_PER_SECOND)
    )
    proven: set[bytes] = field(default_factory=set)


class Guesses:
    def __init__(self) -> None:
        self._addresses: dict[str, _Address] = {}

    async def before_trying(self, address: str, digest: bytes | None = None) -> None:
        known = self._of(address)
        if digest not in known.proven and known.allowance.wait:
            await asyncio.sleep(PAUSE_SECONDS)

    def right(self, address: str, digest: bytes) -> None:
        self._of(address).proven.add(digest)

    def wrong(self, address: str, cause: str, digest: bytes | None = None) -> Denied:
        known = self._of(address)
        known.proven.discard(digest)
        wait = known.allowance.wait
        known.allowance.spend()
        return Denied("too_many_guesses", retry_after=wait) if wait else Denied(cause)

    def _of(self, address: str) -> _Address:
        # They are kept in order of last use, so the first is the one to forget.
        known = self._addresses.pop(address, _Address())
        self._addresses[address] = known
        if len(self._addresses) > MOST_ADDRESSES:
            del self._addresses[next(iter(self._addresses))]
        return known
