"""Writes every result into a folder, one student at a time, so that memory stays level."""

import csv
import json
import re
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any, TextIO

from recre.checker.results import FORMAT
from recre.classroom.assignment import Assignment
from recre.classroom.grading import Student
from recre.classroom.intake.names import without_accents
from recre.classroom.output import report, spreadsheet
from recre.classroom.output.feedback import feedback_body, feedback_page, moodle_comment
from recre.classroom.output.tally import Pupil, Tally
from recre.classroom.output.wording import Wording
from recre.classroom.scheme import Scheme
from recre.classroom.worksheet import Mark

NOTES, RESULTS, REPORT, WORKSHEET = "notes.csv", "results.json", "report.html", "moodle.csv"
PAGES = "feedback"

LONGEST_PAGE_NAME = 60
_RESERVED_ON_WINDOWS = re.compile(r"(?i)con|prn|aux|nul|(com|lpt)\d")


def write_results(
    assignment: Assignment,
    scheme: Scheme,
    students: Iterable[Student],
    folder: Path,
    show_repairs: bool = False,
) -> Tally:
    """The teacher always sees the repairs. `show_repairs` is for what goes back to students."""
    words = Wording(assignment.lesson, scheme, assignment.language)
    notices = [notice.text(words.language) for notice in assignment.notices]
    namesakes = Counter(submission.name for submission in assignment.submissions)
    doubtful = {submission.id for submission in assignment.submissions if submission.doubt}
    tally = Tally(words)
    marks: dict[str, Mark] = {}
    taken: set[str] = set()
    (folder / PAGES).mkdir()
    with ExitStack() as stack:
        table = stack.enter_context(_create(folder / NOTES, "utf-8-sig"))
        results = stack.enter_context(_create(folder / RESULTS))
        # The report opens with the whole class's figures, so its entries wait here.
        entries = stack.enter_context(
            tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace", newline="")
        )
        notes = csv.writer(table, spreadsheet.FrenchExcel)
        notes.writerow(spreadsheet.header_row(words))
        results.write(_json(_heading(words, notices)).removesuffix("}") + ', "students": [')

        for rank, student in enumerate((_credited(each, scheme) for each in students), 1):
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
    if assignment.worksheet:
        with _create(folder / WORKSHEET, "utf-8-sig") as stream:
            stream.write(assignment.worksheet.filled(marks))
    return tally


def _credited(student: Student, scheme: Scheme) -> Student:
    answers = [answer._replace(result=scheme.credited(answer.result)) for answer in student.answers]
    return replace(student, answers=answers)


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


def _record(student: Student, page: str, words: Wording) -> dict[str, Any]:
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
        "questions": [
            {**result.to_json(), "file": file.name or None} for result, file in student.answers
        ],
    }


def _page_name(student: Student, taken: set[str]) -> str:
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
