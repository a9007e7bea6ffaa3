"""What a call may change behind the recorder's back, judged from the function alone."""

import builtins
from collections import deque
from collections.abc import Collection
from enum import Enum, auto
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any

from recre.tracing.recording.inspection import DRAWING_MODULES, is_in, member, module_of


class Effect(Enum):
    NOTHING = auto()
    """Or nothing that the function will not report itself."""
    DRAWING = auto()
    RECEIVER = auto()
    ANYTHING = auto()


_MEDDLING_BUILTINS = {"exec", "eval", "setattr", "delattr", "next", "__import__"}
HARMLESS_BUILTINS = frozenset(
    id(value) for name, value in vars(builtins).items() if name not in _MEDDLING_BUILTINS
)
_HARMLESS_MODULES = ("math", "time", "random", "copy", "fractions", "string")
_CONTAINERS = frozenset(map(id, (list, dict, set, deque)))
_IMMUTABLE = frozenset(map(id, (str, bytes, int, float, tuple, frozenset, range)))
_READING_METHODS = {"index", "count", "copy", "get", "keys", "values", "items"}


def effect_of(function: Any, recorded_files: Collection[str]) -> Effect:
    cls = type(function)
    if cls is BuiltinFunctionType:
        return _of_builtin(function.__self__, function.__name__)
    if cls is MethodType:
        return effect_of(function.__func__, recorded_files)
    if cls is FunctionType:
        if function.__code__.co_filename in recorded_files:
            return Effect.NOTHING
        is_shuffle = function.__name__ == "shuffle"
        return Effect.ANYTHING if is_shuffle else _of_module(function.__module__)
    if cls is type:
        if type(initialiser := member(function, "__init__")) is FunctionType:
            return effect_of(initialiser, recorded_files)
        return Effect.NOTHING if module_of(function) == "__main__" else Effect.ANYTHING
    return Effect.ANYTHING


def _of_builtin(receiver: Any, name: str) -> Effect:
    cls = type(receiver)
    if id(cls) in _CONTAINERS:
        return Effect.NOTHING if name in _READING_METHODS else Effect.RECEIVER
    if id(cls) in _IMMUTABLE:
        return Effect.NOTHING
    return _of_module(receiver.__name__ if cls is ModuleType else module_of(cls))


def _of_module(name: object) -> Effect:
    if type(name) is not str:
        return Effect.ANYTHING
    if name in _HARMLESS_MODULES:
        return Effect.NOTHING
    return Effect.DRAWING if is_in(name, DRAWING_MODULES) else Effect.ANYTHING
