"""Tells one answer from another, so that a mark can remember which it was given for."""

import hashlib
from collections.abc import Iterable
from functools import cache

from recre.classroom.grading import Student
from recre.exercises import workfile
from recre.exercises.lesson import Lesson

_DIGITS = 8


def texts_of(student: Student, lesson: Lesson) -> dict[str, str]:
    """By question: what the student wrote for it, in the file that counts."""
    activities = {activity.id: activity for activity in lesson.activities}
    shares = cache(lambda activity_id, text: workfile.split(activities[activity_id], text))
    texts = dict.fromkeys((question.id for question in lesson.questions), "")
    for result, program in student.answers:
        if result.status == "unmarked" and result.review:
            texts[result.id] = result.review["text"] or ""
        elif result.status != "missing":
            own = shares(lesson.activity_of(result.id).id, program.text).get(result.id)
            # It may have been written under another question's marker, or in a module.
            texts[result.id] = own or program.text
    return texts


def version_of(texts: Iterable[str]) -> str:
    """Blank lines and final spaces do not count. The letter keeps it text in a spreadsheet."""
    lines = [[line.rstrip() for line in text.splitlines() if line.strip()] for text in texts]
    return "v" + hashlib.sha256(ascii(lines).encode()).hexdigest()[:_DIGITS]
