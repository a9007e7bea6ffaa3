"""One turtle in one window: where it is, how it draws, and what it has drawn."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from recre.canvas.colours import read_colour
from recre.canvas.shapes import Shape, Sprite
from recre.canvas.turtle.costumes import Costume, Distortion
from recre.canvas.turtle.paper import Paper
from recre.canvas.turtle.vectors import ORIGIN, Vec2D, bearing, direction

UNDO_STEPS = 1000
_MOST_FRAMES = 300


class Surroundings(Protocol):
    paper: Paper
    costumes: dict[str, Costume]
    mode: str

    @property
    def animates(self) -> bool: ...

    def show(self, body: "Body") -> None: ...


class Pen(NamedTuple):
    is_down: bool = True
    colour: str = "black"
    fill: str = "black"
    size: float = 1
    speed: int = 3
    is_shown: bool = True
    resizing: str = "noresize"
    distortion: Distortion = Distortion()
    edge: float = 1


class Filling(NamedTuple):
    number: int
    """The place kept for it in the stack, under its outline."""
    path: list[Vec2D]


class _Memory(NamedTuple):
    position: Vec2D
    angle: float
    pen: Pen
    filling: Filling | None
    corners: int
    last_mark: int


class Body:
    def __init__(self, world: Surroundings) -> None:
        self.world = world
        self.paper = world.paper
        self.costume = "classic"
        self.full_turn = 360.0
        self.memories: deque[_Memory] = deque(maxlen=UNDO_STEPS)
        self.marks: dict[int, None] = {}
        """The ids of what it has drawn, oldest first."""
        self.stamps: dict[int, list[int]] = {}
        self.trail: list[Vec2D] | None = None
        self.is_trailing = False
        self.reset()

    def reset(self) -> None:
        self.clear()
        self.position, self.pen = ORIGIN, Pen()
        self.angle = self.angle_of(0)
        """In degrees, anticlockwise from east, whatever the mode and the unit."""

    def clear(self) -> None:
        self.erase(list(self.marks))
        self.memories.clear()
        self.filling: Filling | None = None

    def degrees(self, amount: float) -> float:
        return amount * (360 / self.full_turn)

    def angle_of(self, heading: float) -> float:
        return 90 - self.degrees(heading) if self.world.mode == "logo" else self.degrees(heading)

    def heading_of(self, angle: float) -> float:
        heading = round(90 - angle if self.world.mode == "logo" else angle, 10) % 360.0
        return round(heading, 10) / (360 / self.full_turn)

    def remember(self) -> None:
        corners = len(self.filling.path) if self.filling else 0
        state = self.position, self.angle, self.pen, self.filling
        self.memories.append(_Memory(*state, corners, self.paper.scene.last_id))

    def undo(self) -> None:
        self.position, self.angle, self.pen, self.filling, corners, last = self.memories.pop()
        while self.marks and (latest := next(reversed(self.marks))) > last:
            self.erase([latest])
        if self.filling:
            del self.filling.path[corners:]
            self.paper.scene.put(self.filling.number, None)

    def mark(self, shape: Shape | None) -> int:
        number = self.paper.scene.reserve()
        self.paper.scene.put(number, shape)
        self.marks[number] = None
        return number

    def erase(self, numbers: Sequence[int]) -> None:
        for number in numbers:
            self.paper.scene.put(number, None)
            self.marks.pop(number, None)
            self.stamps.pop(number, None)

    def begin_fill(self) -> None:
        self.filling = Filling(self.mark(None), [self.position])

    def end_fill(self) -> None:
        if self.filling and len(self.filling.path) > 2:
            area = self.paper.area(self.filling.path, self.pen.fill)
            self.paper.scene.put(self.filling.number, area)
        self.filling = None

    def turn(self, degrees: float) -> None:
        start = self.angle
        for share in self._shares(abs(degrees), per_frame=3 * self.pen.speed):
            self.angle = start + share * degrees
            self.world.show(self)
        self.angle = (start + degrees) % 360

    def travel(self, path: Sequence[Vec2D]) -> None:
        """Through these points. Only a single step is animated."""
        start, pen, paper = self.position, self.pen, self.paper
        number = self.mark(None) if pen.is_down else None
        if len(path) == 1 and self.world.animates:
            step = path[0] - start
            length = math.hypot(step[0] * paper.scale[0], step[1] * paper.scale[1])
            for share in self._shares(length, per_frame=3 * pen.speed**1.4):
                self.position = start + step * share
                if number:
                    paper.scene.put(
                        number, paper.stroke([start, self.position], pen.colour, pen.size)
                    )
                self.world.show(self)
        self.position = path[-1]
        if number:
            paper.scene.put(number, paper.stroke([start, *path], pen.colour, pen.size))
        if self.filling:
            self.filling.path.extend(path)
        if self.is_trailing and self.trail:
            self.trail.extend(path)

    def go_round(self, radius: float, degrees: float, sides: int) -> None:
        """Along a regular polygon, inscribed in the circle whose centre is on the left."""
        start, sweep = self.angle, degrees if radius >= 0 else -degrees
        spoke = Vec2D(0, -radius).rotate(start)
        centre = self.position - spoke
        turns = [sweep * (side + 1) / sides for side in range(sides)]
        path = [centre + spoke.rotate(turn) for turn in turns]
        if self.world.animates and self.pen.speed:
            for turn, corner in zip(turns, path, strict=True):
                self.angle = start + turn - sweep / sides / 2
                self.travel([corner])
                self.world.show(self)
        else:
            self.travel(path)
        self.angle = (start + sweep) % 360

    @property
    def distortion(self) -> Distortion:
        if self.pen.resizing == "auto":
            return Distortion(*[max(1, self.pen.size / 5)] * 2)
        return self.pen.distortion if self.pen.resizing == "user" else Distortion()

    def likeness(self) -> Iterator[Shape]:
        """Its costume, where it stands. The paper's scale changes its direction, not its size."""
        costume, pen = self.world.costumes[self.costume], self.pen
        x, y = self.paper.pixels([self.position])
        if isinstance(costume, Sprite):
            yield Shape("image", (x, y), detail=costume)
            return
        (cos, sin), (across, up) = direction(self.angle), self.paper.scale
        facing = bearing(Vec2D(cos * across, sin * up)) - 90
        distortion = self.distortion._replace(tilt=self.distortion.tilt + facing)
        width = {"auto": pen.size, "user": pen.edge}.get(pen.resizing, 1)
        for outline, fill, edge in costume:
            points = [value for dx, dy in distortion.apply(outline) for value in (x + dx, y - dy)]
            inside = read_colour(pen.fill if fill is None else fill)
            around = read_colour(pen.colour if edge is None else edge)
            yield Shape("polygon", tuple(points), inside, around, width)

    def _shares(self, amount: float, per_frame: float) -> Iterator[float]:
        """How far a move has got at each frame but its last."""
        if self.world.animates and per_frame:
            frames = min(_MOST_FRAMES, math.ceil(amount / per_frame))
            yield from (frame / frames for frame in range(1, frames))
