"""Tells a teacher who saved a file under almost the right name."""

from pathlib import Path

from recre.text import Catalog, Refusal

messages = Catalog.beside(__file__)


def refuse_lookalike(path: Path, names: list[str]) -> None:
    """One of `names` was meant to be `path`: capitalised, or with an extension that Windows hid."""
    meant = (path.name, f"{path.name}.txt", path.name + path.suffix)
    for name in names:
        if name.lower() in meant:
            raise Refusal(messages("file.misnamed", path=path.with_name(name), name=path.name))
