"""davistk's three back ends. Needs Xvfb and Chromium.

- Window: 2,500 rectangles are drawn and shown on an emptied canvas, by davistk and by bare
  tkinter in turn, on the same X server. Medians of 41 runs.
- Page: the free page runs a program that erases and redraws 500 moving circles. For 5 s, we count
  the browser's frames in which the canvas is drawn anew, against the 60 a second of its display.
- Headless: the ice rink example is won with the same six keys, in a Tk window and headless.
- No erasing: the lab's board is redrawn 1,000 times in a window, over what is already there. The
  last 50 redraws are timed, against bare tkinter doing the same.
"""

import os
import runpy
import statistics
import threading
import tkinter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

import davistk
from benchmarks.chromium import launch
from benchmarks.free_page import FreePage
from benchmarks.page import built_site
from benchmarks.table import Row, duration, median_seconds, print_table
from benchmarks.xvfb import virtual_display
from recre import canvas
from recre.canvas import desktop
from recre.canvas.backends.tk import TkBackend
from recre.canvas.testing import QUIT, Input, headless, key
from recre.site.server import SiteServer

SIDE = 400
UNPACED = 1e9

Rectangles = list[tuple[int, int, int, int, str]]

MOVING_CIRCLES = """from davistk import *
cree_fenetre(400, 400)
frame = 0
while type_ev(donne_ev()) != "Quitte":
    frame += 1
    efface_tout()
    for n in range(500):
        cercle((37 * n + frame) % 400, (91 * n + 2 * frame) % 400, 6, "black", "orange")
    mise_a_jour()
"""

COUNT_FRAMES = """async (canvas) => {
  const context = canvas.getContext("2d");
  const startPicture = context.setTransform;
  let [drawn, frames] = [false, 0];
  context.setTransform = (...matrix) => { drawn = true; startPicture.apply(context, matrix); };
  await new Promise((resolve) => setTimeout(resolve, 2000));
  const start = await new Promise(requestAnimationFrame);
  let now = start;
  while (now - start < 5000) {
    now = await new Promise(requestAnimationFrame);
    frames += drawn;
    drawn = false;
  }
  return (1000 * frames) / (now - start);
}"""


def board(cells: int) -> Rectangles:
    step = SIDE // cells
    corners = [(x, y) for x in range(0, SIDE, step) for y in range(0, SIDE, step)]
    return [(x, y, x + step, y + step, "red" if (x + y) % 3 else "white") for x, y in corners]


def draw_with_davistk(rectangles: Rectangles) -> None:
    for left, top, right, bottom, colour in rectangles:
        davistk.rectangle(left, top, right, bottom, "black", colour)
    davistk.mise_a_jour()


def draw_with_tkinter(bare: tkinter.Canvas, rectangles: Rectangles) -> None:
    for left, top, right, bottom, colour in rectangles:
        bare.create_rectangle(left, top, right, bottom, outline="black", fill=colour)
    bare.update()
    # A question that the X server answers only once it has drawn, as davistk's refresh asks.
    bare.winfo_pointerx()


def side_by_side(cells: int, runs: int, erase: bool) -> tuple[list[float], list[float]]:
    root = tkinter.Tk()
    root.geometry(f"+{SIDE + 50}+0")
    bare = tkinter.Canvas(root, width=SIDE, height=SIDE, bg="white", highlightthickness=0)
    bare.pack()
    davistk.cree_fenetre(SIDE, SIDE, UNPACED)
    rectangles, ours, theirs = board(cells), [], []
    for _ in range(runs):
        if erase:
            davistk.efface_tout()
            bare.delete("all")
            draw_with_davistk([])
        ours.append(median_seconds(partial(draw_with_davistk, rectangles), 1))
        theirs.append(median_seconds(partial(draw_with_tkinter, bare, rectangles), 1))
    davistk.ferme_fenetre()
    root.destroy()
    return ours, theirs


def window() -> Row:
    ours, bare = map(statistics.median, side_by_side(50, 41, erase=True))
    job = "2,500 rectangles in a window"
    return Row(job, duration(ours), f"tkinter {duration(bare)}", ours / bare, at_most=1.2)


def no_erasing() -> Row:
    ours, bare = (statistics.mean(times[-50:]) for times in side_by_side(5, 1000, erase=False))
    job = "the lab's 1,000th redraw, with no erasing"
    return Row(job, duration(ours), f"tkinter {duration(bare)}", ours / bare)


class PlayedWindow(TkBackend):
    """A real window, to which one event of a script is added at each refresh."""

    def __init__(self, script: list[Input]) -> None:
        self._script = iter(script)
        self.patience = float("inf")

    def collect(self, seconds: float | None) -> list[Input]:
        move = next(self._script, None)
        return super().collect(seconds) + ([move] if move else [])


def virtual_clock() -> Row:
    script = [*map(key, ("Down", "Right", "Down", "Left", "Up", "Right")), QUIT]

    def play(screen: Callable[[], object]) -> None:
        with screen():
            runpy.run_path(str(Path(canvas.__file__).parent / "programs/ice.en.py"))

    real = median_seconds(lambda: play(lambda: desktop.installed(PlayedWindow(script))), 3)
    virtual = median_seconds(lambda: play(lambda: headless(script, on_frame=lambda picture: None)))
    job = "a keyboard game, headless"
    return Row(job, duration(virtual), f"in Tk {duration(real)}", virtual / real, at_most=0.05)


def page() -> Row:
    server = SiteServer(built_site(), "127.0.0.1", 0)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        address = f"http://localhost:{server.port}/"
        tab = launch(playwright).new_page(base_url=address)
        tab.set_default_timeout(120_000)
        free_page = FreePage(tab)
        free_page.run(MOVING_CIRCLES)
        rate = round(free_page.canvas.evaluate(COUNT_FRAMES))
    job = "500 moving shapes in the page, each frame"
    return Row(job, duration(1 / rate), f"the display: {duration(1 / 60)}", 60 / rate, at_most=1)


if __name__ == "__main__":
    with virtual_display() as os.environ["DISPLAY"]:
        rows = [window(), no_erasing(), virtual_clock()]
        print_table([*rows, page()])
