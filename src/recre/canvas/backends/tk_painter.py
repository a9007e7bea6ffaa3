"""Keeps the items of a Tk canvas in step with a scene."""

import tkinter
from bisect import bisect
from typing import Literal

from recre.canvas.backends.tk_photos import Photos
from recre.canvas.scene import Changes
from recre.canvas.shapes import ANCHORS, Label, Shape, Sprite, Sweep, corner, text_lines

# Tk reads a full turn as no turn.
_WIDEST_SWEEP = 359.99
_TOP_ANCHORS: dict[float, Literal["nw", "n", "ne"]] = {0: "nw", 0.5: "n", 1: "ne"}


class Painter:
    def __init__(self, canvas: tkinter.Canvas) -> None:
        self._canvas = canvas
        # Calling Tcl directly skips tkinter's handling of options, which costs more than drawing.
        self._call, self._path = canvas.tk.call, str(canvas)
        self._items: dict[int, list[int]] = {}
        self._top = 0
        self.photos = Photos(canvas)
        # Tk forgets a photo as soon as Python does.
        self._photos_on_show: dict[int, tkinter.PhotoImage] = {}

    def apply(self, changes: Changes) -> None:
        if changes.cleared:
            self._canvas.delete("all")
            self._items, self._photos_on_show, self._top = {}, {}, 0
        misplaced = []
        for number, shape in changes.shapes.items():
            if number in self._items:
                self._canvas.delete(*self._items.pop(number))
                self._photos_on_show.pop(number, None)
            if shape and (items := self._create(number, shape)):
                self._items[number] = items
                if number < self._top:
                    misplaced.append(number)
                else:
                    self._top = number
        if misplaced:
            self._restack(misplaced)

    def _restack(self, misplaced: list[int]) -> None:
        stack = sorted(self._items)
        for number in sorted(misplaced, reverse=True):
            rank = bisect(stack, number)
            for item in self._items[number]:
                if rank < len(stack):
                    self._call(self._path, "lower", item, self._items[stack[rank]][0])
                else:
                    self._call(self._path, "raise", item)

    def _create(self, number: int, shape: Shape) -> list[int]:
        kind, points, fill, outline, width, _, detail = shape
        options: tuple[object, ...]
        if kind == "stroke":
            kind, options = "line", ("-fill", fill, "-width", shape.pen, "-capstyle", "round")
        elif detail is None:
            options = ("-fill", fill) if kind == "line" else ("-fill", fill, "-outline", outline)
            if width != 1:
                options += ("-width", shape.pen)
        elif isinstance(detail, Sweep):
            extent = max(-_WIDEST_SWEEP, min(_WIDEST_SWEEP, detail.extent))
            options = ("-style", "arc", "-start", detail.start, "-extent", extent)
            options += ("-outline", outline, "-width", shape.pen)
        elif isinstance(detail, Sprite):
            points = corner(shape, detail)
            self._photos_on_show[number] = photo = self.photos.of(detail)
            options = ("-anchor", "nw", "-image", photo)
        else:
            return self._write(shape, detail)
        return [self._call(self._path, "create", kind, points, *options)]

    def _write(self, shape: Shape, label: Label) -> list[int]:
        """Each line is held by its anchor's side, in case this machine's font is a little wider."""
        font, across = (label.font.family, -label.font.pixels), ANCHORS[label.anchor][0]
        ascent = int(self._call("font", "metrics", font, "-ascent"))
        return [
            self._canvas.create_text(
                (line.left + int(line.width * across), line.baseline - ascent),
                text=line.text,
                font=font,
                fill=shape.fill,
                anchor=_TOP_ANCHORS[across],
            )
            for line in text_lines(shape, label)
        ]
