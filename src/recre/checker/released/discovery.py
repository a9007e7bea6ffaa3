"""Completes `recre.checker.authoring.discovery`."""

from pathlib import Path

from recre.exercises.discovery import survey
from recre.text import Refusal


def activity_folders(exercises: Path) -> list[Path]:
    folders, omissions = survey(exercises)
    if not folders:
        raise Refusal(omissions[0].message)
    return folders
