"""Names why an answer is wrong, and asks the question that leads to the fix.

Each cause is one file of `known/`: its title, its question, and a wrong program that shows it.
"""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from recre.diagnosis import errors
from recre.text import Catalog, Language, Message

KNOWN = Path(__file__).with_name("known")
_LAST_QUESTION = re.compile(r"(?<=\.) [^.?]*\?$")


class Cause(NamedTuple):
    name: str
    line: int
    facts: Mapping[str, str] = MappingProxyType({})
    """What its question quotes from the student's code."""

    @property
    def question(self) -> Message:
        return errors.messages("at_line", line=self.line, message=self.question_alone)

    @property
    def question_alone(self) -> Message:
        """To follow a message that has already named the line."""
        return _words(self.name)("question", **self.facts)

    def making_way(self, explanation: Message) -> Message:
        """An error's explanation, less the guess that it ends on: ours is the better question."""
        is_good_guess = self.name.startswith("misspelt")
        return explanation if is_good_guess else _WithoutQuestion(*explanation)


class _WithoutQuestion(Message):
    def text(self, language: Language) -> str:
        return _LAST_QUESTION.sub("", super().text(language))


def title(name: str) -> Message | None:
    """What the class report calls it."""
    is_known = name.isidentifier() and name.isascii() and _words(name).path.is_file()
    return _words(name)("title") if is_known else None


@cache
def _words(name: str) -> Catalog:
    return Catalog(KNOWN / f"{name}.toml")
