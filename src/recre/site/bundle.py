"""The files that the page's Python finds on its disk: our packages, and a teacher's exercises."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from pathlib import Path

from recre.exercises.activity import Activity
from recre.text.files import MEGABYTE, refuse_past_limit

SOURCES = Path(__file__).parents[2]
PACKAGES = ("recre", "davistk", "fltk")
DESKTOP_ONLY = ("recre/cli/", "recre/site/")
EXERCISE_FILE_LIMIT = 5 * MEGABYTE


def bundle(activities: Sequence[Activity], exercises: Path | None) -> dict[str, dict[str, str]]:
    """In the form that `web/src/runtime/worker/boot.ts` unpacks."""
    archive: dict[str, dict[str, str]] = {"text": {}, "base64": {}}
    theirs = _exercise_files(activities, exercises.resolve()) if exercises else {}
    for name, path in (_package_files() | theirs).items():
        data = path.read_bytes()
        try:
            archive["text"][f"/site/{name}"] = data.decode()
        except UnicodeDecodeError:
            archive["base64"][f"/site/{name}"] = b64encode(data).decode()
    return archive


def _package_files() -> dict[str, Path]:
    paths = (path for package in PACKAGES for path in _files_in(SOURCES / package))
    files = {path.relative_to(SOURCES).as_posix(): path for path in paths}
    return {name: path for name, path in files.items() if not name.startswith(DESKTOP_ONLY)}


def _exercise_files(activities: Sequence[Activity], exercises: Path) -> dict[str, Path]:
    """Only the chosen activities' folders: whatever else lies beside them is not published."""
    files = {}
    for activity in activities:
        if activity.folder.is_relative_to(exercises):
            for path in _files_in(activity.folder):
                refuse_past_limit(str(path), path.stat().st_size, EXERCISE_FILE_LIMIT)
                files[f"exercises/{path.relative_to(exercises.parent).as_posix()}"] = path
    return files


def _files_in(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.name in ("__pycache__", "__MACOSX"):
            continue
        if path.is_file():
            yield path
        elif path.is_dir() and not path.is_symlink():
            yield from _files_in(path)
