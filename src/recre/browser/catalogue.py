"""The activities that this site offers, a teacher's own included."""

import json
from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any, cast

from recre.browser.archives import obtain
from recre.exercises.activity import Activity
from recre.exercises.catalogue import LazyCatalogue, find_activity, load_catalogue, open_activity
from recre.text import Catalog, Refusal

messages = Catalog.beside(__file__, "catalogue.toml")

# `recre.site.bundle` writes the archives that fill these.
EXERCISES = Path("/site/exercises")
OUTLINE = Path("/site/outline.json")


@cache
def site_catalogue() -> "SiteCatalogue":
    return SiteCatalogue()


class SiteCatalogue(LazyCatalogue):
    """Listed, a teacher's activities are outlines: enough to tell which one a file answers."""

    def __init__(self) -> None:
        self.built_in = load_catalogue()
        self._opened = {activity.id: activity for activity in self.built_in}

    def open(self, activity_id: str) -> Activity | None:
        home = EXERCISES / activity_id
        if activity_id in self._opened:
            return self._opened[activity_id]
        if obtain(home, f"activities/{activity_id}/python.json"):
            return self._opened.setdefault(activity_id, open_activity(next(home.iterdir())))
        if any(activity.id == activity_id for activity in self):
            raise Refusal(messages("unreachable"))
        return None

    def __len__(self) -> int:
        return len(self._listed)

    def __getitem__(self, index: Any) -> Any:
        return self._listed[index]

    @cached_property
    def _listed(self) -> list[Activity]:
        if not obtain(OUTLINE, "outline.json"):
            raise Refusal(messages("unreachable"))
        outlines = map(_ActivityOutline, json.loads(OUTLINE.read_bytes()))
        return [*self.built_in, *(cast(Activity, outline) for outline in outlines)]


class _ActivityOutline:
    """Stands for an activity, which is opened if anything more is asked of it."""

    is_built_in = False

    def __init__(self, record: Mapping[str, Any]) -> None:
        self.id = record["id"]
        self.folder = EXERCISES / self.id / record["folder"]
        self.questions = tuple(_QuestionOutline(self.id, *row) for row in record["questions"])

    def __getattr__(self, name: str) -> object:
        return getattr(find_activity(site_catalogue(), self.id), name)


class _QuestionOutline:
    def __init__(self, activity_id: str, name: str, defines: list[str]) -> None:
        self._activity_id = activity_id
        self.id = f"{activity_id}/{name}"
        self.name = name
        self.defines = tuple(defines)

    def __getattr__(self, name: str) -> object:
        activity = find_activity(site_catalogue(), self._activity_id)
        return getattr(activity.question(self.name), name)
