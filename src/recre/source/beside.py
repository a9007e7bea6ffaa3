"""Reads the modules that a student's file imports from its own folder."""

from pathlib import Path

from recre.source.files import open_source
from recre.source.imports import modules_of
from recre.text import Refusal


def modules_beside(file: str, text: str) -> dict[str, str]:
    """`-` is standard input, which has no folder."""

    def read(name: str) -> str | None:
        path = Path(file).parent / name
        try:
            is_module = file != "-" and path.is_file() and not path.samefile(file)
            return open_source(str(path)).text if is_module else None
        except (OSError, Refusal):
            return None

    return modules_of([text], read)
