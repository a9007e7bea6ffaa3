"""Reads what a teacher has to say about each known mistake, and refuses what is malformed."""

from pathlib import Path
from typing import Any

from recre.exercises.activity import Activity
from recre.exercises.formats.native.manifest import read_toml
from recre.exercises.mistakes import known_mistakes
from recre.exercises.wording import as_typed, is_text, translated
from recre.text import Catalog, Message, Refusal

messages = Catalog.beside(__file__, "mistakes.toml")


def mistake_messages(activity: Activity) -> dict[str, Message]:
    """From each `mistakes/NAME.toml`, or else from the table `mistake` of `messages.toml`."""
    texts = _shared_table(activity.folder / "messages.toml")
    for name, mistake in known_mistakes(activity.folder).items():
        if is_text(message := _inspected(mistake.path, activity).get("message")):
            texts[name] = message
    return {name: as_typed(translated(text)) for name, text in texts.items()}


def _shared_table(path: Path) -> dict[str, Any]:
    table = read_toml(path).get("mistake", {}) if path.is_file() else {}
    if not isinstance(table, dict):
        raise Refusal(messages("not_text", path=path, key="mistake.NAME"))
    for name, text in table.items():
        if not is_text(text):
            raise Refusal(messages("not_text", path=path, key=f"mistake.{name}"))
    return table


def _inspected(path: Path, activity: Activity) -> dict[str, Any]:
    if "-" in path.stem:
        raise Refusal(messages("dash", path=path))
    table = read_toml(path)
    questions = [question.name for question in activity.questions]
    programs = table.pop("programs", {})
    if not isinstance(programs, dict):
        raise Refusal(messages("not_programs", path=path))
    for key, program in programs.items():
        if key.partition("-")[0] not in questions:
            known = ", ".join(questions)
            raise Refusal(messages("unknown_question", path=path, key=key, known=known))
        if not isinstance(program, str):
            raise Refusal(messages("not_programs", path=path))
    for key, text in table.items():
        if key not in ("title", "message"):
            raise Refusal(messages("unknown_key", path=path, key=key))
        if not is_text(text) and not (key == "message" and _is_by_question(text, questions)):
            raise Refusal(messages("not_text", path=path, key=key))
    return table


def _is_by_question(table: object, questions: list[str]) -> bool:
    return isinstance(table, dict) and all(
        name in questions and isinstance(text, dict) and is_text(text)
        for name, text in table.items()
    )
