"""A window on the desktop."""

import time
import tkinter
from collections.abc import Iterator
from contextlib import suppress

from recre.canvas.backends.tk_painter import Painter
from recre.canvas.errors import NoScreen, messages
from recre.canvas.events import QUIT, Input, click, right_click
from recre.canvas.images import Bitmap
from recre.canvas.scene import Scene
from recre.canvas.shapes import BACKGROUND
from recre.canvas.window import Backend, Window

# Python only sees Ctrl+C when Tk hands back.
_LONGEST_WAIT = 0.05

# Bindings only take notes, in Tcl: tkinter would catch and print a Ctrl+C in a Python callback.
_BINDINGS = """
set notes {}
set right [expr {[tk windowingsystem] eq "aqua" && $tk_version < 8.7 ? 2 : 3}]
bind .picture <Button-1> {lappend notes left %x %y {}}
bind .picture <Button-$right> {lappend notes right %x %y {}}
bind .picture <ButtonRelease-1> {lappend notes release %x %y {}}
bind .picture <Configure> {lappend notes size %w %h {}}
bind . <KeyPress> {lappend notes pointer %x %y {} down %k 0 %K}
bind . <KeyRelease> {lappend notes up %k 0 {}}
bind . <FocusOut> {lappend notes blur 0 0 {}}
wm protocol . WM_DELETE_WINDOW {lappend notes close 0 0 {}}
proc take_notes {} {
    update
    set x [expr {[winfo pointerx .] - [winfo rootx .picture]}]
    set y [expr {[winfo pointery .] - [winfo rooty .picture]}]
    set taken [lappend ::notes pointer $x $y {}]
    set ::notes {}
    set ::collecting 0
    return $taken
}
# In a terminal, Python runs Tk while it waits for a line, at its prompt or in input().
set collecting 0
proc paint_while_typing {} {
    set ::painting [after 50 paint_while_typing]
    if {!$::collecting} paint
}
set painting [after 50 paint_while_typing]
"""


class TkBackend(Backend):
    def open(self, window: Window) -> None:
        try:
            self._root = root = tkinter.Tk()
        except tkinter.TclError:
            raise NoScreen(messages("screen.no_display")) from None
        self._size = width, height = window.scene.width, window.scene.height
        self._keys: dict[int, str] = {}
        """The keys that are down, by their code: Shift changes a key's name while it is held."""
        self._title = window.scene.title
        root.title(self._title)
        root.resizable(window.resizable, window.resizable)
        self._canvas = tkinter.Canvas(
            root, name="picture", width=width, height=height, bg=BACKGROUND, highlightthickness=0
        )
        self._canvas.pack(fill="both", expand=True)
        self._painter = Painter(self._canvas)
        root.tk.createcommand("paint", lambda: self.paint(window.scene))
        root.eval(_BINDINGS)
        self._resizable = window.resizable
        with suppress(tkinter.TclError):
            root.update()
            root.focus_force()

    def paint(self, scene: Scene) -> None:
        # If the window was destroyed from outside, `collect` reports it.
        with suppress(tkinter.TclError):
            if self._title != scene.title:
                self._title = scene.title
                self._root.title(scene.title)
            if self._size != (scene.width, scene.height):
                self._size = scene.width, scene.height
                self._canvas.configure(width=scene.width, height=scene.height)
                self._root.geometry("")
            self._painter.apply(scene.take_changes())
            self._root.update_idletasks()

    def collect(self, seconds: float | None) -> list[Input]:
        try:
            self._root.tk.eval("set collecting 1")
            self._wait(_LONGEST_WAIT if seconds is None else min(seconds, _LONGEST_WAIT))
            notes = self._root.tk.splitlist(self._root.tk.eval("take_notes"))
        except tkinter.TclError:
            time.sleep(min(seconds or 0, _LONGEST_WAIT))
            return [QUIT]
        return [done for at in range(0, len(notes), 4) for done in self._read(*notes[at : at + 4])]

    def prepare(self, bitmap: Bitmap) -> None:
        self._painter.photos.original(bitmap)

    def close(self, scene: Scene) -> None:
        with suppress(tkinter.TclError):
            self._root.tk.eval("after cancel $painting; rename paint {}")
            self._root.destroy()

    def now(self) -> float:
        return time.perf_counter()

    def _wait(self, seconds: float) -> None:
        """Until something happens, at the latest after that long."""
        if milliseconds := int(seconds * 1000):
            alarm = self._root.tk.call("after", milliseconds, "")
            self._root.tk.dooneevent()
            self._root.tk.call("after", "cancel", alarm)
        elif seconds:
            time.sleep(seconds)

    def _read(self, note: str, first: str, second: str, keysym: str) -> Iterator[Input]:
        x, y = int(first), int(second)
        match note:
            case "left" | "right":
                yield click(x, y) if note == "left" else right_click(x, y)
            case "pointer" | "release":
                yield Input("Souris" if note == "pointer" else "FinClic", x, y)
            case "size" if self._resizable and (x, y) != self._size:
                self._size = x, y
                yield Input("Redimension", x, y)
            case "down":
                yield from self._release([x] if self._keys.get(x, keysym) != keysym else [])
                self._keys[x] = keysym
                yield Input("Enfonce", key=keysym)
            case "up" | "blur":
                yield from self._release([x] if note == "up" else list(self._keys))
            case "close":
                yield QUIT

    def _release(self, codes: list[int]) -> list[Input]:
        return [Input("Relache", key=self._keys.pop(code)) for code in codes if code in self._keys]
