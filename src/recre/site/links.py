"""Where a statement's pictures and links lead.

Pictures and files travel inside it, so that they print and work offline.
"""

import os
from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, unquote

from recre.exercises.activity import Activity, read_text
from recre.exercises.formats.pmt.exercise import PmtActivity
from recre.exercises.formats.pmt.script import HEADER
from recre.exercises.lookup import find_file, folded
from recre.text import Catalog, Message, Refusal
from recre.text.files import MEGABYTE, read_input

messages = Catalog.beside(__file__, "links.toml")

PICTURE_LIMIT = 2 * MEGABYTE
STATEMENT_LIMIT = 10 * MEGABYTE
PICTURE_TYPES = {
    ".bmp": "image/bmp",
    ".gif": "image/gif",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
}
DOWNLOADS = (".csv", ".db", ".json", ".py", ".sql", ".tsv", ".txt", *PICTURE_TYPES)
"""Not documents or archives, of which nothing tells whether they hold solutions."""

PageLinks = Mapping[str, str]
"""The site's address for a page or a folder of a bank, by its folded path without a suffix."""


def page_links(activities: Iterable[Activity]) -> PageLinks:
    links: dict[str, str] = {}
    for activity in activities:
        if not isinstance(activity, PmtActivity):
            continue
        home = f"#/activity/{quote(activity.id)}"
        links[_key(activity.folder)] = home
        if activity.opening:
            links[_key(activity.source.path)] = home
        for exercise in activity.exercises:
            links.setdefault(_key(exercise.source.path), f"{home}/{quote(exercise.name)}")
    return links


@dataclass
class Surroundings:
    """Those of one statement."""

    activity: Activity
    folder: Path
    links: PageLinks
    warn: Callable[[Message], object]
    _embedded: int = 0

    def picture(self, address: str) -> str | None:
        """As a `data:` address; None unless it is a file under the activity's root."""
        if _is_elsewhere(address):
            return None
        path = self._file(address)
        if not path or path.suffix.lower() not in PICTURE_TYPES:
            self.warn(messages("picture.missing", name=unquote(address), folder=self.folder))
            return None
        return self._embed(path, PICTURE_TYPES[path.suffix.lower()])

    def page(self, address: str) -> str | None:
        """The site's address for a link to another exercise."""
        name = _path_in(address)
        keys = (_key(Path(os.path.normpath(place / name))) for place in self._places(name))
        return next((self.links[key] for key in keys if key in self.links), None) if name else None

    def download(self, address: str) -> tuple[str, str] | None:
        """The name and the `data:` address of a linked file."""
        path = self._file(address)
        if not path or path.suffix.lower() not in DOWNLOADS or self.is_secret(address):
            return None
        data = self._embed(path, "application/octet-stream")
        return (path.name, data) if data else None

    def is_secret(self, address: str) -> bool:
        path = self._file(address)
        if not path or path.suffix.lower() != ".py" or not isinstance(self.activity, PmtActivity):
            return False
        try:
            return self.activity.source.shelf.is_secret(path) or bool(
                HEADER.search(read_text(path))
            )
        except Refusal:
            return True

    def _file(self, address: str) -> Path | None:
        name, root = _path_in(address), self.activity.root
        found = (find_file(place, name, root) for place in self._places(name))
        return next(filter(None, found), None) if name and not _is_elsewhere(address) else None

    def _places(self, name: str) -> list[Path]:
        """MkDocs publishes `page.md` as `page/`, so that HTML and some links climb one more."""
        is_mkdocs = isinstance(self.activity, PmtActivity) and name.startswith("../")
        return [self.folder, self.folder / "page"] if is_mkdocs else [self.folder]

    def _embed(self, path: Path, media_type: str) -> str | None:
        if self._embedded > STATEMENT_LIMIT:
            self.warn(messages("too_many", path=path, megabytes=STATEMENT_LIMIT // MEGABYTE))
            return None
        try:
            data = read_input(str(path), PICTURE_LIMIT)
        except Refusal as refusal:
            self.warn(refusal.message)
            return None
        self._embedded += len(data)
        return f"data:{media_type};base64,{b64encode(data).decode()}"


def _is_elsewhere(address: str) -> bool:
    return "://" in address or address.startswith("//")


def _path_in(address: str) -> str:
    return unquote(address.partition("#")[0].partition("?")[0])


def _key(path: Path) -> str:
    return folded(str(path)).removesuffix(".md").removesuffix(".html")
