"""Moodle's archive, in which each name says whose a file is."""

import html
import re
from collections.abc import Sequence
from typing import NamedTuple

from recre.classroom.intake.entries import Entry
from recre.classroom.intake.submission import Submission

# The id is a participant's or a group's. The default group has none.
_PREFIX = re.compile(
    r"(?P<name>.*?)(?:_(?P<id>\d+))?_assignsubmission_(?P<plugin>[a-z]+)(?:_(?P<file>.*))?"
)
_LEFT_OUT_OF_FILE_NAMES = re.compile(r"""&?(?:amp|lt|gt);|[&<>"`|':\\/]""")


class Found(NamedTuple):
    submissions: list[Submission]
    others: list[Entry]
    depth: int
    """How many folders wrap Moodle's own."""


def find_submissions(entries: Sequence[Entry]) -> Found:
    submissions: dict[tuple[str, str | None], Submission] = {}
    others, depths = [], set()
    for entry in entries:
        if not (found := _prefix(entry)):
            others.append(entry)
            continue
        depth, match = found
        depths.add(depth)
        key = match["name"].strip(), match["id"]
        inside = [name for name in (match["file"], *entry.path[depth + 1 :]) if name]
        is_page = match["plugin"] == "onlinetext" and entry.name.lower().endswith(".html")
        submissions.setdefault(key, Submission(*key)).add(inside or [match[0]], entry, is_page)
    return Found(list(submissions.values()), others, min(depths, default=0))


def as_in_a_file_name(name: str) -> str:
    """A student's or a group's name, less what Moodle takes out to name their folder."""
    cleaned = _LEFT_OUT_OF_FILE_NAMES.sub("", html.unescape(name))
    return " ".join(cleaned.replace("_", " ").split())


def _prefix(entry: Entry) -> tuple[int, re.Match[str]] | None:
    for depth, part in enumerate(entry.path):
        if part in ("", ".."):
            break
        if "_assignsubmission_" in part and (match := _PREFIX.fullmatch(part)):
            return depth, match
    return None
