"""Watches the pegs `a`, `b` and `c` while a student's program runs, and shows what happened."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from recre.activities.hanoi.own_pile import OwnPeg, referee_of, study
from recre.activities.hanoi.pegs import PEG_NAMES, Held, PegsState, Refused, pegs_state
from recre.activities.hanoi.pile import Event, Pile, watchers
from recre.tracing.replay import Replay


class Stage:
    def __init__(self, variables: dict[str, Any], mark: Callable[[], None]) -> None:
        self._variables = variables
        self._mark = mark
        self._held: list[Held] = []
        self._refused: Refused | None = None
        watchers[:] = [self._on_event]

    def state(self) -> PegsState:
        pegs = [_discs(referee_of(self._variables.get(name))) for name in PEG_NAMES]
        return pegs_state(pegs, self._held, self._refused)

    def _on_event(self, event: Event, pile: Pile, disc: Any) -> None:
        pegs = [referee_of(self._variables.get(name)) for name in PEG_NAMES]
        if pile not in pegs or not isinstance(disc, int | float | None):
            return
        peg = pegs.index(pile)
        was_held = any(held["disc"] == disc for held in self._held)
        self._held = [held for held in self._held if held["disc"] != disc]
        self._refused = Refused(disc=disc, peg=peg) if event == "refused" else None
        if event != "dropped" and disc is not None:
            self._held.append(Held(disc=disc, peg=peg))
        # A disc that comes from nowhere only builds the tower.
        if event != "dropped" or was_held:
            self._mark()


def adopt(variables: dict[str, Any]) -> None:
    """Makes the pegs that we provided anew, from the student's own `Pile` class."""
    kind = variables.get("Pile")
    if not isinstance(kind, type) or kind is Pile:
        return
    referees = {name: referee_of(variables.get(name)) for name in PEG_NAMES}
    ours = {
        name: referee
        for name, referee in referees.items()
        if type(referee) is Pile and not isinstance(variables[name], kind)
    }
    if ours and (own := study(kind)):
        with suppress(Exception):
            variables.update(
                {name: OwnPeg(own, _discs(peg), peg).pile for name, peg in ours.items()}
            )


def animate(replay: Replay) -> None:
    from recre.activities.hanoi.drawing import show_states

    show_states(replay["states"])


def _discs(pile: object) -> list[float]:
    """Reads a student's own `Pile` too, as long as it keeps its discs in a list."""
    lists = (value for value in getattr(pile, "__dict__", {}).values() if isinstance(value, list))
    return [disc for disc in next(lists, []) if isinstance(disc, int | float)]
