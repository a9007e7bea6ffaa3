"""Answers `import turtle` with ours, only while Récré runs a program. Others keep CPython's."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

_NAME = "turtle"


class _OurTurtle(MetaPathFinder, Loader):
    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name == _NAME else None

    def exec_module(self, module: ModuleType) -> None:
        ours = import_module("recre.canvas.turtle")
        names = [*ours.__all__, "__all__", "__doc__"]
        vars(module).update({name: getattr(ours, name) for name in names})


@contextmanager
def our_turtle() -> Iterator[None]:
    finder, before = _OurTurtle(), sys.modules.pop(_NAME, None)
    sys.meta_path.insert(0, finder)
    try:
        yield
    finally:
        sys.meta_path[:] = [other for other in sys.meta_path if other is not finder]
        sys.modules.pop(_NAME, None)
        if before:
            sys.modules[_NAME] = before
