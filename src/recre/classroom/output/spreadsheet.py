"""The rows of `notes.csv`, for a spreadsheet set to French whatever the language of the words."""

from recre.classroom.marks.marked import MarkedStudent
from recre.classroom.output import teachers_part
from recre.classroom.output.subjects import subjects_of
from recre.classroom.output.wording import Wording
from recre.classroom.tables import number_cell, text_cell


def header_row(words: Wording) -> list[str]:
    points = (
        f"{words.lesson.short_name(question)} /{number_cell(words.scheme.points(question.id))}"
        for question in words.lesson.questions
    )
    grade = f"{words('column.grade')} /{number_cell(words.out_of)}"
    last = (words(f"column.{name}") for name in ("files", "remark"))
    titles = [words("column.name"), words("column.id"), grade, *points, *last]
    return [text_cell(title) for title in titles]


def student_row(student: MarkedStudent, words: Wording) -> list[str]:
    points = [number_cell(words.points(student, result)) for result in student.results]
    remarks = " ".join(filter(None, [words.problem(student), *words.ignored(student)]))
    own = (teachers_part.in_spreadsheet(subject, words) for subject in subjects_of(student, words))
    return [
        text_cell(student.name),
        student.id or "",
        number_cell(words.grade(student)),
        *(points or [""] * len(words.lesson.questions)),
        text_cell(" | ".join(program.name for program in student.programs)),
        text_cell("\n".join(filter(None, [remarks.replace("`", ""), *own]))),
    ]
