"""The class as ordinary files: a folder for each student, as their own download would be."""

import binascii
import io
import json
import re
from base64 import b64decode
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from recre.classroom.collected import answer_files
from recre.classroom.intake.all_work import FORMAT, MANIFEST, UNGRADED_FOLDER
from recre.exercises.activity import Activity
from recre.live.store import collecting, marking
from recre.live.store.database import Database
from recre.text import Language

LONGEST_FILE_NAME = 100

_NOT_IN_A_FILE_NAME = re.compile(r'[\x00-\x1f\x7f<>:"/\\|?*\ud800-\udfff]')
_DEVICE = re.compile(r"(?i)(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)")


def class_archive(
    database: Database, collection: int | None, catalogue: Sequence[Activity], language: Language
) -> bytes:
    stream = io.BytesIO()
    folders: set[str] = set()
    with ZipFile(stream, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for student in collecting.read(database, collection)["students"]:
            folder = _unused(student["name"], folders, has_suffix=False)
            feedback = marking.feedback_for(database, student["id"])
            for name, data in _files(student, feedback, catalogue, language):
                archive.writestr(f"{folder}/{name}", data)
    return stream.getvalue()


def _files(
    student: Mapping[str, Any], feedback: object, catalogue: Sequence[Activity], language: Language
) -> Iterator[tuple[str, str | bytes]]:
    about = {"format": FORMAT, "student": student["name"], "group": student["group"]}
    about |= {"id": student["roster_id"], "marks": student["marks"], "feedback": feedback}
    yield MANIFEST, json.dumps(about, ensure_ascii=False, indent=2).encode(errors="replace")
    yield from answer_files(student, catalogue, language).items()

    asked = {question.id for activity in catalogue for question in activity.questions}
    others = [(name, _bytes_of(file)) for name, file in student["files"].items()]
    others += [
        (f"{q}.py", text.encode()) for q, text in student["answers"].items() if q not in asked
    ]
    taken: set[str] = set()
    for name, data in others:
        yield f"{UNGRADED_FOLDER}/{_unused(name, taken, has_suffix=True)}", data


def _bytes_of(file: Mapping[str, str]) -> bytes:
    with suppress(KeyError, ValueError, binascii.Error):
        return b64decode(file["base64"])
    return next(iter(file.values())).encode()


def _unused(wanted: str, taken: set[str], has_suffix: bool) -> str:
    """A name that any system accepts, that stays in its folder, and that is new in any case."""
    name = _NOT_IN_A_FILE_NAME.sub("_", wanted)[-LONGEST_FILE_NAME:].strip(". ~$") or "_"
    name = f"_{name}" if _DEVICE.match(name) else name
    stem, dot, suffix = name.rpartition(".") if has_suffix and "." in name else (name, "", "")
    number = 1
    while name.casefold() in taken:
        number += 1
        name = f"{stem} ({number}){dot}{suffix}"
    taken.add(name.casefold())
    return name
