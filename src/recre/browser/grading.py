"""The routes behind the teacher's page.

No student's code runs here. `read` goes through the files once and lists the jobs, the page has
each one checked in a clean interpreter, and `report` applies a marking scheme to their results.
`searches` lists the further jobs that look for repairs. A result is filed under its job's key.
"""

import hashlib
import io
import json
import pickle
import tempfile
from base64 import b64decode, b64encode
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from recre.browser.catalogue import site_catalogue
from recre.browser.marking import panel
from recre.checker.results import Job, Result
from recre.classroom import collected
from recre.classroom.assignment import Assignment, gather
from recre.classroom.grading import Student, grade, jobs_for
from recre.classroom.intake.entries import entries_in_memory
from recre.classroom.marks.marked import marked_class
from recre.classroom.marks.model import marks_of, to_document
from recre.classroom.marks.sheet import overlaid, read_sheet
from recre.classroom.output.files import RESULTS, write_results
from recre.classroom.output.wording import Wording
from recre.classroom.scheme import Scheme, read_form, read_scheme
from recre.classroom.worksheet import read_worksheet
from recre.exercises.lesson import lesson_of
from recre.exercises.lesson_file import Record, from_record, record_of
from recre.text import Language

Files = Mapping[str, str]
"""Contents in base 64, by path."""
Records = Sequence[Mapping[str, Any]]
"""The results of one job."""


def read(
    language: Language, files: Files, worksheet: Files, activity: str, lesson: Record | None = None
) -> dict[str, Any]:
    """The page holds `roll` for us, since its next call may go to another interpreter."""
    assignment = _assignment(language, files, worksheet, activity, lesson).in_memory()
    return {
        "activity": assignment.lesson.id,
        "roll": _packed(assignment),
        "jobs": _keyed(_jobs(assignment)),
    }


def searches(language: Language, roll: str, results: Mapping[str, Records]) -> dict[str, Any]:
    assignment = _unpacked(roll)
    recorded = _Recorded(results)
    for _ in grade(assignment, recorded, repair=True):
        pass
    return _keyed(recorded.lacking)


def faults(
    language: Language, activity: str, weights: Mapping[str, str], out_of: str
) -> dict[str, str]:
    """What is wrong in the marking scheme's form, by field."""
    form = read_form(lesson_of(site_catalogue(), activity), weights, out_of)
    return (
        {} if isinstance(form, Scheme) else {k: fault.text(language) for k, fault in form.items()}
    )


def report(
    language: Language,
    roll: str,
    results: Mapping[str, Records],
    weights: Mapping[str, str],
    out_of: str,
    show_repairs: bool,
    partial: bool = False,
    marks: Mapping[str, object] | None = None,
) -> dict[str, Any] | None:
    """None if the form has faults. The results of searches may still be lacking."""
    assignment = _unpacked(roll, marks)
    scheme = read_form(assignment.lesson, weights, out_of, partial)
    if not isinstance(scheme, Scheme):
        return None
    students = grade(assignment, _Recorded(results), repair=True)
    return _written(assignment, scheme, students, show_repairs)


def read_marks(
    language: Language, roll: str, marks: Mapping[str, object], name: str, base64: str
) -> dict[str, Any]:
    """The documents of the students whom a `marks.csv` marks, with what they already had."""
    assignment = _unpacked(roll, marks)
    sheet = read_sheet(b64decode(base64), name, assignment)
    both, replaced = overlaid(marks_of(assignment), sheet.marks)
    return {
        "marks": {key: to_document(both[key]) for key in sheet.marks},
        "replaced": replaced,
        "notices": [notice.text(language) for notice in sheet.notices],
    }


def plan(language: Language, files: Files, worksheet: Files, activity: str) -> dict[str, Any]:
    """As `read`, for callers of `finish`."""
    assignment = _assignment(language, files, worksheet, activity)
    jobs = [_parameters(job) for job in _jobs(assignment)]
    return {"activity": assignment.lesson.id, "jobs": jobs}


def finish(
    language: Language,
    files: Files,
    worksheet: Files,
    activity: str,
    weights: str,
    out_of: str,
    results: Sequence[Records],
) -> dict[str, Any]:
    """As `report`, from the files themselves and from results in the order of the plan's jobs."""
    assignment = _assignment(language, files, worksheet, activity).in_memory()
    scheme = read_scheme(assignment.lesson, weights, out_of)
    recorded = _Recorded(dict(zip(map(_key, _jobs(assignment)), results, strict=True)))
    return _written(assignment, scheme, grade(assignment, recorded), show_repairs=False)


