"""Projects carry their own `fltk.py`, often edited. This decides between it and ours.

A copy that does without Tk is always used. One that draws with Tk is used on the desktop, if its
interface has been edited. Otherwise ours stands in, with those of the copy's additions that do not
need Tk, and the user is told.
"""

import ast
import inspect
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

from recre.canvas import LIBRARIES
from recre.canvas.errors import messages
from recre.canvas.shapes import ANCHORS
from recre.text import Message

_SOURCES = Path(__file__).parents[2]
_NEEDING_TK = ("tkinter", "Tkinter", "PIL")
_MACHINERY = ("CustomCanvas", "PIL_AVAILABLE", "Anchor", "TkEvent", "FltkEvent", "Ret")
# What differs from one published version to the next.
_RENAMED = ("objet", "evenement")
_VARYING_DEFAULTS = ("police",)


@contextmanager
def copies_considered(on_desktop: bool, tell: Callable[[Message], object]) -> Iterator[None]:
    """Within the block, importing a library looks for a copy on `sys.path` first."""
    finder = _CopyFinder(on_desktop, tell)
    ours = {name: sys.modules.pop(name) for name in LIBRARIES if name in sys.modules}
    sys.meta_path.insert(0, finder)
    try:
        yield
    finally:
        sys.meta_path[:] = [other for other in sys.meta_path if other is not finder]
        for name in LIBRARIES:
            sys.modules.pop(name, None)
        sys.modules.update(ours)


class _CopyFinder(MetaPathFinder):
    def __init__(self, on_desktop: bool, tell: Callable[[Message], object]) -> None:
        self._on_desktop = on_desktop
        self._tell = tell

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        library = name.rpartition(".")[2]
        found = PathFinder.find_spec(name, path) if library in LIBRARIES else None
        if not (found and found.origin and Path(found.origin).name == f"{library}.py"):
            return None
        copy = _Copy(library, Path(found.origin))
        if copy.is_sound and (not copy.needs_tk or (self._on_desktop and copy.is_edited())):
            return found
        reason = "copy.not_edited" if self._on_desktop else "copy.needs_tk"
        key = reason if copy.is_sound else "copy.unsound"
        return ModuleSpec(name, _StandIn(copy, key, self._tell), origin=found.origin)


class _Copy:
    def __init__(self, library: str, path: Path) -> None:
        self.library, self.path = library, path
        self.statements: list[ast.stmt] = []
        with suppress(SyntaxError, ValueError, OSError):
            self.statements = ast.parse(path.read_bytes()).body
        imported = {name for statement in self.statements for name in _modules_of(statement)}
        self.needs_tk = not imported.isdisjoint(("tkinter", "Tkinter"))
        if library in imported:
            self.statements = []
        self.is_sound = bool(self.statements)
        self.ours = ModuleType(library)
        SourceFileLoader(library, str(_SOURCES / library / "__init__.py")).exec_module(self.ours)

    def additions(self) -> dict[str, ast.stmt]:
        """The public functions, classes and constants that ours lacks."""
        named = {_name_of(statement): statement for statement in self.statements}
        return {
            name: statement
            for name, statement in named.items()
            if name[:1].isalpha() and name not in _MACHINERY and not hasattr(self.ours, name)
        }

    def changed_functions(self) -> list[ast.FunctionDef]:
        """Those with a parameter that ours lacks, or with another default."""
        return [
            statement
            for statement in self.statements
            if isinstance(statement, ast.FunctionDef)
            and callable(function := getattr(self.ours, statement.name, None))
            and _departs(statement.args, inspect.signature(function))
        ]

    def is_edited(self) -> bool:
        return bool(self.additions() or self.changed_functions())

    def exports(self) -> list[str] | None:
        for statement in self.statements:
            if isinstance(statement, ast.Assign) and _name_of(statement) == "__all__":
                with suppress(ValueError, TypeError):
                    return list(ast.literal_eval(statement.value))
        return None


class _StandIn(Loader):
    def __init__(self, copy: _Copy, key: str, tell: Callable[[Message], object]) -> None:
        self._copy, self._key, self._tell = copy, key, tell

    def exec_module(self, module: ModuleType) -> None:
        copy, names = self._copy, vars(module)
        names |= {k: value for k, value in vars(copy.ours).items() if not k.startswith("_")}
        exports = copy.exports()
        if exports is None and copy.needs_tk:
            names |= {anchor.upper(): anchor for anchor in ANCHORS}  # From `tkinter`, by a star.
        additions, changed = copy.additions(), copy.changed_functions()
        for statement in copy.statements if additions or changed else ():
            is_import = isinstance(statement, ast.Import | ast.ImportFrom)
            if statement in additions.values() or is_import:
                self._graft(statement, names)
        for function in changed:
            self._adapt(function, names)
        kept = [name for name in additions if name in names]
        # An older copy exports fewer names, and the program may use the others for itself.
        names["__all__"] = [name for name in exports or names if name in names and name[0] != "_"]

        notice = messages(self._key, file=copy.path.name)
        lost = [*(name for name in additions if name not in kept), *(f.name for f in changed)]
        for key, listed in (("copy.kept", kept), ("copy.lost", lost)):
            if listed:
                notice = messages(key, message=notice, names=", ".join(f"`{n}`" for n in listed))
        self._tell(notice)

    def _adapt(self, function: ast.FunctionDef, names: dict[str, Any]) -> None:
        """Ours, behind the copy's parameters. It is given those that it knows."""
        ours = names[function.name]
        known = inspect.signature(ours).parameters
        function.body = ast.parse("return locals()").body
        self._graft(function, names)
        if (bind := names[function.name]) is not ours:
            names[function.name] = lambda *given, **named: ours(
                **{key: value for key, value in bind(*given, **named).items() if key in known}
            )

    def _graft(self, statement: ast.stmt, names: dict[str, object]) -> None:
        """Run one of the copy's statements, unless it reaches for Tk."""
        if isinstance(statement, ast.FunctionDef):
            # Its own decorator looks for its own window, and annotations name Tk's classes.
            statement.decorator_list, statement.returns = [], None
        mentioned = {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}
        is_private = any(name in ("tk", "ImageTk") or name.startswith("__") for name in mentioned)
        if not is_private and set(_modules_of(statement)).isdisjoint(_NEEDING_TK):
            code = compile(ast.Module([statement], []), str(self._copy.path), "exec")
            with suppress(ImportError, NameError):
                exec(code, names)


def _name_of(statement: ast.stmt) -> str:
    match statement:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return name
        case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
            return name
    return ""


def _modules_of(statement: ast.stmt) -> Iterator[str]:
    for node in ast.walk(statement):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield (node.module or "").partition(".")[0]


def _departs(theirs: ast.arguments, ours: inspect.Signature) -> bool:
    names = [parameter.arg for parameter in theirs.args]
    if any(name not in ours.parameters and name not in _RENAMED for name in names):
        return True
    return any(
        isinstance(default, ast.Constant)
        and name not in _VARYING_DEFAULTS + _RENAMED
        and str(default.value) != str(ours.parameters[name].default)
        for name, default in zip(reversed(names), reversed(theirs.defaults), strict=False)
    )
