"""A case is a short script of calls. It is plain data, so any program can be put through it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from typing import Any, Literal

from recre.tracing.values import SCALARS, Instance, Opaque, shown

Variables = dict[str, Any]

Kind = Literal["function", "method", "read", "write"]

Demand = Literal["type", "value", "items", "about", "truth", "arguments", "printed"]
"""What a test asks of a call, besides ending well.

`items` may come in a list or a tuple, and `about` is for numbers, give or take a little.
"""


@dataclass(frozen=True, eq=False)
class Earlier(Opaque):
    """What an earlier call of the same case returned."""

    rank: int


@dataclass(frozen=True, eq=False)
class Call:
    name: str
    arguments: tuple[Any, ...] = ()
    kind: Kind = "function"
    """Except for a function, the first argument is the object."""
    keywords: tuple[str, ...] = ()
    """The names of the last arguments."""
    demands: frozenset[Demand] = frozenset()

    @property
    def signature(self) -> tuple[object, ...]:
        return self.name, self.kind, len(self.arguments), self.keywords

    def taking(self, arguments: tuple[Any, ...]) -> "Call":
        return Call(self.name, arguments, self.kind, self.keywords, self.demands)

    def make(self, arguments: list[Any], variables: Variables) -> object:
        if self.kind == "read":
            return getattr(arguments[0], self.name)
        if self.kind == "write":
            setattr(arguments[0], self.name, arguments[1])
            return None
        if self.kind == "method":
            function, arguments = getattr(arguments[0], self.name), arguments[1:]
        else:
            function = _named(self.name, variables)
        if not self.keywords:
            return function(*arguments)
        cut = -len(self.keywords)
        return function(*arguments[:cut], **dict(zip(self.keywords, arguments[cut:], strict=True)))

    def text(self, names: Mapping[int, str]) -> str:
        words = [shown(with_earlier(part, names)) for part in self.arguments]
        for place, keyword in enumerate(self.keywords, len(words) - len(self.keywords)):
            words[place] = f"{keyword}={words[place]}"
        if self.kind == "function":
            return f"{self.name}({', '.join(words)})"
        if self.name in _BUILT_IN_FORMS and len(words) == _BUILT_IN_FORMS[self.name].count("{"):
            return _BUILT_IN_FORMS[self.name].format(*words)
        ending = {"method": f"({', '.join(words[1:])})", "read": "", "write": f" = {words[-1]}"}
        return f"{words[0]}.{self.name}{ending[self.kind]}"


StatedDomain = Callable[[Call], bool]
"""Whether the author of the exercise allows a call."""

_BUILT_IN_FORMS = {
    **{f"__{name}__": name + "({0})" for name in ("len", "str", "repr", "bool", "abs")},
    "__contains__": "{1} in {0}",
    "__getitem__": "{0}[{1}]",
    "__setitem__": "{0}[{1}] = {2}",
    "__eq__": "{0} == {1}",
    "__lt__": "{0} < {1}",
    "__add__": "{0} + {1}",
    "__sub__": "{0} - {1}",
    "__mul__": "{0} * {1}",
}


@dataclass(frozen=True, eq=False)
class Case:
    """Only the last call is judged. The others build the objects that it uses."""

    calls: tuple[Call, ...]
    is_secret: bool = field(default=False, kw_only=True)

    @property
    def last(self) -> Call:
        return self.calls[-1]

    @cached_property
    def key(self) -> str:
        """The same for two cases that make the same calls."""
        return repr([(call.name, call.arguments) for call in self.calls])

    @cached_property
    def size(self) -> tuple[int, int, float]:
        """Calls, then items, then how far its numbers and letters are from the plainest."""
        parts = [part for call in self.calls for part in parts_of(call.arguments)]
        items = len(parts) + sum(len(part) for part in parts if type(part) is str)
        return len(self.calls), items, sum(map(_weight, parts))

    @property
    def text(self) -> str:
        return "; ".join(self.lines)

    @cached_property
    def lines(self) -> list[str]:
        """As a student would type them in the console."""
        names: dict[int, str] = {}
        for rank in sorted({rank for call in self.calls for rank in ranks_in(call)}):
            names[rank] = next(n for n in _names_for(self.calls[rank]) if n not in names.values())
        return [
            f"{names[rank]} = {call.text(names)}" if rank in names else call.text(names)
            for rank, call in enumerate(self.calls)
        ]

    def play(self, variables: Variables) -> tuple[object, list[Any]]:
        """The last call's value, and its arguments as it left them. Errors are let through."""
        results: list[object] = []
        for call in self.calls:
            arguments = [_alive(part, results, variables) for part in call.arguments]
            results.append(call.make(arguments, variables))
        return results[-1], arguments

    def keeping(self, ranks: list[int]) -> "Case | None":
        """Those calls only, in that order. None if one would lack an object that it uses."""
        calls = []
        places: dict[int, int] = {}
        for place, rank in enumerate(ranks):
            call = self.calls[rank]
            if not ranks_in(call) <= places.keys():
                return None
            calls.append(call.taking(with_earlier(call.arguments, places)))
            places.setdefault(rank, place)
        return Case(tuple(calls))

    def with_call(self, rank: int, call: Call) -> "Case":
        return Case((*self.calls[:rank], call, *self.calls[rank + 1 :]))


