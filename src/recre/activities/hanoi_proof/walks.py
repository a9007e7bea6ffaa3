"""Games from a tower on `a`, ours or a student's, with what the proof looks at in them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from recre.puzzles.hanoi import BrokenRule, IllegalMove, Move, Position, Rules, solve
from recre.text import Catalog, Message, Refusal

messages = Catalog.beside(__file__)

MAX_MOVES = 1000

EXAMPLES: dict[str, Callable[[int], Iterable[Move]]] = {
    "shortest": lambda n: solve(n),
    "detour": lambda n: [*solve(n, "b" + "c" * (n - 1)), *solve("b" + "c" * (n - 1))],
    "neighbours_only": lambda n: solve(n, rule="adjacent"),
    "fixed_pegs": lambda n: [*solve(n, "a" + "c" * (n - 1)), ("a", "c")],
}


@dataclass(frozen=True)
class Walk:
    positions: list[Position]
    """The start, then the position after each legal move."""
    refused: Move | None = None
    fault: Message | None = None

    @property
    def finished(self) -> bool:
        return self.fault is None and set(self.positions[-1]) == {"c"}

    @property
    def largest_moves(self) -> list[int]:
        """The ranks, from 1, of the moves of the largest disc."""
        pegs = [position[0] for position in self.positions]
        return [rank for rank in range(1, len(pegs)) if pegs[rank] != pegs[rank - 1]]


def phases(discs: int, pegs: str) -> Iterator[Move]:
    """The inductive step from i = `a` to j = `c`. `pegs` gives each phase's ends: `ikijkj`."""
    named = pegs.translate(str.maketrans("ijk", "acb"))
    for phase, (source, target) in enumerate(zip(named[::2], named[1::2], strict=True)):
        if phase == 1 or source == target:
            yield source, target
        else:
            [spare] = set("abc") - {source, target}
            renamed = {"a": source, "b": spare, "c": target}
            yield from ((renamed[start], renamed[end]) for start, end in solve(discs - 1))


def follow(discs: int, moves: Iterable[Move]) -> Walk:
    positions = ["a" * discs]
    for rank, move in enumerate(moves, 1):
        if rank > MAX_MOVES:
            raise Refusal(messages("walk.too_long", limit=MAX_MOVES))
        try:
            positions.append(Rules().apply(positions[-1], move))
        except BrokenRule as broken:
            key = "walk.larger" if isinstance(broken, IllegalMove) else "walk.impossible"
            return Walk(positions, move, messages(key, rank=rank, source=move[0], target=move[1]))
    return Walk(positions)
