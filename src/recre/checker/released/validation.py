"""Completes `recre.checker.authoring.validation`."""

from collections.abc import Iterator
from pathlib import Path

from recre.checker.runner import ProcessRunner
from recre.checker.validation import trials
from recre.exercises.bank import read_bank
from recre.exercises.catalogue import load_catalogue
from recre.text import Language


def validate(
    exercises: Path | None, runner: ProcessRunner, language: Language
) -> Iterator[trials.Finding]:
    """Every activity of a folder or, with none, our own."""
    ours = load_catalogue()
    activities, omissions = read_bank(exercises, ours) if exercises else (ours, [])
    yield from map(trials.left_out, omissions)
    for activity in activities:
        yield from trials.validate(activity, runner, language)
