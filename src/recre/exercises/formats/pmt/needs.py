"""What a script needs beside itself: data files, local modules, and packages that we lack."""

import re
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

from recre.exercises.activity import read_text
from recre.exercises.formats.pmt.script import RUN_SECTIONS, Script
from recre.exercises.formats.pmt.shelf import Shelf
from recre.exercises.lookup import entries_of, files_under, find_file
from recre.exercises.wording import messages as shared_messages
from recre.text import Catalog, Message

messages = Catalog.beside(__file__)

DATA_SUFFIXES = (".csv", ".dat", ".db", ".json", ".sqlite", ".tsv", ".txt", ".xml")

_IMPORT = re.compile(r"(?m)^(?:import[ \t]++(\w++)|from[ \t]++(\w++)[\w.]*+[ \t]++import\b)")
_INDENTED_IMPORT = re.compile(r"(?m)^[ \t]*+(?:import|from)[ \t]++(\w+)")
_FILE_NAME = re.compile(r"""["']([^"'\n]{1,200}\.\w{1,7})["']""")
_NEEDING_A_SCREEN = {"tkinter"}
_AVAILABLE = (sys.stdlib_module_names | {"davistk", "fltk", "recre", "upemtk"}) - _NEEDING_A_SCREEN


def files_for(script: Script, shelf: Shelf) -> dict[str, Path]:
    """Data beside the page or the script, any file that the script names, and its modules."""
    code = _code_of(script)
    places = list(dict.fromkeys((shelf.folder, script.path.parent)))
    beside = (path for place in places for path in entries_of(place))
    names = [path.name for path in beside if path.suffix.lower() in DATA_SUFFIXES]
    files = {}
    for name in dict.fromkeys((*names, *_FILE_NAME.findall(code))):
        path = next(filter(None, (find_file(place, name, shelf.root) for place in places)), None)
        if path and path.suffix != ".md" and not path.name.startswith("."):
            relative = Path(name.replace("\\", "/"))
            climbs = relative.is_absolute() or ".." in relative.parts
            files[relative.name if climbs else relative.as_posix()] = path
    return files | _modules(code, script, shelf)


def obstacle_for(script: Script, files: Mapping[str, Path]) -> Message | None:
    """Why the script cannot work here, if that can be told without running it."""
    if not any(map(str.strip, script.sections.values())):
        return messages("script.empty", file=script.path.name)
    modules = {name: path for name, path in files.items() if path.suffix == ".py"}
    local = {Path(name).parts[0].removesuffix(".py") for name in modules}
    entries = (path for name, path in modules.items() if "/" not in name or "__init__" in name)
    for code in (_code_of(script), *map(read_text, entries)):
        for match in _IMPORT.finditer(code):
            if (module := match[1] or match[2]) not in _AVAILABLE and module not in local:
                return shared_messages("lacks.module", file=script.path.name, name=module)
    return None


def _code_of(script: Script) -> str:
    return "\n".join(script.text(name) for name in RUN_SECTIONS)


def _modules(code: str, script: Script, shelf: Shelf) -> dict[str, Path]:
    """Those that the code imports, and those that they import in turn."""
    found: dict[str, Path] = {}
    seen = {*_AVAILABLE, *_NEEDING_A_SCREEN}
    texts = [code]
    for text in texts:
        for name in sorted(set(_INDENTED_IMPORT.findall(text)) - seen):
            seen.add(name)
            files = dict(_module_files(name, script, shelf))
            texts += (read_text(path) for path in files.values() if path.suffix == ".py")
            found |= files
    return found


def _module_files(name: str, script: Script, shelf: Shelf) -> Iterator[tuple[str, Path]]:
    places = (script.path.parent, shelf.folder)
    for place in places:
        if (path := find_file(place, f"{name}.py", shelf.root)) and path != script.path:
            yield f"{name}.py", path
            return
    packages = (place / name for place in places if (place / name / "__init__.py").is_file())
    for package in (*packages, *shelf.libraries):
        if package.name == name:
            inside = (p for p in files_under(package) if p.resolve().is_relative_to(shelf.root))
            yield from ((path.relative_to(package.parent).as_posix(), path) for path in inside)
            return
