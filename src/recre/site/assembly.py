"""Puts the site together: the built page, the content, and the Python that the page runs."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from recre.exercises.catalogue import find_activity, load_catalogue
from recre.site.bundle import bundle
from recre.site.content import content
from recre.text import LANGUAGES, Catalog, Language, Refusal

messages = Catalog.beside(__file__)

STATIC = Path(__file__).with_name("static")
INDEX = "index.html"

_DEFAULT_LANGUAGE = re.compile(rb'(?<=<html lang=")\w+|(?<=href="content\.)\w+')

Site = dict[str, bytes]
"""Each file by its path from the site's root."""


@dataclass(frozen=True)
class Choices:
    """What a teacher decides about their site."""

    language: Language = "fr"
    exercises: Path | None = None
    activities: Sequence[str] = ()
    """The ids to offer, in that order; all if there is none."""
    show_solutions: bool = True


def assemble(choices: Choices, static: Path = STATIC) -> Site:
    catalogue = load_catalogue(choices.exercises)
    chosen = [find_activity(catalogue, name) for name in dict.fromkeys(choices.activities)]
    activities = chosen or catalogue
    site = _built_page(static)
    site[INDEX] = _DEFAULT_LANGUAGE.sub(choices.language.encode(), site[INDEX])
    site["python.json"] = _json(bundle(activities, choices.exercises))
    for language in LANGUAGES:
        record = content(activities, language, choices.show_solutions)
        site[f"content.{language}.json"] = _json(record)
    return site


def _built_page(static: Path) -> Site:
    if not (static / INDEX).is_file():
        raise Refusal(messages("not_built"))
    paths = sorted(path for path in static.rglob("*") if path.is_file())
    return {path.relative_to(static).as_posix(): path.read_bytes() for path in paths}


def _json(record: object) -> bytes:
    # A manifest may hold TOML's dates, which JSON lacks.
    return json.dumps(record, ensure_ascii=False, separators=(",", ":"), default=str).encode()
