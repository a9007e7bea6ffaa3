"""Makes a failing case simpler, after Hypothesis's shrinker (MacIver and Donaldson, 2020).

A few small passes propose simpler cases, boldest first. The first that still fails takes the place
of the current one, until none does.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from recre.diagnosis.cases.case import Call, Case, children_of, parts_of, rebuilt
from recre.diagnosis.cases.traits import holds, is_permutation
from recre.tracing.values import Instance

MOST_CANDIDATES = 1_500

_SEQUENCES = (list, tuple, str)


def shrunk(case: Case, still_fails: Callable[[Case], bool]) -> Case:
    """`still_fails` is asked `MOST_CANDIDATES` times at most."""
    tried = {case.key}

    def is_next(candidate: Case) -> bool:
        if candidate.key in tried or len(tried) > MOST_CANDIDATES:
            return False
        tried.add(candidate.key)
        return candidate.size < case.size and still_fails(candidate)

    while len(tried) <= MOST_CANDIDATES:
        if (found := next(filter(is_next, simpler_cases(case)), None)) is None:
            break
        case = found
    return case


def simpler_cases(case: Case) -> Iterator[Case]:
    yield from _with_fewer_calls(case)
    for simpler in (_cut_together, _with_fewer_items):
        for rank, call in enumerate(case.calls):
            yield from (case.with_call(rank, call.taking(new)) for new in simpler(call))
    yield from _renumbered(case)
    for rank, call in enumerate(case.calls):
        plainer = _one_part_changed(call.arguments, _plainer_scalars)
        yield from (case.with_call(rank, call.taking(new)) for new in plainer)


def _with_fewer_calls(case: Case) -> Iterator[Case]:
    """Two calls may only make sense to drop together, as a push and its pop do."""
    ranks = list(range(len(case.calls)))
    cuts = [range(start, stop) for start, stop in _cuts(len(ranks) - 1)]
    pairs = [(i, j) for i in ranks[-12:-1] for j in ranks[i + 1 : -1]]
    for dropped in (*cuts, *pairs):
        if shorter := case.keeping([rank for rank in ranks if rank not in dropped]):
            yield shorter


def _cuts(length: int) -> Iterator[tuple[int, int]]:
    """Stretches to remove: the whole, its halves, and so on down to single items."""
    width = length
    while width:
        yield from ((start, min(start + width, length)) for start in range(0, length, width))
        width = (width + 1) // 2 if width > 1 else 0


def _cut_together(call: Call) -> Iterator[tuple[Any, ...]]:
    """The same stretch goes from all that have one length: arguments, rows and columns."""
    lengths = {len(part) for part in call.arguments if isinstance(part, _SEQUENCES)}
    for length in sorted(lengths):
        for start, stop in _cuts(length):
            cut = tuple(_cut(part, length, start, stop) for part in call.arguments)
            yield cut
            yield tuple(_shifted(part, start, stop) for part in cut)


def _cut(value: Any, length: int, start: int, stop: int) -> Any:
    if not isinstance(value, _SEQUENCES) or len(value) != length:
        return value
    rest = value[:start] + value[stop:]  # type: ignore[operator]
    if isinstance(value, str):
        return rest
    if holds(is_permutation, value):
        return type(value)(map(sorted(rest).index, rest))
    return rebuilt(rest, lambda row: _cut(row, length, start, stop) if type(row) is list else row)


def _shifted(value: Any, start: int, stop: int) -> Any:
    """An index or a length follows the items that it counts."""
    return value - (stop - start) if type(value) is int and value >= stop else value


def _with_fewer_items(call: Call) -> Iterator[tuple[Any, ...]]:
    return _one_part_changed(call.arguments, _smaller)


def _one_part_changed(value: Any, change: Callable[[Any], Iterator[Any]]) -> Iterator[Any]:
    """The value, with one of the things that it holds changed, at any depth."""

    def variants(part: Any) -> Iterator[Any]:
        yield from change(part)
        yield from _one_part_changed(part, change)

    if isinstance(value, list | tuple):
        for index, part in enumerate(value):
            for new in variants(part):
                yield type(value)([*value[:index], new, *value[index + 1 :]])
    elif isinstance(value, dict):
        for key, part in value.items():
            yield from (value | {key: new} for new in variants(part))
    elif isinstance(value, Instance):
        # An object's own data may obey rules that we cannot see, so only its links change.
        for name, part in value.fields.items():
            if isinstance(part, Instance):
                yield from (
                    replace(value, fields={**value.fields, name: n}) for n in variants(part)
                )


def _smaller(value: Any) -> Iterator[Any]:
    if isinstance(value, _SEQUENCES):
        yield from (value[:start] + value[stop:] for start, stop in _cuts(len(value)))  # type: ignore[operator]
    elif isinstance(value, set | frozenset):
        yield from (value - {item} for item in sorted(value, key=repr))
    elif isinstance(value, dict):
        yield from (_without_node(value, key) for key in value)
    if isinstance(value, list) and value and all(isinstance(row, list) for row in value):
        for start, stop in _cuts(len(value[0])):
            yield [row[:start] + row[stop:] for row in value]
    if isinstance(value, tuple | list | Instance):
        yield from (part for part in children_of(value) if type(part) in (type(value), type(None)))
    if isinstance(value, Instance):
        yield from _pruned(value)


def _without_node(table: dict[Any, Any], gone: object) -> dict[Any, Any]:
    """If the table is a graph, the edges that lead to the key go with it."""
    return {
        key: [item for item in part if item != gone] if _lists_keys(part, table) else part
        for key, part in table.items()
        if key != gone
    }


def _lists_keys(part: Any, table: dict[Any, Any]) -> bool:
    return isinstance(part, list) and all(holds(table.__contains__, item) for item in part)


def _pruned(node: Instance) -> Iterator[Instance]:
    """Only a bare node: with more data, some may be a count of what hangs below."""
    links = [name for name, part in node.fields.items() if isinstance(part, Instance | None)]
    if len(node.fields) - len(links) <= 1:
        for name in links:
            if getattr(node.fields[name], "label", None) == node.label:
                yield replace(node, fields={**node.fields, name: None})


def _renumbered(case: Case) -> Iterator[Case]:
    """A number changes wherever it stands, so that what was equal stays equal."""
    parts = [part for call in case.calls for part in parts_of(call.arguments)]
    numbers = sorted({part for part in parts if type(part) is int})
    positive = [number for number in numbers if number > 0]
    negative = [number for number in reversed(numbers) if number < 0]
    ranks = {n: rank for rank, n in enumerate(positive, 1)}
    ranks |= {n: -rank for rank, n in enumerate(negative, 1)}
    repeated = [number for number in numbers if parts.count(number) > 1]
    for changes in (ranks, *({old: new} for old in repeated for new in _plainer_scalars(old))):
        yield Case(tuple(call.taking(substituted(call.arguments, changes)) for call in case.calls))


def substituted(value: Any, changes: dict[Any, Any]) -> Any:
    if type(value) in (int, str):
        return changes.get(value, value)
    if isinstance(value, Instance):
        return value
    return rebuilt(value, lambda part: substituted(part, changes))


def _plainer_scalars(value: Any) -> Iterator[Any]:
    if type(value) is int:
        digits = str(abs(value))[:30]
        shorter = [int(digits[:i] + digits[i + 1 :] or 0) for i in range(len(digits))]
        sizes = (0, 1, 2, 3, *sorted(shorter), abs(value) // 2, abs(value) - 2, abs(value) - 1)
        sign = -1 if value < 0 else 1
        yield from (sign * size for size in sizes if 0 <= size < abs(value))
        if value < 0:
            yield -value
    elif type(value) is float and abs(value) < 1e15:
        yield from (0.0, 1.0, 2.0, 0.5, 1.5, float(int(value)), round(value, 1))
    elif type(value) is str and len(value) <= 10:
        for letter in sorted(set(value), reverse=True):
            yield from (value.replace(letter, plainer) for plainer in "ab" if plainer < letter)
