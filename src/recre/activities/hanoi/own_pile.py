"""Pegs made from a student's own `Pile` class, whose methods run as written.

Each push and pop is first put to a referee, a peg of ours that knows the rules and keeps the score.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from types import FunctionType
from typing import Any

PUSHES = ("empile", "empiler", "push", "ajoute", "ajouter")
POPS = ("depile", "depiler", "dépile", "dépiler", "pop", "retire", "retirer")
_PROVIDED = ("empile", "empiler", "depile", "depiler", "est_vide", "dessine", "__str__", "__repr__")

_CAPACITY = 100
_SAMPLE = [30, 20, 10]


@dataclass(frozen=True)
class OwnPile:
    """How to use the class."""

    kind: type
    create: Callable[[type], Any]
    pushes: tuple[str, ...]
    pops: tuple[str, ...]
    holder: str | None
    """The attribute that holds the discs, if it is a list."""
    order: int
    """1 if the top disc is the last of that list, and -1 if it is the first."""


def study(kind: type) -> OwnPile | None:
    """None for a class that cannot be made to take discs and give them back."""
    for create in _constructors(kind):
        with suppress(Exception):
            pushes, pops = _named(kind, PUSHES), _named(kind, POPS)
            pairs = [] if pushes and pops else list(_working_pairs(kind, create))
            pushes, pops = pushes or tuple(dict(pairs)), pops or tuple(pop for _, pop in pairs)
            pile = _filled(create(kind), pushes[0])
            holder, order = _list_attribute(pile)
            getattr(pile, pops[0])()
            return OwnPile(kind, create, pushes, pops, holder, order)
    return None


class OwnPeg:
    """`pile` is what the student's function receives. Making it runs their code."""

    def __init__(self, own: OwnPile, discs: Sequence[float], referee: Any) -> None:
        self.referee = referee
        self._own = own
        self._discs = list(discs)
        self._is_inside = False
        self.pile: Any = None
        pile = own.create(type(own.kind.__name__, (own.kind,), self._methods()))
        for disc in discs:
            getattr(pile, own.pushes[0])(disc)
        self.pile = pile
        self._watch_list()

    @property
    def was_bypassed(self) -> bool:
        """Whether its list has changed in a way that the referee could not follow."""
        if self._own.holder is None:
            return False
        held = getattr(self.pile, self._own.holder, None)
        return not isinstance(held, list) or held[:: self._own.order] != self._discs

    def _methods(self) -> dict[str, Any]:
        kind, pushes, pops = self._own.kind, self._own.pushes, self._own.pops
        methods: dict[str, Any] = {"__module__": kind.__module__, "_peg": self}
        for name in _PROVIDED:
            if getattr(kind, name, None) is getattr(object, name, None):
                methods[name] = self._lent(name)
        methods |= {name: self._push(getattr(kind, name)) for name in pushes}
        methods |= {name: self._pop(getattr(kind, name)) for name in pops}
        return methods

    def _lent(self, name: str) -> Callable[..., Any]:
        """The statement's methods are there even if the class lacks them."""
        if name in PUSHES:
            return self._push(getattr(self._own.kind, self._own.pushes[0]))
        if name in POPS:
            return self._pop(getattr(self._own.kind, self._own.pops[0]))
        return lambda pile: getattr(self.referee, name)()

    def _push(self, method: Callable[..., Any], holder: Any = None) -> Callable[..., Any]:
        def empile(target: Any, *values: Any, **named: Any) -> Any:
            given = [*values, *named.values()]
            if not (given and self._is_a_move(target, holder)):
                return method(target, *values, **named)
            self.referee.empile(given[0])
            self._discs.append(given[0])
            with self._inside():
                return method(target, *values, **named)

        return empile

    def _pop(self, method: Callable[..., Any], holder: Any = None) -> Callable[..., Any]:
        def depile(target: Any, *values: Any) -> Any:
            if values not in ((), (-1,)) or not self._is_a_move(target, holder):
                return method(target, *values)
            disc = self.referee.depile()
            self._discs.pop()
            with self._inside():
                value = method(target, *values)
            # In some courses `depile` only removes. The statement's returns the disc.
            return disc if value is None else value

        return depile

    def _is_a_move(self, target: Any, holder: str | None) -> bool:
        """Not an act on a copy, nor one method of the class calling another."""
        real = getattr(self.pile, holder, None) if holder else self.pile
        return target is real and not self._is_inside

    @contextmanager
    def _inside(self) -> Iterator[None]:
        self._is_inside = True
        try:
            yield
        finally:
            self._is_inside = False
            self._watch_list()

    def _watch_list(self) -> None:
        """`arrivee.contenu.append(depart.contenu.pop())` is a move too."""
        name = self._own.holder
        if name and self._own.order == 1 and type(held := getattr(self.pile, name, None)) is list:
            methods = {"append": self._push(list.append, name), "pop": self._pop(list.pop, name)}
            setattr(self.pile, name, type("list", (list,), methods)(held))


def referee_of(pile: object) -> object:
    """Any other object is its own."""
    peg = getattr(type(pile), "_peg", None)
    return peg.referee if isinstance(peg, OwnPeg) and peg.pile is pile else pile


def _constructors(kind: type) -> list[Callable[[type], Any]]:
    """What a constructor may ask for: nothing, a name, the contents or a capacity."""
    code = getattr(vars(kind).get("__init__"), "__code__", None)
    wants_name = code and any(name.startswith(("nom", "name")) for name in code.co_varnames[1:2])
    if code and code.co_argcount == 2 and vars(kind)["__init__"].__defaults__ == ([],):
        # Stacks that all took this default would be one and the same.
        return [lambda kind: kind([])]
    with_contents = (lambda kind: kind("pile")) if wants_name else (lambda kind: kind([]))
    return [lambda kind: kind(), with_contents, lambda kind: kind(_CAPACITY)]


def _named(kind: type, names: Iterable[str]) -> tuple[str, ...]:
    return tuple(name for name in names if callable(getattr(kind, name, None)))


def _working_pairs(kind: type, create: Callable[[type], Any]) -> Iterator[tuple[str, str]]:
    """The methods that push and pop, found by trying them."""
    methods = {
        name: method.__code__.co_argcount
        for name, method in vars(kind).items()
        if isinstance(method, FunctionType) and not name.startswith("_")
    }
    for push in (name for name, count in methods.items() if count == 2):
        for pop in (name for name, count in methods.items() if count == 1):
            with suppress(Exception):
                pile = _filled(create(kind), push)
                if [getattr(pile, pop)() for _ in _SAMPLE] == _SAMPLE[::-1]:
                    yield push, pop


def _filled(pile: Any, push: str) -> Any:
    for disc in _SAMPLE:
        getattr(pile, push)(disc)
    return pile


def _list_attribute(pile: Any) -> tuple[str | None, int]:
    for name, value in getattr(pile, "__dict__", {}).items():
        for order in (1, -1):
            if isinstance(value, list) and value[::order] == _SAMPLE:
                return name, order
    return None, 1
