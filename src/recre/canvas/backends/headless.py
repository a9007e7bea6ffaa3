"""Windows with no screen, played by a script or by a function that looks at the picture."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext

from recre.canvas import desktop
from recre.canvas.backends.clock import VirtualClock
from recre.canvas.events import QUIT, Input
from recre.canvas.scene import Scene
from recre.canvas.script import read_line
from recre.canvas.shapes import Picture
from recre.canvas.stand_in import our_turtle
from recre.canvas.window import Backend, Window

Move = Input | str | None
"""What the user does next: an input, a line of a script, or nothing for one refresh."""

Player = Callable[["Screen"], Move]

REFRESHES_AFTER_SCRIPT = 10_000


class Screen(Backend):
    """What a test can see of a headless program, while it runs and afterwards."""

    patience = math.inf
    is_watched = False
    keeps_picture = True

    def __init__(self, player: Player, on_frame: Callable[[Picture], object] | None) -> None:
        self.clock = VirtualClock()
        self.window: Window | None = None
        """The latest window, even if it is closed."""
        self.waiting = False
        """Whether the program is blocked until an event comes, rather than just refreshing."""
        self.cut_short = False
        """Whether the program had to be ended, long after the last scripted event."""
        self._player = player
        self._on_frame = on_frame

    @property
    def is_open(self) -> bool:
        return self.window is not None and self.window.is_open

    @property
    def picture(self) -> Picture:
        """All that is drawn so far; once the window is closed, its last picture."""
        return self.window.scene.picture() if self.window else Picture(0, 0, ())

    @property
    def unread(self) -> int:
        """How many events the program has yet to take."""
        return len(self.window.events.unread) if self.window else 0

    def open(self, window: Window) -> None:
        self.window = window

    def paint(self, scene: Scene) -> None:
        scene.take_changes()
        if self._on_frame:
            self._on_frame(scene.picture())

    def collect(self, seconds: float | None) -> list[Input]:
        assert self.window
        self.waiting = seconds is None
        move = self._player(self)
        self.clock.seconds += self.window.period if seconds is None else seconds
        if move is None:
            return []
        return [read_line(move) if isinstance(move, str) else move]

    def close(self, scene: Scene) -> None:
        self.waiting = False

    def now(self) -> float:
        return self.clock.seconds


@contextmanager
def headless(
    events: Iterable[Move] | Player = (), on_frame: Callable[[Picture], object] | None = None
) -> Iterator[Screen]:
    """Within the block, davistk and turtle draw on a fresh screen, and time is virtual.

    Each time the program waits or refreshes, `on_frame` gets the picture, and the next of `events`
    happens; after the last comes `Quitte`. If `events` is a function, it is asked instead.
    """
    screen = Screen(events if callable(events) else scripted(events), on_frame)
    with desktop.installed(screen), screen.clock.replacing_time(), our_turtle():
        yield screen


class SpareScreen:
    """Where a checked program draws, run after run, unless its check gives it another."""

    def __init__(self) -> None:
        self._desk = desktop.Desk(Screen(nobody, None))

    @contextmanager
    def in_use(self) -> Iterator[None]:
        with nullcontext() if desktop.has_backend() else desktop.using(self._desk), our_turtle():
            yield


def nobody(screen: Screen) -> Move:
    """Closes each window, but lets a turtle finish its drawing."""
    assert screen.window
    may_ask = screen.window.reads_close_request and not screen.window.events.close_requests
    return QUIT if screen.waiting or may_ask else None


def scripted(events: Iterable[Move]) -> Player:
    """Plays the events, then closes every window, and at last ends a program that never stops."""
    script = iter(events)
    refreshes = iter(range(REFRESHES_AFTER_SCRIPT))

    def play(screen: Screen) -> Move:
        for move in script:
            return move
        assert screen.window
        if next(refreshes, None) is None:
            screen.cut_short = True
            screen.window.end_program()
        return nobody(screen)

    return play
