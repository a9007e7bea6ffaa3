"""Watches `efface_tout`, to tell a drawing that was never made from one that was wiped."""

from collections.abc import Iterator
from contextlib import contextmanager

from recre.canvas.scene import Scene
from recre.tracing.tracer import current_line


@contextmanager
def erasures(*, allowed: bool) -> Iterator[list[int | None]]:
    """Yields the line of each call that finds something to erase."""
    lines: list[int | None] = []
    clear = Scene.clear

    def watched(scene: Scene) -> None:
        has_shapes = bool(getattr(scene, "shapes", None))
        if has_shapes:
            lines.append(current_line())
        if allowed or not has_shapes:
            clear(scene)

    Scene.clear = watched  # type: ignore[method-assign, assignment]
    try:
        yield lines
    finally:
        Scene.clear = clear  # type: ignore[method-assign]
