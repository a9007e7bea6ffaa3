"""The functions that a program asks to have called: on a key, on a click, or after a time."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import Any, Literal, NamedTuple

from recre.canvas.events import Input
from recre.canvas.keys import keysym_of

Handler = Callable[..., object]
Happening = Literal["press", "release", "click", "drag", "drop"]

ANY_KEY = None
SCREEN = None
_BUTTONS = {"ClicGauche": 1, "ClicDroit": 3}


class Trigger(NamedTuple):
    happening: Happening
    which: str | int | None
    """A key's name, or a mouse button's number."""
    target: Hashable = SCREEN


class _Call(NamedTuple):
    due: float
    handler: Handler
    arguments: tuple[float, ...] = ()


class Listeners:
    def __init__(
        self,
        now: Callable[[], float],
        point_at: Callable[[float, float], tuple[float, float]],
        turtle_at: Callable[[int, int], Hashable],
    ) -> None:
        self._now, self._point_at, self._turtle_at = now, point_at, turtle_at
        self._running: list[Handler] = []
        self._pointer = (-1, -1)
        self.clear()

    def clear(self) -> None:
        self._handlers: dict[Trigger, list[Handler]] = defaultdict(list)
        self._calls: list[_Call] = []
        self._held: Hashable = None

    @property
    def are_waiting(self) -> bool:
        return bool(self._calls) or any(self._handlers.values())

    @property
    def seconds_to_next_call(self) -> float | None:
        dues = [call.due for call in self._calls if call.handler not in self._running]
        return max(0, min(dues) - self._now()) if dues else None

    def bind(self, trigger: Trigger, handler: Handler | None, add: object = False) -> None:
        if not (add and handler):
            self._handlers[trigger].clear()
        if handler:
            self._handlers[trigger].append(handler)

    def bind_key(self, happening: Happening, key: Any, handler: Handler | None) -> None:
        self.bind(Trigger(happening, keysym_of(str(key)) if key else ANY_KEY), handler)

    def call_after(self, seconds: float, handler: Handler) -> None:
        self._calls.append(_Call(self._now() + seconds, handler))

    def hear(self, done: Input) -> None:
        """Only takes note: a handler may move a turtle, so it waits until none is on its way."""
        if done.action in ("Touche", "Enfonce"):
            named = Trigger("press", done.key)
            self._note(named if self._handlers.get(named) else Trigger("press", ANY_KEY))
        if done.action in ("Touche", "Relache"):
            self._note(Trigger("release", done.key))
        if not done.key:
            self._hear_mouse(done)

    def run_due(self) -> None:
        """A handler may loop, and so come back here. It is not called again while it runs."""
        now = self._now() + 1e-9
        for call in sorted((c for c in self._calls if c.due <= now), key=lambda c: c.due):
            if call in self._calls and call.handler not in self._running:
                self._calls.remove(call)
                self._running.append(call.handler)
                try:
                    call.handler(*call.arguments)
                finally:
                    self._running.pop()

    def _hear_mouse(self, done: Input) -> None:
        pixel, point = (done.x, done.y), self._point_at(done.x, done.y)
        if button := _BUTTONS.get(done.action):
            if turtle := self._turtle_at(*pixel):
                self._note(Trigger("click", button, turtle), *point)
            self._held = turtle if button == 1 else self._held
            self._note(Trigger("click", button), *point)
        elif self._held and done.action == "FinClic":
            self._note(Trigger("drop", 1, self._held), *point)
            self._held = None
        elif self._held and done.action == "Souris" and pixel != self._pointer:
            # Only the latest position matters, or a slow turtle would lag ever further behind.
            dragging = Trigger("drag", 1, self._held)
            self._calls = [c for c in self._calls if c.handler not in self._handlers[dragging]]
            self._note(dragging, *point)
        self._pointer = pixel

    def _note(self, trigger: Trigger, *arguments: float) -> None:
        for handler in self._handlers.get(trigger, ()):
            self._calls.append(_Call(self._now(), handler, arguments))
