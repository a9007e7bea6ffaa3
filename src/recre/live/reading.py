"""Takes a collection out of a class's file, whether or not its server is running."""

from pathlib import Path

from recre.classroom.collected import CURRENT, Collection
from recre.live.store import collecting
from recre.live.store.database import messages, read_class
from recre.text import Refusal


def read_collection(path: Path, name: str | None = None) -> Collection:
    """By its number, or `current`. With no name: the latest, or else the current work."""
    with read_class(path) as database:
        known = [*(str(each["id"]) for each in collecting.listing(database)), CURRENT]
        if (name := name or known[0]) not in known:
            raise Refusal(messages("file.no_collection", name=name, known=", ".join(known)))
        return collecting.read(database, None if name == CURRENT else int(name))
