"""Makes up a class's submissions from an activity's own solutions and known mistakes."""

from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

from recre.exercises.activity import Activity

SHARE_WITH_A_MISTAKE = 0.4


def submissions(activity: Activity, size: int, pattern: int = 35) -> Iterator[str]:
    """No two are the same text, but a larger class repeats the mix of the first `pattern`."""
    random = Random(0)
    solutions = {question.id: question.solution("fr") for question in activity.questions}
    mistakes = [{q.id: text} for q in activity.questions for text in q.mistakes().values()]
    changes = random.sample(mistakes, round(pattern * SHARE_WITH_A_MISTAKE))
    changes += [{}] * (pattern - len(changes))
    random.shuffle(changes)
    for number, change in zip(range(1, size + 1), cycle(changes), strict=False):
        yield f"# Élève {number}\n" + "\n\n".join((solutions | change).values())


def moodle_archive(activity: Activity, size: int, path: Path) -> Path:
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for number, text in enumerate(submissions(activity, size), 1):
            archive.writestr(f"Élève {number}_{number}_assignsubmission_file/travail.py", text)
    return path
