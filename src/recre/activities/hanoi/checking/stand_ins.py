"""What a student's functions receive in place of real `Pile`s while they are checked."""

import sys
from collections.abc import Callable, Mapping
from types import FunctionType
from typing import Any, NoReturn

from recre.activities.hanoi.checking.table import Table
from recre.activities.hanoi.own_pile import POPS, PUSHES
from recre.activities.hanoi.pegs import PEG_NAMES
from recre.activities.hanoi.pile import Pile, PileError, peg_text
from recre.text import Catalog
from recre.tracing.recording.inspection import PORTRAIT, Portrait

messages = Catalog.beside(__file__)

Method = Callable[..., Any]

_INTERFACE: Mapping[str, Method] = {
    "est_vide": lambda table, peg: not table.stacks[peg],
    "empile": lambda table, peg, x: table.empile(peg, x),
    "depile": Table.depile,
    "dessine": lambda table, peg: None,
    "__str__": lambda table, peg: peg_text(table.stacks[peg]),
    "__repr__": lambda table, peg: repr(peg_text(table.stacks[peg])),
}
_ALWAYS = {**_INTERFACE, "empiler": _INTERFACE["empile"], "depiler": Table.depile}

METHOD_NAMES = frozenset(_ALWAYS)

_TOP: Method = Table.top
_HEIGHT: Method = Table.height

# What the usual methods of a student's own `Pile` class mean.
_CUSTOMARY: Mapping[str, Method] = {
    **dict.fromkeys(PUSHES, _INTERFACE["empile"]),
    **dict.fromkeys(POPS, _INTERFACE["depile"]),
    **dict.fromkeys(("vide", "estVide", "is_empty", "pile_vide"), _INTERFACE["est_vide"]),
    **dict.fromkeys(("affiche", "afficher"), _INTERFACE["dessine"]),
    **dict.fromkeys(("sommet", "lire_sommet", "top", "peek"), _TOP),
    **dict.fromkeys(("taille", "hauteur", "longueur", "size", "__len__"), _HEIGHT),
}


class UnknownMethod(PileError, AttributeError):
    def __init__(self, name: str) -> None:
        self.method = name
        self.message = messages("unknown_method", name=name)


class StandIns:
    """Three pegs that act on `table`. They hold no state to reach into, and share no class.

    They pass for instances of the student's own class, and offer its customary methods; its other
    methods run as written. A class that could not be imported is given as our `Pile`, and may have
    had any of the customary ones.
    """

    table: Table

    def __init__(self, own_class: type | None) -> None:
        self.pegs = [self._peg(number, own_class) for number in range(3)]

    def _peg(self, number: int, own_class: type | None) -> Any:
        methods = dict(_ALWAYS)
        for name, method in _CUSTOMARY.items():
            if own_class is Pile or hasattr(own_class, name):
                methods[name] = method
        members = _own_methods(own_class)
        members |= {name: self._bound(number, name, method) for name, method in methods.items()}
        members |= {"__getattr__": _unknown, "__setattr__": _unknown, "__slots__": ()}
        members["__class__"] = own_class or Pile
        name = f"Pile {PEG_NAMES[number]}"
        members[PORTRAIT] = Portrait(name, lambda: {"discs": self.table.stacks[number]})
        return type("Pile", (), members)()

    def _bound(self, number: int, name: str, method: Method) -> Method:
        def call(peg: object, *values: object, **named: object) -> Any:
            self.table.caller = sys._getframe(1)
            method.__qualname__ = name  # Python's errors quote it, and aliases share one method
            return method(self.table, number, *values, **named)

        call.__name__ = call.__qualname__ = name
        return call


def _unknown(peg: object, name: str, *value: object) -> NoReturn:
    raise UnknownMethod(name)


def _own_methods(own_class: type | None) -> dict[str, object]:
    members = vars(own_class) if own_class and own_class is not Pile else {}
    return {
        name: member
        for name, member in members.items()
        if isinstance(member, FunctionType) and not name.startswith("__")
    }
