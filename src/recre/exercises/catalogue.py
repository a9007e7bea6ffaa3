"""The activities on offer: ours, then a teacher's own.

What reads a teacher's folder is imported late, since most runs have none.
"""

from collections.abc import Iterable, Sequence
from pathlib import Path

from recre.exercises.activity import BUILT_IN, Activity
from recre.exercises.formats.native.manifest import MANIFEST, load_activity
from recre.text import Catalog, Refusal

messages = Catalog.beside(__file__)


def load_catalogue(exercises: Path | None = None, *, inspect: bool = True) -> list[Activity]:
    """With `inspect`, a teacher's activity that lacks a file or a check is refused at once."""
    catalogue = _in_order(load_activity(path.parent) for path in BUILT_IN.glob(f"*/{MANIFEST}"))
    if exercises is not None:
        from recre.exercises.discovery import activity_folders

        for activity in _in_order(map(open_activity, activity_folders(exercises))):
            if inspect:
                refuse_unusable(activity, catalogue)
            catalogue.append(activity)
    return catalogue


def open_activity(folder: Path) -> Activity:
    if _is_native(folder):
        return load_activity(folder)
    from recre.exercises.formats.pmt.loading import load_exercise

    return load_exercise(folder)


def refuse_unusable(activity: Activity, others: Sequence[Activity]) -> None:
    _refuse_clash(activity, others)
    if _is_native(activity.folder):
        from recre.exercises.formats.native.inspection import refuse_incomplete

        refuse_incomplete(activity)


def find_activity(catalogue: Sequence[Activity], name: str) -> Activity:
    for activity in catalogue:
        if activity.id == name:
            return activity
    known = ", ".join(activity.id for activity in catalogue)
    raise Refusal(messages("activity.unknown", name=name, known=known))


def _refuse_clash(activity: Activity, others: Sequence[Activity]) -> None:
    for other in others:
        if other.id == activity.id:
            rival = "Récré" if other.is_built_in else f"`{other.folder}`"
            fix = messages("clash.set_id" if _is_native(activity.folder) else "clash.rename")
            raise Refusal(messages("clash", id=other.id, path=activity.folder, by=rival, fix=fix))


def _is_native(folder: Path) -> bool:
    return (folder / MANIFEST).is_file()


def _in_order(activities: Iterable[Activity]) -> list[Activity]:
    return sorted(activities, key=lambda activity: (activity.order, activity.id))
