"""The rows of `notes.csv`, for a spreadsheet set to French whatever the language of the words."""

import csv

from recre.classroom.grading import Student, why_unjudged
from recre.classroom.output.wording import Wording


class FrenchExcel(csv.excel):
    delimiter = ";"
    # LibreOffice offers to split at commas too, which would cut an unquoted 17,5 in two.
    quoting = csv.QUOTE_ALL


def header_row(words: Wording) -> list[str]:
    points = (
        f"{words.lesson.short_name(question)} /{_number(words.scheme.points(question.id))}"
        for question in words.lesson.questions
    )
    grade = f"{words('column.grade')} /{_number(words.out_of)}"
    titles = [words("column.name"), words("column.id"), grade, *points]
    return [_text(title) for title in (*titles, words("column.files"), words("column.remark"))]


def student_row(student: Student, words: Wording) -> list[str]:
    points = [
        "" if why_unjudged(result) else _number(words.scheme.points(result.id, result.score))
        for result in student.results
    ]
    remarks = filter(None, [words.problem(student), *words.ignored(student)])
    return [
        _text(student.name),
        student.id or "",
        _number(words.grade(student)),
        *(points or [""] * len(words.lesson.questions)),
        _text(" | ".join(program.name for program in student.programs)),
        _text(" ".join(remarks).replace("`", "")),
    ]


def _number(value: float | None) -> str:
    return "" if value is None else f"{value:.2f}".rstrip("0").rstrip(".").replace(".", ",")


def _text(text: str) -> str:
    """A spreadsheet computes what starts like a formula, unless an apostrophe comes first."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
