"""What the user does, and the queue through which a program learns of it."""

from collections import deque
from collections.abc import Callable
from typing import Literal, NamedTuple

Action = Literal[
    "ClicGauche", "ClicDroit", "FinClic", "Touche", "Enfonce", "Relache", "Souris", "Redimension",
    "Quitte",
]  # fmt: skip


class Input(NamedTuple):
    """`Enfonce` holds a key down until `Relache`; `Touche` holds it for one refresh.

    `Souris` moves the pointer, and `FinClic` lets go of the left button. For `Redimension`, x and y
    are the new width and height.
    """

    action: Action
    x: int = 0
    y: int = 0
    key: str = ""


QUIT = Input("Quitte")


def click(x: float, y: float) -> Input:
    return Input("ClicGauche", int(x), int(y))


def right_click(x: float, y: float) -> Input:
    return Input("ClicDroit", int(x), int(y))


def key(name: str) -> Input:
    return Input("Touche", key=name)


class Details(NamedTuple):
    """The attributes of a Tk event that programs read."""

    x: int
    y: int
    keysym: str | None = None
    num: int | None = None
    width: int | None = None
    height: int | None = None

    @property
    def char(self) -> str | None:
        from recre.canvas.keys import character_of

        return None if self.keysym is None else character_of(self.keysym)


Event = tuple[str, Details | str]
QUIT_EVENT: Event = ("Quitte", "")


class EventQueue:
    def __init__(self) -> None:
        self.unread: deque[Event] = deque()
        self.pointer = (-1, -1)
        self.close_requests = 0
        """How many times in a row the user has pressed the close button."""
        self.on_input: Callable[[Input], None] | None = None
        """For a library whose events are not davistk's."""
        self._held: set[str] = set()
        self._tapped: set[str] = set()

    def is_down(self, keysym: str) -> bool:
        return keysym in self._held or keysym in self._tapped

    def start_frame(self) -> None:
        self._tapped.clear()

    def record(self, done: Input) -> None:
        if self.on_input:
            self.on_input(done)
        match done.action:
            case "ClicGauche" | "ClicDroit":
                self.pointer = (done.x, done.y)
                button = 1 if done.action == "ClicGauche" else 3
                self._queue(done.action, Details(done.x, done.y, num=button))
            case "Touche" | "Enfonce":
                # It counts for this refresh, even if it is released before the end of it.
                self._tapped.add(done.key)
                if done.action == "Enfonce":
                    self._held.add(done.key)
                self._queue("Touche", Details(*self.pointer, keysym=done.key))
            case "Relache":
                self._held.discard(done.key)
            case "Souris" | "FinClic":
                self.pointer = (done.x, done.y)
            case "Redimension":
                self._queue(done.action, Details(0, 0, width=done.x, height=done.y))
            case "Quitte":
                self.close_requests += 1
                self.unread.append(QUIT_EVENT)

    def _queue(self, kind: str, details: Details) -> None:
        self.close_requests = 0
        self.unread.append((kind, details))
