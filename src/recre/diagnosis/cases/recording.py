"""Draws cases from any tests, by watching the calls that they make on the solution.

Tests may loop, use variables or hide in a helper: only the calls count. What a test demands of a
call is learnt the same way, by seeing which values reach an `==`.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from functools import wraps
from types import FunctionType
from typing import Any

from recre.diagnosis.cases.case import (
    Call,
    Case,
    Demand,
    Kind,
    Variables,
    earlier,
    is_whole,
    ranks_in,
)
from recre.diagnosis.cases.demands import SEEN
from recre.tracing.values import SCALARS, hash_of, plain

MOST_CALLS = 400
MOST_CALLS_IN_A_CASE = 60
MOST_ITEMS = 2_000
RECENT_CALLS = 4
"""How far back to look for the call that gave a value."""

_EMPTY = ()
"""Python has only one, so it is nobody's result in particular."""
_LEFT_ALONE = {"__getattribute__", "__getattr__", "__setattr__", "__new__", "__del__", "__hash__"}


class Enough(BaseException):
    """Stops tests that go on to make more calls than we can use."""


@dataclass
class _Made:
    call: Call
    is_secret: bool
    arguments: tuple[object, ...]
    result: object
    """Kept alive, so that no other object takes its address."""
    history: list[int]
    """The ranks of the calls that led to it, and its own."""
    demands: set[Demand] = field(default_factory=set)


class Spy:
    def __init__(self, names: Collection[str]) -> None:
        self.is_secret = False
        """Whether the tests that are running are secret."""
        self._names = names
        self._made: list[_Made] = []
        self._results: dict[int, object] = {}
        self._histories: dict[int, list[int]] = {}
        self._calls = 0
        self._is_inside = False

    def hooks(self) -> Variables:
        """What tests that went through `reporting_demands` need."""
        return {SEEN: self._seen}

    def watch(self, variables: Variables) -> None:
        """Put spies in place of the asked functions, and into the asked classes."""
        for name in self._names:
            original = variables.get(name)
            if isinstance(original, type):
                self._watch_class(original)
            elif callable(original):
                variables[name] = self._spying(original, name, "function")

    def cases(self, demands: Collection[Demand] = ()) -> list[Case]:
        """One for each call that ended well, in order. All get `demands` too."""
        script = Case(tuple(made.call for made in self._made))
        cases = []
        for made in self._made:
            if len(made.history) <= MOST_CALLS_IN_A_CASE and (case := script.keeping(made.history)):
                last = replace(case.last, demands=frozenset({*made.demands, *demands}))
                cases.append(Case((*case.calls[:-1], last), is_secret=made.is_secret))
        return cases

    def _watch_class(self, kind: Any) -> None:
        construct, read, write = kind.__init__, kind.__getattribute__, kind.__setattr__

        def constructing(instance: object, /, *arguments: object, **options: object) -> None:
            def action() -> object:
                construct(instance, *arguments, **options)
                return instance

            self._record(action, type(instance).__name__, "function", arguments, options)

        def reading(instance: object, field: str) -> object:
            is_method = isinstance(getattr(kind, field, None), FunctionType)
            if self._is_inside or is_method or field.startswith("__"):
                return read(instance, field)
            return self._record(lambda: read(instance, field), field, "read", (instance,), {})

        def writing(instance: object, field: str, value: object) -> None:
            self._record(
                lambda: write(instance, field, value), field, "write", (instance, value), {}
            )

        spies: Variables = {
            method: self._spying(function, method, "method")
            for method, function in vars(kind).items()
            if isinstance(function, FunctionType) and method not in _LEFT_ALONE
        }
        spies |= {"__init__": constructing, "__getattribute__": reading, "__setattr__": writing}
        for method, spy in spies.items():
            setattr(kind, method, spy)

    def _spying(self, function: Callable[..., object], name: str, kind: Kind) -> object:
        @wraps(function)
        def spy(*arguments: object, **options: object) -> object:
            if self._is_inside:
                return function(*arguments, **options)
            return self._record(
                lambda: function(*arguments, **options), name, kind, arguments, options
            )

        return spy

    def _record(
        self,
        action: Callable[[], object],
        name: str,
        kind: Kind,
        arguments: tuple[object, ...],
        options: Variables,
    ) -> object:
        if self._is_inside:
            return action()
        self._calls += 1
        if self._calls > MOST_CALLS:
            raise Enough
        arguments = (*arguments, *options.values())
        self._is_inside = True
        try:
            copies = plain(arguments, MOST_ITEMS, self._results)
            result = action()
        finally:
            self._is_inside = False
        if is_whole(copies) and len(repr(copies)) <= 10 * MOST_ITEMS:
            self._keep(Call(name, copies, kind, tuple(options)), arguments, result)
        return result

    def _keep(self, call: Call, arguments: tuple[object, ...], result: object) -> None:
        rank = len(self._made)
        shared = {before for used in ranks_in(call) for before in self._histories[used]}
        history = [*sorted(shared), rank]
        self._histories |= dict.fromkeys(history, history)
        self._made.append(_Made(call, self.is_secret, arguments, result, history))
        # A later call that is given this very object must get the student's, not the solution's.
        is_given = any(result is argument for argument in arguments)
        if type(result) not in SCALARS and result is not _EMPTY and not is_given:
            self._results.setdefault(hash_of(result), earlier(rank))

    def _seen(self, demand: Demand, value: object) -> object:
        for made in reversed(self._made[-RECENT_CALLS:]):
            if made.result is value:
                made.demands.add(demand)
                break
            is_mutable = isinstance(value, list | dict | set) and demand == "value"
            if is_mutable and any(argument is value for argument in made.arguments):
                made.demands.add("arguments")
                break
        return value
