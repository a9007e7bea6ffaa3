"""Plays a graphical program with no screen, and looks at what it drew.

with headless([click(100, 4)]) as screen:
    runpy.run_path("game.py", run_name="__main__")
assert colour_at(screen.picture, 120, 40) == (255, 0, 0)
"""

from recre.canvas.backends.headless import Move, Player, Screen, headless
from recre.canvas.drawings import Drawing, drawing
from recre.canvas.errors import CanvasError, WindowClosed
from recre.canvas.events import QUIT, Input, click, key, right_click
from recre.canvas.pixels import colour_at
from recre.canvas.shapes import Picture, Shape

__all__ = [
    "QUIT", "CanvasError", "Drawing", "Input", "Move", "Picture", "Player", "Screen", "Shape",
    "WindowClosed", "click", "colour_at", "drawing", "headless", "key", "right_click",
]  # fmt: skip
