"""The class at a glance: who has passed, who is stuck, and who could share one explanation."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from recre.diagnosis import causes
from recre.exercises.activity import Activity
from recre.live.store import collecting, room, standings, students
from recre.live.store.database import Database, now
from recre.text import LANGUAGES

Record = dict[str, Any]


def read(database: Database, catalogue: Sequence[Activity], seen: Mapping[int, int]) -> Record:
    time = now()
    progress: defaultdict[int, Record] = defaultdict(dict)
    groups: dict[tuple[str, str | None], Record] = {}
    for student, question, standing in standings.everyone(database):
        state = standing.state(time)
        failure = {"status": standing.status, "mistake": standing.mistake}
        progress[student][question] = failure | {
            "state": state,
            "saved": standing.saved,
            "revision": standing.revision,
            "failures": standing.failures,
            "since": standing.since,
        }
        if state in ("failing", "stuck"):
            first: Record = failure | {
                "question": question,
                "message": standing.message,
                "students": [],
            }
            group = groups.setdefault((question, standing.mistake or standing.status), first)
            group["students"].append(student)
    activities = {activity.id: activity for activity in catalogue}
    return {
        "now": time,
        "code": room.class_code(database),
        "room": room.read(database)._asdict(),
        "collections": collecting.listing(database),
        "students": [
            each._asdict() | {"seen": seen.get(each.id), "progress": progress[each.id]}
            for each in students.everyone(database)
        ],
        "mistakes": [
            group | {"title": _title(group["mistake"], group["question"], activities)}
            for group in sorted(groups.values(), key=lambda group: -len(group["students"]))
        ],
    }


def _title(mistake: str | None, question: str, activities: Mapping[str, Activity]) -> Record | None:
    """In each language: the activity's own words for its mistake, or else the engine's."""
    if not mistake or not (activity := activities.get(question.partition("/")[0])):
        return None
    engines = causes.title(mistake)
    own = {language: activity.mistake_title(mistake, language) for language in LANGUAGES}
    if engines and own["en"] == f"`{mistake}`":
        return {language: engines.text(language) for language in LANGUAGES}
    return {str(language): title for language, title in own.items()}
