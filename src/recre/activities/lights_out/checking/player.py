"""Plays the student's own program with clicks, and watches the picture."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from recre.activities.lights_out.checking.grids import (
    Grid,
    cross,
    differences,
    flipped,
    grid,
    replay_state,
)
from recre.activities.lights_out.checking.sight import Layout, read_board
from recre.canvas.backends.headless import Move, Screen, headless
from recre.canvas.errors import WindowClosed
from recre.canvas.events import QUIT, click
from recre.canvas.shapes import Picture
from recre.checker.attempt import Attempt
from recre.puzzles.lights_out.board import Cell
from recre.tracing.interpreter import Interpreter, Outcome

SIZE = 5
GAME_STEPS = 600_000
FRAMES_TO_REACT = 120
FRAMES_TO_SETTLE = 3
EVENT_FUNCTIONS = {"attend_ev", "donne_ev", "attend_clic_gauche"}

# Clicks land in the middle and near each corner in turn, as a hand's would.
_AIMS = ((0.5, 0.5), (0.04, 0.96), (0.96, 0.04), (0.04, 0.04), (0.96, 0.96))

Phase = Literal["start", "click", "won", "quit"]
Script = Generator[Move, None, None]


class Halt(BaseException):
    """The game has gone wrong, and the rest would teach nothing."""


@dataclass
class Playthrough:
    """One game. When it is over, the fields tell how far it got."""

    presses: Sequence[Cell]
    lay_out: Callable[[Picture], Layout]
    skips_title: bool = False
    """Whether a first click, which must change the picture, only dismisses a title screen."""
    phase: Phase = "start"
    may_open_on_title: bool = False
    """Whether the first picture held some text, or was not the empty board."""
    clicks: list[tuple[Cell, tuple[int, int]]] = field(default_factory=list)
    before: Grid = field(default_factory=lambda: grid(SIZE))
    expected: Grid = field(default_factory=lambda: grid(SIZE))
    seen: Grid = field(default_factory=lambda: grid(SIZE))
    picture: Picture = field(default_factory=lambda: Picture(0, 0, ()))
    went_on: bool = False
    """Whether it took a press once it should have stopped."""
    lingered: bool = False
    """Whether it waited for more after `Quitte`."""

    def play(self, attempt: Attempt, recorded: bool = False) -> tuple[Outcome, Interpreter]:
        script: Script | None = None

        def player(screen: Screen) -> Move:
            nonlocal script
            script = script or self._script(screen)
            try:
                return next(script)
            except StopIteration:
                raise Halt from None

        with headless(player):
            return attempt.run_program(steps=GAME_STEPS, observe=self.state if recorded else None)

    def state(self) -> dict[str, Any]:
        return replay_state(self.seen, [cell for cell, _ in self.clicks[-1:]])

    @property
    def is_won(self) -> bool:
        return all(map(all, self.expected))

    def _script(self, screen: Screen) -> Script:
        """Returns early if the picture is wrong; runs to its end if the program does not end."""
        yield from self._wait_for_board(screen)
        opening = self.picture
        has_text = any(shape.kind == "text" for shape in opening.shapes)
        self.may_open_on_title = has_text or self.seen != self.expected
        if self.skips_title:
            yield click(opening.width // 2, opening.height // 2)
            yield from self._wait_for_board(screen)
            if self.picture == opening:
                return
        for cell in self.presses:
            if self.seen != self.expected or not self.picture.shapes:
                return
            self.before, self.expected = self.expected, flipped(self.expected, cross(SIZE, cell))
            pixel = self.lay_out(self.picture).pixel(cell, *_AIMS[len(self.clicks) % len(_AIMS)])
            self.phase = "won" if self.is_won else "click"
            self.clicks.append((cell, pixel))
            yield click(*pixel)
            yield from self._idle(screen) if self.is_won else self._wait_for_board(screen)
        if not self.is_won:
            if self.seen != self.expected:
                return
            self.phase = "quit"
            yield QUIT
            yield from self._idle(screen, FRAMES_TO_REACT)
            self.lingered = screen.waiting
        yield from self._try_another_press(screen)
        if not self.went_on:
            yield QUIT
            yield from self._idle(screen, FRAMES_TO_REACT * 5)

    def _try_another_press(self, screen: Screen) -> Script:
        cell = (SIZE // 2, SIZE // 2)
        shown = self._look(screen)
        yield click(*self.lay_out(self.picture).pixel(cell))
        yield from self._idle(screen)
        changed = differences(shown, self._look(screen))
        pressed = flipped(self.expected, cross(SIZE, cell))
        self.went_on = self.seen == pressed or changed == cross(SIZE, cell)

    def _wait_for_board(self, screen: Screen) -> Script:
        """A program that polls for events shows the result a few frames late."""
        for frame in range(FRAMES_TO_REACT):
            if _is_blocked(screen):
                break
            has_settled = frame % FRAMES_TO_SETTLE == FRAMES_TO_SETTLE - 1 and not screen.unread
            if has_settled and self._look(screen) == self.expected and self.picture.shapes:
                return
            yield None
        self._look(screen)

    def _idle(self, screen: Screen, frames: int = 2 * FRAMES_TO_SETTLE) -> Script:
        for _ in range(frames):
            if not _is_blocked(screen):
                yield None

    def _look(self, screen: Screen) -> Grid:
        if (picture := screen.picture) != self.picture:
            self.picture, self.seen = picture, read_board(picture, self.lay_out(picture))
        return self.seen


def ended_by_itself(outcome: Outcome) -> bool:
    error = outcome.error
    return error is None or (isinstance(error, SystemExit) and not isinstance(error, WindowClosed))


def _is_blocked(screen: Screen) -> bool:
    return screen.waiting and not screen.unread
