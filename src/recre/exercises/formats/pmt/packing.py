"""An activity as the page's workers get it: what judging needs, and none of its pages."""

import json
from pathlib import Path

from recre.exercises.activity import Activity
from recre.exercises.formats.pmt.blocks import Macro, Page
from recre.exercises.formats.pmt.exercise import PmtActivity, Source, exercise
from recre.exercises.formats.pmt.outline import Part
from recre.exercises.formats.pmt.script import RUN_SECTIONS, Script
from recre.exercises.formats.pmt.shelf import Shelf
from recre.exercises.wording import translated

PACKED = "recre-packed.json"


def pack(activity: PmtActivity) -> dict[str, bytes | Path]:
    """The files of a folder that `unpack` reads."""
    paths = (path for question in activity.questions for path in question.files.values())
    names = {path: path.relative_to(activity.root).as_posix() for path in paths}
    record = {
        "id": activity.id,
        "title": activity.title["fr"],
        "folder": activity.source.shelf.folder.relative_to(activity.root).as_posix(),
        "questions": [
            {
                "id": question.id,
                "title": question.title["fr"],
                "script": question.script.path.name,
                "sections": {name: question.script.sections.get(name, "") for name in RUN_SECTIONS},
                "options": question.part.editor.options,
                "files": {name: names[path] for name, path in question.files.items()},
            }
            for question in activity.exercises
        ],
    }
    packed = json.dumps(record, ensure_ascii=False, default=str).encode()
    return {PACKED: packed, **{name: path for path, name in names.items()}}


def unpack(root: Path) -> Activity:
    record = json.loads((root / PACKED).read_bytes())
    source = Source(root / PACKED, Page("", []), Shelf(root / record["folder"], root))
    questions = (
        exercise(
            row["id"],
            row["title"],
            Script(Path(row["script"]), row["sections"]),
            Part(Macro("IDE", (), row["options"])),
            source,
            {name: root / path for name, path in row["files"].items()},
        )
        for row in record["questions"]
    )
    untold = translated("")
    title = translated(record["title"])
    return PmtActivity(record["id"], root, title, untold, untold, 0, None, tuple(questions), source)
