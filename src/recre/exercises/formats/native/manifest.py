"""Reads `activity.toml`, and refuses one that is malformed by naming the key."""

import re
import tomllib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from recre.exercises.activity import Activity, Question, read_text, slug
from recre.exercises.wording import is_text, translated
from recre.text import Catalog, Refusal

messages = Catalog.beside(__file__)

MANIFEST = "activity.toml"
FORMAT = 1
DEFAULT_TRIES = 3

Table = Mapping[str, Any]


def load_activity(folder: Path) -> Activity:
    path = folder / MANIFEST
    manifest = read_toml(path)
    _check(path, manifest, _ACTIVITY_KEYS, required=("title", "questions"))
    if manifest.get("format", FORMAT) > FORMAT:
        raise Refusal(messages("manifest.newer", path=path, format=manifest["format"]))
    rows = [manifest.get("defaults", {}) | row for row in manifest["questions"]]
    for index, row in enumerate(rows):
        _check(path, row, _QUESTION_KEYS, required=("name",))
        if any(earlier["name"] == row["name"] for earlier in rows[:index]):
            raise Refusal(messages("manifest.twice", path=path, name=row["name"]))
    activity_id = manifest.get("id", slug(folder.name))
    return Activity(
        id=activity_id,
        folder=folder,
        title=translated(manifest["title"]),
        summary=translated(manifest.get("summary", "")),
        level=translated(manifest.get("level", "")),
        order=manifest.get("order", 100),
        view=manifest.get("view"),
        questions=tuple(_question(activity_id, folder, row) for row in rows),
    )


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
    return Question(
        id=f"{activity_id}/{name}",
        folder=folder / "questions" / name,
        title=translated(row.get("title", name)),
        defines=tuple(row.get("defines", [name])),
        tries=row.get("tries", DEFAULT_TRIES),
        settings=row,
    )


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
    "id": lambda value: isinstance(value, str) and re.fullmatch(r"\w[\w-]*", value),
    "integer": lambda value: type(value) is int and value >= 0,
    "name": _is_name,
    "names": lambda value: isinstance(value, list) and all(map(_is_name, value)),
    "questions": lambda value: isinstance(value, list) and value and all(map(_is_table, value)),
    "string": lambda value: isinstance(value, str),
    "table": _is_table,
    "text": is_text,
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
}
