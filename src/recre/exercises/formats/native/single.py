"""The shortest form of an exercise: a folder with `statement.md` and `solution.py`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from recre.exercises.activity import read_text, readable, slug, translation_of
from recre.exercises.formats.native.asserted import AssertedQuestion, SolutionFile
from recre.exercises.mistakes import wrong_programs
from recre.text import LANGUAGES, Language

_TITLE = re.compile(r"\A\s*#[^\S\n]+(.+)\n*")


@dataclass(frozen=True)
class SingleQuestion(AssertedQuestion):
    """Its folder is the activity's."""

    def statement(self, language: Language) -> str:
        return _TITLE.sub("", super().statement(language))

    def mistakes(self) -> dict[str, str]:
        return wrong_programs(self.folder, self.name)


def is_single(folder: Path) -> bool:
    has_both = all(translation_of(folder / name) for name in ("statement.md", "solution.py"))
    return has_both and folder.parent.name != "questions"


def implied_manifest(folder: Path, stated: Mapping[str, Any]) -> dict[str, Any]:
    """What `activity.toml` would say. If there is one, its keys are also the question's."""
    title = stated.get("title") or {language: _title(folder, language) for language in LANGUAGES}
    name = slug(folder.name).replace("-", "_")
    defines = list(SolutionFile.read(folder / "solution.py").asked_names())
    question = {"defines": defines, **stated, "title": title}
    question["name"] = name if name.isidentifier() else f"exercice_{name}"
    return {**stated, "title": title, "questions": [question]}


def _title(folder: Path, language: Language) -> str:
    statement = translation_of(folder / "statement.md", language)
    heading = statement and _TITLE.match(read_text(statement))
    return heading[1].strip().replace("`", "") if heading else readable(folder.name)
