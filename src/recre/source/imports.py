"""Follows a program's imports into the student's other files. Nothing is run.

Modules are given by their path from the program's folder, such as `jeu/plateau.py`.
"""

import ast
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache

from recre.canvas import LIBRARIES
from recre.source.parsing import parse
from recre.source.slicing import needed_for
from recre.source.statement import Statement

Modules = Mapping[str, str]

MOST_MODULES = 40

# Read from the text, which need not parse.
_IMPORT = re.compile(
    r"""(?mx) (?:^|[;:]) [ \t]*+ (?: from [ \t]*+ (?P<origin>[\w.]{1,200}+) [ \t]++ )?
        import\b [ \t]*+ (?P<names> \( [^()]{0,2000}+ | (?: \\\n | [^\n#;] ){0,2000}+ )
      | \b (?: import_module | __import__ ) \( \s*+ ["'] (?P<quoted>[\w.]{1,200}) """
)
_FIRST_OF_EACH = re.compile(r"(?:^|[,(])[\s\\]*+([\w.]+)")


def imported_by(text: str, path: str = "") -> Iterator[str]:
    """The dotted names that may be modules. `path` is the text's own, for its relative imports."""
    for match in _IMPORT.finditer(text):
        names = _FIRST_OF_EACH.findall(re.sub("#.*", "", match["names"] or match["quoted"] or ""))
        origin = _absolute(match["origin"] or "", path)
        yield from filter(None, [origin, *(f"{origin}.{name}".strip(".") for name in names)])


def modules_of(texts: Iterable[str], read: Callable[[str], str | None]) -> dict[str, str]:
    """Those that the texts import, directly or not. A copy of a drawing library is left out."""
    found: dict[str, str | None] = {}
    modules: dict[str, str] = {}
    pending = [(text, "") for text in texts]
    while pending:
        for path in (path for name in imported_by(*pending.pop()) for path in _paths_of(name)):
            if path not in found and len(modules) < MOST_MODULES:
                found[path] = text = read(path)
                if text is not None:
                    modules[path] = text
                    pending.append((text, path))
    return modules


def without_tests(modules: Modules, texts: Iterable[str], asked: Iterable[str]) -> dict[str, str]:
    """As in an answer, only definitions and what they or other files need: no test, no game."""
    wanted = {*asked, *(name for text in (*texts, *modules.values()) for name in _borrowed(text))}
    return {path: _only(wanted, text) for path, text in modules.items()}


def is_from(statement: Statement, modules: Modules) -> bool:
    node = statement.node
    return isinstance(node, ast.ImportFrom) and bool(_file_of(node, "", modules))


def name_by_name(statement: Statement, modules: Modules) -> tuple[Statement, ...]:
    """An import from one of the modules, as one statement for each name that it brings."""
    node = statement.node
    if not (isinstance(node, ast.ImportFrom) and (path := _file_of(node, "", modules))):
        return (statement,)
    starred = _exported(path, modules, set()) if statement.imports_everything else ()
    return _split(statement, tuple(sorted(starred)))


def _absolute(origin: str, path: str) -> str:
    name = origin.lstrip(".")
    if not (level := len(origin) - len(name)):
        return name
    return ".".join([*path.split("/")[:-level], name]).strip(".")


def _paths_of(name: str) -> Iterator[str]:
    parts = name.split(".")
    if all(map(str.isidentifier, parts)) and parts[0] not in (*LIBRARIES, "recre"):
        for end in range(1, len(parts) + 1):
            stem = "/".join(parts[:end])
            yield from (f"{stem}/__init__.py", f"{stem}.py")


def _file_of(node: ast.ImportFrom, path: str, modules: Modules) -> str:
    stem = _absolute("." * node.level + (node.module or ""), path).replace(".", "/")
    return next((file for file in (f"{stem}/__init__.py", f"{stem}.py") if file in modules), "")


@lru_cache(maxsize=64)
def _borrowed(text: str) -> frozenset[str]:
    """The names that a file may take from another."""
    statements = parse(text).statements
    nodes = [node for statement in statements for node in ast.walk(statement.node)]
    reads = {name for statement in statements for name in statement.reads}
    return frozenset(
        reads.difference(*(statement.binds - statement.reads for statement in statements))
        | {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        | {node.name for node in nodes if isinstance(node, ast.alias)}
    )


def _top_level(text: str) -> list[Statement]:
    """Without what stands under `if __name__ == "__main__":`."""
    program = parse(text)
    lines = program.text.split("\n")
    return [s for s in program.statements if not lines[s.lines[0] - 1].startswith((" ", "\t"))]


def _only(wanted: set[str], text: str) -> str:
    statements = _top_level(text)
    defined = {name for s in statements if s.is_definition for name in s.binds}
    needed = needed_for({*wanted, *defined, "__all__"}, statements).statements
    kept = {number for statement in needed for number in statement.lines}
    lines = enumerate(parse(text).text.split("\n"), 1)
    return "\n".join(line if number in kept else "" for number, line in lines)


def _exported(path: str, modules: Modules, seen: set[str]) -> set[str]:
    names: set[str] = set()
    seen.add(path)
    for statement in _top_level(modules[path]):
        match statement.node:
            case ast.Assign([ast.Name("__all__")], ast.List(listed) | ast.Tuple(listed)):
                return {str(item.value) for item in listed if isinstance(item, ast.Constant)}
            case ast.ImportFrom() as node if statement.imports_everything:
                if (other := _file_of(node, path, modules)) and other not in seen:
                    names |= _exported(other, modules, seen)
            case ast.FunctionDef() | ast.ClassDef() | ast.Assign() | ast.ImportFrom():
                names |= statement.binds
    return {name for name in names if not name.startswith("_")}


@lru_cache(maxsize=256)
def _split(statement: Statement, starred: tuple[str, ...]) -> tuple[Statement, ...]:
    """A star stays too, for the names that cannot be told without running the module."""
    node = statement.node
    assert isinstance(node, ast.ImportFrom)
    aliases = [*node.names, *(ast.copy_location(ast.alias(name), node) for name in starred)]
    imports = (ast.ImportFrom(node.module, [alias], node.level) for alias in aliases)
    return tuple(replace(statement, node=ast.copy_location(each, node)) for each in imports)
