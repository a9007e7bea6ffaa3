"""What the command asks of the process that runs a program, and what comes back."""

from pathlib import Path
from typing import NamedTuple

from recre.canvas.events import Input
from recre.text import Catalog, Language

messages = Catalog.beside(__file__)

DEFAULT_SECONDS = 10
PULSE_SECONDS = 0.1


class Job(NamedTuple):
    folder: str
    path: str
    source: str
    language: Language
    headless: bool
    events: list[Input]
    json: bool
    svg: bool
    seconds: float
    """Of processor time: in all when headless, and between two refreshes in a window."""

    @property
    def output_file(self) -> Path:
        return Path(self.folder, "output.txt")

    @property
    def frames_file(self) -> Path:
        """One JSON list a line."""
        return Path(self.folder, "frames.jsonl")

    @property
    def picture_file(self) -> Path:
        return Path(self.folder, "picture.svg")

    @property
    def report_file(self) -> Path:
        return Path(self.folder, "report.json")

    @property
    def pulse_file(self) -> Path:
        """It grows for as long as the program lets its watchdog run."""
        return Path(self.folder, "pulse")


class Report(NamedTuple):
    status: int = 0
    error: str | None = None
    line: int | None = None
    file: str | None = None
    """The module that the line is in, unless that is the program itself."""
