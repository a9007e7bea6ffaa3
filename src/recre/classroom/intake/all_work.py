"""The archive in which the site gives a student all of their work, zipped or since unpacked."""

import json
from collections.abc import Sequence

from recre.classroom.intake.entries import Entry
from recre.text import Refusal

MANIFEST = "recre-work.json"
FORMAT = 2
LARGEST_MANIFEST = 100_000
UNGRADED_FOLDER = "programs"


def is_manifest(entry: Entry) -> bool:
    return entry.path[-1] == MANIFEST


def answers_only(entries: Sequence[Entry]) -> list[Entry]:
    """Without the free page's files. An archive of a later format is refused, file by file."""
    manifests = {entry.path[:-1]: _read(entry) for entry in entries if is_manifest(entry)}
    kept = []
    for entry in entries:
        depths = range(len(entry.path)) if manifests else ()
        depth = next((depth for depth in depths if entry.path[:depth] in manifests), None)
        if depth is None:
            kept.append(entry)
        elif entry.path[depth] != UNGRADED_FOLDER:
            version = manifests[entry.path[:depth]].get("format")
            is_newer = isinstance(version, int) and version > FORMAT
            kept.append(entry.refused("newer") if is_newer else entry)
    return kept


def student_of(manifest: Entry) -> str | None:
    name = _read(manifest).get("student")
    return name if isinstance(name, str) else None


def _read(manifest: Entry) -> dict[str, object]:
    """A damaged one says nothing, and the answers beside it are still graded."""
    try:
        return dict(json.loads(manifest.read())) if manifest.size <= LARGEST_MANIFEST else {}
    except (Refusal, ValueError, TypeError, RecursionError):
        return {}
