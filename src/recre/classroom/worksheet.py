"""Moodle's grading worksheet: read as Moodle or Excel wrote it, written as Moodle reads it."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from recre.classroom.dates import readable_date
from recre.classroom.intake.names import sort_key
from recre.classroom.scheme import scaled
from recre.classroom.tables import read_table
from recre.exercises.lesson import read_number
from recre.text import LANGUAGES, Catalog, Language, Refusal
from recre.text.files import MEGABYTE, refuse_past_limit

messages = Catalog.beside(__file__)

WORKSHEET_LIMIT = 20 * MEGABYTE

_COLUMNS: dict[Language, dict[str, str]] = {
    "fr": {
        "id": "Identifiant",
        "name": "Nom complet",
        "group": "Groupe",
        "grade": "Note",
        "maximum": "Note maximale",
        "editable": "La note peut être modifiée",
        "modified": "Dernière modification (note)",
        "feedback": "Feedback par commentaires",
    },
    "en": {
        "id": "Identifier",
        "name": "Full name",
        "group": "Group",
        "grade": "Grade",
        "maximum": "Maximum grade",
        "editable": "Grade can be changed",
        "modified": "Last modified (grade)",
        "feedback": "Feedback comments",
    },
}
_REQUIRED = ("id", "grade", "maximum", "modified")
_PARTICIPANT = re.compile(r"(?i)\s*(?:participant\D{0,3})?(\d+)\s*")
_SPREADSHEET_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class Participant(NamedTuple):
    name: str
    group: str
    row: int
    maximum: Fraction
    is_locked: bool


class Mark(NamedTuple):
    share: Fraction | None
    feedback: str
    """HTML, which is how Moodle shows it."""


@dataclass(frozen=True)
class Worksheet:
    language: Language
    """That of the Moodle site."""
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    columns: Mapping[str, int]
    participants: Mapping[str, Participant]

    def filled(self, marks: Mapping[str, Mark]) -> str:
        """Where there is no grade to give, what the teacher wrote stays."""
        rows = [list(row) for row in self.rows]
        feedback, modified = self.columns.get("feedback"), self.columns["modified"]
        for identifier, participant in self.participants.items():
            if participant.is_locked or identifier not in marks:
                continue
            row, (share, words) = rows[participant.row], marks[identifier]
            if share is not None:
                grade = f"{scaled(share, participant.maximum):.2f}"
                row[self.columns["grade"]] = grade.replace(".", ",") if self.is_french else grade
            if feedback is not None and (share is not None or not row[feedback].strip()):
                row[feedback] = words
            if share is not None or row != self.rows[participant.row]:
                row[modified] = self._readable_date(participant) or row[modified]
        text = io.StringIO()
        csv.writer(text).writerows([self.header, *rows])
        return text.getvalue()

    def has_unreadable_date(self, participant: Participant) -> bool:
        return self._readable_date(participant) is None

    def _readable_date(self, participant: Participant) -> str | None:
        return readable_date(self.rows[participant.row][self.columns["modified"]], self.language)

    @property
    def is_french(self) -> bool:
        return self.language == "fr"


def read_worksheet(data: bytes, name: str) -> Worksheet:
    refuse_past_limit(name, len(data), WORKSHEET_LIMIT)
    if data.startswith(_SPREADSHEET_SIGNATURES):
        raise Refusal(messages("worksheet.not_csv", name=name))
    table = read_table(data, lambda header: _language_of(header) is not None)
    if not (table and (language := _language_of(table.header))):
        raise Refusal(messages("worksheet.unknown", name=name))
    return _worksheet(name, language, *table)


def _language_of(header: Sequence[str]) -> Language | None:
    return next((each for each in LANGUAGES if "id" in _find_columns(header, each)), None)


def _find_columns(header: Sequence[str], language: Language) -> dict[str, int]:
    places = {" ".join(sort_key(title).split()): index for index, title in enumerate(header)}
    titles = {column: sort_key(title) for column, title in _COLUMNS[language].items()}
    return {column: places[title] for column, title in titles.items() if title in places}


def _worksheet(
    name: str, language: Language, header: list[str], numbered: Sequence[tuple[int, list[str]]]
) -> Worksheet:
    columns = _find_columns(header, language)
    for column in _REQUIRED:
        if column not in columns:
            raise Refusal(messages("worksheet.lacks", name=name, title=_COLUMNS[language][column]))
    rows = [row + [""] * (len(header) - len(row)) for _, row in numbered]
    participants: dict[str, Participant] = {}
    for index, cells in enumerate(_by_column(rows, columns)):
        where = {"name": name, "line": numbered[index][0]}
        if "".join(rows[index][len(header) :]).strip():
            raise Refusal(messages("worksheet.ragged", **where))
        if not (match := _PARTICIPANT.fullmatch(cells["id"])):
            raise Refusal(messages("worksheet.identifier", **where, text=cells["id"]))
        if match[1] in participants:
            raise Refusal(messages("worksheet.twice", **where, text=cells["id"]))
        if not (maximum := read_number("".join(cells["maximum"].split()))):
            raise Refusal(messages("worksheet.maximum", **where, text=cells["maximum"]))
        is_locked = cells.get("editable", "").lower() in ("non", "no")
        student, group = cells.get("name", ""), cells.get("group", "")
        participants[match[1]] = Participant(student, group, index, maximum, is_locked)
    return Worksheet(language, header, rows, columns, participants)


def _by_column(rows: Sequence[list[str]], columns: Mapping[str, int]) -> Iterator[dict[str, str]]:
    for row in rows:
        yield {column: " ".join(row[index].split()) for column, index in columns.items()}
