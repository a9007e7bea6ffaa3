"""Which activities to grade, when the teacher has not said: those that the class answers."""

from collections import Counter
from collections.abc import Iterator, Sequence

from recre.classroom.intake.names import listed
from recre.exercises.activity import Activity
from recre.exercises.lesson import MOST_ACTIVITIES, Lesson
from recre.text import Catalog, Message

messages = Catalog.beside(__file__)

Ballots = Sequence[frozenset[str]]
"""For each student, the ids of the activities that their files answer."""


def likeliest_lesson(ballots: Ballots, catalogue: Sequence[Activity]) -> Lesson:
    """The most answered activity, with each one that at least half of its students also answer."""
    counts = Counter(name for ballot in ballots for name in ballot)
    answered = [activity for activity in catalogue if activity.id in counts]
    first = max(answered, key=lambda activity: counts[activity.id]).id
    beside = Counter(name for ballot in ballots if first in ballot for name in ballot)
    together = [activity for activity in answered if 2 * beside[activity.id] >= counts[first]]
    return Lesson(tuple(together[:MOST_ACTIVITIES]))


def what_was_guessed(ballots: Ballots, lesson: Lesson) -> Iterator[Message]:
    if len(lesson.activities) > 1:
        yield messages("class.together", names=lesson.id.replace(",", ", "))
    graded = {activity.id for activity in lesson.activities}
    if left_out := Counter(name for ballot in ballots for name in ballot - graded):
        names = listed(f"{name} ({count})" for name, count in left_out.items())
        yield messages("class.left_out", count=len(left_out), names=names)
