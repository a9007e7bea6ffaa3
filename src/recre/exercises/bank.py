"""A teacher's folder of exercises, as it is. What cannot be used is left out, and said."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from recre.exercises.activity import Activity, Omission, readable, slug
from recre.exercises.discovery import survey
from recre.exercises.formats.native.inspection import refuse_incomplete
from recre.exercises.formats.native.manifest import MANIFEST, is_native, load_activity
from recre.exercises.formats.pmt.loading import load_exercise
from recre.text import Catalog, Refusal

messages = Catalog.beside(__file__)


class Bank(NamedTuple):
    activities: list[Activity]
    omissions: list[Omission]
    """Whole folders and pages. Each activity tells its own."""


def read_bank(exercises: Path, ours: Sequence[Activity], *, inspect: bool = True) -> Bank:
    """Of several folders with one name, the first has it as its id, and the others a longer one."""
    root = exercises.resolve()
    folders, omissions = survey(exercises)
    taken = {activity.id: activity for activity in ours}
    homonyms = []
    for folder in folders:
        try:
            if not is_native(folder) and slug(folder.name) in taken:
                homonyms.append(folder)
            else:
                activity = _opened(folder, root, taken)
                if inspect and is_native(folder):
                    refuse_incomplete(activity)
                taken[activity.id] = activity
        except Refusal as refusal:
            omissions.append(Omission(folder.name, refusal.message))
    for folder in homonyms:
        activity_id = next(name for name in _longer_ids(folder, root) if name not in taken)
        try:
            taken[activity_id] = load_exercise(folder, activity_id, root)
        except Refusal as refusal:
            omissions.append(Omission(folder.name, refusal.message))
    theirs = list(taken.values())[len(ours) :]
    return Bank(_in_chapters(theirs, root), omissions)


def _opened(folder: Path, root: Path, taken: dict[str, Activity]) -> Activity:
    if not is_native(folder):
        return load_exercise(folder, bank=root)
    activity = load_activity(folder)
    if other := taken.get(activity.id):
        rival = "Récré" if other.is_built_in else f"`{other.folder}`"
        fix = messages("clash.set_id" if (folder / MANIFEST).is_file() else "clash.rename")
        raise Refusal(messages("clash", id=other.id, path=folder, by=rival, fix=fix))
    return activity


def _longer_ids(folder: Path, root: Path) -> Iterator[str]:
    """`piles-exo`, then `terminale-piles-exo`, and so on."""
    names = folder.relative_to(root.parent).parts
    yield from (slug("-".join(names[-length:])) for length in range(2, len(names) + 1))
    yield from (f"{slug('-'.join(names))}-{rank}" for rank in count(2))


def _in_chapters(activities: Iterable[Activity], root: Path) -> list[Activity]:
    placed = (
        replace(
            activity, chapter=tuple(map(readable, activity.folder.relative_to(root).parts[:-1]))
        )
        for activity in activities
    )
    return sorted(placed, key=lambda a: (a.order, [*map(_by_number, a.chapter)], _by_number(a.id)))


def _by_number(name: str) -> str:
    """So that chapter 10 comes after chapter 9."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(12), name)
