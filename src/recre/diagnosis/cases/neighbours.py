"""The teacher's cases, each with one item of one sequence changed or moved.

Random variations drift away from what a test was built to show, such as a list in which every
pair follows a rule. These stay next to it, and so catch code that only looks at some of the items.
"""

from collections.abc import Iterator
from itertools import islice, zip_longest
from typing import Any

from recre.diagnosis.cases.case import Case
from recre.diagnosis.cases.examples import Example, Examples

MOST_NEIGHBOURS = 60
MOST_TRIED = 150
LONGEST_SEQUENCE = 12


def neighbours(examples: Examples) -> list[Example]:
    """The fair ones, drawn from each test in turn."""
    rounds = zip_longest(*(_next_to(example.case) for example in examples.taught()))
    cases = islice((case for turn in rounds for case in turn if case), MOST_TRIED)
    return list(islice(filter(None, map(examples.fair, cases)), MOST_NEIGHBOURS))


def _next_to(case: Case) -> Iterator[Case]:
    call = case.last
    for place, value in enumerate(call.arguments if call.demands else ()):
        if type(value) in (list, tuple, str) and len(value) <= LONGEST_SEQUENCE:
            for other in _edited(value):
                arguments = (*call.arguments[:place], other, *call.arguments[place + 1 :])
                yield case.with_call(len(case.calls) - 1, call.taking(arguments))


def _edited(items: Any) -> Iterator[Any]:
    for k in range(len(items) - 1):
        before, first, second, after = (
            items[:k],
            items[k : k + 1],
            items[k + 1 :][:1],
            items[k + 2 :],
        )
        if first != second:
            yield before + second + first + after
            yield before + second + second + after
            yield items[k + 1 :] + items[: k + 1]
        yield items[: k + 1] + after
