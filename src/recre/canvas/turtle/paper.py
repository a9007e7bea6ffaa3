"""The turtles' plane, laid on a scene: its scale, its background, and the marks made on it."""

from collections.abc import Iterable

from recre.canvas.colours import read_colour
from recre.canvas.scene import Scene
from recre.canvas.shapes import BACKGROUND, Label, Shape, Sprite
from recre.canvas.turtle.vectors import ORIGIN, Vec2D

_MARGIN = 10


class Paper:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.scale = (1.0, 1.0)
        self._centre = ORIGIN
        self._ground, self._backdrop = scene.reserve(), scene.reserve()
        self.colour = "white"

    def pixels(self, points: Iterable[tuple[float, float]]) -> tuple[float, ...]:
        (across, up), (left, top) = self.scale, self._origin()
        return tuple([value for x, y in points for value in (left + x * across, top - y * up)])

    def point_at(self, x: float, y: float) -> Vec2D:
        (across, up), (left, top) = self.scale, self._origin()
        return Vec2D((x - left) / across, (top - y) / up)

    def stroke(self, path: Iterable[Vec2D], colour: str, width: float) -> Shape:
        ink = read_colour(colour)
        return Shape("stroke", self.pixels(path), ink, ink, width)

    def area(self, path: Iterable[Vec2D], colour: str) -> Shape:
        return Shape("polygon", self.pixels(path), read_colour(colour))

    def dot(self, centre: Vec2D, colour: str, diameter: float) -> Shape:
        (x, y), radius = self.pixels([centre]), abs(diameter) / 2
        return Shape("oval", (x - radius, y - radius, x + radius, y + radius), read_colour(colour))

    def writing(self, at: Vec2D, colour: str, label: Label) -> Shape:
        ink = read_colour(colour)
        return Shape("text", self.pixels([at]), ink, ink, detail=label)

    def set_colour(self, colour: str) -> None:
        self.colour, ink = colour, read_colour(colour)
        ground = Shape("rectangle", (0, 0, self.scene.width, self.scene.height), ink)
        self.scene.put(self._ground, None if ink == BACKGROUND else ground)

    def set_backdrop(self, sprite: Sprite | None) -> None:
        shape = Shape("image", self.pixels([ORIGIN]), detail=sprite)
        self.scene.put(self._backdrop, shape if sprite else None)

    def resize(self, width: int, height: int) -> None:
        """What is drawn keeps its place in the plane."""
        shift = width // 2 - self.scene.width // 2, height // 2 - self.scene.height // 2
        self.scene.width, self.scene.height = width, height
        for number, shape in list(self.scene.shapes.items()):
            self.scene.replace(number, shape.shifted(*shift))
        self.set_colour(self.colour)

    def frame(self, corners: tuple[Vec2D, Vec2D] | None) -> None:
        """Show the plane between a lower left and an upper right corner, or else at full size."""
        drawn = {
            number: list(map(self.point_at, shape.points[::2], shape.points[1::2]))
            for number, shape in self.scene.shapes.items()
        }
        self.scale, self._centre = (1.0, 1.0), ORIGIN
        if corners:
            (width, height), self._centre = corners[1] - corners[0], (corners[0] + corners[1]) * 0.5
            room = self.scene.width - 2 * _MARGIN, self.scene.height - 2 * _MARGIN
            self.scale = room[0] / width, room[1] / height
        for number, points in drawn.items():
            shape = self.scene.shapes[number]
            self.scene.replace(number, shape._replace(points=self.pixels(points)))
        self.set_colour(self.colour)

    def _origin(self) -> tuple[float, float]:
        (x, y), (across, up) = self._centre, self.scale
        return self.scene.width // 2 - x * across, self.scene.height // 2 + y * up
