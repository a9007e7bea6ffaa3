"""Makes an activity of a folder: a question for each editor of its pages, or for each script."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path

from recre.exercises.activity import FILE_LIMIT, Activity, Question, read_text, slug
from recre.exercises.formats.pmt.blocks import Block, Macro, Page, parse_page
from recre.exercises.formats.pmt.markdown import Rewriter
from recre.exercises.formats.pmt.outline import Part, holds_editor, opening_of, parts_of
from recre.exercises.formats.pmt.script import HEADER, Script
from recre.exercises.restrictions import Restrictions
from recre.exercises.suite import Suite
from recre.exercises.wording import translated
from recre.text import Catalog, Language, Refusal

messages = Catalog.beside(__file__)

DEFAULT_TRIES = 5
ENDLESS_TRIES = 1000
ORDER = 100


@dataclass(frozen=True)
class Exercise(Question):
    """Its folder is the page's."""

    script: Script
    part: Part

    def statement(self, language: Language) -> str:
        obstacle = self.suite and self.suite.obstacle
        warning = f"> {obstacle.text(language)}\n\n" if obstacle else ""
        return warning + _rewriter(self.folder, language)(self.part.blocks)

    def hints(self, language: Language) -> list[str]:
        return []

    def steps(self, language: Language) -> dict[str, str]:
        return {}

    def starter(self, language: Language) -> str:
        code, tests = self.script.text("code"), self.script.text("tests")
        tests = re.sub(r"(?i)\A# *tests? *:? *\n+", "", tests)
        return f"{code}\n\n\n# Tests\n{tests}\n" if tests else f"{code}\n"

    def solution(self, language: Language) -> str:
        return self.readings()[0] if self._reveals else ""

    def readings(self) -> list[str]:
        solution = self.script.text("corr")
        return [solution and f"{solution}\n"]

    def other_readings(self) -> dict[str, str]:
        return {}

    def mistakes(self) -> dict[str, str]:
        return {}

    def explanation(self, language: Language) -> str:
        remarks = map(self._remarks, ("REM", "VIS_REM")) if self._reveals else ()
        blocks = (block for text in remarks for block in parse_page(text).blocks)
        return _rewriter(self.folder, language)(blocks)

    @property
    def _reveals(self) -> bool:
        return self.part.editor.options.get("MODE") != "no_reveal"

    def _remarks(self, kind: str) -> str:
        """From a file beside the script, or from a section that holds one string."""
        path = self.script.path.with_name(f"{self.script.path.stem}_{kind}.md")
        if path.is_file():
            return read_text(path)
        return re.sub(r"(?s)\Ar?(\"{3}|'{3})(.*)\1\Z", r"\2", self.script.text(kind))


@dataclass(frozen=True)
class PmtActivity(Activity):
    opening: tuple[Block, ...]
    """What the first page says before its first editor."""

    def preamble(self, language: Language) -> str:
        return ""

    def introduction(self, language: Language) -> str:
        return _rewriter(self.folder, language)(self.opening)


def pages(folder: Path) -> dict[Path, Page]:
    """Those that hold an editor, the index first."""
    paths = sorted(_files(folder, ".md"), key=lambda path: (path.stem != "index", path.name))
    texts = {path: read_text(path) for path in paths if not path.stem.endswith("_REM")}
    parsed = {path: parse_page(text) for path, text in texts.items() if "IDE" in text}
    return {path: page for path, page in parsed.items() if any(map(holds_editor, page.blocks))}


def loose_scripts(folder: Path) -> list[Path]:
    return [path for path in sorted(_files(folder, ".py")) if HEADER.search(read_text(path))]


def load_exercise(folder: Path) -> Activity:
    activity_id = slug(folder.name)
    found = pages(folder) or {path: _page_for(path) for path in loose_scripts(folder)}
    if not found:
        raise Refusal(messages("folder.nothing", path=folder))
    questions: dict[str, Exercise] = {}
    for path, page in found.items():
        parts = parts_of(page.blocks)
        for rank, part in enumerate(parts, 1):
            script = _script_of(part.editor, path)
            name = next(name for name in _names_for(script) if name not in questions)
            own = " · ".join(part.titles) or f"Question {rank}"
            title = own if len(parts) > 1 else page.title or _readable(script.path.stem)
            questions[name] = _exercise(f"{activity_id}/{name}", folder, title, script, part)
    first_path, first_page = next(iter(found.items()))
    title = first_page.title if len(found) == 1 or first_path.stem == "index" else ""
    return PmtActivity(
        id=activity_id,
        folder=folder,
        title=translated(_unmarked(title) or _readable(folder.name)),
        summary=translated(""),
        level=translated(""),
        order=ORDER,
        view=None,
        questions=tuple(questions.values()),
        opening=opening_of(first_page.blocks),
    )


def _exercise(question_id: str, folder: Path, title: str, script: Script, part: Part) -> Exercise:
    options = part.editor.options
    most, depth = options.get("MAX", DEFAULT_TRIES), options.get("REC_LIMIT")
    restrictions = Restrictions.read(str(options.get("SANS") or ""))
    suite = Suite(
        script.path.name,
        script.sections,
        recursion_limit=depth if isinstance(depth, int) and depth > 0 else None,
        obstacle=script.obstacle() or restrictions.obstacle(),
    )
    return Exercise(
        id=question_id,
        folder=folder,
        title=translated(_unmarked(title)),
        defines=script.asked_names(),
        tries=int(most) if str(most).isdecimal() else ENDLESS_TRIES,
        settings={"withhold": True},
        suite=suite,
        restrictions=restrictions,
        script=script,
        part=part,
    )


def _script_of(editor: Macro, page: Path) -> Script:
    if not all(isinstance(argument, str) for argument in editor.arguments[:1]):
        raise Refusal(messages("page.unreadable_call", path=page))
    if script := _find_script(page.parent, editor.arguments[0]):
        return script
    raise Refusal(messages("page.no_script", path=page, name=editor.arguments[0]))


def _find_script(folder: Path, name: object) -> Script | None:
    """Only within the page's folder, which is all that a site carries and a check may read."""
    for place in (folder, folder / "scripts", *sorted(folder.glob("scripts/*/"))):
        path = (place / f"{name}.py").resolve()
        if path.is_relative_to(folder.resolve()) and path.is_file():
            return Script.read(path)
    return None


def _rewriter(folder: Path, language: Language) -> Rewriter:
    return Rewriter(language, partial(_find_script, folder))


def _page_for(script: Path) -> Page:
    return Page("", [Macro("IDE", (script.stem,), {})])


def _names_for(script: Script) -> Iterator[str]:
    name = slug(script.path.stem)
    yield name
    yield from (f"{name}-{rank}" for rank in count(2))


def _files(folder: Path, suffix: str) -> Iterator[Path]:
    paths = filter(Path.is_file, folder.glob(f"[!.]*{suffix}"))
    return (path for path in paths if path.stat().st_size <= FILE_LIMIT)


def _readable(name: str) -> str:
    return re.sub("[-_]+", " ", name[:1].upper() + name[1:])


def _unmarked(title: str) -> str:
    return re.sub(r"`(?:#!\w+ )?|\*\*|\$", "", title)
