"""A page's editor as a question, and a folder of pages as an activity."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from recre.exercises.activity import ENDLESS_TRIES, Activity, Omission, Question, read_text
from recre.exercises.formats.pmt.blocks import Block, Page, parse_page
from recre.exercises.formats.pmt.markdown import plain_title, rewrite
from recre.exercises.formats.pmt.needs import obstacle_for
from recre.exercises.formats.pmt.outline import Part, solutions_in, without_solutions
from recre.exercises.formats.pmt.quoting import Quoter
from recre.exercises.formats.pmt.script import RUN_SECTIONS, Script
from recre.exercises.formats.pmt.shelf import Shelf
from recre.exercises.lookup import find_file
from recre.exercises.restrictions import Restrictions
from recre.exercises.suite import Suite
from recre.exercises.wording import translated
from recre.text import Language, Message, Refusal

DEFAULT_TRIES = 5

_TRIES_COMMENT = re.compile(r"\A# *+MAX *+= *+(\S++) *+\n*")


@dataclass(frozen=True)
class Source:
    """A page, or the part of it that one question shows."""

    path: Path
    page: Page
    shelf: Shelf

    def markdown(
        self,
        blocks: Iterable[Block],
        language: Language,
        faults: list[Message] | None = None,
        *,
        reveals: bool = False,
    ) -> str:
        """What could not be quoted is added to `faults`."""
        quoter = Quoter(self.shelf)
        text = rewrite(blocks, language, quoter, self.page.notes, reveals=reveals)
        if faults is not None:
            faults += quoter.faults
        return text


@dataclass(frozen=True)
class Exercise(Question):
    """Its folder is the page's."""

    script: Script
    part: Part
    source: Source

    def statement(self, language: Language) -> str:
        return self._statement(self.part.blocks, language)

    def printed_statement(self, language: Language) -> str:
        return self._statement(self.part.new_blocks, language)

    def hints(self, language: Language) -> list[str]:
        return []

    def steps(self, language: Language) -> dict[str, str]:
        return {}

    def starter(self, language: Language) -> str:
        code, tests = _TRIES_COMMENT.sub("", self.script.text("code")), self.script.text("tests")
        tests = re.sub(r"(?i)\A# *+tests? *+:? *+\n+", "", tests)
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
        return self._explanation(language, []) if self._reveals else ""

    def faults(self) -> list[Message]:
        """What its texts name and cannot show."""
        faults: list[Message] = []
        self.source.markdown(without_solutions(self.part.blocks), "fr", faults)
        self._explanation("fr", faults)
        return faults

    @property
    def _reveals(self) -> bool:
        return self.part.editor.options.get("MODE") != "no_reveal"

    def _statement(self, blocks: Iterable[Block], language: Language) -> str:
        obstacle = self.suite and self.suite.obstacle
        warning = f"> {obstacle.text(language)}\n\n" if obstacle else ""
        return warning + self.source.markdown(without_solutions(blocks), language)

    def _explanation(self, language: Language, faults: list[Message]) -> str:
        """The page's « Correction » boxes, then the script's remarks."""
        boxes = list(solutions_in(self.part.blocks))
        blocks: list[Block] = [box._replace(form="open", margin=0) for box in boxes]
        if len(boxes) == 1:
            blocks = [*boxes[0].blocks]
        for kind in ("REM", "VIS_REM"):
            try:
                blocks += parse_page(self._remarks(kind)).blocks
            except Refusal as refusal:
                faults.append(refusal.message)
        return self.source.markdown(blocks, language, faults, reveals=True)

    def _remarks(self, kind: str) -> str:
        """From a file beside the script, or from a section that holds one string."""
        script = self.script.path
        if path := find_file(script.parent, f"{script.stem}_{kind}.md", self.source.shelf.root):
            return read_text(path)
        return re.sub(r"(?s)\Ar?(\"{3}|'{3})(.*)\1\Z", r"\2", self.script.text(kind))


@dataclass(frozen=True)
class PmtActivity(Activity):
    source: Source
    """Its first page."""
    opening: tuple[Block, ...] = ()
    """What that page says before its first exercise."""
    left_out: tuple[Message, ...] = ()

    is_pmt = True

    @property
    def address(self) -> str:
        return f"{self.folder}\n{self.id}\n{self.source.shelf.bank}"

    @property
    def root(self) -> Path:
        return self.source.shelf.root

    @property
    def exercises(self) -> list[Exercise]:
        return [question for question in self.questions if isinstance(question, Exercise)]

    def preamble(self, language: Language) -> str:
        return ""

    def introduction(self, language: Language) -> str:
        return self.source.markdown(self.opening, language)

    def omissions(self) -> list[Omission]:
        faults = list(self.left_out)
        self.source.markdown(self.opening, "fr", faults)
        faults += (fault for exercise in self.exercises for fault in exercise.faults())
        return [Omission(self.id, fault) for fault in {f.text("fr"): f for f in faults}.values()]


def exercise(
    question_id: str,
    title: str,
    script: Script,
    part: Part,
    source: Source,
    files: Mapping[str, Path],
) -> Exercise:
    options = part.editor.options
    comment = _TRIES_COMMENT.match(script.text("code"))
    most = comment[1] if comment else options.get("MAX", DEFAULT_TRIES)
    depth = options.get("REC_LIMIT")
    restrictions = Restrictions.read(str(options.get("SANS") or ""))
    suite = Suite(
        script.path.name,
        {name: text for name, text in script.sections.items() if name in RUN_SECTIONS},
        recursion_limit=depth if isinstance(depth, int) and depth > 0 else None,
        obstacle=obstacle_for(script, files) or restrictions.obstacle(),
    )
    return Exercise(
        id=question_id,
        folder=source.shelf.folder,
        title=translated(plain_title(title)),
        defines=script.asked_names(),
        tries=int(most) if re.fullmatch("[0-9]{1,9}", str(most)) else ENDLESS_TRIES,
        settings={"withhold": True, "partial": options.get("PARTIAL") is True},
        suite=suite,
        restrictions=restrictions,
        files=files,
        script=script,
        part=part,
        source=source,
    )
