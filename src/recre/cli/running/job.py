"""What the command asks of the process that runs a program, and what comes back."""

from pathlib import Path
from typing import Any, NamedTuple, Self

from recre.canvas.events import Input
from recre.text import Catalog, Language

messages = Catalog.beside(__file__)

DEFAULT_SECONDS = 10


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

    @classmethod
    def from_json(cls, values: list[Any]) -> Self:
        job = cls(*values)
        return job._replace(events=[Input(*event) for event in job.events])

    @property
    def output_file(self) -> Path:
        return Path(self.folder, "output.txt")

    @property
    def frames_file(self) -> Path:
        """One JSON list a line."""
        return Path(self.folder, "frames.jsonl")


class Report(NamedTuple):
    status: int = 0
    error: str | None = None
    line: int | None = None
    file: str | None = None
    """The module that the line is in, unless that is the program itself."""
    picture: str | None = None
    """The last one as SVG, if that was asked for."""
