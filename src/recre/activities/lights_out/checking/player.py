"""Plays the student's own program with clicks, and watches the picture."""

import io
import sys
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
from recre.canvas.events import QUIT, Input, click, key, right_click
from recre.canvas.shapes import Picture
from recre.canvas.window import Window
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
_MIDDLE = (SIZE // 2, SIZE // 2)
KEY = "k"
"""No game is likely to give it a meaning, as one might `q` or `r`."""

Turn = Cell | Literal["right_click", "key"]
"""A cell to press, or an event that must change nothing."""
Phase = Literal["start", "click", "right_click", "key", "won", "quit"]
Script = Generator[Move, None, None]


class Halt(BaseException):
    """The game has gone wrong, and the rest would teach nothing."""


class _LastWord(io.StringIO):
    """The keyboard once a game is over. No one answer means "no" to every "Play again?"."""

    was_asked = False

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        if self.was_asked:
            raise SystemExit
        self.was_asked = True
        return f"{SIZE}\n"


@dataclass
class Playthrough:
    """One game. When it is over, the fields tell how far it got."""

    turns: Sequence[Turn]
    lay_out: Callable[[Picture], Layout]
    skips_title: bool = False
    """Whether a first click, which must change the picture, only dismisses a title screen."""
    before_each_turn: Callable[[], object] = lambda: None
    phase: Phase = "start"
    may_open_on_title: bool = False
    """Whether the first picture held some text, or was not the empty board."""
    clicks: list[tuple[Cell, tuple[int, int]]] = field(default_factory=list)
    events: list[Input] = field(default_factory=list)
    """Those of the turns played so far."""
    before: Grid = field(default_factory=lambda: grid(SIZE))
    expected: Grid = field(default_factory=lambda: grid(SIZE))
    seen: Grid = field(default_factory=lambda: grid(SIZE))
    picture: Picture = field(default_factory=lambda: Picture(0, 0, ()))
    went_on: bool = False
    """Whether it took a press once it should have stopped."""
    lingered: bool = False
    """Whether it waited for more after `Quitte`."""
    showed_win: bool = False
    _won_in: Window | None = None
    _keyboard: _LastWord = field(default_factory=_LastWord)

    def again(self, turns: Sequence[Turn] | None = None) -> "Playthrough":
        return Playthrough(turns or self.turns, self.lay_out, self.skips_title)

    def play(self, attempt: Attempt, recorded: bool = False) -> tuple[Outcome, Interpreter]:
        script: Script | None = None

        def player(screen: Screen) -> Move:
            nonlocal script
            script = script or self._script(screen)
            self._watch_for_win()
            if self._keyboard.was_asked and self._shows_new_game(screen):
                raise SystemExit  # It asked whether to play again, so this game is over.
            try:
                return next(script)
            except StopIteration:
                raise Halt from None

        with headless(player):
            ending = attempt.run_program(steps=GAME_STEPS, observe=self.state if recorded else None)
        self._watch_for_win()
        return ending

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
        for turn in self.turns:
            if self.seen != self.expected or not self.picture.shapes:
                return
            self.before_each_turn()
            yield from (
                self._disturb(screen, turn) if isinstance(turn, str) else self._press(screen, turn)
            )
        if self.is_won or self.seen == self.expected:
            yield from self._leave(screen)

    def _press(self, screen: Screen, cell: Cell) -> Script:
        self.before, self.expected = self.expected, flipped(self.expected, cross(SIZE, cell))
        pixel = self.lay_out(self.picture).pixel(cell, *_AIMS[len(self.clicks) % len(_AIMS)])
        self.phase = "won" if self.is_won else "click"
        self.clicks.append((cell, pixel))
        self.events.append(click(*pixel))
        if self.is_won:
            self._won_in, sys.stdin = screen.window, self._keyboard
        yield self.events[-1]
        yield from self._idle(screen) if self.is_won else self._wait_for_board(screen)

    def _disturb(self, screen: Screen, turn: Literal["right_click", "key"]) -> Script:
        self.phase, self.before = turn, self.expected
        pixel = self.lay_out(self.picture).pixel(_MIDDLE)
        self.events.append(key(KEY) if turn == "key" else right_click(*pixel))
        yield self.events[-1]
        yield from self._idle(screen)
        self._look(screen)

    def _leave(self, screen: Screen) -> Script:
        if not self.is_won:
            self.phase, sys.stdin = "quit", self._keyboard
            self.events.append(QUIT)
            yield QUIT
            yield from self._idle(screen, FRAMES_TO_REACT)
            self.lingered = screen.waiting
        was_new_game = self._shows_new_game(screen)
        yield from self._try_another_press(screen, was_new_game)
        if self.went_on:
            return
        has_restarted = not was_new_game and self._shows_new_game(screen)
        yield QUIT
        yield from self._idle(screen, FRAMES_TO_REACT * 5)
        if has_restarted:
            # The click answered "Play again?", and leaving the new game asks it once more.
            yield QUIT
            yield from self._idle(screen, FRAMES_TO_REACT)

    def _try_another_press(self, screen: Screen, is_new_game: bool) -> Script:
        """A new game may follow a won one, but not a request to close."""
        shown = self._look(screen)
        yield click(*self.lay_out(self.picture).pixel(_MIDDLE))
        yield from self._idle(screen)
        changed = differences(shown, self._look(screen))
        pressed = flipped(self.expected, cross(SIZE, _MIDDLE))
        if not (self.is_won and is_new_game):
            self.went_on = self.seen == pressed or changed == cross(SIZE, _MIDDLE)

    def _shows_new_game(self, screen: Screen) -> bool:
        return self._look(screen) == grid(SIZE) and len(self.picture.shapes) >= SIZE

    def _watch_for_win(self) -> None:
        """A banner may hide some of the cells that the last press lit."""
        if self._won_in and not self.showed_win:
            picture = self._won_in.scene.picture()
            seen = read_board(picture, self.lay_out(picture))
            last_lit = differences(self.before, self.expected)
            self.showed_win = any(seen[i][j] == 1 for i, j in last_lit)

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
    """`attend_clic_gauche` ends the program when the window is closed, as `exit` would."""
    return outcome.error is None or isinstance(outcome.error, SystemExit)


def _is_blocked(screen: Screen) -> bool:
    return screen.waiting and not screen.unread
