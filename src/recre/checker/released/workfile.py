"""Completes `recre.checker.workfile`."""

from recre.exercises.activity import Question
from recre.exercises.workfile import _MARKER, _MUTING

FORMAT = 1


def section(text: str, question: Question) -> str | None:
    """What follows a question's marker, at its own line numbers. None if the text has no marker."""
    markers = list(_MARKER.finditer(text))
    ends = [*(marker.start() for marker in markers[1:]), len(text)]
    for marker, end in zip(markers, ends, strict=False):
        if marker[1] == question.id:
            own = _MUTING.sub("", text[marker.end() : end])
            return "\n" * text.count("\n", 0, marker.end()) + own
    return "" if markers else None
