"""The inputs that are fair to ask about: those that keep all that the teacher's cases share.

As in Daikon (Ernst, 2001), a fixed list of traits is tried on the samples, and those that no sample
breaks are kept. A coincidence only makes an example a little larger, so we err on that side.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from itertools import permutations
from typing import Any, NamedTuple

from recre.diagnosis.cases import traits
from recre.diagnosis.cases.case import Call, Case, parts_of
from recre.diagnosis.cases.traits import Trait, holds

ENOUGH_TO_FIX_A_LENGTH = 3
"""Fewer lists than this may well have one length by chance."""


class Clues(NamedTuple):
    keywords: Collection[str] = ()
    """The strings to which the solution gives a meaning of their own."""
    ignored: Collection[Trait] = ()

    def shared(self, known: Iterable[Trait], samples: Sequence[tuple[Any, ...]]) -> list[Trait]:
        kept = (trait for trait in known if trait not in self.ignored)
        return [trait for trait in kept if all(holds(trait, *sample) for sample in samples)]


class Domain:
    def __init__(self, cases: Iterable[Case], clues: Clues) -> None:
        samples = defaultdict(list)
        for case in cases:
            samples[case.last.signature].append(case.last.arguments)
        self._signatures = {key: _Signature(rows, clues) for key, rows in samples.items()}

    def admits(self, case: Case) -> bool:
        return all(map(self._admits_call, case.calls))

    def _admits_call(self, call: Call) -> bool:
        signature = self._signatures.get(call.signature)
        return signature is not None and signature.admits(call.arguments)


class _Signature:
    """All the calls to one function, with one number of arguments."""

    def __init__(self, samples: Sequence[tuple[Any, ...]], clues: Clues) -> None:
        self._samples = samples
        self._clues = clues
        self._shapes = [Shape(column, clues) for column in zip(*samples, strict=True)]

    @cached_property
    def _relations(self) -> list[tuple[Trait, int, int]]:
        return [
            (trait, i, j)
            for i, j in permutations(range(len(self._shapes)), 2)
            for trait in self._clues.shared(
                traits.OF_PAIRS, [(row[i], row[j]) for row in self._samples]
            )
        ]

    def admits(self, arguments: tuple[Any, ...]) -> bool:
        related = (holds(trait, arguments[i], arguments[j]) for trait, i, j in self._relations)
        return all(related) and all(map(Shape.admits, self._shapes, arguments))


class Shape:
    """What the values that stand in one place share: an argument, its items, their items…"""

    def __init__(self, samples: Iterable[Any], clues: Clues, is_item: bool = False):
        self._samples: dict[type, list[Any]] = defaultdict(list)
        for sample in samples:
            self._samples[type(sample)].append(sample)
        self._clues = clues
        self._is_item = is_item
        self._rules: dict[type, list[Trait]] = {}

    def admits(self, value: Any) -> bool:
        kind = type(value)
        if kind not in self._samples:
            return False
        if kind not in self._rules:
            self._rules[kind] = self._rules_for(kind, self._samples[kind])
        return all(holds(rule, value) for rule in self._rules[kind])

    def _rules_for(self, kind: type, samples: list[Any]) -> list[Trait]:
        if kind is bool:
            return [set(samples).__contains__]
        if kind in (int, float):
            return self._number_rules()
        if kind is str:
            return self._text_rules(samples)
        if kind in (list, tuple, set, frozenset, dict):
            rules = self._clues.shared(traits.OF_COLLECTIONS, [(sample,) for sample in samples])
            inner = self._dict_rules(samples) if kind is dict else self._item_rules(kind, samples)
            return [*rules, *inner]
        return []

    def _number_rules(self) -> list[Trait]:
        numbers = [*self._samples.get(int, ()), *self._samples.get(float, ())]
        largest = max(map(abs, numbers))
        rules = self._clues.shared(traits.OF_NUMBERS, [(number,) for number in numbers])
        # Digits, marks and months have a ceiling. Lists that go below zero seldom do.
        if self._is_item and min(numbers) < -1:
            return rules
        return [*rules, lambda number: abs(number) <= largest]

    def _text_rules(self, texts: list[str]) -> list[Trait]:
        distinct = set(texts)
        are_keywords = any(len(text) > 1 and text in self._clues.keywords for text in distinct)
        if are_keywords or (self._is_item and 2 * len(distinct) <= len(texts)):
            return [distinct.__contains__]
        rules = self._clues.shared(traits.OF_TEXTS, [(text,) for text in distinct])
        rules.append(set("".join(distinct)).issuperset)
        if len(layouts := set(map(_layout, distinct))) == 1:
            rules.append(lambda text: _layout(text) in layouts or not text)
        if length := _fixed_length(texts):
            rules.append(lambda text: len(text) == length)
        return rules

    def _item_rules(self, kind: type, samples: list[Any]) -> list[Trait]:
        lengths = {len(sample) for sample in samples}
        are_mixed = all(len(set(map(type, sample))) > 1 for sample in samples if sample)
        is_record = are_mixed or (kind is tuple and not any(map(_is_table, samples)))
        if kind in (list, tuple) and len(lengths - {0}) == 1 and is_record:
            columns = [self._inner(column) for column in zip(*filter(None, samples), strict=True)]
            return [lambda row: len(row) in lengths and all(map(Shape.admits, columns, row))]
        items = self._inner(item for sample in samples for item in sample)
        length = None if self._is_item else _fixed_length(samples)
        return [lambda row: length in (None, len(row)) and all(map(items.admits, row))]

    def _dict_rules(self, tables: list[dict[Any, Any]]) -> list[Trait]:
        first = tables[0]
        is_named = any(key in self._clues.keywords for key in first if isinstance(key, str))
        if is_named and all(table.keys() == first.keys() for table in tables):
            fields = {key: self._inner(table[key] for table in tables) for key in first}
            return [
                lambda record: record.keys() == fields.keys(),
                lambda record: all(fields[key].admits(part) for key, part in record.items()),
            ]
        keys = self._inner(key for table in tables for key in table)
        values = self._inner(part for table in tables for part in table.values())
        return [
            lambda table: all(map(keys.admits, table)) and all(map(values.admits, table.values()))
        ]

    def _inner(self, samples: Iterable[Any]) -> "Shape":
        return Shape(samples, self._clues, is_item=True)


def scalars_in(cases: Iterable[Case]) -> list[Any]:
    """The numbers and strings that the cases hold, each once."""
    parts = (part for case in cases for part in parts_of(case.last.arguments))
    found = {(type(part), part) for part in parts if type(part) in (int, float, str)}
    return [part for _, part in sorted(found, key=repr)]


def _layout(text: str) -> str:
    """`12/03/2024` and `1/1/2000` have the same."""
    return re.sub(r"[^\W\d]+", "a", re.sub(r"\d+", "0", text))


def _is_table(items: Sequence[Any]) -> bool:
    """Too many rows for a segment or a rectangle, whose every point has its own meaning."""
    return len(items) > 4 and all(isinstance(item, list | tuple) for item in items)


def _fixed_length(samples: Sequence[Any]) -> int | None:
    lengths = set(map(len, samples))
    is_telling = lengths == {1} or len(set(map(repr, samples))) >= ENOUGH_TO_FIX_A_LENGTH
    return lengths.pop() if len(lengths) == 1 and is_telling else None
