"""A teacher's tests as plain asserts, and the hidden code around them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from recre.text import Message


@dataclass(frozen=True)
class Suite:
    """A check runs `env`, the answer, `tests`, `secrets`, then `post`, in the same variables."""

    file: str
    """The name of the file that it comes from, for messages."""
    sections: Mapping[str, str]
    """Each is preceded by blank lines, so that it keeps the file's line numbers."""
    recursion_limit: int | None = None
    obstacle: Message | None = None
    """Why it cannot work here, if that can be told without running it."""

    def text(self, section: str) -> str:
        return trimmed(self.sections.get(section, ""))


def trimmed(section: str) -> str:
    return re.sub(r"\A\s*\n", "", section).rstrip()
