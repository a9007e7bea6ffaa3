"""fltk has changed the parameters of three functions. The arguments say which form is meant."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from recre.canvas.api import arguments
from recre.canvas.errors import ArgumentNonValide

Given = tuple[object, ...]
Named = dict[str, object]

_P = ParamSpec("_P")
_R = TypeVar("_R")


def or_earlier(
    earlier: Callable[..., _R], is_meant: Callable[[Given, Named], bool]
) -> Callable[[Callable[_P, _R]], Callable[_P, _R]]:
    """A decorator: call `earlier` instead, if `is_meant` says so of the arguments."""

    def decorate(latest: Callable[_P, _R]) -> Callable[_P, _R]:
        @wraps(latest)
        def either(*given: _P.args, **named: _P.kwargs) -> _R:
            return (earlier if is_meant(given, named) else latest)(*given, **named)

        return either

    return decorate


def is_earlier_text(given: Given, named: Named) -> bool:
    """The fifth was the anchor, and is now a colour. If it is neither, the sixth decides."""
    if len(given) < 5 or "ancrage" in named:
        return False
    if given[4] is not None and _accepts(arguments.fill, given[4]):
        return False
    return not (len(given) > 5 and _accepts(arguments.anchor, given[5], ""))


def is_earlier_image(given: Given, named: Named) -> bool:
    """The fourth was the anchor, and is now a width."""
    return len(given) > 3 and isinstance(given[3], str) and not re.search(r"\d", given[3])


def is_earlier_erasing(given: Given, named: Named) -> bool:
    return "objet" in named


def _accepts(read: Callable[..., object], *given: Any) -> bool:
    try:
        read(*given)
    except ArgumentNonValide:
        return False
    return True
