"""Makes an activity of a folder: a question for each editor of its pages, or for each script."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from recre.exercises.activity import FILE_LIMIT, Activity, read_text, readable, slug
from recre.exercises.formats.pmt.blocks import Macro, Page, parse_page
from recre.exercises.formats.pmt.exercise import Exercise, PmtActivity, Source, exercise
from recre.exercises.formats.pmt.markdown import plain_title
from recre.exercises.formats.pmt.needs import files_for
from recre.exercises.formats.pmt.outline import (
    EDITORS,
    VERSIONS,
    Blocks,
    Part,
    holds_editor,
    led_by,
    outline,
)
from recre.exercises.formats.pmt.script import HEADER, RUN_SECTIONS, SECTIONS, Script, read_script
from recre.exercises.formats.pmt.shelf import Shelf
from recre.exercises.lookup import entries_of
from recre.exercises.wording import translated
from recre.text import Catalog, Message, Refusal
from recre.text.spelling import closest

messages = Catalog.beside(__file__)

ORDER = 100

_CALL = re.compile(r"\{\{-?\s*+(\w++)\(")


def pages(folder: Path) -> dict[Path, Page]:
    """Those that hold an editor, the index first."""
    texts = dict(_texts(folder, ".md"))
    paths = sorted(texts, key=lambda path: (path.stem != "index", path.name))
    parsed = {path: parse_page(texts[path]) for path in paths if "IDE" in texts[path]}
    return {path: page for path, page in parsed.items() if any(map(holds_editor, page.blocks))}


def loose_scripts(folder: Path) -> list[Path]:
    return [path for path, text in _texts(folder, ".py") if HEADER.search(text)]


def unread_pages(folder: Path) -> Iterator[Message]:
    """Those that cannot be opened, and those whose editors come from a macro of their site's."""
    for path in _files(folder, ".md"):
        try:
            names = {name for name in _CALL.findall(read_text(path)) if "IDE" in name}
        except Refusal as refusal:
            yield refusal.message
            continue
        for name in sorted(names.difference(EDITORS, VERSIONS)):
            yield messages("page.own_editor", path=path, name=name)


def load_exercise(folder: Path, activity_id: str = "", bank: Path | None = None) -> Activity:
    """An editor whose script cannot be read is left out. With no other, the folder is refused."""
    shelf = Shelf(folder.resolve(), (bank or folder).resolve())
    found = pages(folder) or {path: _page_for(path) for path in loose_scripts(folder)}
    sources = [Source(path, page, shelf) for path, page in found.items()]
    if not sources:
        raise Refusal(messages("folder.nothing", path=folder))
    first = sources[0]
    stands_for_all = len(sources) == 1 or first.path.stem == "index"
    questions = _Questions(activity_id or slug(folder.name))
    opening: Blocks = ()
    for source in sources:
        preamble, parts = outline(source.page.blocks)
        if source is first and stands_for_all:
            opening, preamble = preamble, ()
        questions.add(source, led_by(preamble, parts))
    if not questions.named:
        raise Refusal(questions.faults[0])
    title = plain_title(first.page.title) if stands_for_all else ""
    return PmtActivity(
        id=questions.activity_id,
        folder=folder,
        title=translated(title or _folder_title(folder)),
        summary=translated(""),
        level=translated(""),
        order=ORDER,
        view=None,
        questions=tuple(questions.named.values()),
        tags=tuple(dict.fromkeys(tag for page in found.values() for tag in page.tags)),
        difficulty=next(filter(None, (page.difficulty for page in found.values())), ""),
        source=first,
        opening=opening,
        left_out=tuple(questions.faults),
    )


class _Questions:
    """An activity's, named after their scripts as they come."""

    def __init__(self, activity_id: str) -> None:
        self.activity_id = activity_id
        self.named: dict[str, Exercise] = {}
        self.faults: list[Message] = []
        self._uses: Counter[str] = Counter()
        self._read: dict[Path, tuple[Script, dict[str, Path]]] = {}

    def add(self, source: Source, parts: list[Part]) -> None:
        shared = Counter(part.titles for part in parts)
        for rank, part in enumerate(parts, 1):
            try:
                script, files = self._script(part.editor, source)
                is_clear = part.titles and shared[part.titles] == 1
                own = " · ".join(part.titles if is_clear else (*part.titles, f"Question {rank}"))
                title = own if len(parts) > 1 else source.page.title or readable(script.path.stem)
                name = self._name_for(script)
                question_id = f"{self.activity_id}/{name}"
                self.named[name] = exercise(question_id, title, script, part, source, files)
            except Refusal as refusal:
                self.faults.append(refusal.message)

    def _script(self, editor: Macro, source: Source) -> tuple[Script, dict[str, Path]]:
        name = editor.arguments[0]
        if not isinstance(name, str):
            raise Refusal(messages("page.unreadable_call", path=source.path))
        path = source.shelf.script(name, source.path.stem)
        if not path:
            file = f"{name.removesuffix('.py')}.py"
            raise Refusal(messages("page.no_script", path=source.path, name=name, file=file))
        if path not in self._read:
            script = read_script(path, source.shelf)
            self._read[path] = script, files_for(script, source.shelf)
            self.faults += _misspelt_sections(script)
        return self._read[path]

    def _name_for(self, script: Script) -> str:
        name = stem = slug(script.path.stem)
        while name in self.named:
            self._uses[stem] += 1
            name = f"{stem}-{self._uses[stem] + 1}"
        return name


def _folder_title(folder: Path) -> str:
    """A site has many folders named `scripts`, which only their parents tell apart."""
    return readable(folder.resolve().parent.name if folder.name == "scripts" else folder.name)


def _misspelt_sections(script: Script) -> Iterator[Message]:
    """A site may have sections of its own, but `secret` is most likely meant to run."""
    for name in script.sections:
        if name not in SECTIONS and (meant := closest(name, RUN_SECTIONS)):
            yield messages("script.section", file=script.path.name, name=name, meant=meant)


def _page_for(script: Path) -> Page:
    return Page("", [Macro("IDE", (script.stem,), {})])


def _texts(folder: Path, suffix: str) -> Iterator[tuple[Path, str]]:
    for path in _files(folder, suffix):
        with suppress(Refusal):
            if path.stat().st_size <= FILE_LIMIT:
                yield path, read_text(path)


def _files(folder: Path, suffix: str) -> Iterator[Path]:
    named = (path for path in entries_of(folder) if path.suffix.lower() == suffix)
    return (path for path in named if not path.stem.endswith("_REM") and path.is_file())
