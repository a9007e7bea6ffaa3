"""What the two sides of the boundary agree on.

The supervisor sends a line of JSON for each request. It gets back lines that start with a random
seal and hold `[kind, value]`:

    result    one question's result, or how a program's run ended
    refusal   the activity cannot be used, in words
    fault     an exception that the judge did not expect
    pulse     the process is still able to stop itself
    exit      the status with which the job's process ended
"""

from enum import IntEnum
from typing import Literal, NamedTuple

from recre.text.files import MEGABYTE

Kind = Literal["result", "refusal", "fault", "pulse", "exit"]


class Limits(NamedTuple):
    """Backstops for one question. The judge's budget of steps nearly always comes first."""

    seconds: float = 5
    """Of processor time, which a busy machine does not stretch."""
    wall_seconds: float = 20
    """For a program that waits instead of computing."""
    memory: int = 512 * MEGABYTE


class Setup(NamedTuple):
    """What a checking process is told before any job."""

    folder: str
    """The address of the activity whose checks to load. Its first line is a folder."""
    private: list[str]
    """Never to be read, even from within a readable folder."""
    fork: bool


class Exit(IntEnum):
    """Statuses that a student's own `os._exit` is unlikely to pick."""

    RETIRED = 110
    """Nothing went wrong, but any further question needs another process."""
    OUT_OF_TIME = 111
    OUT_OF_MEMORY = 112
    ABANDONED = 113
    """The supervisor has gone."""
