"""Finds which activity a text answers, from the names that it defines. Nothing is run."""

import re
from collections.abc import Sequence

from recre.exercises.activity import Activity
from recre.exercises.catalogue import find_activity
from recre.exercises.workfile import marked_questions
from recre.text import Catalog, Refusal
from recre.text.spelling import closest

messages = Catalog.beside(__file__)

# Loose on purpose: the text may hold syntax errors, prompts and pasted spaces.
_DEFINED_NAME = re.compile(r"(?m)\b(?:def|class)[^\S\n]+(\w+)|^(\w+)[^\S\n]*(?::[^=\n]{0,40})?=")
_CLICK = re.compile(r"attend_clic|Clic(?:Gauche|Droit)")
MOST_NAMES_TO_RESPELL = 100


def detect_activity(catalogue: Sequence[Activity], text: str) -> Activity | None:
    defined = dict.fromkeys(match[1] or match[2] for match in _DEFINED_NAME.finditer(text))
    marked = marked_questions(text)

    def exact(activity: Activity) -> int:
        marks = sum(question.id in marked for question in activity.questions)
        return marks + len(_asked(activity) & defined.keys())

    def approximate(activity: Activity) -> int:
        names = list(defined)[:MOST_NAMES_TO_RESPELL]
        return sum(closest(name, _asked(activity)) is not None for name in names)

    for evidence in (exact, approximate):
        # On a tie, a teacher's own activity is the likelier.
        candidates = sorted(catalogue, key=lambda activity: activity.is_built_in)
        best = max(candidates, key=evidence, default=None)
        if best and evidence(best):
            return best
    return None


def recognise_activity(catalogue: Sequence[Activity], text: str, name: str | None) -> Activity:
    """The activity that is named, or else the one that the text answers, or else a refusal."""
    if name:
        return find_activity(catalogue, name)
    if activity := detect_activity(catalogue, text) or _only_game(catalogue, text):
        return activity
    examples = (activity.questions[0].defines[:1] for activity in catalogue)
    names = ", ".join(f"`{name}`" for example in examples for name in example)
    raise Refusal(messages("source.no_activity" if text.strip() else "source.empty", names=names))


def _only_game(catalogue: Sequence[Activity], text: str) -> Activity | None:
    """A game may be written with no function. It is known if only one activity asks for a game."""
    if not _is_game(text):
        return None
    asking = [
        activity
        for activity in catalogue
        if any(_is_game(q.solution("fr")) for q in activity.questions if not q.defines)
    ]
    return asking[0] if len(asking) == 1 else None


def _is_game(program: str) -> bool:
    return "cree_fenetre(" in program and bool(_CLICK.search(program))


def _asked(activity: Activity) -> set[str]:
    return {name for question in activity.questions for name in question.defines}
