"""The `marks.csv` of a results folder: once the teacher has changed it, it is only ever read."""

from dataclasses import replace
from pathlib import Path

from recre.classroom.assignment import Assignment
from recre.classroom.marks.model import marks_of, with_marks
from recre.classroom.marks.sheet import SHEET_LIMIT, overlaid, read_sheet
from recre.classroom.output.files import MARKS, MARKS_TO_ADD
from recre.classroom.output.publishing import is_the_teachers
from recre.text import Catalog, Message
from recre.text.files import read_input

messages = Catalog.beside(__file__, "marks_file.toml")

_OTHER_FORMATS = (".xlsx", ".xls", ".ods", ".numbers")


class MarksFile:
    def __init__(self, out: Path) -> None:
        self._path = out / MARKS
        self._data = self._edited()
        self._notes: list[Message] = []
        self.listed: set[tuple[str, str, str]] | None = None
        """As `write_results` takes it."""

    def applied_to(self, assignment: Assignment) -> Assignment:
        if self._data is None:
            return assignment
        sheet = read_sheet(self._data, MARKS, assignment)
        marks, replaced = overlaid(marks_of(assignment), sheet.marks)
        self.listed = sheet.versions
        self._notes = [messages("read", name=self._path, count=len(sheet.marks))]
        self._notes += [messages("prevails", name=MARKS, count=replaced)] if replaced else []
        return replace(with_marks(assignment, marks), notices=[*assignment.notices, *sheet.notices])

    def protect_from(self, draft: Path) -> list[Message]:
        """To call just before the draft is published. Returns what to tell the teacher."""
        notes = [*self._notes]
        if self._edited() != self._data:
            (draft / MARKS).unlink(missing_ok=True)
            notes.append(messages("changed", name=self._path))
        if (draft / MARKS_TO_ADD).exists():
            notes.append(messages("to_add", name=MARKS, new=self._path.with_name(MARKS_TO_ADD)))
        others = filter(Path.exists, map(self._path.with_suffix, _OTHER_FORMATS))
        return [*notes, *(messages("not_csv", name=MARKS, other=other) for other in others)]

    def _edited(self) -> bytes | None:
        if not is_the_teachers(self._path.parent, MARKS):
            return None
        return read_input(str(self._path), SHEET_LIMIT)
