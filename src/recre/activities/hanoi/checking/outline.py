"""What a function does at its outermost level: moves of its own, and calls to itself."""

from dataclasses import dataclass

from recre.activities.hanoi.checking.trial import Trial
from recre.tracing.tracer import Call


@dataclass(frozen=True)
class Transfer:
    discs: int
    source: int
    target: int | None
    """None for a move that failed before its disc was lifted."""
    line: int | None
    is_call: bool = False


def outline(trial: Trial) -> list[Transfer]:
    """In order, the refused move included. A recursive helper is read as the function itself."""
    timeline: list[tuple[float, Transfer]] = []
    inner = set()
    for rank, call in enumerate(trial.outcome.calls):
        is_second_level = sum(outer.code is call.code for outer in call.stack()) == 2
        if is_second_level and (transfer := transfer_asked(trial, call)):
            inner.add(call)
            timeline.append((rank + 0.5, transfer))
    for act in trial.acts:
        if act.call and act.source is not None and inner.isdisjoint(act.call.stack()):
            # A move made through `deplace_1` belongs to the line that asked for it.
            line = act.call.line if act.call.function == "deplace_1" else None
            transfer = Transfer(1, act.source, act.target, line or act.line)
            timeline.append((act.calls_before, transfer))
    return [transfer for _, transfer in sorted(timeline, key=lambda entry: entry[0])]


def transfer_asked(trial: Trial, call: Call) -> Transfer | None:
    """What a call's arguments ask for. The outermost call of that function shows their order."""
    first = [outer for outer in call.stack() if outer.code is call.code][-1]
    peg_of = {id(peg): number for number, peg in enumerate(trial.pegs)}
    places = {peg_of.get(id(value)): place for place, value in enumerate(first.arguments)}
    sizes = [place for place, value in enumerate(first.arguments) if value == trial.case.n]
    depart, arrivee, _ = trial.case.roles
    if not sizes or depart not in places or arrivee not in places:
        return None
    discs = call.arguments[sizes[0]]
    source, target = (peg_of.get(id(call.arguments[places[role]])) for role in (depart, arrivee))
    if type(discs) is not int or source is None or target is None:
        return None
    return Transfer(discs, source, target, call.line, is_call=True)
