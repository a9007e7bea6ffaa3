"""The route behind the Open button: the answers that a file holds."""

from base64 import b64decode
from typing import Any

from recre.browser.catalogue import site_catalogue
from recre.exercises import workfile
from recre.exercises.detection import recognise_activity
from recre.source.files import read_source
from recre.text import Language


def answers(language: Language, name: str, base64: str) -> dict[str, Any]:
    """By activity, then by question. A file with markers may answer several activities."""
    text, remarks = read_source(b64decode(base64), name)
    catalogue = site_catalogue()
    marked = {question.partition("/")[0] for question in workfile.marked_questions(text)}
    activities = [activity for activity in catalogue if activity.id in marked]
    return {
        "student": workfile.student_of(text),
        "answers": {
            activity.id: workfile.split(activity, text)
            for activity in activities or [recognise_activity(catalogue, text, None)]
        },
        "remarks": [remark.text(language) for remark in remarks],
    }
