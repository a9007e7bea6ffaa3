"""The data files and the modules that a teacher puts beside an exercise."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from recre.exercises.activity import read_text
from recre.exercises.lookup import entries_of, files_under, folded
from recre.text import Refusal

_OURS = re.compile(
    r"""(?x) .*\.md | (?:activity|messages|mistakes|proof)\.toml | questions | mistakes | readings
      | (?:solution|starter|preamble|checks|stage|mistakes)(?:\.(?:fr|en))?\.py"""
)


def attached_files(folders: Sequence[Path]) -> dict[str, Path]:
    """Any data file; a module or a subfolder only if the exercise names it. Later folders win."""
    entries = [path for folder in folders for path in entries_of(folder) if not path.is_symlink()]
    others = [path for path in entries if not _OURS.fullmatch(path.name)]
    if not others:
        return {}
    texts = [path for path in entries if path not in others]
    files: dict[str, Path] = {}
    while texts:
        words = folded("\n".join(_readable(texts)))
        chosen = [path for path in others if _is_data(path) or _is_named(path, words)]
        others = [path for path in others if path not in chosen]
        found = {name: file for path in chosen for name, file in _within(path)}
        # One module may name another.
        texts = [path for path in found.values() if path.suffix == ".py"]
        files |= found
    return files


def _is_data(path: Path) -> bool:
    return path.is_file() and path.suffix.lower() not in (".py", ".ipynb", ".zip")


def _is_named(path: Path, words: str) -> bool:
    name = re.escape(folded(path.name.removesuffix(".py")))
    return bool(re.search(rf"\b(?:import|from)\b[\w ,]* {name}\b|[\"'`/]{name}[\"'`/.]", words))


def _within(path: Path) -> Iterator[tuple[str, Path]]:
    for file in files_under(path) if path.is_dir() else [path]:
        if not file.is_symlink():
            yield file.relative_to(path.parent).as_posix(), file


def _readable(paths: Sequence[Path]) -> Iterator[str]:
    for path in filter(Path.is_file, paths):
        try:
            yield read_text(path)
        except Refusal:
            continue
