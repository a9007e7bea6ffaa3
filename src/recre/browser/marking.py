"""What the teacher's page shows in a student's marking panel."""

from typing import Any

from recre.classroom.marks.marked import MarkedStudent
from recre.classroom.output.feedback import outcome
from recre.classroom.output.subjects import Subject, subjects_of
from recre.classroom.output.wording import Wording
from recre.classroom.tables import number_cell

LONGEST_ANSWER = 20_000


def panel(student: MarkedStudent, words: Wording) -> dict[str, Any]:
    subjects = [_subject(student, subject, words) for subject in subjects_of(student, words)]
    return {"key": student.key, "subjects": subjects}


def _subject(student: MarkedStudent, subject: Subject, words: Wording) -> dict[str, Any]:
    ruling, result = subject.ruling, subject.result
    quoted = result.review["text"] if result and result.review else None
    code = student.texts.get(subject.id, "").strip("\n")
    return {
        "id": subject.id,
        "title": subject.title,
        "worth": subject.worth,
        "out_of": number_cell(subject.worth),
        "machine": subject.machine,
        "given": words.teachers_points(ruling, subject.id),
        "outcome": outcome(student, result) if result else None,
        "messages": [result.message, *result.remarks] if result and result.message else [],
        "text": quoted,
        "code": "" if quoted else code[:LONGEST_ANSWER] + "…" * (len(code) > LONGEST_ANSWER),
        "rubric": subject.rubric,
        "version": ruling.version,
        "is_marked": not ruling.mark.is_blank,
        "is_outdated": ruling.is_outdated,
        "faults": {field: fault.text(words.language) for field, fault in ruling.faults.items()},
    }
