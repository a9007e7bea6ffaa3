"""Undo and redo, for the terminal, the window and the page alike."""

from typing import Generic, NamedTuple, TypeVar

Move = TypeVar("Move")


class History(NamedTuple, Generic[Move]):
    moves: tuple[Move, ...] = ()
    undone: tuple[Move, ...] = ()
    """The next one to redo comes first."""

    def play(self, move: Move) -> "History[Move]":
        return History((*self.moves, move))

    def undo(self) -> "History[Move]":
        return History(self.moves[:-1], (*self.moves[-1:], *self.undone))

    def redo(self) -> "History[Move]":
        return History((*self.moves, *self.undone[:1]), self.undone[1:])
