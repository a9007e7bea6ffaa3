"""The files that the page's Python finds on its disk: our packages, and a teacher's exercises.

Each archive has the form that `web/src/runtime/worker/archive.ts` unpacks.
"""

import hashlib
import json
from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from recre.exercises.activity import Activity
from recre.exercises.formats.pmt.exercise import PmtActivity
from recre.exercises.formats.pmt.packing import pack
from recre.exercises.lookup import files_under
from recre.text import Message, Refusal
from recre.text.files import MEGABYTE, read_input

SOURCES = Path(__file__).parents[2]
PACKAGES = ("recre", "davistk", "fltk", "upemtk")
DESKTOP_ONLY = ("recre/cli/", "recre/live/", "recre/site/")
EXERCISE_FILE_LIMIT = 5 * MEGABYTE

Archive = dict[str, dict[str, str]]


def archive_of(activity_id: str) -> str:
    """Its path in the site."""
    return f"activities/{activity_id}/python.json"


def packages_archive() -> Archive:
    paths = (path for package in PACKAGES for path in files_under(SOURCES / package))
    files = {path.relative_to(SOURCES).as_posix(): path for path in paths}
    shipped = (name for name in files if not name.startswith(DESKTOP_ONLY))
    return _archive({name: files[name].read_bytes() for name in shipped})


def fingerprint(archive: Archive) -> str:
    """The build names its pack after that of the packages which it holds."""
    return hashlib.sha256(json.dumps(archive, sort_keys=True).encode()).hexdigest()[:16]


def packages_unless_packed(built: Iterable[str]) -> Archive:
    """Empty if one of these built files holds our packages as they are now."""
    archive = packages_archive()
    name = f"assets/python-{fingerprint(archive)}-"
    return _archive({}) if any(each.startswith(name) for each in built) else archive


def exercise_archive(activity: Activity, warn: Callable[[Message], object]) -> Archive:
    """Whatever else lies beside the activity's own files is not published."""
    home, files = f"exercises/{activity.id}/{activity.folder.name}", {}
    for name, source in _files_of(activity).items():
        try:
            files[f"{home}/{name}"] = (
                source
                if isinstance(source, bytes)
                else read_input(str(source), EXERCISE_FILE_LIMIT)
            )
        except Refusal as refusal:
            warn(refusal.message)
    return _archive(files)


def outline_archive(activities: Sequence[Activity]) -> Archive:
    """What `recre.browser.catalogue` needs to tell which activity a file answers."""
    outlines = [
        {
            "id": activity.id,
            "folder": activity.folder.name,
            "questions": [[question.name, question.defines] for question in activity.questions],
        }
        for activity in activities
    ]
    return _archive({"outline.json": json.dumps(outlines, separators=(",", ":")).encode()})


def _files_of(activity: Activity) -> Mapping[str, bytes | Path]:
    if isinstance(activity, PmtActivity):
        return pack(activity)
    paths = files_under(activity.folder)
    return {path.relative_to(activity.folder).as_posix(): path for path in paths}


def _archive(files: Mapping[str, bytes]) -> Archive:
    archive: Archive = {"text": {}, "base64": {}}
    for name, data in files.items():
        try:
            archive["text"][f"/site/{name}"] = data.decode()
        except UnicodeDecodeError:
            archive["base64"][f"/site/{name}"] = b64encode(data).decode()
    return archive
