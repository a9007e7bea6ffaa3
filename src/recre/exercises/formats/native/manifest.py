"""Reads `activity.toml`, and refuses one that is malformed by naming the key."""

import re
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from recre.exercises.activity import Activity, Question, read_text, slug
from recre.exercises.formats.native.asserted import (
    AssertedQuestion,
    SolutionFile,
    starters_tests,
    suite_of,
)
from recre.exercises.formats.native.attached import attached_files
from recre.exercises.formats.native.single import SingleQuestion, implied_manifest, is_single
from recre.exercises.restrictions import Restrictions
from recre.exercises.wording import is_text, translated
from recre.text import Catalog, Refusal

messages = Catalog.beside(__file__)

MANIFEST = "activity.toml"
FORMAT = 1
DEFAULT_TRIES = 3

Table = Mapping[str, Any]


def is_native(folder: Path) -> bool:
    return (folder / MANIFEST).is_file() or is_single(folder)


def load_activity(folder: Path) -> Activity:
    path = folder / MANIFEST
    manifest = read_toml(path) if path.is_file() else {}
    is_short = "questions" not in manifest and is_single(folder)
    if is_short:
        manifest = implied_manifest(folder, manifest)
    _check(path, manifest, _ACTIVITY_KEYS, required=("title", "questions"))
    if manifest.get("format", FORMAT) > FORMAT:
        raise Refusal(messages("manifest.newer", path=path, format=manifest["format"]))
    rows = [manifest.get("defaults", {}) | row for row in manifest["questions"]]
    for index, row in enumerate(rows):
        _check(path, row, _QUESTION_KEYS, required=("name",))
        if any(earlier["name"] == row["name"] for earlier in rows[:index]):
            raise Refusal(messages("manifest.twice", path=path, name=row["name"]))
    activity_id = manifest.get("id", slug(folder.name))
    activity = Activity(
        id=activity_id,
        folder=folder,
        title=translated(manifest["title"]),
        summary=translated(manifest.get("summary", "")),
        level=translated(manifest.get("level", "")),
        order=manifest.get("order", 100),
        view=manifest.get("view", "proof" if all("claim" in row for row in rows) else None),
        questions=tuple(_question(activity_id, folder, row) for row in rows),
    )
    return replace(activity, questions=tuple(_with_suites(activity, is_short)))


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        number = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(number[1]) - 1] if number else ""
        is_typeset = re.search(r'^[^"]*[“”«»‘’\xa0\u202f]', line)
        key = "manifest.typeset" if is_typeset else "manifest.malformed"
        raise Refusal(messages(key, path=path, reason=error)) from None


def _question(activity_id: str, folder: Path, row: Table) -> Question:
    name = row["name"]
    kind = Question
    if "claim" in row:
        # Reading formulas takes a while to import, and few activities have any.
        from recre.exercises.formats.native.claimed import ClaimedQuestion

        kind = ClaimedQuestion
    return kind(
        id=f"{activity_id}/{name}",
        folder=folder / "questions" / name,
        title=translated(row.get("title", name)),
        defines=tuple(row.get("defines", [name])),
        tries=row.get("tries", DEFAULT_TRIES),
        settings=row,
        restrictions=Restrictions.of(row.get("forbid", ())),
    )


def _with_suites(activity: Activity, is_short: bool) -> list[Question]:
    """A question that has no check is judged by its asserts. It may use our earlier answers."""
    if activity.is_built_in:
        return list(activity.questions)
    path = activity.folder / "checks.py"
    checks = read_text(path) if path.is_file() else None
    questions: list[Question] = []
    folders = [activity.folder]
    for bare in activity.questions:
        folders.append(bare.folder)
        question = replace(bare, files=attached_files(folders))
        if is_short or _has_only_asserts(question, checks):
            kind = SingleQuestion if is_short else AssertedQuestion
            folder = activity.folder if is_short else question.folder
            earlier = (other.solution("fr") for other in questions if other.defines)
            suite = suite_of(folder, question.defines, [activity.preamble("fr"), *earlier])
            questions.append(kind(**vars(replace(question, folder=folder, suite=suite))))
        else:
            questions.append(question)
    return questions


def _has_only_asserts(question: Question, checks: str | None) -> bool:
    """`checks.py` is read, not run: where it might define the check, it is taken to."""
    if "claim" in question.settings or (question.folder / "proof.toml").is_file():
        return False
    if checks is None and starters_tests(question.folder):
        return True
    if checks and re.search(rf"\bcheck_{question.name}\b|import \*|globals\(", checks):
        return False
    return SolutionFile.read(question.folder / "solution.py").has_tests


def _check(path: Path, table: Table, kinds: Mapping[str, str], required: tuple[str, ...]) -> None:
    for key in required:
        if key not in table:
            raise Refusal(messages("manifest.lacks", path=path, key=key))
    for key, kind in kinds.items():
        if key in table and not _KINDS[kind](table[key]):
            expected = messages(f"manifest.kind.{kind}")
            facts = {"key": key, "value": repr(table[key])[:60], "expected": expected}
            raise Refusal(messages("manifest.wrong_kind", path=path, **facts))


def _is_name(value: object) -> bool:
    return isinstance(value, str) and value.isidentifier()


def _is_table(value: object) -> bool:
    return isinstance(value, dict)


_KINDS: dict[str, Callable[[Any], object]] = {
    "boolean": lambda value: isinstance(value, bool),
    "id": lambda value: isinstance(value, str) and re.fullmatch(r"\w[\w-]*", value),
    "integer": lambda value: type(value) is int and value >= 0,
    "name": _is_name,
    "names": lambda value: isinstance(value, list) and all(map(_is_name, value)),
    "questions": lambda value: isinstance(value, list) and value and all(map(_is_table, value)),
    "string": lambda value: isinstance(value, str),
    "table": _is_table,
    "text": is_text,
    "words": lambda value: isinstance(value, list) and all(isinstance(v, str) for v in value),
}
_ACTIVITY_KEYS = {
    **dict.fromkeys(("title", "summary", "level"), "text"),
    **dict.fromkeys(("format", "order"), "integer"),
    "id": "id",
    "view": "id",
    "defaults": "table",
    "questions": "questions",
}
_QUESTION_KEYS = {
    "name": "name",
    "title": "text",
    "defines": "names",
    "tries": "integer",
    "typed": "string",
    "forbid": "words",
    "partial": "boolean",
}
