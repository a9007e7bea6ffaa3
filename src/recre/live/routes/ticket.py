"""Lets the browser that `recre serve` opens into the board, with no key in its address.

A browser keeps addresses in its history. So the address holds a ticket, which works once, from this
machine, and briefly. It buys a pass that stands for the teacher's key until the server stops.
"""

import secrets
import time

from recre.live import codes

TICKET_SECONDS = 120


class Ticket:
    def __init__(self) -> None:
        self._ticket: str | None = None
        self._pass: str | None = None
        self._expiry = 0.0

    def issue(self) -> str:
        self._ticket, self._expiry = secrets.token_hex(16), time.monotonic() + TICKET_SECONDS
        return self._ticket

    def redeem(self, shown: str, address: str) -> str | None:
        is_in_time = address == "127.0.0.1" and time.monotonic() < self._expiry
        if not (is_in_time and self._ticket and codes.are_alike(shown, self._ticket)):
            return None
        self._ticket, self._pass = None, codes.new_teacher_key()
        return self._pass

    def is_pass(self, secret: str) -> bool:
        return self._pass is not None and codes.are_alike(secret, self._pass)
