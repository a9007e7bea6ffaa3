"""The activities on offer: ours, then a teacher's own.

What reads a teacher's folder is imported late, since most runs have none.
"""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from pathlib import Path

from recre.exercises.activity import BUILT_IN, Activity, Omission
from recre.exercises.formats.native.manifest import MANIFEST, is_native, load_activity
from recre.text import Catalog, Refusal

messages = Catalog.beside(__file__)

MOST_IDS_LISTED = 20


class LazyCatalogue(Sequence[Activity]):
    """One that can open an activity without listing the others."""

    @abstractmethod
    def open(self, activity_id: str) -> Activity | None: ...


def load_catalogue(
    exercises: Path | None = None,
    warn: Callable[[Omission], object] = lambda omission: None,
    *,
    inspect: bool = True,
) -> list[Activity]:
    """`warn` hears of each folder that is left out. If all of them are, the bank is refused.

    With `inspect`, an activity's checks are imported, and one that lacks a part is left out.
    """
    ours = [load_activity(path.parent) for path in BUILT_IN.glob(f"*/{MANIFEST}")]
    ours.sort(key=lambda activity: (activity.order, activity.id))
    if exercises is None:
        return ours
    from recre.exercises.bank import read_bank

    theirs, omissions = read_bank(exercises, ours, inspect=inspect)
    if not theirs:
        raise Refusal(omissions[0].message)
    for omission in omissions:
        warn(omission)
    return [*ours, *theirs]


def open_activity(address: str | Path) -> Activity:
    """From its folder, or from its `Activity.address`."""
    name, *in_bank = str(address).split("\n")
    folder = Path(name)
    if is_native(folder):
        return load_activity(folder)
    from recre.exercises.formats.pmt.loading import load_exercise
    from recre.exercises.formats.pmt.packing import PACKED, unpack

    if (folder / PACKED).is_file():
        return unpack(folder)
    if not in_bank:
        return load_exercise(folder)
    activity_id, bank = in_bank
    return load_exercise(folder, activity_id, Path(bank))


def find_activity(catalogue: Sequence[Activity], name: str) -> Activity:
    if isinstance(catalogue, LazyCatalogue) and (opened := catalogue.open(name)):
        return opened
    for activity in catalogue:
        if activity.id == name:
            return activity
    ids = [activity.id for activity in catalogue]
    if len(ids) > MOST_IDS_LISTED:
        ids = [*get_close_matches(name, ids, MOST_IDS_LISTED, cutoff=0), "…"]
    known = ", ".join(ids)
    raise Refusal(messages("activity.unknown", name=name, known=known))
