"""What one student handed in."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from recre.classroom.intake import online_text
from recre.classroom.intake.entries import Entry
from recre.source.files import NOTEBOOK_LIMIT, Source, read_source
from recre.text import Message
from recre.text.decoding import decode
from recre.text.files import refuse_past_limit


class File(NamedTuple):
    name: str
    """As the student knows it."""
    entry: Entry
    is_online_text: bool = False
    """Typed in Moodle's own editor, which stores HTML."""

    def source(self) -> Source:
        if not self.is_online_text:
            return read_source(self.entry.read(), self.name)
        # Like a notebook, it may hold pictures.
        refuse_past_limit(self.name, self.entry.size, NOTEBOOK_LIMIT)
        page = decode(self.entry.read()).text
        return read_source(online_text.program_in(page).encode(), self.name)


@dataclass(eq=False)
class Submission:
    name: str
    id: str | None = None
    """Moodle's, which tells apart two students with one name."""
    files: list[File] = field(default_factory=list)
    provided: Sequence[File] = ()
    """The activity's own files, from which an answer may import."""
    team: str | None = None
    """The members of a team have the same files."""
    doubt: Message | None = None
    """Why we cannot tell what they handed in."""
    key: str | None = None
    """What a live class files the teacher's marks under."""

    def add(self, path: Sequence[str], entry: Entry, is_online_text: bool = False) -> None:
        if not entry.is_folder:
            self.files.append(File("/".join(path), entry, is_online_text))
