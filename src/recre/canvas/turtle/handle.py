"""What a program holds as a turtle is only a handle. Its body belongs to the current window.

So a turtle made while an answer loads starts afresh on each screen that a check gives it. And a
subclass may use any public name for itself, since no method here goes through another.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from recre.canvas.turtle.body import Body
from recre.canvas.turtle.world import current_world


class Handle:
    @property
    def _body(self) -> Body:
        return current_world().body_of(self)

    @contextmanager
    def _command(self, takes_time: bool = True) -> Iterator[Body]:
        """A change that is shown, and that `undo` takes back."""
        world = current_world()
        body = world.body_of(self)
        body.remember()
        yield body
        world.changed(body, takes_time)

    def _set_pen(self, **changes: Any) -> None:
        body = self._body
        if (pen := body.pen._replace(**changes)) != body.pen:
            with self._command(takes_time=False):
                body.pen = pen
