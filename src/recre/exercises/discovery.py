"""Finds the activities in a teacher's folder, at any depth."""

import os
from itertools import islice
from pathlib import Path

from recre.exercises.activity import Omission
from recre.exercises.formats.native.manifest import MANIFEST, is_native
from recre.exercises.formats.native.misnamed import refuse_lookalike
from recre.exercises.formats.pmt.loading import loose_scripts, pages, unread_pages
from recre.exercises.lookup import LITTER
from recre.text import Catalog, Refusal

messages = Catalog.beside(__file__)

MOST_FOLDERS = 5_000


def survey(exercises: Path) -> tuple[list[Path], list[Omission]]:
    """The activities' folders, and what looks like an exercise but gives none."""
    if not exercises.is_dir():
        key = "folder.is_file" if exercises.exists() else "folder.missing"
        raise Refusal(messages(key, path=exercises))
    found: dict[Path, None] = {}
    omissions: list[Omission] = []
    walk = os.walk(exercises.resolve())
    for name, subfolders, files in islice(walk, MOST_FOLDERS):
        folder = Path(name)
        subfolders[:] = sorted(n for n in subfolders if not n.startswith(".") and n not in LITTER)
        if is_native(folder):
            found[folder] = None
            subfolders.clear()
            continue
        try:
            refuse_lookalike(folder / MANIFEST, files)
        except Refusal as refusal:
            omissions.append(Omission(folder.name, refusal.message))
        omissions += (Omission(folder.name, message) for message in unread_pages(folder))
        # A page's scripts may lie in a folder of their own, which is then no activity.
        is_within = any(parent in found for parent in folder.parents)
        if pages(folder) or (not is_within and loose_scripts(folder)):
            found[folder] = None
    if next(walk, None):
        raise Refusal(messages("folder.too_large", path=exercises, limit=MOST_FOLDERS))
    if not found and not omissions:
        raise Refusal(messages("folder.empty", path=exercises))
    return list(found), omissions
