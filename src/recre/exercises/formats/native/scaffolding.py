"""Writes a new exercise: a small one that already works, for a teacher to make their own."""

import builtins
import keyword
from pathlib import Path

from recre.exercises.activity import readable, slug
from recre.text import Catalog, Language, Refusal

messages = Catalog.beside(__file__)

TEMPLATES = Path(__file__).with_name("templates")
FILES = ("statement.md", "solution.py")


def scaffold(folder: Path, language: Language) -> None:
    """The function is named after the folder. No file is ever replaced."""
    for name in FILES:
        if (folder / name).exists():
            raise Refusal(messages("scaffold.exists", path=folder / name))
    title = readable(folder.resolve().name)
    folder.mkdir(parents=True, exist_ok=True)
    for name in FILES:
        template = (TEMPLATES / f"{name}.{language}.txt").read_text(encoding="utf-8")
        with (folder / name).open("x", encoding="utf-8") as file:
            file.write(template.format(title=title, function=_function_name(title)))


def _function_name(title: str) -> str:
    name = slug(title).replace("-", "_").lstrip("0123456789_")
    is_free = name.isidentifier() and not keyword.iskeyword(name) and not hasattr(builtins, name)
    return name if is_free else "f"
