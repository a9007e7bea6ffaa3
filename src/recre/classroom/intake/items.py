"""The files and folders that stand side by side in a class, and what each says of its owner."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from recre.classroom.intake import all_work, names, people
from recre.classroom.intake.entries import Entry
from recre.classroom.intake.programs import MOST_FILES_READ
from recre.classroom.intake.submission import File
from recre.exercises import workfile
from recre.exercises.activity import Activity
from recre.exercises.detection import detect_activity
from recre.source.imports import imported_by
from recre.text import Refusal

LONGEST_NAME = 100


class Glance(NamedTuple):
    """The little that is remembered of a program while the class is sorted."""

    student: str | None = None
    answers: bool = False
    has_markers: bool = False
    imports: frozenset[str] = frozenset()


class Reader:
    """Reads each file at most once."""

    def __init__(self, catalogue: Sequence[Activity]) -> None:
        self.vocabulary = people.Vocabulary(catalogue)
        self._catalogue = catalogue
        self._glances: dict[Entry, Glance] = {}

    def glance(self, entry: Entry) -> Glance:
        if entry not in self._glances:
            self._glances[entry] = self._read(entry)
        return self._glances[entry]

    def _read(self, entry: Entry) -> Glance:
        if all_work.is_manifest(entry):
            return Glance(_tidy(all_work.student_of(entry)))
        try:
            text = File(entry.name, entry).source().text
        except Refusal:
            return Glance()
        return Glance(
            student=_tidy(workfile.student_of(text)),
            answers=detect_activity(self._catalogue, text) is not None,
            has_markers=bool(workfile.marked_questions(text)),
            imports=frozenset(imported_by(text)),
        )


@dataclass(eq=False)
class Item:
    """A file, or a folder with all that it holds."""

    name: str
    depth: int
    entries: list[Entry]
    reader: Reader

    @property
    def is_file(self) -> bool:
        return len(self.entries[0].path) == self.depth + 1 and not self.entries[0].is_folder

    @property
    def label(self) -> str:
        has_extension = self.is_file or self.name.lower().endswith(".zip")
        return names.stem(self.name) if has_extension else self.name

    @cached_property
    def children(self) -> list["Item"]:
        return items_at(self.depth + 1, self.entries, self.reader)

    @property
    def is_all_work(self) -> bool:
        return any(child.name == all_work.MANIFEST for child in self.children)

    @cached_property
    def glances(self) -> list[Glance]:
        telling = (entry for entry in self.entries if _may_tell(entry))
        return [self.reader.glance(entry) for entry in islice(telling, MOST_FILES_READ)]

    @property
    def answers(self) -> bool:
        return any(glance.answers for glance in self.glances)

    @property
    def carried_names(self) -> list[str]:
        return distinct(glance.student for glance in self.glances if glance.student)

    @cached_property
    def download(self) -> people.Download | None:
        return self.reader.vocabulary.download(self.label)

    @cached_property
    def student(self) -> str | None:
        """The name that the site recorded, unless the item has since been named after someone."""
        carried = self.carried_names[0] if len(self.carried_names) == 1 else None
        if self.download:
            written = self.download.student
            return carried if carried and not people.is_fuller(written or "", carried) else written
        if not carried or not (self.is_file or self.is_all_work):
            return None
        is_renamed = people.share_a_word(
            carried, self.label
        ) or self.reader.vocabulary.names_a_person(self.label)
        return None if is_renamed else carried


def items_at(depth: int, entries: Iterable[Entry], reader: Reader) -> list[Item]:
    items: list[Item] = []
    folders: dict[str, Item] = {}
    for entry in entries:
        if len(entry.path) <= depth:
            continue
        item = Item(entry.path[depth], depth, [entry], reader)
        # An archive may hold one file name twice, and that is two files.
        if item.is_file or folders.setdefault(item.name, item) is item:
            items.append(item)
        else:
            folders[item.name].entries.append(entry)
    return items


def distinct(students: Iterable[str]) -> list[str]:
    """Whatever their case, accents and order of words."""
    return list({key_of(name): name for name in students}.values())


def key_of(name: str) -> tuple[str, ...]:
    return tuple(sorted(people.words(name))) or (name,)


def _may_tell(entry: Entry) -> bool:
    name = entry.path[-1]
    is_program = names.may_be_script(name) and not names.is_library(name)
    return not entry.is_folder and (is_program or all_work.is_manifest(entry))


def _tidy(name: str | None) -> str | None:
    return " ".join(names.tidy((name or "")[:LONGEST_NAME]).split()) or None
