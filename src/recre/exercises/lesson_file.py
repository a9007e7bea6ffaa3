"""A lesson's file, in TOML. A teacher gets it from the page, and may edit it by hand.

The page and the live class pass the same table around as JSON, and call it a record.
"""

import json
import re
import tomllib
from collections.abc import Collection, Iterator, Mapping, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any

from recre.exercises.activity import Activity
from recre.exercises.catalogue import find_activity
from recre.exercises.lesson import DEFAULT_TOTAL, MOST_ACTIVITIES, Lesson, messages, read_number
from recre.reasoning.levels import LEVELS
from recre.text import Refusal
from recre.text.decoding import decode
from recre.text.files import MEGABYTE, read_input, refuse_past_limit

FORMAT = 1
FILE_LIMIT = 1 * MEGABYTE
LONGEST_TITLE = 200

_KEYS = ("format", "title", "out_of", "partial", "proof_level", "exercises")
_EXERCISE_KEYS = ("id", "weight", "weights")

Record = Mapping[str, Any]


def open_lesson(path: Path, catalogue: Sequence[Activity]) -> Lesson:
    return read_lesson(read_input(str(path), FILE_LIMIT), path.name, catalogue)


def read_lesson(data: bytes, name: str, catalogue: Sequence[Activity]) -> Lesson:
    refuse_past_limit(name, len(data), FILE_LIMIT)
    try:
        return from_record(_parsed(decode(data).text.rstrip("\0\x1a")), catalogue)
    except Refusal as refusal:
        raise Refusal(messages("file", name=name, reason=refusal.message)) from None


def from_record(record: Record, catalogue: Sequence[Activity]) -> Lesson:
    """Nothing is guessed: a key that is mistyped would otherwise change grades in silence."""
    if (version := _typed(record, "format", int, FORMAT)) > FORMAT:
        raise Refusal(messages("newer", format=version))
    if not (rows := record.get("exercises")) or not isinstance(rows, list):
        raise Refusal(messages("empty"))
    _refuse_other_keys(record, _KEYS)
    if len(rows) > MOST_ACTIVITIES:
        raise Refusal(messages("too_long", most=MOST_ACTIVITIES))
    activities: dict[str, Activity] = {}
    weights: dict[str, Fraction] = {}
    for row in (row if isinstance(row, dict) else {"id": row} for row in rows):
        _refuse_other_keys(row, _EXERCISE_KEYS)
        activity = find_activity(catalogue, _typed(row, "id", str, None).strip())
        if activity.id in activities:
            raise Refusal(messages("twice", name=activity.id))
        activities[activity.id] = activity
        weights |= _weights(row, activity)
    if not any(weights.values()):
        raise Refusal(messages("all_zero"))
    if not (out_of := _number(record, "out_of", DEFAULT_TOTAL)):
        raise _unfit("out_of", record["out_of"], "total")
    if (level := record.get("proof_level")) not in (None, *LEVELS):
        raise _unfit("proof_level", level, "level")
    title = " ".join(_typed(record, "title", str, "").split())[:LONGEST_TITLE]
    partial = _typed(record, "partial", bool, False)
    return Lesson(tuple(activities.values()), title, weights, out_of, partial, level)


def record_of(lesson: Lesson) -> dict[str, Any]:
    """Its numbers are text, as they stand in a form's fields."""

    def row(activity: Activity) -> dict[str, Any]:
        weights = {q.name: _text(lesson.weight(q)) for q in activity.questions}
        return {"id": activity.id, "weights": {k: w for k, w in weights.items() if w != "1"}}

    return {
        "format": FORMAT,
        "title": lesson.name,
        "out_of": _text(lesson.out_of),
        "partial": lesson.partial,
        "proof_level": lesson.proof_level,
        "exercises": [row(activity) for activity in lesson.activities],
    }


def text_of(lesson: Lesson) -> str:
    record = record_of(lesson)
    lines = [
        f"format = {FORMAT}",
        f"title = {_quoted(lesson.name)}",
        f"out_of = {record['out_of']}",
        f"partial = {json.dumps(lesson.partial)}",
    ]
    if lesson.proof_level:
        lines.append(f"proof_level = {_quoted(lesson.proof_level)}")
    for row in record["exercises"]:
        lines += ["", "[[exercises]]", f"id = {_quoted(row['id'])}"]
        if weights := [f"{_quoted(name)} = {weight}" for name, weight in row["weights"].items()]:
            lines.append(f"weights = {{ {', '.join(weights)} }}")
    return "\n".join(lines) + "\n"


def _quoted(text: str) -> str:
    """A JSON string is a TOML one, but for DEL."""
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")


def _parsed(text: str) -> Record:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        number = re.search(r"at line (\d+)", str(error))
        lines = text.rstrip().split("\n")
        line = min(int(number[1]), len(lines)) if number else len(lines)
        is_typeset = re.search(r'^[^"]*[“”«»‘’\xa0\u202f]', lines[line - 1])
        raise Refusal(messages("typeset" if is_typeset else "malformed", line=line)) from None


def _weights(row: Record, activity: Activity) -> Iterator[tuple[str, Fraction]]:
    of_each = _number(row, "weight", Fraction(1))
    yield from ((question.id, of_each) for question in activity.questions)
    given = _typed(row, "weights", dict, {})
    yield from ((activity.question(name).id, _number(given, name, of_each)) for name in given)


def _number(table: Record, key: str, default: Fraction) -> Fraction:
    if key not in table:
        return default
    value = table[key]
    if (number := read_number(_text(value) if type(value) is float else str(value))) is None:
        raise _unfit(key, value, "number")
    return number


def _text(number: float | Fraction) -> str:
    return f"{float(number):.10f}".rstrip("0").removesuffix(".")


def _typed(table: Record, key: str, kind: type, default: object) -> Any:
    if type(value := table.get(key, default)) is not kind:
        raise _unfit(key, value, kind.__name__) if key in table else Refusal(messages("no_id"))
    return value


def _refuse_other_keys(table: Record, known: Collection[str]) -> None:
    for key in table:
        if key not in known:
            raise Refusal(messages("key", key=key[:60], known=", ".join(known)))


def _unfit(key: str, value: object, kind: str) -> Refusal:
    expected = messages(f"kind.{kind}", levels=", ".join(LEVELS))
    shown = json.dumps(value, ensure_ascii=False) if isinstance(value, str | bool) else str(value)
    return Refusal(messages("unfit", key=key, value=shown[:60], expected=expected))