class _Recorded:
    """A `Runner` that answers from the page's results, and notes the searches still to be made."""

    def __init__(self, results: Mapping[str, Records]) -> None:
        self._results = results
        self.lacking: list[Job] = []

    def __call__(self, job: Job, /) -> list[Result]:
        if job.repair and _key(job) not in self._results:
            self.lacking.append(job)
            return []
        return [_result(record) for record in self._results[_key(job)]]


def _result(record: Mapping[str, Any]) -> Result:
    """JavaScript has turned 1.0 into 1."""
    result = Result.from_json({**record, "score": float(record["score"])})
    for criterion in result.review["rubric"] if result.review else ():
        criterion["points"] = float(criterion["points"])
    return result


def _assignment(
    language: Language, files: Files, worksheet: Files, activity: str, lesson: Record | None = None
) -> Assignment:
    sheets = (read_worksheet(b64decode(data), name) for name, data in worksheet.items())
    asked = from_record(lesson, site_catalogue()) if lesson else activity
    if list(files) == [collected.FILE_NAME]:
        collection = json.loads(b64decode(files[collected.FILE_NAME]))
        return collected.assignment_of(
            collection, site_catalogue(), language, asked, next(sheets, None)
        )
    entries = entries_in_memory({path: b64decode(data) for path, data in files.items()})
    return gather(entries, site_catalogue(), language, asked, next(sheets, None))


def _packed(assignment: Assignment) -> str:
    """Less the activities, which every interpreter has."""
    fields = {**vars(assignment), "lesson": record_of(assignment.lesson), "catalogue": ()}
    return _base64(pickle.dumps(fields))


def _unpacked(roll: str, marks: Mapping[str, object] | None = None) -> Assignment:
    fields, catalogue = pickle.loads(b64decode(roll)), site_catalogue()
    lesson = from_record(fields["lesson"], catalogue)
    assignment = Assignment(**{**fields, "lesson": lesson, "catalogue": catalogue})
    return assignment if marks is None else replace(assignment, marks=marks)


def _jobs(assignment: Assignment) -> list[Job]:
    works = map(assignment.work, assignment.submissions)
    return [job for work in works for job in jobs_for(assignment, work)]


def _key(job: Job) -> str:
    asked = [job.questions, job.source, job.earlier, job.remarks, job.repair, job.modules]
    return hashlib.sha256(json.dumps(asked).encode()).hexdigest()


def _keyed(jobs: Iterable[Job]) -> dict[str, Any]:
    return {_key(job): _parameters(job) for job in jobs}


def _parameters(job: Job) -> dict[str, Any]:
    """Those of `exercise.check`."""
    return {
        "activity": job.questions[0].partition("/")[0],
        "questions": job.questions,
        "source": job.source,
        "earlier": job.earlier,
        "remarks": job.remarks,
        "repair": job.repair,
        "proof_level": job.proof_level,
        "modules": job.modules,
    }


def _written(
    assignment: Assignment, scheme: Scheme, students: Iterable[Student], show_repairs: bool
) -> dict[str, Any]:
    students = list(students)
    words = Wording(assignment.lesson, scheme, assignment.language)
    panels = [panel(student, words) for student in marked_class(assignment, scheme, students)]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_results(assignment, scheme, students, folder, show_repairs)
        summary = json.loads((folder / RESULTS).read_bytes())
        pages = (student["page"] for student in summary["students"])
        return {
            "notices": summary["notices"],
            "students": [
                {**student, "questions": [], **own}
                for student, own in zip(summary["students"], panels, strict=True)
            ],
            "files": {f.name: _base64(f.read_bytes()) for f in folder.iterdir() if f.is_file()},
            "pages": {page: (folder / page).read_bytes().decode() for page in pages},
            "archive": _base64(_zipped(folder)),
        }


def _zipped(folder: Path) -> bytes:
    buffer = io.BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for path in sorted(folder.rglob("*")):
            archive.write(path, path.relative_to(folder))
    return buffer.getvalue()


def _base64(data: bytes) -> str:
    return b64encode(data).decode()