def stated_by(rules: Mapping[str, Callable[..., object]], variables: Variables) -> StatedDomain:
    """Each rule is named after a function, and takes the same arguments."""

    def allows(call: Call) -> bool:
        if call.name not in rules or ranks_in(call):
            return True
        try:
            return bool(Case((call,)).play(variables | {call.name: rules[call.name]})[0])
        except Exception:
            return False

    return allows


def earlier(rank: int) -> Earlier:
    return Earlier(f"#{rank}", rank)


def parts_of(value: Any) -> Iterator[Any]:
    """The value, and all that it holds at any depth."""
    pending = [value]
    while pending:
        yield (part := pending.pop())
        if type(part) not in SCALARS:
            pending += reversed(children_of(part))


def children_of(value: Any) -> list[Any]:
    if isinstance(value, dict):
        return [*value, *value.values()]
    if isinstance(value, Instance):
        return list(value.fields.values())
    return list(value) if isinstance(value, list | tuple | set | frozenset) else []


def is_whole(value: object) -> bool:
    """Whether a plain copy has lost nothing."""
    return all(type(part) is not Opaque for part in parts_of(value))


def ranks_in(call: Call) -> set[int]:
    return {part.rank for part in parts_of(call.arguments) if isinstance(part, Earlier)}


def with_earlier(value: Any, new: Mapping[int, int] | Mapping[int, str]) -> Any:
    """The same value, with earlier results given another rank, or a name."""
    if isinstance(value, Earlier):
        known = new[value.rank]
        return earlier(known) if isinstance(known, int) else Opaque(known)
    return rebuilt(value, lambda part: with_earlier(part, new))


def rebuilt(value: Any, change: Callable[[Any], Any]) -> Any:
    """A container of the same kind, with `change` applied to each thing that it holds."""
    if isinstance(value, dict):
        return {change(key): change(part) for key, part in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return type(value)(map(change, value))
    if isinstance(value, Instance):
        return replace(value, fields={name: change(part) for name, part in value.fields.items()})
    return value


def _alive(value: Any, results: list[object], variables: Variables) -> Any:
    if type(value) in SCALARS:
        return value
    if type(value) is list and SCALARS.issuperset(map(type, value)):
        return value.copy()
    if isinstance(value, Earlier):
        return results[value.rank]
    copy = rebuilt(value, lambda part: _alive(part, results, variables))
    if not isinstance(copy, Instance):
        return copy
    instance = object.__new__(_named(copy.label, variables))
    for name, part in copy.fields.items():
        object.__setattr__(instance, name, part)
    return instance


def _named(name: str, variables: Variables) -> Any:
    if name not in variables:
        raise NameError(f"name '{name}' is not defined", name=name)
    return variables[name]


def _names_for(call: Call) -> Iterator[str]:
    is_class = call.kind == "function" and call.name[0].isupper()
    stem = call.name.lower() if is_class else "x"
    yield stem
    yield from (f"{stem}{rank}" for rank in count(2))


def _weight(part: object) -> float:
    if isinstance(part, str):
        return sum(map(ord, part))
    if isinstance(part, int | float) and abs(part) < 1e300:
        return abs(part) + 0.5 * (part < 0) + (part != int(part))
    return 0
