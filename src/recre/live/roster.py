"""Reads a list of students, as Moodle, Pronote or a spreadsheet saves it.

Only the name, the id and the group are taken. Dates of birth and addresses are never kept.
"""

import csv
import hashlib
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from recre.classroom.intake.names import sort_key, tidy
from recre.live.store.students import LONGEST_NAME, MOST_STUDENTS, name_key
from recre.text import Catalog, Refusal
from recre.text.decoding import decode
from recre.text.files import MEGABYTE, refuse_past_limit

messages = Catalog.beside(__file__)

ROSTER_LIMIT = 5 * MEGABYTE

# Each column's titles, the most trusted first, without their accents and punctuation.
_TITLES = {
    "full": "nom complet, full name, nom prenom, nom et prenom, prenom nom, prenom et nom, "
    "noms et prenoms, nom prenoms, eleves, eleve, etudiants, etudiant, etudiant e, students, "
    "student, student name",
    "last": "nom de famille, last name, surname, family name, nom, noms, nom de l eleve, "
    "nom d usage, name",
    "first": "prenom, prenoms, prenom s, prenom de l eleve, prenom 1, first name, given name",
    "id": "numero d identification, id number, identifiant, identifier, id, numero etudiant, "
    "numero d etudiant, n etudiant, student id, student number, matricule, nom d utilisateur, "
    "username",
    "group": "groupe, groupes, group, groups, group1, classe, class, classe de rattachement, "
    "division",
}
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"SQLite format")
_DELIMITERS = ";,\t|"
_MOST_TITLE_LINES = 20

Row = tuple[int, list[str]]
"""With the number of its line."""


class Listed(NamedTuple):
    name: str
    id: str | None
    group: str


class Roster(NamedTuple):
    students: list[Listed]
    digest: bytes
    """Of the file, by which it is known again."""


def read_roster(data: bytes, name: str) -> Roster:
    refuse_past_limit(name, len(data), ROSTER_LIMIT)
    if data.startswith(_NOT_TEXT):
        raise Refusal(messages("roster.not_csv", name=name))
    columns, rows = _table(decode(data).text.rstrip("\0\x1a"), name)
    students = _distinct(_students(columns, rows, name), name)
    if not students:
        raise Refusal(messages("roster.empty", name=name))
    if len(students) > MOST_STUDENTS:
        raise Refusal(messages("roster.too_many", name=name, most=MOST_STUDENTS))
    return Roster(students, hashlib.sha256(data).digest())


def _table(text: str, name: str) -> tuple[dict[str, int], list[Row]]:
    """The delimiter and the line of titles are those that reveal the most columns."""
    tables = [list(_rows(text, delimiter)) for delimiter in _DELIMITERS]
    readings = [
        (columns, cells, rows[index + 1 :])
        for rows in tables
        for index, (_, cells) in enumerate(rows[:_MOST_TITLE_LINES])
        if {"full", "last", "first"} & (columns := _columns(cells)).keys()
    ]
    if not readings:
        raise Refusal(messages("roster.no_names", name=name))
    columns, titles, rows = max(readings, key=lambda each: (len(each[0]), len(each[1])))
    for line, cells in rows:
        if _is_broken(cells, titles):
            raise Refusal(messages("roster.broken", name=name, line=line))
    # Lists that were pasted end to end repeat their titles.
    return columns, [(line, cells) for line, cells in rows if cells != titles]


def _is_broken(cells: Sequence[str], titles: Sequence[str]) -> bool:
    """Cut by another delimiter, or holding the lines that follow a quotation mark left open."""
    if len(cells) == 1 < len(titles) and any(mark in cells[0] for mark in _DELIMITERS):
        return True
    is_cut_short = len(cells) < len(titles) or len(titles) == 1
    return bool("".join(cells[len(titles) :]).strip()) or (is_cut_short and "\n" in cells[-1])


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    csv.field_size_limit(max(csv.field_size_limit(), ROSTER_LIMIT))
    table = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    line = 1
    for row in table:
        if "".join(row).strip():
            yield line, row
        line = table.line_num + 1


def _columns(titles: Sequence[str]) -> dict[str, int]:
    places: dict[str, int] = {}
    for index, title in enumerate(titles):
        places.setdefault(_plain(title), index)
    return {
        column: found[0]
        for column, known in _TITLES.items()
        if (found := [places[title] for title in map(_plain, known.split(",")) if title in places])
    }


def _plain(title: str) -> str:
    return re.sub(r"[^a-z0-9]", "", sort_key(title))


def _students(
    columns: Mapping[str, int], rows: Sequence[Row], name: str
) -> Iterator[tuple[int, Listed]]:
    for line, row in rows:
        raw = {column: row[index] for column, index in columns.items() if index < len(row)}
        cells = {column: " ".join(tidy(cell).split()) for column, cell in raw.items()}
        student = Listed(_name(cells), _identifier(cells.get("id", "")), cells.get("group", ""))
        if any(len(each or "") > LONGEST_NAME for each in student[:2]):
            raise Refusal(messages("roster.too_long", name=name, line=line, most=LONGEST_NAME))
        if any(map(str.isalnum, student.name)):
            yield line, student._replace(group=student.group[:LONGEST_NAME])
        elif student.id:
            raise Refusal(messages("roster.no_name", name=name, line=line))


def _name(cells: Mapping[str, str]) -> str:
    """Pronote puts the whole name under « Élève », or under « Nom » if there is no « Prénom »."""
    first, last, full = (cells.get(column, "") for column in ("first", "last", "full"))
    return f"{first} {last}" if first and last else full or first or last


def _identifier(cell: str) -> str | None:
    """Moodle's grading worksheet writes « Participant 123 »."""
    return re.sub(r"(?i)^participant\D{0,3}(?=\d+$)", "", cell) or None


def _distinct(numbered: Iterator[tuple[int, Listed]], name: str) -> list[Listed]:
    """Two lines that nothing tells apart could be one student or two."""
    lines: dict[object, tuple[int, Listed]] = {}
    for line, student in numbered:
        identity = student.id or (name_key(student.name), student.group)
        first, known = lines.setdefault(identity, (line, student))
        # Moodle's list of groups has a line for each group that a student is in.
        is_repeated = student.id and name_key(student.name) == name_key(known.name)
        if first != line and not is_repeated:
            key = "roster.same_id" if student.id else "roster.twins"
            facts = {"first": first, "line": line, "text": student.id or student.name}
            raise Refusal(messages(key, name=name, **facts))
    return [student for _, student in lines.values()]
