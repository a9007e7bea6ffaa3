"""Fairness, checked against predicates that share nothing with the domain's traits."""

import ast

import pytest
from hypothesis import given
from hypothesis import strategies as st

from recre.diagnosis.cases.case import Call, Case
from recre.diagnosis.cases.examples import Examples
from recre.tracing.interpreter import Interpreter


def program(function):
    interpreter = Interpreter(counting_only=True)
    interpreter.variables["f"] = function
    return interpreter


def examples_of(calls, solution=""):
    cases = [Case((Call("f", call, demands=frozenset({"value"})),)) for call in calls]
    return Examples(cases, [program(lambda *arguments: 0)], ast.parse(solution).body)


def is_graph(graph):
    return all(node in graph.get(other, ()) for node in graph for other in graph[node])


@pytest.mark.parametrize(
    ("calls", "is_fair"),
    [
        ([([2, 5, 9], 5), ([1, 1, 4, 8], 3)], lambda t, x: t and t == sorted(t) and x > 0),
        ([([9, 2, 5],), ([4, 8],)], lambda t: len(set(t)) == len(t) > 0),
        ([([9, 2, 9], "abc"), ([4], "c")], lambda t, s: len(t) == len(s)),
        ([([2, 0, 1],), ([0, 3, 1, 2],)], lambda t: sorted(t) == list(range(len(t)))),
        ([([7, 7, 5], 2), ([4, 8], 0)], lambda t, i: 0 <= i < len(t)),
        ([([[1, 2], [3, 1]],), ([[0] * 3] * 3,)], lambda m: all(len(r) == len(m) for r in m)),
        ([(-4, 9), (-20, 3)], lambda a, b: a < 0 < b),
        ([("GATTACA",), ("CC",)], lambda s: s and set(s) <= set("ACGT")),
        ([("12/03/2024",), ("1/11/1999",)], lambda s: [*map(str.isdigit, s.split("/"))] == [1] * 3),
        ([([("a", 3), ("b", 9)],), ([("c", 1)],)], lambda t: all(len(row) == 2 for row in t)),
        ([({1: [2, 3], 2: [1], 3: [1]}, 1), ({5: []}, 5)], lambda g, n: is_graph(g) and n in g),
    ],
)
def test_further_and_shrunk_cases_are_fair(calls, is_fair):
    examples, wrong = examples_of(calls), program(lambda *arguments: 1)
    first = next(examples.taught()).failure_of(wrong)
    smallest = examples.smallest(first, wrong).case
    assert smallest.size < first.case.size
    assert examples.further
    for case in (smallest, *(example.case for example in examples.further)):
        assert is_fair(*case.last.arguments), case.text


def test_a_word_that_the_solution_knows_is_kept_whole():
    examples = examples_of([("left", 30), ("right", 4)], "def f(way, n): return way == 'left'")
    assert {example.case.last.arguments[0] for example in examples.further} == {"left", "right"}


def test_further_cases_are_always_the_same():
    texts = ([e.case.text for e in examples_of([([3, -1, 4], "ab")]).further] for _ in range(2))
    assert next(texts) == next(texts)


@given(st.lists(st.integers(-999, 999), max_size=30), st.integers(0, 30), st.integers(50, 999))
def test_one_culprit_is_found_among_any_items(items, place, culprit):
    items.insert(place, culprit)
    examples = examples_of([(items,), ([0, 0],), ([2, -1, 1],)])
    wrong = program(lambda t: any(x >= 50 for x in t))
    smallest = examples.smallest(next(examples.taught()).failure_of(wrong), wrong)
    assert smallest.case.text == "f([50])"
