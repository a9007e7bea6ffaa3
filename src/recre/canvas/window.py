"""An open window: a scene and an event queue, paced by a back end.

The close button only queues `Quitte`, so that a program may ask for confirmation. A program that
leaves it unread, or carries on after two in a row, is ended: no window is impossible to close.
"""

import math
from pathlib import Path
from typing import NoReturn

from recre.canvas.errors import WindowClosed
from recre.canvas.events import QUIT_EVENT, Event, EventQueue, Input
from recre.canvas.images import Bitmap
from recre.canvas.pixels import render
from recre.canvas.scene import Scene

_INSTANT = 1e-6


class Backend:
    """Where windows appear, one at a time."""

    patience = 1.0
    """How many seconds a program has to notice that the user wants to close its window."""
    is_watched = True
    """Whether someone is there to see an animation."""
    keeps_picture = False
    """Whether the picture can still be seen once the program has ended."""

    def open(self, window: "Window") -> None:
        raise NotImplementedError

    def paint(self, scene: Scene) -> None:
        raise NotImplementedError

    def collect(self, seconds: float | None) -> list[Input]:
        """What the user does within that time, or with no limit. It may return early."""
        raise NotImplementedError

    def close(self, scene: Scene) -> None:
        raise NotImplementedError

    def now(self) -> float:
        raise NotImplementedError

    def provide(self, file: Path) -> None:
        """A chance to fetch a file that the program is about to read."""

    def prepare(self, bitmap: Bitmap) -> None:
        """A chance to refuse an image at the line that draws it, rather than when painting."""

    def capture(self, scene: Scene) -> bytes:
        """The picture, as a PNG."""
        return render(scene.picture()).png

    def offer(self, file: Path) -> None:
        """A chance to hand the user a file that the program has written."""


class Window:
    def __init__(self, backend: Backend, scene: Scene, frequency: float, resizable: bool) -> None:
        self.backend = backend
        self.scene = scene
        self.events = EventQueue()
        self.period = 1 / frequency
        self.resizable = resizable
        self.is_open = True
        self.polls = 0
        """Goes up for as long as the program listens to the user."""
        self.tenant: object = None
        """What a library keeps for as long as the window lasts."""
        self.reads_close_request = True
        """Whether the program gets `Quitte`. If not, that event simply ends it."""
        self._give_up_at = math.inf
        backend.open(self)
        self._refreshed_at = backend.now()

    def refresh(self, seconds: float | None = None) -> None:
        """Paint, then collect input for that long, or else for the rest of the frame."""
        now = self.backend.now
        deadline = self._refreshed_at + self.period if seconds is None else now() + seconds
        self._start_frame()
        while True:
            self._collect(max(0, min(deadline, self._give_up_at) - now()))
            self._refreshed_at = now()
            if self._refreshed_at >= self._give_up_at:
                self.end_program()
            if self._refreshed_at >= deadline - _INSTANT:
                return

    def listen(self, seconds: float | None) -> None:
        """Paint, then wait for any input: for that long at most, or with no limit."""
        self._start_frame()
        self._collect(seconds)

    def next_event(self) -> Event | None:
        event = self.events.unread.popleft() if self.events.unread else None
        if event is not None:
            self._give_up_at = math.inf
            self._watch_close_request()
        return event

    def wait_for_event(self) -> Event:
        self._start_frame()
        while (event := self.next_event()) is None:
            self._collect(None)
        return event

    def close(self) -> None:
        self.is_open = False
        self.backend.close(self.scene)

    def end_program(self) -> NoReturn:
        self.close()
        raise WindowClosed

    def _start_frame(self) -> None:
        if self.events.close_requests >= 2 and QUIT_EVENT not in self.events.unread:
            self.end_program()
        self.events.start_frame()
        self.backend.paint(self.scene)

    def _collect(self, seconds: float | None) -> None:
        self.polls += 1
        for done in self.backend.collect(seconds):
            if done.action == "Redimension":
                if not self.resizable:
                    continue
                self.scene.width, self.scene.height = done.x, done.y
            self.events.record(done)
            if done.action == "Quitte":
                self._watch_close_request()

    def _watch_close_request(self) -> None:
        if QUIT_EVENT in self.events.unread:
            self._give_up_at = min(self._give_up_at, self.backend.now() + self.backend.patience)
