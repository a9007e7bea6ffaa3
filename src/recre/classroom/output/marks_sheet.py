"""The rows of `marks.csv`, in which a teacher marks with a spreadsheet."""

from collections.abc import Collection, Iterator

from recre.classroom.marks import sheet
from recre.classroom.marks.marked import MarkedStudent
from recre.classroom.output.subjects import Subject, subjects_of
from recre.classroom.output.wording import Wording
from recre.classroom.tables import number_cell, text_cell
from recre.exercises.lesson import read_number


def header_row(words: Wording) -> list[str]:
    return [sheet.messages(f"column.{column}").text(words.language) for column in sheet.COLUMNS]


def student_rows(
    student: MarkedStudent, words: Wording, listed: Collection[tuple[str, str, str]] | None
) -> list[list[str]]:
    """All of them or, given those that are `listed` elsewhere, the unmarked ones that are not."""
    return [
        row
        for each in subjects_of(student, words)
        if listed is None
        or (each.ruling.mark.is_blank and (student.key, each.id, each.ruling.version) not in listed)
        for row in _subject_rows(student, each)
    ]


def _subject_rows(student: MarkedStudent, subject: Subject) -> Iterator[list[str]]:
    """Its own, then one for each criterion of its rubric."""
    mark = subject.ruling.mark
    whose = {
        "name": student.name,
        "id": "" if student.key == student.name else student.key,
        "version": subject.ruling.version if mark.is_blank else mark.version,
    }
    yield _row(
        **whose,
        title=subject.title,
        machine=number_cell(subject.machine),
        points=_in_french(mark.points),
        out_of=(mark.points and _in_french(mark.out_of)) or number_cell(subject.worth),
        comment=mark.comment,
        subject=subject.id,
    )
    typed = dict(enumerate(mark.rubric))
    for index, criterion in enumerate(subject.rubric):
        yield _row(
            **whose,
            title=f"· {criterion['text']}",
            points=_in_french(typed.get(index, "")),
            out_of=number_cell(criterion["points"]),
            subject=f"{subject.id}#{index + 1}",
        )


def _row(**cells: str) -> list[str]:
    return [text_cell(cells.get(column, "")) for column in sheet.COLUMNS]


def _in_french(typed: str) -> str:
    return typed if read_number(typed) is None else typed.replace(".", ",")
