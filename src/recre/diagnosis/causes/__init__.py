"""Names why an answer is wrong, and asks the question that leads to the fix.

Each cause is one file of `known/`: its title, its question, and a wrong program that shows it.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from recre.diagnosis import errors
from recre.text import Catalog, Message

KNOWN = Path(__file__).with_name("known")
_ASKED_BY_THE_ERROR = ("colon", "bracket", "indentation", "implied_product", "loop_over_a_number")


class Cause(NamedTuple):
    name: str
    line: int
    facts: Mapping[str, str] = MappingProxyType({})
    """What its question quotes from the student's code."""

    @property
    def question(self) -> Message:
        alone = _words(self.name)("question", **self.facts)
        return errors.messages("at_line", line=self.line, message=alone)

    @property
    def question_alone(self) -> Message | None:
        """To follow the explanation of an error at this line, unless that asks the same."""
        is_asked = self.name in _ASKED_BY_THE_ERROR
        return None if is_asked else _words(self.name)("question", **self.facts)


def title(name: str) -> Message | None:
    """What the class report calls it."""
    is_known = name.isidentifier() and name.isascii() and _words(name).path.is_file()
    return _words(name)("title") if is_known else None


@cache
def _words(name: str) -> Catalog:
    return Catalog(KNOWN / f"{name}.toml")
