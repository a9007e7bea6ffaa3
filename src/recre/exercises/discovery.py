"""Finds the activities in a teacher's folder, at any depth."""

import os
from itertools import islice
from pathlib import Path

from recre.exercises.formats.native.manifest import MANIFEST
from recre.exercises.formats.native.misnamed import refuse_lookalike
from recre.exercises.formats.pmt.loading import loose_scripts, pages
from recre.text import Catalog, Refusal

messages = Catalog.beside(__file__)

MOST_FOLDERS = 5_000

_LITTER = ("__pycache__", "__MACOSX", "node_modules", "site-packages")


def activity_folders(exercises: Path) -> list[Path]:
    if not exercises.is_dir():
        key = "folder.is_file" if exercises.exists() else "folder.missing"
        raise Refusal(messages(key, path=exercises))
    found: list[Path] = []
    walk = os.walk(exercises.resolve())
    for name, subfolders, files in islice(walk, MOST_FOLDERS):
        folder = Path(name)
        subfolders[:] = sorted(n for n in subfolders if not n.startswith(".") and n not in _LITTER)
        if (folder / MANIFEST).is_file():
            found.append(folder)
            subfolders.clear()
            continue
        refuse_lookalike(folder / MANIFEST, files)
        if pages(folder) or (not _is_within(folder, found) and loose_scripts(folder)):
            found.append(folder)
    if next(walk, None):
        raise Refusal(messages("folder.too_large", path=exercises, limit=MOST_FOLDERS))
    if not found:
        raise Refusal(messages("folder.empty", path=exercises))
    return found


def _is_within(folder: Path, activities: list[Path]) -> bool:
    """A page's scripts may lie in a folder of their own, which is then no activity."""
    return any(parent in activities for parent in folder.parents)
