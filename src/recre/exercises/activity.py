"""An activity is a folder of data and checks. Ours and a teacher's have the same form."""

import re
import textwrap
import unicodedata
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from recre.exercises.mistakes import title_of, wrong_programs
from recre.exercises.restrictions import UNRESTRICTED, Restrictions
from recre.exercises.suite import Suite
from recre.text import LANGUAGES, Catalog, Language, Message, Refusal
from recre.text.decoding import decode
from recre.text.files import MEGABYTE, read_input

messages = Catalog.beside(__file__)

# Activities are found, not imported: adding one touches nothing else.
BUILT_IN = Path(__file__).parents[1] / "activities"
FILE_LIMIT = 1 * MEGABYTE
ENDLESS_TRIES = 1000

Translated = Mapping[Language, str]


class Omission(NamedTuple):
    """Something of a teacher's that is left out, while the rest is served."""

    subject: str
    """An activity's id, or the name of a folder that gives none."""
    message: Message


@dataclass(frozen=True)
class Question:
    id: str
    folder: Path
    title: Translated
    defines: tuple[str, ...]
    """The names that an answer defines; none if the answer is a whole program."""
    tries: int
    """How many failures open the solution's shuffled lines."""
    settings: Mapping[str, Any]
    """The question's table in the manifest, for its checks and its view."""
    _: KW_ONLY
    suite: Suite | None = None
    """Its tests. With none, it is judged by its function in the activity's `checks.py`."""
    restrictions: Restrictions = UNRESTRICTED
    files: Mapping[str, Path] = field(default_factory=dict)
    """Data files and local modules, by the relative path at which a program expects them."""

    @property
    def name(self) -> str:
        return self.id.rpartition("/")[2]

    def statement(self, language: Language) -> str:
        return _read(self.folder / "statement.md", language)

    def printed_statement(self, language: Language) -> str:
        """Without what the question just before has already said."""
        return self.statement(language)

    def hints(self, language: Language) -> list[str]:
        hints = re.split(r"(?m)^---+\s*$", _read(self.folder / "hints.md", language))
        return [hint.strip() for hint in hints if hint.strip()]

    def steps(self, language: Language) -> dict[str, str]:
        """What a proof is built from, by label: the `## LABEL` sections of `steps.md`."""
        _, *parts = re.split(r"(?m)^## +(\w+) *$", _read(self.folder / "steps.md", language))
        return {label: text.strip() for label, text in zip(parts[::2], parts[1::2], strict=True)}

    def starter(self, language: Language) -> str:
        """A proof's steps come first, as comments, so that the file can be used on its own."""
        steps = [_comment(f"{label}. {text}") for label, text in self.steps(language).items()]
        return "\n".join([*steps, _read(self.folder / "starter.py", language)])

    @cached_property
    def starters(self) -> tuple[str, ...]:
        """In every language. Each check compares the answer with them, so they are read once."""
        return tuple(map(self.starter, LANGUAGES))

    def solution(self, language: Language) -> str:
        return _read(self.folder / "solution.py", language)

    def readings(self) -> list[str]:
        """The solution, then one for each other accepted reading of the statement."""
        return list(self._readings)

    @cached_property
    def _readings(self) -> tuple[str, ...]:
        return self.solution("fr"), *self.other_readings().values()

    def other_readings(self) -> dict[str, str]:
        return _programs(self.folder / "readings")

    def explanation(self, language: Language) -> str:
        """Shown with the solution."""
        return _read(self.folder / "explanation.md", language)

    def mistakes(self) -> dict[str, str]:
        """A real wrong program for each known mistake, by the mistake's name."""
        in_one_file = wrong_programs(self.folder.parents[1], self.name)
        return _programs(self.folder / "mistakes") | in_one_file


@dataclass(frozen=True)
class Activity:
    id: str
    folder: Path
    title: Translated
    summary: Translated
    level: Translated
    order: int
    view: str | None
    """The folder of `web/src/activities` that draws it."""
    questions: tuple[Question, ...]
    _: KW_ONLY
    chapter: tuple[str, ...] = ()
    """The titles of the folders that lead to it in a teacher's bank."""
    tags: tuple[str, ...] = ()
    difficulty: str = ""
    """As its author wrote it: each bank has its own scale."""

    is_pmt: ClassVar[bool] = False
    """For users' scripts: whether it was written for Pyodide-MkDocs-Theme."""

    @property
    def address(self) -> str:
        """What `open_activity` needs to open it again, in another process."""
        return str(self.folder)

    @property
    def root(self) -> Path:
        """Its statements' pictures lie somewhere in this folder."""
        return self.folder

    @property
    def is_built_in(self) -> bool:
        return self.folder.parent == BUILT_IN

    def introduction(self, language: Language) -> str:
        return _read(self.folder / "introduction.md", language)

    def omissions(self) -> list[Omission]:
        return []

    def preamble(self, language: Language) -> str:
        """The head of a student's file, which every answer may take for granted."""
        return _read(self.folder / "preamble.py", language)

    def mistake_title(self, name: str, language: Language) -> str:
        """From the activity's own `mistakes.toml`, or ours, or else the name itself."""
        if title := title_of(self.folder, name, language):
            return title
        for titles in map(_mistake_titles, (self.folder, Path(__file__).parent)):
            if titles.path.is_file() and name in titles:
                return titles.template(name, language)
        return f"`{name}`"

    def question(self, name: str) -> Question:
        """By its full id or by its last part."""
        for question in self.questions:
            if name in (question.id, question.name):
                return question
        known = ", ".join(question.id for question in self.questions)
        raise Refusal(messages("question.unknown", name=name, known=known))


@cache
def _mistake_titles(folder: Path) -> Catalog:
    return Catalog(folder / "mistakes.toml")


def _comment(markdown: str) -> str:
    text = " ".join(markdown.replace("$", "").split())
    return textwrap.fill(text, 88, initial_indent="# ", subsequent_indent="#    ")


def _programs(folder: Path) -> dict[str, str]:
    # macOS leaves a `._name.py` beside each file on a USB stick.
    return {path.stem: read_text(path) for path in sorted(folder.glob("[!.]*.py"))}


def _read(path: Path, language: Language = "fr") -> str:
    found = translation_of(path, language)
    return read_text(found) if found else ""


def translation_of(path: Path, language: Language = "fr") -> Path | None:
    """`name.LANGUAGE.ext`, or else `name.ext`, or else the other language."""
    wanted, *others = (path.with_suffix(f".{code}{path.suffix}") for code in (language, *LANGUAGES))
    return next(filter(Path.is_file, (wanted, path, *others)), None)


def read_text(path: Path) -> str:
    """However it was saved. Old Windows editors end a file with Ctrl+Z."""
    return decode(read_input(str(path), FILE_LIMIT)).text.rstrip("\0\x1a")


def slug(name: str) -> str:
    """An id that can stand in an address, a command and a file's name."""
    unaccented = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name))
    return re.sub(r"\W+", "-", unaccented.lower()).strip("-") or "exercice"


def readable(name: str) -> str:
    """A title, for what has only a file's name."""
    return re.sub("[-_]+", " ", name[:1].upper() + name[1:])
