"""Completes `recre.checker.catalogue`."""

from pathlib import Path

from recre.exercises import catalogue
from recre.exercises.activity import Activity


def open_activity(folder: str | Path) -> Activity:
    return catalogue.open_activity(folder)
