"""What values may have in common. A trait that all of a teacher's cases show is taken as a rule."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import Any

from recre.diagnosis.cases.case import parts_of

Trait = Callable[..., object]


def holds(trait: Trait, *values: Any) -> bool:
    """One that makes no sense for these values does not hold."""
    try:
        return bool(trait(*values))
    except (TypeError, LookupError, AttributeError, ValueError):
        return False


def is_permutation(items: Any, first: int = 0) -> bool:
    return sorted(items) == list(range(first, first + len(items)))


def _numbers(value: Any) -> list[float]:
    return [part for part in parts_of(value) if type(part) in (int, float)]


def _rises(items: Iterable[Any]) -> bool:
    return all(before <= after for before, after in pairwise(items))


def _are_distinct(items: Sequence[Any]) -> bool:
    return len(set(map(repr, items))) == len(items)


def _are_all_distinct(tree: Any) -> bool:
    return _are_distinct(_numbers(tree))


def _is_among(item: Any, items: Any) -> bool:
    return item in items


def _is_symmetric(rows: Any) -> bool:
    return all(rows[j][i] == item for i, row in enumerate(rows) for j, item in enumerate(row))


def _is_undirected(graph: Any) -> bool:
    return all(node in graph[other] for node, others in graph.items() for other in others)


def _is_balanced(text: str) -> bool:
    brackets, removed = re.sub(r"[^][(){}]", "", text), 1
    while removed:
        brackets, removed = re.subn(r"\(\)|\[]|{}", "", brackets)
    return not brackets


OF_NUMBERS: list[Trait] = [
    lambda number: number >= 0,
    lambda number: number > 0,
    lambda number: number <= 0,
    lambda number: number < 0,
]

OF_TEXTS: list[Trait] = [
    len,
    _rises,
    _is_balanced,
    lambda text: text == " ".join(text.split()),
    lambda text: not text.startswith("0") or text == "0",
    lambda text: text[:1].isupper(),
]

OF_COLLECTIONS: list[Trait] = [
    len,
    _rises,
    lambda items: _rises(reversed(items)),
    _are_distinct,
    is_permutation,
    lambda items: is_permutation(items, first=1),
    lambda rows: len(set(map(len, rows))) <= 1,
    lambda rows: all(len(row) == len(rows) for row in rows),
    _is_symmetric,
    lambda rows: _rises(row[0] for row in rows),
    lambda rows: _rises(row[-1] for row in rows),
    lambda rows: _are_distinct([row[0] for row in rows]),
    lambda rows: all(map(_rises, rows)),
    lambda rows: all(0 <= index < len(rows) for row in rows for index in row),
    lambda tree: _rises(_numbers(tree)),
    _are_all_distinct,
    lambda graph: all(other in graph for others in graph.values() for other in others),
    _is_undirected,
    lambda table: _are_distinct(list(table.values())),
]


def _are_numbers(*values: object) -> bool:
    return all(type(value) in (int, float) for value in values)


OF_PAIRS: list[Trait] = [
    lambda first, second: len(first) == len(second),
    lambda first, second: len(first) <= len(second),
    lambda first, second: _are_numbers(first, second) and first <= second,
    lambda first, second: _are_numbers(first, second) and first < second,
    _is_among,
    lambda item, items: item not in items,
    lambda index, items: 0 <= index < len(items),
    lambda index, rows: 0 <= index < len(rows[0]),
    lambda count, items: count <= len(items),
    lambda count, items: count == len(items),
    lambda some, items: all(item in items for item in some),
    lambda indices, items: all(0 <= index < len(items) for index in indices),
    lambda rows, others: all(len(row) == len(others) for row in rows),
]
"""Of two arguments of one call, tried both ways round."""

OFTEN_BY_OVERSIGHT: list[Trait] = [*OF_NUMBERS, len, _are_distinct, _are_all_distinct, _is_among]
"""What tests may share only because their author forgot the other case."""
