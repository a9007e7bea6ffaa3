"""Three pegs that keep the truth about what was done to them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from types import FrameType
from typing import Any, Literal, NamedTuple, NoReturn

from recre.activities.hanoi.pegs import Held, PegsState, Refused, pegs_state
from recre.activities.hanoi.pile import DiscTooLarge, EmptyPile, PileError
from recre.tracing.interpreter import Interpreter
from recre.tracing.tracer import Call, current_line

FaultKind = Literal["too_large", "empty", "made_up", "held", "lost"]


class Move(NamedTuple):
    disc: float
    source: int
    target: int
    line: int | None
    call: Call | None
    calls_before: int


@dataclass(frozen=True)
class Fault:
    kind: FaultKind
    disc: Any
    source: int | None
    target: int | None
    line: int | None
    call: Call | None
    calls_before: int
    moves_before: int
    state: PegsState
    other: float | None = None
    """The smaller disc underneath, or the disc that moved while `disc` was held."""


class Halt(BaseException):
    """Nothing that the program does next could matter."""


class Table:
    """A disc that is lifted and put back has not moved: that is how a stack is inspected."""

    def __init__(
        self, start: Sequence[Sequence[float]], interpreter: Interpreter, halts: bool = False
    ) -> None:
        self.stacks = [list(discs) for discs in start]
        self.moves: list[Move] = []
        self.lifted: dict[float, int | None] = {}
        """The line on which each disc was last lifted."""
        self.touched = False
        self.first_line: int | None = None
        self.fault: Fault | None = None
        """The first illegal act that the program got away with, or that halted it."""
        self.refusal: Fault | None = None
        """The last act that a peg refused. It changed nothing, so the program may recover."""
        self.caller: FrameType | None = None
        """The frame that last used a peg, which spares walking up through our own."""
        self._hand: dict[float, int] = {}
        self._interpreter = interpreter
        self._halts = halts
        self._shown: PegsState | None = None

    def state(self) -> PegsState:
        return self._shown or self._state(None)

    def depile(self, peg: int) -> float:
        self._touch()
        if not self.stacks[peg]:
            self._refuse("empty", None, peg, None, EmptyPile())
        disc = self.stacks[peg].pop()
        self._hand[disc] = peg
        self.lifted[disc], _ = self._interpreter.tracer.place(self.caller)
        self._interpreter.mark()
        return disc

    def empile(self, peg: int, disc: Any) -> None:
        self._touch()
        if type(disc) not in (int, float) or disc not in self._hand:
            self.fault = self.fault or self._fault("made_up", disc, None, peg)
            raise Halt
        stack, source = self.stacks[peg], self._hand[disc]
        if stack and stack[-1] < disc:
            self._refuse("too_large", disc, source, peg, DiscTooLarge(disc, stack[-1]))
        del self._hand[disc]
        stack.append(disc)
        if peg != source:
            self._moved(disc, source, peg)
        self._interpreter.mark()

    def top(self, peg: int) -> float | None:
        return self.stacks[peg][-1] if self.stacks[peg] else None

    def height(self, peg: int) -> int:
        return len(self.stacks[peg])

    def in_hand(self, disc: float) -> bool:
        return disc in self._hand

    def lost_disc(self) -> Fault | None:
        self.caller = None  # the program has ended
        for disc, peg in self._hand.items():
            return replace(self._fault("lost", disc, peg, None), line=self.lifted[disc])
        return None

    def _touch(self) -> None:
        self.first_line = self.first_line or current_line(self.caller)
        self.touched, self._shown = True, None

    def _place(self) -> tuple[int | None, Call | None, int]:
        tracer = self._interpreter.tracer
        return *tracer.place(self.caller), len(tracer.calls)

    def _moved(self, disc: float, source: int, target: int) -> None:
        if self._hand and not self.fault:
            held, peg = next(iter(self._hand.items()))
            self.fault = self._fault("held", held, peg, None, other=disc)
            if self._halts:
                raise Halt
        self.moves.append(Move(disc, source, target, *self._place()))

    def _refuse(
        self, kind: FaultKind, disc: float | None, source: int, target: int | None, error: PileError
    ) -> NoReturn:
        self._shown = self._state(Refused(disc=disc, peg=source if target is None else target))
        self.refusal = self._fault(kind, disc, source, target, getattr(error, "onto", None))
        self._interpreter.mark()
        raise error

    def _fault(
        self,
        kind: FaultKind,
        disc: Any,
        source: int | None,
        target: int | None,
        other: float | None = None,
    ) -> Fault:
        return Fault(
            kind, disc, source, target, *self._place(), len(self.moves), self.state(), other
        )

    def _state(self, refused: Refused | None) -> PegsState:
        held = [
            Held(disc=disc, peg=refused["peg"] if refused and refused["disc"] == disc else peg)
            for disc, peg in self._hand.items()
        ]
        return pegs_state(self.stacks, held, refused)
