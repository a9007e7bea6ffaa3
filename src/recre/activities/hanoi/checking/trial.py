"""One call of the student's function, on one arrangement of discs."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import permutations
from typing import Any, NamedTuple

from recre.activities.hanoi.checking.stand_ins import StandIns
from recre.activities.hanoi.checking.table import Fault, Move, Table
from recre.activities.hanoi.own_pile import OwnPeg, OwnPile
from recre.activities.hanoi.pegs import PEG_NAMES
from recre.activities.hanoi.pile import DiscTooLarge, EmptyPile, Pile
from recre.checker.attempt import Attempt
from recre.tracing.interpreter import Outcome

EXAMPLE_TOWER = (140, 120, 100, 80, 60, 40)
OTHER_DISCS = (233, 199, 151, 127, 97, 71, 53, 37, 23, 13, 7, 3)
MOST_DISCS_IN_EVERY_ORDER = 4
MOST_DISCS = 8

Discs = tuple[float, ...]


class Roles(NamedTuple):
    depart: int
    arrivee: int
    intermediaire: int


@dataclass(frozen=True)
class Case:
    function: str
    n: int
    roles: Roles
    tower: Discs = EXAMPLE_TOWER
    under_goal: Discs = ()
    under_spare: Discs = ()
    own: OwnPile | None = None
    """The student's class, if the pegs are made from it."""

    @property
    def start(self) -> list[Discs]:
        return self._pegs(self.tower, self.under_goal)

    @property
    def goal(self) -> list[Discs]:
        return self._pegs(self.tower[: -self.n], self.under_goal + self.tower[-self.n :])

    @property
    def is_like_the_example(self) -> bool:
        return self.start == [EXAMPLE_TOWER, (), ()]

    def arguments(self, pegs: Any) -> list[Any]:
        chosen = [pegs[role] for role in self.roles]
        by_function = {"deplace_1": chosen[:2], "deplace_2": chosen}
        return by_function.get(self.function, [self.n, *chosen])

    def __str__(self) -> str:
        return f"{self.function}({', '.join(map(str, self.arguments(PEG_NAMES)))})"

    def _pegs(self, depart: Discs, arrivee: Discs) -> list[Discs]:
        by_peg = dict(zip(self.roles, (depart, arrivee, self.under_spare), strict=True))
        return [by_peg[peg] for peg in range(3)]


def cases(function: str, sizes: range, first: Roles) -> Iterator[Case]:
    """Simplest first: the example's tower, every ordering, other towers, then tall ones."""
    small = [n for n in sizes if n <= MOST_DISCS_IN_EVERY_ORDER]
    orders = [first, *(Roles(*order) for order in permutations(range(3)) if order != first)]
    goal, spare = OTHER_DISCS[:1], OTHER_DISCS[1:2]
    yield from (Case(function, n, first) for n in small)
    for n in small:
        yield from (Case(function, n, roles) for roles in orders[1:])
        for roles in orders:
            yield Case(function, n, roles, OTHER_DISCS[-n:])
            yield Case(function, n, roles, OTHER_DISCS[2 : 4 + n], goal, spare)
            if n <= 2:
                yield Case(function, n, roles, OTHER_DISCS[-n:], under_goal=goal)
                yield Case(function, n, roles, OTHER_DISCS[-n:], under_spare=spare)
    for n in sizes[len(small) :]:
        yield Case(function, n, orders[n % len(orders)], OTHER_DISCS[-n - 1 :])


@dataclass(frozen=True)
class Trial:
    attempt: Attempt
    case: Case
    table: Table
    pegs: list[Any]
    outcome: Outcome
    was_bypassed: bool = False
    """Whether a stack of the student's own changed behind the table's back."""

    @cached_property
    def fault(self) -> Fault | None:
        """The first illegal act."""
        if self.table.fault:
            return self.table.fault
        if isinstance(self.outcome.error, DiscTooLarge | EmptyPile):
            return self.table.refusal
        return None if self.outcome.error else self.table.lost_disc()

    @property
    def acts(self) -> list[Move | Fault]:
        """The moves, then the one that a peg refused, if that ended the run."""
        was_refused = self.fault and self.fault.kind in ("too_large", "empty")
        return [*self.table.moves, *([self.fault] if self.fault and was_refused else [])]

    @property
    def legal(self) -> bool:
        return self.fault is None

    @property
    def arrived(self) -> bool:
        return list(map(tuple, self.table.stacks)) == self.case.goal

    @property
    def finished(self) -> bool:
        return self.arrived and self.legal and not (self.outcome.error or self.was_bypassed)

    @property
    def minimal(self) -> bool:
        return self.finished and len(self.table.moves) == 2**self.case.n - 1


def try_case(
    attempt: Attempt, case: Case, decoy: Table | None = None, recorded: bool = False
) -> Trial:
    """The globals `a`, `b` and `c` are the pegs, as in the console; or else the decoy's."""
    table = Table(case.start, attempt.interpreter, halts=recorded)
    pegs = _pegs_on(table, attempt)
    own_pegs = _own_pegs(attempt, case, pegs)
    pegs = [peg.pile for peg in own_pegs] or pegs
    global_pegs = _pegs_on(decoy, attempt, is_decoy=True) if decoy else pegs
    for name, peg in zip(PEG_NAMES, global_pegs, strict=True):
        # A student's own counter named `c` is left alone.
        if not isinstance(attempt.variables.get(name), int | str | list):
            attempt.variables[name] = peg
    observe = table.state if recorded else None
    outcome = attempt.call(case.function, *case.arguments(pegs), observe=observe)
    return Trial(attempt, case, table, pegs, outcome, any(peg.was_bypassed for peg in own_pegs))


def _own_pegs(attempt: Attempt, case: Case, referees: list[Any]) -> list[OwnPeg]:
    """None at all if the class cannot hold these discs."""
    if not (own := case.own):
        return []
    pairs = zip(case.start, referees, strict=True)
    return attempt.interpreter.run(lambda: [OwnPeg(own, *pair) for pair in pairs]).value or []


def _pegs_on(table: Table, attempt: Attempt, is_decoy: bool = False) -> list[Any]:
    stand_ins = _stand_ins(attempt, is_decoy)
    stand_ins.table = table
    return stand_ins.pegs


@lru_cache(maxsize=2)
def _stand_ins(attempt: Attempt, is_decoy: bool) -> StandIns:
    """Making their classes costs more than a small trial, so an attempt keeps its own."""
    return StandIns(own_pile(attempt))


def own_pile(attempt: Attempt) -> type | None:
    """The student's own `Pile` class, or ours if they import one that is not here."""
    statement = attempt.answers.definition("Pile")
    if statement is None or "recre." in getattr(statement.node, "module", ""):
        return None
    own = attempt.variables["Pile"]
    return own if isinstance(own, type) else Pile
