"""Example programs: those that the free page offers, and those that a guide illustrates."""

import re
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from recre.canvas.backends.headless import headless
from recre.canvas.export import to_svg
from recre.text import Language

_PACKAGE = Path(__file__).parents[1]
_FOLDERS = ("canvas/programs", "activities/*/programs")
_TITLE = re.compile(r'"""\s*([^.:"\n]*[^.:"\s])')


def programs(language: Language) -> list[dict[str, str]]:
    """Each file `programs/NAME.LANGUAGE.py`. The first words of its docstring are its title."""
    found = []
    for folder in _FOLDERS:
        for path in sorted(_PACKAGE.glob(f"{folder}/*.{language}.py")):
            source, name = path.read_text(encoding="utf-8"), path.name.partition(".")[0]
            title = match[1] if (match := _TITLE.match(source)) else name
            found.append({"id": f"{path.parents[1].name}/{name}", "title": title, "source": source})
    return found


def picture(language: Language, source: str) -> str:
    """What a guide's example draws, as SVG. An example may leave out the import and the window."""
    setting = "" if "turtle" in source else "from davistk import *\n"
    if setting and "cree_fenetre" not in source:
        setting += "cree_fenetre(200, 120)\n"
    with TemporaryDirectory() as folder, chdir(folder), headless() as screen:
        exec(setting + source, {"__name__": "__main__"})
    return to_svg(screen.picture)
