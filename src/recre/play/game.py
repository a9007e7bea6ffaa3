"""A game in progress, for any puzzle."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Generic, Protocol, Self, TypeVar

from recre.play.history import History

State = TypeVar("State")
Move = TypeVar("Move")


class Puzzle(Protocol[State, Move]):
    """Pure rules, and a goal."""

    def apply(self, state: State, move: Move) -> State:
        """The state after the move. An illegal move raises the puzzle's own error."""

    def distance(self, state: State) -> int | None:
        """The number of moves left with best play, or None if the goal cannot be reached."""

    def hint(self, state: State) -> Move | None:
        """The first of those moves, if there is one."""


@dataclass(frozen=True)
class Game(Generic[State, Move]):
    puzzle: Puzzle[State, Move]
    states: tuple[State, ...]
    moves: tuple[Move, ...] = ()
    undone: tuple[Move, ...] = ()

    @classmethod
    def start(cls, puzzle: Puzzle[State, Move], state: State, moves: Iterable[Move] = ()) -> Self:
        game = cls(puzzle, (state,))
        for move in moves:
            game = game.play(move)
        return game

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def minimum(self) -> int | None:
        return self.puzzle.distance(self.states[0])

    @property
    def distance(self) -> int | None:
        return self.puzzle.distance(self.state)

    @property
    def won(self) -> bool:
        return self.distance == 0

    def hint(self) -> Move | None:
        return self.puzzle.hint(self.state)

    def play(self, move: Move) -> Self:
        return self._following(self._history.play(move))

    def undo(self) -> Self:
        return self._following(self._history.undo())

    def redo(self) -> Self:
        return self._following(self._history.redo())

    @property
    def _history(self) -> History[Move]:
        return History(self.moves, self.undone)

    def _following(self, history: History[Move]) -> Self:
        """It has one move more, one fewer, or as many."""
        states = self.states[: len(history.moves) + 1]
        if len(history.moves) > len(self.moves):
            states += (self.puzzle.apply(self.state, history.moves[-1]),)
        return replace(self, states=states, moves=history.moves, undone=history.undone)
