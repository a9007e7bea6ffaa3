"""Answers `import turtle` with ours, only while Récré runs a program. Others keep CPython's."""

import sys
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


_FINDER = _OurTurtle()


class our_turtle:  # noqa: N801
    """It surrounds each of a check's thousands of runs, and a generator would be slower."""

    def __enter__(self) -> None:
        self._before = sys.modules.pop(_NAME, None)
        sys.meta_path.insert(0, _FINDER)

    def __exit__(self, *_: object) -> None:
        if _FINDER in sys.meta_path:
            sys.meta_path.remove(_FINDER)
        sys.modules.pop(_NAME, None)
        if self._before:
            sys.modules[_NAME] = self._before
