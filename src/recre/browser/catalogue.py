"""The activities that this site offers, a teacher's own included."""

from functools import cache
from pathlib import Path

from recre.exercises.activity import Activity
from recre.exercises.catalogue import load_catalogue

# `recre.site.bundle` puts a teacher's folder in here, under its own name.
EXERCISES = Path("/site/exercises")


@cache
def site_catalogue() -> list[Activity]:
    return load_catalogue(next(EXERCISES.glob("*"), None), inspect=False)
