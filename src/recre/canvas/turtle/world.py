"""A window with turtles in it: when it is refreshed, and when the program's handlers run."""

from typing import Any

from recre.canvas import desktop
from recre.canvas.pixels import touches
from recre.canvas.turtle.arguments import Terminator
from recre.canvas.turtle.body import Body
from recre.canvas.turtle.costumes import usual_costumes
from recre.canvas.turtle.listening import Listeners
from recre.canvas.turtle.paper import Paper
from recre.canvas.window import Window

SIZE = (800, 600)
CURSOR = "turtle"
"""The tag of the turtles themselves, as opposed to what they draw."""

_FREQUENCY = 100
_SHORTEST_FRAME = 0.001


class World:
    def __init__(self, window: Window) -> None:
        self.window = window
        self.paper = Paper(window.scene)
        self.costumes = usual_costumes()
        self.mode = "standard"
        self.canvas_size = (400, 300)
        self.bodies: dict[int, Body] = {}
        self.turtles: list[Any] = []
        """What the program holds. They may define `==`, so `bodies` goes by their `id`."""
        self.listeners = Listeners(window.backend.now, self.paper.point_at, self._turtle_at)
        self._cursors: dict[Body, list[int]] = {}
        self._moved: dict[Body, None] = {}
        self.clear()
        window.tenant, window.reads_close_request = self, False
        window.events.on_input = self.listeners.hear
        window.scene.before_reading = self._place_cursors

    def clear(self) -> None:
        for number in list(self.paper.scene.shapes):
            self.paper.scene.remove(number)
        for forgotten in (self.bodies, self.turtles, self._cursors, self._moved, self.listeners):
            forgotten.clear()
        self.paper.set_colour("white")
        self.backdrop, self.colour_scale = "nopic", 1.0
        self.tracer, self.delay, self._changes = 1, 10, 0

    def body_of(self, turtle: object) -> Body:
        if id(turtle) not in self.bodies:
            self.turtles.append(turtle)
            self.bodies[id(turtle)] = body = Body(self)
            self.touch(body)
        return self.bodies[id(turtle)]

    @property
    def animates(self) -> bool:
        return self.tracer == 1 and self.window.backend.is_watched

    def touch(self, body: Body) -> None:
        """Its cursor will be drawn again, on top, when someone next looks."""
        self._moved.pop(body, None)
        self._moved[body] = None

    def show(self, body: Body) -> None:
        """One frame of a move."""
        self.touch(body)
        self._refresh(self.delay / 1000)

    def changed(self, body: Body, takes_time: bool = True) -> None:
        """After each command. With no screen, a frame is only worth its cost to a listener."""
        self.touch(body)
        if self.tracer and (self.window.backend.is_watched or self.listeners.are_waiting):
            self._changes += 1
            if self._changes % self.tracer == 0:
                self._refresh(self.delay / 1000 if takes_time else 0)
                self.listeners.run_due()

    def update(self) -> None:
        self._refresh(_SHORTEST_FRAME)
        self.listeners.run_due()

    def main_loop(self) -> None:
        """Until the window closes; if the picture outlives the program, only while it listens."""
        window = self.window
        while window.is_open and (self.listeners.are_waiting or not window.backend.keeps_picture):
            window.listen(self.listeners.seconds_to_next_call)
            if self._closes():
                return
            self.listeners.run_due()

    def _refresh(self, seconds: float) -> None:
        self.window.refresh(seconds)
        if self._closes():
            raise Terminator

    def _closes(self) -> bool:
        events = self.window.events
        if is_asked := any(kind == "Quitte" for kind, _ in events.unread):
            self.window.close()
        events.unread.clear()
        return is_asked

    def _place_cursors(self) -> None:
        scene = self.paper.scene
        for body in self._moved:
            for number in self._cursors.pop(body, ()):
                scene.remove(number)
            if body.pen.is_shown:
                shapes = (shape._replace(tags=(CURSOR,)) for shape in body.likeness())
                self._cursors[body] = [scene.add(shape) for shape in shapes]
        self._moved.clear()

    def _turtle_at(self, x: int, y: int) -> Body | None:
        shapes = self.paper.scene.shapes
        for body, numbers in reversed(self._cursors.items()):
            if any(touches(shapes[number], x, y) for number in numbers):
                return body
        return None


def current_world(reopen: bool = False) -> World:
    """That of the window, which opens on first use."""
    window = desktop.latest_window()
    if window and isinstance(window.tenant, World):
        if window.is_open:
            return window.tenant
        if not reopen:
            raise Terminator
    window = desktop.open_window(*SIZE, _FREQUENCY)
    window.scene.title = "turtle"
    return World(window)
