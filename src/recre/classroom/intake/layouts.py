"""Works out whose each file is: Moodle's layouts, or else one file or folder for each student."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import chain
from typing import NamedTuple, TypeVar

from recre.classroom.intake import all_work, moodle, names, people
from recre.classroom.intake.entries import Entry
from recre.classroom.intake.groups import groups_among
from recre.classroom.intake.items import Item, Reader, distinct, items_at, key_of
from recre.classroom.intake.provided import CAPYTALE_REPORT, provided_among
from recre.classroom.intake.submission import File, Submission
from recre.exercises.activity import Activity
from recre.text import Catalog, Message, Refusal

messages = Catalog.beside(__file__)

MOST_SUBMISSIONS = 5000

_PAPERWORK = re.compile(r"(?i)rapport\.txt|.*\.(csv|xlsx?|ods)")

Thing = TypeVar("Thing")


class Sorted(NamedTuple):
    submissions: list[Submission]
    notices: list[Message]
    """On the files that are nobody's, and on each guess that could change a grade."""


def sort_entries(entries: Sequence[Entry], catalogue: Sequence[Activity]) -> Sorted:
    from_moodle, others, depth = moodle.find_submissions(all_work.answers_only(entries))
    owned = [entry for entry in others if entry.path[0] not in ("", "..")]
    sorter = _Sorter(Reader(catalogue))
    if from_moodle:
        # Beside Moodle's files, only a program is a late student's work.
        owned = [e for e in owned if len(e.path) > depth and _is_program(e)]
    else:
        depth = _wrapper_depth(owned, sorter.reader.vocabulary.file_names)
        owned = [e for e in owned if len(e.path) > depth]
    sorter.sort(owned, depth)
    submissions = [*from_moodle, *sorter.submissions()]
    if len(submissions) > MOST_SUBMISSIONS:
        raise Refusal(messages("class.too_many", count=len(submissions), limit=MOST_SUBMISSIONS))
    for submission in submissions:
        files = (file for file in submission.files if not all_work.is_manifest(file.entry))
        submission.files = sorted(files, key=lambda file: (len(file.name), file.name))
    strays = [*sorter.strays, *_without(others, owned)]
    notices = [e.refusal or messages("stray", name=e.name) for e in strays if not e.is_folder]
    return Sorted(submissions, [*notices, *sorter.notices()])


class _Pile(NamedTuple):
    """The items that are taken for one student's."""

    name: str
    group: str
    items: list[Item]
    provided: Sequence[File]


class _Sorter:
    """Sorts the files whose names Moodle did not write."""

    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self.strays: list[Entry] = []
        self._piles: list[_Pile] = []
        self._groups: list[str] = []
        self._provided: list[str] = []

    def sort(
        self, entries: Sequence[Entry], depth: int, group: str = "", given: Sequence[File] = ()
    ) -> None:
        paperwork = [entry for entry in entries if _is_paperwork(entry, depth)]
        self.strays += paperwork
        items = items_at(depth, _without(entries, paperwork), self.reader)
        if manifest := next((item for item in items if item.name == all_work.MANIFEST), None):
            if len(students := distinct(name for i in items for name in i.carried_names)) < 2:
                labels = (item.label for item in items if item is not manifest)
                name = next(chain(students, labels), manifest.label)
                self._piles.append(_Pile(name, group, items, given))
                return
            items.remove(manifest)

        is_capytale = any(entry.path[-1] == CAPYTALE_REPORT for entry in paperwork)
        provided = provided_among(items, is_capytale)
        self._provided += (item.name for item in provided)
        given = [*(File(item.name, item.entries[0]) for item in provided), *given]
        items = _without(items, provided)
        folders = groups_among(items)
        for folder in folders:
            self._groups.append(f"{group}/{folder.label}" if group else folder.label)
            self.sort(folder.entries, depth + 1, self._groups[-1], given)
        self._pile_up(_without(items, folders), group, given)

    def _pile_up(self, items: Sequence[Item], group: str, given: Sequence[File]) -> None:
        piles: dict[object, _Pile] = {}
        seen: Counter[str] = Counter()
        # The name within a file is spelt better than the file's own.
        for item in sorted(items, key=lambda item: not item.carried_names):
            seen[item.name] += 1
            key = (key_of(item.student),) if item.student else (item.label, seen[item.name])
            name = item.student or people.spaced(item.label)
            piles.setdefault(key, _Pile(name, group, [], given)).items.append(item)
        self._piles += piles.values()

    def submissions(self) -> list[Submission]:
        groups = Counter(name for name, _ in {(pile.name, pile.group) for pile in self._piles})
        submissions = []
        for name, group, items, provided in self._piles:
            told_apart = f"{name} ({group})" if group and groups[name] > 1 else name
            submissions.append(Submission(told_apart, provided=provided))
            for item in items:
                skipped = item.depth + (len(items) == 1 and not item.is_file)
                for entry in item.entries:
                    submissions[-1].add(entry.path[skipped:], entry)
        return submissions

    def notices(self) -> list[Message]:
        guests = (
            pile.name
            for pile in self._piles
            if len(self._piles) > 1 and all(i.download and not i.student for i in pile.items)
        )
        lists = {"groups": self._groups, "provided": self._provided, "guests": list(guests)}
        notices = [
            messages(f"sorted.{k}", names=names.listed(found))
            for k, found in lists.items()
            if found
        ]
        for pile in self._piles:
            carried = distinct(name for item in pile.items for name in item.carried_names)
            if others := [name for name in carried if not people.agree(name, pile.name)]:
                notices.append(
                    messages("sorted.other_name", name=pile.name, names=names.listed(others))
                )
        return notices


def _without(things: Iterable[Thing], unwanted: Iterable[Thing]) -> list[Thing]:
    left_out = set(map(id, unwanted))
    return [thing for thing in things if id(thing) not in left_out]


def _wrapper_depth(entries: Sequence[Entry], work_names: Collection[str]) -> int:
    """How many folders merely wrap the class, as when a teacher zips their own."""
    depth = 0
    while True:
        inside = [e for e in entries if len(e.path) > depth and not _is_paperwork(e, depth)]
        if len({entry.path[depth] for entry in inside}) != 1:
            return depth
        below = [e for e in inside if len(e.path) > depth + 1 and not _is_paperwork(e, depth + 1)]
        children = {names.original_stem(e.path[depth + 1]) for e in below} - set(work_names)
        has_folders = any(len(entry.path) > depth + 2 for entry in below)
        homonyms = len({e.path[depth + 1] for e in below}) > 1 and len(children) == 1
        if len(children) < 2 and not (children and (has_folders or homonyms)):
            return depth
        depth += 1


def _is_paperwork(entry: Entry, depth: int) -> bool:
    name = entry.path[-1]
    is_loose = len(entry.path) == depth + 1 and not entry.is_folder
    return is_loose and (bool(_PAPERWORK.fullmatch(name)) or names.is_library(name))


def _is_program(entry: Entry) -> bool:
    name = entry.path[-1]
    return names.is_script(name) and not names.is_library(name)
