"""Writes every result into a folder, one student at a time, so that memory stays level."""

import csv
import json
import re
import shutil
import tempfile
from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import Any, TextIO

from recre.checker.results import FORMAT
from recre.classroom.assignment import Assignment
from recre.classroom.grading import Answer, Student
from recre.classroom.intake.names import without_accents
from recre.classroom.marks.marked import MarkedStudent, marked_class
from recre.classroom.output import marks_sheet, report, spreadsheet, teachers_part
from recre.classroom.output.feedback import feedback_body, feedback_page, moodle_comment
from recre.classroom.output.tally import Pupil, Tally
from recre.classroom.output.wording import Wording
from recre.classroom.scheme import Scheme
from recre.classroom.tables import FrenchExcel
from recre.classroom.worksheet import Mark

NOTES, RESULTS, REPORT, WORKSHEET = "notes.csv", "results.json", "report.html", "moodle.csv"
MARKS, MARKS_TO_ADD = "marks.csv", "marks-to-add.csv"
PAGES = "feedback"

LONGEST_PAGE_NAME = 60
_RESERVED_ON_WINDOWS = re.compile(r"(?i)con|prn|aux|nul|(com|lpt)\d")


def write_results(
    assignment: Assignment,
    scheme: Scheme,
    students: Iterable[Student],
    folder: Path,
    show_repairs: bool = False,
    listed: Collection[tuple[str, str, str]] | None = None,
) -> Tally:
    """The teacher always sees the repairs. `show_repairs` is for what goes back to students.

    `listed` are the `Sheet.versions` of a `marks.csv` that the teacher has filled in. Only the rows
    that it lacks are then written, under another name.
    """
    words = Wording(assignment.lesson, scheme, assignment.language)
    notices = [notice.text(words.language) for notice in assignment.notices]
    namesakes = Counter(submission.name for submission in assignment.submissions)
    doubtful = {submission.id for submission in assignment.submissions if submission.doubt}
    tally = Tally(words)
    marks: dict[str, Mark] = {}
    taken: set[str] = set()
    sheet, has_rows = folder / (MARKS if listed is None else MARKS_TO_ADD), False
    (folder / PAGES).mkdir()
    with ExitStack() as stack:
        table = stack.enter_context(_create(folder / NOTES, "utf-8-sig"))
        results = stack.enter_context(_create(folder / RESULTS))
        # The report opens with the whole class's figures, so its entries wait here.
        entries = stack.enter_context(
            tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace", newline="")
        )
        notes = csv.writer(table, FrenchExcel)
        notes.writerow(spreadsheet.header_row(words))
        to_mark = csv.writer(stack.enter_context(_create(sheet, "utf-8-sig")), FrenchExcel)
        to_mark.writerow(marks_sheet.header_row(words))
        results.write(_json(_heading(words, notices)).removesuffix("}") + ', "students": [')

        for rank, student in enumerate(marked_class(assignment, scheme, students), 1):
            tell_apart = student.id and namesakes[student.name] > 1
            label = f"{student.name} ({student.id})" if tell_apart else student.name
            pupil = Pupil(f"student-{rank}", label)
            page, body = (
                _page_name(student, taken),
                feedback_body(student, words, with_repairs=True),
            )
            has_repairs = any(result.repair for result in student.results)
            handed_back = feedback_body(student, words, show_repairs) if has_repairs else body
            with _create(folder / page) as stream:
                stream.write(feedback_page(student, handed_back, words))
            notes.writerow(spreadsheet.student_row(student, words))
            rows = marks_sheet.student_rows(student, words, listed)
            to_mark.writerows(rows)
            has_rows = has_rows or bool(rows)
            results.write(("\n" if rank == 1 else ",\n") + _json(_record(student, page, words)))
            entries.write(report.student_entry(student, pupil, body, words))
            tally.add(student, pupil)
            if student.id and student.id not in doubtful and assignment.worksheet:
                comment = moodle_comment(student, words, show_repairs)
                marks[student.id] = Mark(words.share(student), comment)

        results.write("\n]}\n")
        with _create(folder / REPORT) as stream:
            stream.write(report.report_start(tally, notices, words))
            entries.seek(0)
            shutil.copyfileobj(entries, stream)
            stream.write(report.REPORT_END)
    if not has_rows:
        sheet.unlink()
    if assignment.worksheet:
        with _create(folder / WORKSHEET, "utf-8-sig") as stream:
            stream.write(assignment.worksheet.filled(marks))
    return tally


def _heading(words: Wording, notices: list[str]) -> dict[str, Any]:
    weights = {question: float(weight) for question, weight in words.scheme.weights.items()}
    return {
        "format": FORMAT,
        "activity": words.lesson.id,
        "activities": [activity.id for activity in words.lesson.activities],
        "title": words.lesson.title(words.language),
        "weights": weights,
        "partial": words.scheme.partial,
        "notices": notices,
    }


def _record(student: MarkedStudent, page: str, words: Wording) -> dict[str, Any]:
    return {
        "name": student.name,
        "id": student.id,
        "team": student.team,
        "grade": words.grade(student),
        "out_of": int(words.out_of) if words.out_of.is_integer() else words.out_of,
        "problem": words.problem(student),
        "page": page,
        "files": [program.name for program in student.programs],
        "ignored": words.ignored(student),
        "teacher": teachers_part.in_json(
            student.overall,
            grade=words.teachers_points(student.overall, words.lesson.id),
            computed_grade=words.computed_grade(student),
        ),
        "questions": [_question(answer, student) for answer in student.answers],
    }


def _question(answer: Answer, student: MarkedStudent) -> dict[str, Any]:
    result, ruling = answer.result, student.rulings[answer.result.id]
    given = None if ruling.share is None else float(ruling.share)
    rubric = [float(points) for _, points in ruling.rubric]
    return {
        **student.final(result).to_json(),
        "file": answer.program.name or None,
        "teacher": teachers_part.in_json(
            ruling, score=given, machine_score=result.score, rubric=rubric
        ),
    }


def _page_name(student: MarkedStudent, taken: set[str]) -> str:
    """Valid on every system, and unique even on those that ignore case."""
    letters = "-".join(re.findall(r"[A-Za-z0-9]+", without_accents(student.name)))
    stem = "-".join(filter(None, [letters[:LONGEST_PAGE_NAME], (student.id or "")[:20]])) or "0"
    name, copy = stem, 1
    while name.lower() in taken or _RESERVED_ON_WINDOWS.fullmatch(name):
        copy += 1
        name = f"{stem}-{copy}"
    taken.add(name.lower())
    return f"{PAGES}/{name}.html"


def _create(path: Path, encoding: str = "utf-8") -> TextIO:
    """A student's text may hold half a surrogate pair, which UTF-8 cannot spell."""
    return path.open("w", encoding=encoding, errors="replace", newline="")


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
