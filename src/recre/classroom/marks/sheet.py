"""Reads `marks.csv` as a spreadsheet saved it. `output.marks_sheet` writes it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from recre.classroom.assignment import Assignment
from recre.classroom.enrolment import ANONYMOUS
from recre.classroom.intake import people
from recre.classroom.intake.names import listed, sort_key, tidy
from recre.classroom.marks.marked import fault_in
from recre.classroom.marks.model import Mark, Marks, keys_of, overall
from recre.classroom.tables import as_typed, read_table
from recre.exercises.lesson import read_number
from recre.text import LANGUAGES, Catalog, Message, Refusal
from recre.text.files import MEGABYTE, refuse_past_limit

messages = Catalog.beside(__file__)

SHEET_LIMIT = 50 * MEGABYTE
COLUMNS = ("name", "title", "machine", "points", "out_of", "comment", "id", "subject", "version")

_REQUIRED = ("name", "points", "out_of", "comment", "subject")
_CRITERION = re.compile(r"(.+?)\s*#([1-9]\d?)")
_LOST_LETTER = re.compile("[?\ufffd]")


class Row(NamedTuple):
    line: int
    name: str
    id: str
    subject: str
    criterion: int | None
    """Its index in the question's rubric."""
    mark: Mark


class Sheet(NamedTuple):
    marks: dict[str, Marks]
    """By student's key."""
    versions: set[tuple[str, str, str]]
    """The key, subject and version of each row that the teacher could fill in."""
    notices: list[Message]


def read_sheet(data: bytes, name: str, assignment: Assignment) -> Sheet:
    keys = keys_of(assignment.submissions)
    register = _Register({key: s.name for key, s in zip(keys, assignment.submissions, strict=True)})
    subjects = {overall(assignment.lesson), *(q.id for q in assignment.lesson.questions)}
    rows: dict[tuple[str, str], list[Row]] = defaultdict(list)
    versions, unused = set(), defaultdict(list)
    for row in _rows(data, name):
        key = register.key_of(row)
        if key is not None and row.subject in subjects:
            versions.add((key, row.subject, row.mark.version))
            rows[key, row.subject] += [] if row.mark.is_blank else [row]
        elif not row.mark.is_blank:
            kind, what = ("students", row.name) if key is None else ("subjects", row.subject)
            unused[kind].append(what or "?")
    marks: dict[str, dict[str, Mark]] = defaultdict(dict)
    for (key, subject), filled in rows.items():
        if filled:
            marks[key][subject] = _joined(filled, name)
    notices = [messages(f"sheet.other_{k}", name=name, names=listed(v)) for k, v in unused.items()]
    return Sheet(dict(marks), versions, notices)


def overlaid(
    earlier: Mapping[str, Marks], later: Mapping[str, Marks]
) -> tuple[dict[str, Marks], int]:
    """Both sets of marks, and how many of the earlier ones give way to a different one."""
    both = {key: {**earlier.get(key, {}), **later.get(key, {})} for key in {*earlier, *later}}
    replaced = sum(
        _meaning(both[key][subject]) != _meaning(mark)
        for key, marks in earlier.items()
        for subject, mark in marks.items()
    )
    return dict(both), replaced


def _meaning(mark: Mark) -> object:
    points = mark.points and (read_number(mark.points), read_number(mark.out_of))
    rubric = {index: read_number(text) for index, text in enumerate(mark.rubric) if text}
    return points, rubric, mark.comment


class _Register:
    """Finds a row's student by the name that the teacher sees; an id settles any doubt."""

    def __init__(self, names: Mapping[str, str]) -> None:
        self._names = names
        self._keys: dict[str, list[str]] = defaultdict(list)
        for key, name in names.items():
            self._keys[_plain(name)].append(key)

    def key_of(self, row: Row) -> str | None:
        named = self._keys.get(_plain(row.name)) or self._mangled(row.name)
        # Another class may use the same ids, so an id alone is not enough.
        if row.id in self._names and (row.id in named or self._may_be(row, named)):
            return row.id
        if len(named) > 1:
            named = [key for key in named if key == self._names[key] and not row.id]
        # Under another id, it is a namesake.
        found = [key for key in named if not row.id or key == self._names[key]]
        return found[0] if len(found) == 1 else None

    def _may_be(self, row: Row, named: Sequence[str]) -> bool:
        """A worksheet respells names, and blind marking hides them for a time."""
        known = self._names[row.id]
        return ANONYMOUS in (row.name, known) or (not named and people.agree(row.name, known))

    def _mangled(self, name: str) -> list[str]:
        """Excel leaves a question mark for a letter that its encoding lacks."""
        if not _LOST_LETTER.search(name):
            return []
        pattern = re.compile(".".join(map(re.escape, _LOST_LETTER.split(name))))
        return [key for key, known in self._names.items() if pattern.fullmatch(known)]


def _plain(text: str) -> str:
    return " ".join(sort_key(tidy(text)).split())


def _columns(header: Sequence[str]) -> dict[str, int]:
    places = {_plain(title): index for index, title in enumerate(header)}
    titles = {
        _plain(messages(f"column.{column}").text(language)): column
        for column in COLUMNS
        for language in LANGUAGES
    }
    return {column: places[title] for title, column in titles.items() if title in places}


def _rows(data: bytes, name: str) -> Iterator[Row]:
    refuse_past_limit(name, len(data), SHEET_LIMIT)
    table = read_table(data, lambda header: len(_columns(header)) > len(COLUMNS) / 2)
    if not table:
        raise Refusal(messages("sheet.unknown", name=name))
    columns = _columns(table.header)
    for column in _REQUIRED:
        if column not in columns:
            raise Refusal(messages("sheet.lacks", name=name, title=messages(f"column.{column}")))
    for line, cells in table.rows:
        if "".join(cells[len(table.header) :]).strip():
            raise Refusal(messages("sheet.ragged", name=name, line=line))
        padded = [*cells, *[""] * len(table.header)]
        yield _row({c: as_typed(padded[index]) for c, index in columns.items()}, name, line)


def _row(cells: Mapping[str, str], name: str, line: int) -> Row:
    points, out_of = cells["points"], cells["out_of"]
    if points:
        most = read_number(out_of)
        if fault := fault_in(points, most) if most else messages("sheet.no_total"):
            raise Refusal(messages("sheet.points", name=name, line=line, text=points, fault=fault))
    criterion = _CRITERION.fullmatch(cells["subject"])
    return Row(
        line,
        cells["name"],
        cells.get("id", ""),
        criterion[1] if criterion else cells["subject"],
        int(criterion[2]) - 1 if criterion else None,
        Mark(points, out_of, comment=cells["comment"], version=cells.get("version", "")),
    )


def _joined(rows: Sequence[Row], name: str) -> Mark:
    """A question's own row, and those of its criteria."""
    by_criterion: dict[int | None, Row] = {}
    for row in rows:
        if (first := by_criterion.setdefault(row.criterion, row)).mark != row.mark:
            raise Refusal(messages("sheet.twice", name=name, first=first.line, line=row.line))
    own = by_criterion.pop(None, None)
    criteria = {index or 0: row.mark for index, row in by_criterion.items()}
    rubric = [criteria.get(i, Mark()).points for i in range(max(criteria, default=-1) + 1)]
    marks = [*([own.mark] if own else []), *(criteria[index] for index in sorted(criteria))]
    comment = "\n".join(mark.comment for mark in marks if mark.comment)
    start = own.mark if own else Mark(version=marks[0].version)
    return replace(start, rubric=tuple(rubric), comment=comment)
