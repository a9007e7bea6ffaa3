"""Makes a case that is near a known one. Whether it is fair is for the domain to say."""

from collections.abc import Sequence
from itertools import islice
from random import Random
from typing import Any

from recre.diagnosis.cases.case import Case, parts_of
from recre.diagnosis.cases.shrinking import simpler_cases, substituted

MOST_SIMPLER = 12
FAR = 100_003
"""Takes numbers past a starting value such as `-9999`."""


def varied(case: Case, scalars: Sequence[Any], random: Random) -> Case | None:
    """`scalars` are values that the exercise gives a meaning to, to draw from."""
    way = random.random()
    if way < 0.25:
        return next(islice(simpler_cases(case), random.randrange(MOST_SIMPLER), None), None)
    if way < 0.5 and len(case.calls) > 2:
        return _with_a_call_repeated(case, random)
    rank = random.randrange(len(case.calls))
    call = case.calls[rank]
    near = [part for part in parts_of(call.arguments) if type(part) in (int, float, str)]
    arguments = call.arguments
    if way < 0.35 and near:
        old = random.choice(near)
        arguments = substituted(arguments, {old: _other(old, near, scalars, random)})
    elif arguments:
        arguments = _one_changed(arguments, near, scalars, random)
    return case.with_call(rank, call.taking(arguments))


def _with_a_call_repeated(case: Case, random: Random) -> Case | None:
    ranks = list(range(len(case.calls)))
    ranks.insert(random.randrange(1, len(ranks)), random.choice(ranks[1:]))
    return case.keeping(ranks)


def _one_changed(items: Any, near: Sequence[Any], scalars: Sequence[Any], random: Random) -> Any:
    index = random.randrange(len(items))
    new = _other(items[index], near, scalars, random)
    return type(items)([*items[:index], new, *items[index + 1 :]])


def _other(value: Any, near: Sequence[Any], scalars: Sequence[Any], random: Random) -> Any:
    def alike(values: Sequence[Any]) -> Any:
        return random.choice([other for other in values if type(other) is type(value)] or [value])

    if type(value) is bool:
        return not value
    if type(value) in (int, float):
        small = type(value)(random.randint(-3, 12))
        known = alike(scalars)
        options = (value + 1, value - 1, -value, 10 * value, small, alike(near), known, known + 1)
        return random.choice(options)
    if type(value) is str:
        if not value or random.random() < 0.2:
            return alike(scalars)
        letters = list(alike(scalars) + alike(near) or value)
        return "".join(_rearranged(list(value), letters, letters, random))
    if isinstance(value, list | tuple) and value:
        return type(value)(_rearranged(list(value), near, scalars, random))
    if isinstance(value, dict) and value:
        key = random.choice(list(value))
        return value | {key: _other(value[key], near, scalars, random)}
    return value


def _rearranged(
    items: list[Any], near: Sequence[Any], scalars: Sequence[Any], random: Random
) -> list[Any]:
    i, j = random.randrange(len(items)), random.randrange(len(items))
    way = random.randrange(9)
    if way == 0:
        items[i], items[j] = items[j], items[i]
    elif way == 1:
        items.insert(j, items[i])
    elif way == 2:
        del items[i]
    elif way == 3:
        return items[min(i, j) : max(i, j) + 1]
    elif way == 4:
        return items + items[i:]
    elif way == 5 and type(items[i]) in (int, float):
        return [item * FAR if type(item) in (int, float) else item for item in items]
    elif way == 6:
        random.shuffle(items)
    elif type(items[i]) is str:
        items[i] = random.choice([other for other in near if type(other) is str])
    else:
        items[i] = _other(items[i], near, scalars, random)
    return items
