"""The routes behind the free page's Open button."""

from base64 import b64decode, b64encode
from io import BytesIO
from typing import Any

from recre.classroom.intake import all_work, names
from recre.classroom.intake.entries import Entry, members_of
from recre.source.files import read_source
from recre.text import Catalog, Language, Refusal
from recre.text.decoding import decode
from recre.text.files import MEGABYTE

messages = Catalog.beside(__file__, "sandbox.toml")


def read(language: Language, name: str, base64: str) -> str:
    """The text of a program, however it was saved."""
    return read_source(b64decode(base64), name).text


def unzip(
    language: Language, name: str, base64: str, most_bytes: int, most_files: int
) -> dict[str, Any]:
    """Programs become text, as in `read`. Any other file keeps its bytes."""
    members = members_of(BytesIO(b64decode(base64)))
    if members is None:
        raise Refusal(messages("not_a_zip", name=name))
    entries = [e for e in members if not (e.is_folder or any(map(names.is_litter, e.path)))]
    if len(entries) > most_files or sum(entry.size for entry in entries) > most_bytes:
        raise Refusal(
            messages("too_large", name=name, megabytes=most_bytes // MEGABYTE, files=most_files)
        )
    files, problems = {}, []
    for path, entry in _from_the_top([entry for entry in entries if not entry.refusal]).items():
        try:
            files[path] = b64encode(_content(entry)).decode()
        except Refusal as refusal:
            problems.append(refusal.message)
    problems += [entry.refusal for entry in entries if entry.refusal]
    if not files:
        raise Refusal(problems[0] if problems else messages("empty", name=name))
    return {"files": files, "problems": [problem.text(language) for problem in problems]}


def _from_the_top(entries: list[Entry]) -> dict[str, Entry]:
    """Without the folders that hold everything. Of all of a student's work, the free page's."""
    if manifest := next(filter(all_work.is_manifest, entries), None):
        home = (*manifest.path[:-1], all_work.UNGRADED_FOLDER)
        inside = (entry for entry in entries if entry.path[: len(home)] == home)
        return {"/".join(entry.path[len(home) :]): entry for entry in inside}
    depth = 0
    while len({e.path[depth] for e in entries}) == 1 and _are_below(entries, depth):
        depth += 1
    return {"/".join(entry.path[depth:]): entry for entry in entries}


def _are_below(entries: list[Entry], depth: int) -> bool:
    return all(len(entry.path) > depth + 1 for entry in entries)


def _content(entry: Entry) -> bytes:
    data = entry.read()
    return decode(data).text.rstrip("\0\x1a").encode() if entry.name.endswith(".py") else data
