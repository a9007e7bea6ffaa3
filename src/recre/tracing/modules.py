"""Imports the modules of a program's folder, afresh for each interpreter."""

import ast
import sys
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from importlib.machinery import (
    BuiltinImporter,
    FrozenImporter,
    ModuleSpec,
    PathFinder,
    SourceFileLoader,
)
from importlib.util import module_from_spec
from pathlib import Path
from types import CodeType, ModuleType

from recre.source.parsing import parse
from recre.text.decoding import decode
from recre.tracing.instrument import compile_tree

Execute = Callable[[ModuleType, str, str, bool], None]
"""Runs a module, given its text, its name in tracebacks, and whether the student wrote it."""


@dataclass
class Folder:
    path: Path
    own_name: Callable[[str], str | None]
    """What a student calls one of their files; None for any other."""
    texts: Mapping[str, str] = field(default_factory=dict)
    """The student's modules, where they are known ahead."""
    restore: Callable[[], None] = lambda: None
    """Undoes what one interpreter did to the files, before another has its turn."""
    user: object = None

    @cached_property
    def hiding(self) -> frozenset[str]:
        """Python's modules that one of its files takes the place of."""
        names = sys.stdlib_module_names.intersection(path.stem for path in self.path.glob("*.py"))
        fixed = (BuiltinImporter, FrozenImporter)
        return frozenset(name for name in names if not any(it.find_spec(name) for it in fixed))


_folders: list[Folder] = []


@contextmanager
def importable(folder: Folder) -> Iterator[None]:
    # The current folder must not be on the path, or a student's `code.py` would reach our imports.
    path, sys.path = sys.path, [entry for entry in sys.path if entry not in ("", ".")]
    _folders.append(folder)
    try:
        yield
    finally:
        sys.path = path
        _folders.pop()
        for cached in [name for name in sys.path_importer_cache if str(folder.path) in name]:
            del sys.path_importer_cache[cached]


def known_modules() -> Mapping[str, str]:
    return _folders[-1].texts if _folders else {}


class Modules:
    """Those of one interpreter. They are in `sys.modules` only while it runs."""

    def __init__(self, execute: Execute) -> None:
        self._execute = execute
        self._loaded: dict[str, ModuleType] = {}
        self._found: set[str] = set()
        self._hiding: dict[str, ModuleType] = {}
        self._folder: Folder | None = None

    def __iter__(self) -> Iterator[ModuleType]:
        return iter(self._loaded.values())

    @contextmanager
    def in_use(self) -> Iterator[None]:
        if self._folder or not _folders:
            yield
            return
        self._folder = folder = _folders[-1]
        if folder.user not in (None, self):
            folder.restore()
        folder.user = self
        path = sys.path
        sys.path = [str(folder.path), *path]
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        sys.modules.update(self._loaded)
        try:
            yield
        finally:
            self._folder, sys.path = None, path
            sys.meta_path[:] = [other for other in sys.meta_path if other is not self]
            names = self._found & sys.modules.keys()
            self._loaded = {name: sys.modules.pop(name) for name in names}

    def hiding(self, name: str) -> ModuleType | None:
        """A student's `random.py` hides Python's from their own code, and never from ours."""
        if not (self._folder and name in self._folder.hiding):
            return None
        if name not in self._hiding:
            loader = _Loader(name, str(self._folder.path / f"{name}.py"), self._run)
            spec = ModuleSpec(name, loader, origin=loader.path)
            spec.has_location = True
            self._hiding[name] = module = module_from_spec(spec)
            # `dataclasses` needs to find a module under that name.
            is_listed = sys.modules.setdefault(name, module) is module
            try:
                loader.exec_module(module)
            finally:
                if is_listed:
                    del sys.modules[name]
        return self._hiding[name]

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        if not (folder := self._folder):
            return None
        if name in folder.hiding:
            others = [entry for entry in sys.path if entry != str(folder.path)]
            return PathFinder.find_spec(name, others)
        spec = PathFinder.find_spec(name, path)
        if spec and any(map(self._holds, spec.submodule_search_locations or [spec.origin or ""])):
            self._found.add(name)
            if spec.origin and spec.origin.endswith(".py"):
                spec.loader = _Loader(name, spec.origin, self._run)
        return spec

    def _holds(self, path: str) -> bool:
        assert self._folder
        is_inside = Path(path).is_relative_to(self._folder.path)
        return is_inside or self._folder.own_name(path) is not None

    def _run(self, module: ModuleType, path: str) -> None:
        own_name = self._folder.own_name(path) if self._folder else None
        text = decode(Path(path).read_bytes()).text
        self._execute(module, text, own_name or path, own_name is not None)


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, run: Callable[[ModuleType, str], None]) -> None:
        super().__init__(name, path)
        self._run = run

    def exec_module(self, module: ModuleType) -> None:
        self._run(module, self.path)


@lru_cache(maxsize=128)
def compiled_module(text: str, origin: str, traced: bool, recorded: bool) -> CodeType:
    """What a word processor or a web page did to the text is mended, as in an answer."""
    with warnings.catch_warnings(action="ignore"):
        try:
            tree = ast.parse(text, origin)
        except SyntaxError:
            tree = ast.parse(parse(text).text, origin)
    return compile_tree(tree, origin, traced=traced, recorded=recorded)
