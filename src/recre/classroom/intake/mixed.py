"""A file with no markers in which a student has answered several exercises. Nothing is run."""

import re
from collections.abc import Sequence, Set

from recre.exercises.activity import Activity
from recre.source.parsing import parse
from recre.source.slicing import needed_for

_DEFINITION = re.compile(r"(?m)^(?:def|class)[^\S\n]+(\w+)")


def also_answered(first: Activity, text: str, catalogue: Sequence[Activity]) -> list[Activity]:
    """The teacher's other exercises whose every name the text defines, and not as a helper."""
    spare = set(_DEFINITION.findall(text)) - _asked(first)
    found: list[Activity] = []
    for activity in () if first.is_built_in else catalogue:
        asked = _asked(activity)
        is_defined = asked and asked <= spare and not activity.is_built_in
        if is_defined and not any(asked & _helpers(each) for each in (first, *found)):
            found.append(activity)
            spare -= asked
    return found


def own_part(text: str, activity: Activity, lesson: Sequence[Activity]) -> str:
    """With blank lines for what belongs to the other exercises, whose faults are not this one's."""
    own = _asked(activity)
    others = {name for each in lesson for name in _asked(each)} - own
    if not own or others.isdisjoint(_DEFINITION.findall(text)):
        return text
    statements, lines = parse(text).statements, text.split("\n")
    needed = needed_for(own, statements)
    others -= needed.names
    for statement in statements:
        if statement not in needed.statements and others & (statement.binds | statement.reads):
            others |= statement.binds - needed.names
            for number in statement.lines:
                lines[number - 1] = " " * statement.margin + "pass" if statement.margin else ""
    return "\n".join(lines)


def _asked(activity: Activity) -> Set[str]:
    return {name for question in activity.questions for name in question.defines}


def _helpers(activity: Activity) -> Set[str]:
    texts = (question.starter("fr") + question.solution("fr") for question in activity.questions)
    return set(_DEFINITION.findall("\n".join(texts)))
