"""Where a page's scripts, inclusions and modules may lie."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from recre.exercises.activity import read_text, slug
from recre.exercises.formats.pmt.front_matter import list_of, value_of
from recre.exercises.lookup import entries_of, find_file, folded

SETTINGS = ("mkdocs.yml", "mkdocs.yaml")

_SOLUTION_FOLDER = re.compile(r"corr|corrections?|corriges?|solutions?")
_COMPANIONS = {
    "corr": ("{}_corr", "corr_{}", "{}_correction", "{}_solution"),
    "secrets": ("{}_test", "test_{}", "{}_tests"),
}


@dataclass(frozen=True)
class Shelf:
    folder: Path
    """The page's."""
    bank: Path
    """The folder that the teacher named."""

    @cached_property
    def root(self) -> Path:
        """The folder of `mkdocs.yml` if the bank is part of a site, or else the bank."""
        for folder in (self.bank, *self.bank.parents):
            if any((folder / name).is_file() for name in SETTINGS):
                return folder
        return self.bank

    @cached_property
    def libraries(self) -> list[Path]:
        """The folders that `python_libs` makes importable."""
        return self._declared(lambda settings: list_of(settings, "python_libs") or ("py_libs",))

    def included(self, name: str) -> Path | None:
        """A file of the bank, or a page of the folder that its site declares as `include_dir`."""
        if path := self.anywhere(name, self.bank):
            is_hidden = any(part.startswith(".") for part in path.relative_to(self.bank).parts)
            return None if is_hidden else path
        for folder in self._declared(lambda settings: [value_of(settings, " *+include_dir")]):
            return find_file(folder, name, folder) if name.endswith(".md") else None
        return None

    def script(self, name: object, page: str = "") -> Path | None:
        """Near the page, or else in the `scripts` folder that a whole site shares."""
        file = re.sub(r"(?i)\.py$", "", str(name).strip()) + ".py"
        scripts = self.folder / "scripts"
        shared = (folder / "scripts" for folder in self._upwards[1:])
        for place in (self.folder, scripts, scripts / page, *_subfolders(scripts), *shared):
            if path := find_file(place, file, self.root):
                return path
        # With a solution and no script, the older layouts give an empty editor.
        blank = self.folder / file
        return blank if blank.name == file and self.companion(blank, "corr") else None

    def anywhere(self, name: str, within: Path) -> Path | None:
        """By its path from the page, or from a folder above it, as from the site's root."""
        folders = (self.folder, *self.folder.parents)
        found = (find_file(folder, name, within) for folder in folders)
        return next(filter(None, found), None)

    def companion(self, script: Path, section: str) -> Path | None:
        """The file of a script's solution or tests, in the layouts that have no sections."""
        names = [folded(pattern.format(script.stem) + ".py") for pattern in _COMPANIONS[section]]
        for place in (script.parent, *_subfolders(script.parent)):
            own = section == "corr" and place != script.parent and _holds_solutions(place)
            present = {folded(path.name): path for path in entries_of(place)}
            if place != script.parent and folded(script.name) in present and not own:
                continue  # That folder is another exercise's.
            for name in (*names, folded(script.name)) if own else names:
                if name in present and (path := find_file(place, present[name].name, self.root)):
                    return path
        return None

    def is_secret(self, path: Path) -> bool:
        """Whether it is the solution, the tests or the remarks of a script."""
        stem = folded(path.stem)
        if stem.endswith("_rem") or _holds_solutions(path.parent):
            return True
        if re.search(r"^corr_|_(?:corr|correction|solution)$", stem):
            return True
        script = re.sub(r"^test_|_tests?$", "", stem) + ".py"
        places = (path.parent, path.parent.parent) if script != f"{stem}.py" else ()
        return any(find_file(place, script, self.root) for place in places)

    def _declared(self, read: Callable[[str], Iterable[str]]) -> list[Path]:
        """Folders of the site, which `read` picks from the nearest `mkdocs.yml`."""
        for folder in self._upwards:
            for settings in filter(Path.is_file, map(folder.joinpath, SETTINGS)):
                paths = ((folder / name).resolve() for name in read(read_text(settings)))
                return [path for path in paths if path.is_dir() and folder in path.parents]
        return []

    @property
    def _upwards(self) -> list[Path]:
        folders = (self.folder, *self.folder.parents)
        return [folder for folder in folders if folder.is_relative_to(self.root)]


def _subfolders(folder: Path) -> list[Path]:
    return [path for path in entries_of(folder) if path.suffix != ".py" and path.is_dir()]


def _holds_solutions(folder: Path) -> bool:
    return bool(_SOLUTION_FOLDER.fullmatch(slug(folder.name)))
