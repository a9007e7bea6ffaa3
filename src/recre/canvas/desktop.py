"""The one window that a program may have, and the back end on which it opens."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass

from recre.canvas.errors import FenetreDejaCree, FenetreNonCree, messages
from recre.canvas.scene import Scene
from recre.canvas.window import Backend, Window


@dataclass
class Desk:
    backend: Backend | None = None
    window: Window | None = None


_desk = Desk()


def install(backend: Backend) -> None:
    """From now on, windows open on this back end."""
    _desk.backend = backend


def installed(backend: Backend) -> AbstractContextManager[None]:
    """Within the block, windows open on this back end, and none is open at first."""
    return using(Desk(backend))


@contextmanager
def using(desk: Desk) -> Iterator[None]:
    global _desk
    before, _desk = _desk, desk
    try:
        yield
    finally:
        _desk = before


def has_backend() -> bool:
    """False if a window would open on the real desktop."""
    return _desk.backend is not None


def open_window(width: int, height: int, frequency: float, resizable: bool = False) -> Window:
    if has_window():
        raise FenetreDejaCree(messages("window.already_open"))
    backend = _desk.backend or _native_backend()
    _desk.window = Window(backend, Scene(width, height), frequency, resizable)
    return _desk.window


def latest_window() -> Window | None:
    """Even if it is closed."""
    return _desk.window


def has_window() -> bool:
    return _desk.window is not None and _desk.window.is_open


def window(function: str) -> Window:
    """The open window, which that function needs."""
    if (latest := _desk.window) is None:
        raise FenetreNonCree(messages("window.not_open", function=function))
    if not latest.is_open:
        raise FenetreNonCree(messages("window.closed", function=function))
    return latest


def _native_backend() -> Backend:
    from recre.canvas.backends import native

    return native()
