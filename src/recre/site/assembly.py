"""Puts the site together: the built page, the content, and the Python that the page runs."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from recre.exercises.activity import Activity, Omission
from recre.exercises.catalogue import find_activity, load_catalogue
from recre.exercises.lookup import withholding
from recre.exercises.proofs import at_level
from recre.site.bundle import archive_of, exercise_archive, outline_archive, packages_unless_packed
from recre.site.content import entry, front, whole
from recre.site.links import PageLinks, page_links
from recre.site.policy import with_policy
from recre.site.private import is_private
from recre.text import LANGUAGES, Catalog, Language, Message, Refusal

messages = Catalog.beside(__file__)

STATIC = Path(__file__).with_name("static")
INDEX = "index.html"
SINGLE_FILE = "single-file.html"
"""Built beside the page, and no part of a site: see `recre.site.single_file`."""

_DEFAULT_LANGUAGE = re.compile(rb'(?<=<html lang=")\w+|(?<=href="content\.)\w+')

Site = dict[str, bytes]
"""Each file by its path from the site's root."""
Warn = Callable[[Message], object]


@dataclass(frozen=True)
class Choices:
    """What a teacher decides about their site."""

    language: Language = "fr"
    exercises: Path | None = None
    activities: Sequence[str] = ()
    """The ids to offer, in that order; all if there is none."""
    show_solutions: bool = True
    proof_level: str | None = None
    """The level at which proofs are asked."""
    private: frozenset[bytes] = frozenset()
    """The hashes of files never to publish. A live class's own file needs none."""


def offered(choices: Choices, tell: Callable[[Omission], None] = lambda _: None) -> list[Activity]:
    catalogue = load_catalogue(choices.exercises, tell)
    chosen = [find_activity(catalogue, name) for name in dict.fromkeys(choices.activities)]
    return [at_level(each, choices.proof_level) for each in chosen or catalogue]


def assemble(choices: Choices, static: Path = STATIC, warn: Warn = lambda message: None) -> Site:
    """`warn` hears of all that had to be left out of a teacher's exercises."""
    with withholding(cache(lambda path: is_private(path, choices.private))):
        return _assemble(choices, static, warn)


def _assemble(choices: Choices, static: Path, warn: Warn) -> Site:
    told: set[str] = set()

    def tell(omission: Omission) -> None:
        if (text := omission.message.text("fr")) not in told:
            told.add(text)
            warn(messages("left_out", reason=omission.message))

    activities = offered(choices, tell)
    site = _built_page(static)
    site[INDEX] = with_policy(_DEFAULT_LANGUAGE.sub(choices.language.encode(), site[INDEX]))
    site["python.json"] = _json(packages_unless_packed(site))
    site["outline.json"] = _json(outline_archive([a for a in activities if not a.is_built_in]))
    for language in LANGUAGES:
        site[f"content.{language}.json"] = _json(
            front(activities, language, choices.show_solutions)
        )
        site[f"catalogue.{language}.json"] = _json([entry(a, language) for a in activities])
    links = page_links(activities)
    for activity in activities:
        files, omissions = _activity_files(activity, links, choices.show_solutions)
        site |= files
        for omission in omissions:
            tell(omission)
    return site


def omissions_in(activities: Iterable[Activity]) -> list[Omission]:
    """What a site would leave out of these activities: questions, inclusions, pictures, files."""
    return [each for activity in activities for each in _activity_files(activity, {}, True)[1]]


def _activity_files(
    activity: Activity, links: PageLinks, show_solutions: bool
) -> tuple[Site, list[Omission]]:
    faults: list[Message] = []
    files = {
        f"activities/{activity.id}/{language}.json": _json(
            whole(activity, language, show_solutions, links, faults.append)
        )
        for language in LANGUAGES
    }
    if not activity.is_built_in:
        files[archive_of(activity.id)] = _json(exercise_archive(activity, faults.append))
    distinct = {fault.text("fr"): Omission(activity.id, fault) for fault in faults}
    return files, [*activity.omissions(), *distinct.values()]


def _built_page(static: Path) -> Site:
    if not (static / INDEX).is_file():
        raise Refusal(messages("not_built"))
    paths = sorted(p for p in static.rglob("*") if p.is_file() and p.name != SINGLE_FILE)
    return {path.relative_to(static).as_posix(): path.read_bytes() for path in paths}


def _json(record: object) -> bytes:
    # A manifest may hold TOML's dates, which JSON lacks.
    return json.dumps(record, ensure_ascii=False, separators=(",", ":"), default=str).encode()
