"""Events between a running program and the page, in both directions."""

import json
import math
import select
import time
from collections.abc import Callable
from typing import Any

from recre.text import Catalog, Language, Refusal

messages = Catalog.beside(__file__, "channel.toml")

INTERRUPT = "\x03"
"""What Stop sends, as Ctrl+C does in a terminal."""

Event = dict[str, Any]

Post = Callable[[str, bool], None]
"""Takes an event as JSON, and whether it must leave at once."""

Wait = Callable[[float], str | bool]
"""Blocks for at most so many milliseconds, as `web/src/runtime/worker/inbox.ts` describes."""


_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class CannotWait(Refusal):
    """This browser, on this host, has no way to block a program."""

    def __init__(self, language: Language) -> None:
        super().__init__(messages("cannot_wait"))
        self.language = language

    def __str__(self) -> str:
        return self.message.text(self.language)


class Channel:
    def __init__(self, post: Post, wait: Wait, language: Language) -> None:
        self.post = post
        self.wait = wait
        self.language = language
        self.arrived: list[Event] = []
        self._partial_line = ""

    def listen(self, until: Callable[[], object], timeout: float | None) -> None:
        """Gather events until the condition holds or the time is up."""
        deadline = math.inf if timeout is None else time.monotonic() + timeout
        while not until():
            self._gather(max(0, deadline - time.monotonic()))
            if time.monotonic() >= deadline:
                return

    def _gather(self, seconds: float) -> None:
        text = self.wait(seconds * 1000)
        if text is False:
            raise CannotWait(self.language)
        if text is True:
            select.poll().poll(1)
            text = self.wait(0)
        if INTERRUPT in str(text):
            raise KeyboardInterrupt
        *lines, self._partial_line = f"{self._partial_line}{text}".split("\n")
        self.arrived += map(json.loads, lines)


current = Channel(lambda line, urgent: None, lambda milliseconds: False, "fr")
"""The host opens a new one for each call."""


def emit(event: Event) -> None:
    """Output may be held back for a few milliseconds, to travel in batches. Order is kept."""
    current.post(_to_json(event), event["type"] != "output")


def receive(timeout: float | None) -> list[Event]:
    """What the page has sent. Waits up to `timeout` seconds for something; `None` is for ever."""
    current.listen(lambda: current.arrived, timeout)
    events, current.arrived = current.arrived, []
    return events


def receive_one(kind: str) -> Event:
    """Wait for an event of one type, leaving the others for `receive`."""

    def matching() -> list[Event]:
        return [event for event in current.arrived if event["type"] == kind]

    current.listen(matching, None)
    event = matching()[0]
    current.arrived.remove(event)
    return event


def pause(seconds: float) -> None:
    """Let time pass without keeping the processor busy, leaving events for `receive`."""
    current.listen(lambda: False, seconds)
