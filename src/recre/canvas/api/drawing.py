"""Shapes. Each function returns the id of what it drew.

`couleur` is the outline and `remplissage` the inside; `''` is transparent.
"""

import math
from collections.abc import Iterable
from functools import lru_cache

from recre.canvas import desktop
from recre.canvas.api import arguments
from recre.canvas.api.arguments import Ink, Number, Tags, fill, number, outline, tags, thickness
from recre.canvas.shapes import Kind, Shape, Sweep

# fmt: off


def ligne(ax: Number, ay: Number, bx: Number, by: Number,
          couleur: Ink = "black", epaisseur: Number = 1, tag: Tags = "") -> int:
    """Draw the segment from (ax, ay) to (bx, by)."""
    return _draw("ligne", "line", _ends(ax, ay, bx, by), couleur, _same(couleur), epaisseur, tag)


def fleche(ax: Number, ay: Number, bx: Number, by: Number,
           couleur: Ink = "black", epaisseur: Number = 1, tag: Tags = "") -> int:
    """Draw only the head of an arrow from (ax, ay) to (bx, by)."""
    ax, ay, x, y = _ends(ax, ay, bx, by)
    length = math.hypot(x - ax, y - ay) or 1
    dx, dy = (x - ax) / length, (y - ay) / length
    base_x, base_y = x - 5 * dx, y - 5 * dy
    head = (x, y, base_x - 2 * dy, base_y + 2 * dx, base_x + 2 * dy, base_y - 2 * dx)
    return _draw("fleche", "polygon", head, couleur, _same(couleur), epaisseur, tag)


def rectangle(ax: Number, ay: Number, bx: Number, by: Number, couleur: Ink = "black",
              remplissage: Ink = "", epaisseur: Number = 1, tag: Tags = "") -> int:
    """Draw the rectangle with opposite corners (ax, ay) and (bx, by)."""
    box = _box(ax, ay, bx, by)
    return _draw("rectangle", "rectangle", box, couleur, remplissage, epaisseur, tag)


def ovale(ax: Number, ay: Number, bx: Number, by: Number, couleur: Ink = "black",
          remplissage: Ink = "", epaisseur: Number = 1, tag: Tags = "") -> int:
    """Draw the ellipse that fits the rectangle with corners (ax, ay) and (bx, by)."""
    return _draw("ovale", "oval", _box(ax, ay, bx, by), couleur, remplissage, epaisseur, tag)


def cercle(x: Number, y: Number, r: Number, couleur: Ink = "black",
           remplissage: Ink = "", epaisseur: Number = 1, tag: Tags = "") -> int:
    """Draw the circle with centre (x, y) and radius r."""
    return _draw("cercle", "oval", _around(x, y, r), couleur, remplissage, epaisseur, tag)


def arc(x: Number, y: Number, r: Number, ouverture: Number = 90, depart: Number = 0,
        couleur: Ink = "black", remplissage: Ink = "", epaisseur: Number = 1,
        tag: Tags = "") -> int:
    """Draw `ouverture` degrees of a circle, anticlockwise from `depart` (0 is east), unfilled."""
    extent = number("ouverture", ouverture)
    extent = extent if abs(extent) == 360 else math.fmod(extent, 360)
    sweep = Sweep(number("depart", depart) % 360, extent)
    found = _draw("arc", "arc", _around(x, y, r), couleur, "", epaisseur, tag, sweep)
    scene = desktop.window("arc").scene
    scene.replace(found, scene.shapes[found]._replace(fill=fill(remplissage).unseen()))
    return found


def point(x: Number, y: Number,
          couleur: Ink = "black", epaisseur: Number = 1, tag: Tags = "") -> int:
    """Draw a disc of radius `epaisseur` at (x, y)."""
    box = _around(x, y, 1 if epaisseur is None else number("epaisseur", epaisseur))
    return _draw("point", "oval", box, couleur, _same(couleur), 1, tag)


def polygone(points: Iterable[object], couleur: Ink = "black",
             remplissage: Ink = "", epaisseur: Number = 1, tag: Tags = "") -> int:
    """Draw a polygon from a list of pairs (x, y), or from a flat list of coordinates."""
    vertices = arguments.vertices(points)
    return _draw("polygone", "polygon", vertices, couleur, remplissage, epaisseur, tag)


# fmt: on


def efface(objet: int | str) -> None:
    """Erase the shape with this id, or all those with this tag."""
    scene = desktop.window("efface").scene
    for found in scene.find(arguments.target(objet)):
        scene.remove(found)


def efface_tout() -> None:
    """Erase every shape."""
    desktop.window("efface_tout").scene.clear()


def _draw(
    function: str,
    kind: Kind,
    points: tuple[float, ...],
    edge: Ink,
    inside: Ink,
    width: Number,
    tag: Tags,
    sweep: Sweep | None = None,
) -> int:
    scene = desktop.window(function).scene
    try:
        style = _style(edge, inside, width, tag)
    except TypeError:  # A list cannot be remembered.
        style = _style.__wrapped__(edge, inside, width, tag)
    return scene.add(Shape._make((kind, points, *style, sweep)))


@lru_cache(maxsize=1024, typed=True)
def _style(edge: Ink, inside: Ink, width: Number, tag: Tags) -> tuple[object, ...]:
    """Remembered, because a program draws many shapes in few styles."""
    return fill(inside), outline(edge), thickness(width), tags(tag)


def _ends(ax: Number, ay: Number, bx: Number, by: Number) -> tuple[float, float, float, float]:
    return number("ax", ax), number("ay", ay), number("bx", bx), number("by", by)


def _box(ax: Number, ay: Number, bx: Number, by: Number) -> tuple[float, ...]:
    left, top, right, bottom = _ends(ax, ay, bx, by)
    if left > right:
        left, right = right, left
    if top > bottom:
        top, bottom = bottom, top
    return left, top, right, bottom


def _around(x: Number, y: Number, r: Number) -> tuple[float, ...]:
    x, y, r = number("x", x), number("y", y), abs(number("r", r))
    return x - r, y - r, x + r, y + r


def _same(colour: Ink) -> Ink:
    """The inside of a shape that has one colour."""
    return "black" if colour is None else colour
