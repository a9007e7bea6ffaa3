"""The page as a back end. `web/src/canvas/protocol.ts` describes what they exchange."""

import base64
import builtins
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from recre.browser import channel
from recre.canvas import desktop
from recre.canvas.events import Input
from recre.canvas.images import Bitmap
from recre.canvas.keys import keysym_of
from recre.canvas.scene import Scene
from recre.canvas.shapes import Label, Shape, Sprite, middle, text_lines
from recre.canvas.stand_in import our_turtle
from recre.canvas.window import Backend, Window

# A program that paints faster than the page can follow is held back, or Stop would lag.
PAINTS_PER_RECEIPT = 8
IMAGE_SLOTS = 256

# From the kind to the width. The page rounds them, which costs it far less than it would us.
_FIGURE_FIELDS = 5

borrowed: set[Path] = set()
"""Images that the page found under another path. The program did not write them."""


class PageBackend(Backend):
    keeps_picture = True

    def __init__(self) -> None:
        self._inputs: list[Input] = []
        self._slots: dict[Bitmap, int] = {}
        self._size = (0, 0)
        self._paints = 0
        self.version = 0
        """Goes up with each change that the page is sent."""
        self._capture = b""
        self.has_lost_focus = False
        self._awaited: set[str] = set()

    def open(self, window: Window) -> None:
        self._inputs, self._slots = [], {}
        self._size = width, height = window.scene.width, window.scene.height
        _emit("open", width=width, height=height, resizable=window.resizable)

    def paint(self, scene: Scene) -> None:
        if self._send_changes(scene):
            self._paints += 1
            if self._paints % PAINTS_PER_RECEIPT == 0:
                self._await("receipt")
                self._ask("receipt")

    def collect(self, seconds: float | None) -> list[Input]:
        if self.has_lost_focus:
            self.has_lost_focus = False
            _emit("focus")
        self._receive(0 if self._inputs else seconds)
        inputs, self._inputs = self._inputs, []
        return inputs

    def close(self, scene: Scene) -> None:
        self._send_changes(scene)
        _emit("close")

    def now(self) -> float:
        return time.perf_counter()

    def provide(self, file: Path) -> None:
        with suppress(OSError, ValueError):
            if not file.exists():
                self._ask("file", name=str(file))
                self._await("file")

    def capture(self, scene: Scene) -> bytes:
        self._send_changes(scene)
        self._ask("capture")
        self._await("capture")
        return self._capture

    def offer(self, file: Path) -> None:
        _emit("download", name=file.name, data=_base64(file.read_bytes()))

    def rest(self) -> None:
        """The call is over: answers on their way will never arrive."""
        self._awaited.clear()
        self.catch_up()

    def catch_up(self) -> None:
        """Show what was drawn since the last refresh."""
        if desktop.has_window():
            self._send_changes(desktop.window("mise_a_jour").scene)

    def _send_changes(self, scene: Scene) -> bool:
        (cleared, shapes), size = scene.take_changes(), (scene.width, scene.height)
        if not cleared and not shapes and size == self._size:
            return False
        self._size = size
        items = [(number, shape and self._item(shape)) for number, shape in shapes.items()]
        self.version += 1
        facts = {"cleared": cleared, "items": items, "version": self.version}
        _emit("paint", width=scene.width, height=scene.height, **facts)
        return True

    def _item(self, shape: Shape) -> tuple[object, ...]:
        detail = shape.detail
        if detail is None:
            return shape[:_FIGURE_FIELDS]
        if isinstance(detail, Label):
            return "text", text_lines(shape, detail), shape.fill, *detail.font
        if isinstance(detail, Sprite):
            placing = *middle(shape, detail), *detail.stretched, detail.angle
            return "image", placing, *self._slot(detail.original)
        return *shape[:_FIGURE_FIELDS], *detail

    def _slot(self, bitmap: Bitmap) -> tuple[int, str | None]:
        """Where the page keeps this image, and its file the first time."""
        if bitmap in self._slots:
            return self._slots[bitmap], None
        if len(self._slots) == IMAGE_SLOTS:
            self._slots.clear()
        self._slots[bitmap] = len(self._slots)
        return self._slots[bitmap], _base64(bitmap.encoded.data)

    def _ask(self, what: str, **facts: object) -> None:
        self._awaited.add(what)
        _emit(what, **facts)

    def _await(self, what: str) -> None:
        while what in self._awaited:
            self._receive(None)

    def _receive(self, seconds: float | None) -> None:
        for event in channel.receive(seconds):
            what = event.get("what", "")
            self._awaited.discard(what)
            if what == "input":
                position, key = (event.get("x", 0), event.get("y", 0)), event.get("key")
                self._inputs.append(
                    Input(event["action"], *position, keysym_of(key) if key else "")
                )
            elif what == "capture":
                self._capture = base64.b64decode(event["data"])
            elif what == "file" and event["data"]:
                path = Path(event["name"])
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(base64.b64decode(event["data"]))
                borrowed.add(path.resolve())


_page = PageBackend()


@contextmanager
def attach() -> Iterator[None]:
    """Windows open in the page. One that is left open stays so, for the console's next line."""
    desktop.install(_page)
    ask = builtins.input

    def show_then_ask(prompt: object = "", /) -> str:
        """As in a terminal, where Tk paints while Python waits for a line."""
        _page.catch_up()
        _page.has_lost_focus = True
        return ask(prompt)

    builtins.input = show_then_ask
    try:
        with our_turtle():
            yield
    finally:
        builtins.input = ask
        _page.rest()


def mark() -> int:
    """The drawing's present version, for the page's `pictureAt`. 0 is before any window."""
    _page.catch_up()
    return _page.version


def _emit(what: str, **facts: object) -> None:
    channel.emit({"type": "canvas", "what": what, **facts})


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
