"""A student's answer as the whole class may see it: with no comment, and without their name."""

import re
import unicodedata
from collections.abc import Sequence

from recre.text import Language

SHORTEST_NAME = 3
"""A shorter word, such as « de » or « Li », is more likely a variable."""
STAND_IN = "xxx"

_LONG_STRING = r"(?:\"\"\"[\s\S]*?(?:\"\"\"|\Z)|'''[\s\S]*?(?:'''|\Z))"
# No parser: the answer may not be valid Python.
_TOKEN = re.compile(
    rf"(?P<docstring>^[ \t]*[rRuU]?{_LONG_STRING})"
    rf"|{_LONG_STRING}|\"(?:\\.|[^\"\\\n])*\"|'(?:\\.|[^'\\\n])*'"
    r"|(?P<comment>[ \t]*#.*)",
    re.MULTILINE,
)
_WORD = re.compile(r"[^\W\d_]+")


def anonymous(language: Language, name: str, programs: Sequence[str]) -> list[str]:
    """Their lines keep their numbers."""
    return [_without_name(_without_comments(code), name) for code in programs]


def _without_comments(code: str) -> str:
    def kept(token: re.Match[str]) -> str:
        return "\n" * token[0].count("\n") if token.lastgroup else token[0]

    return _TOKEN.sub(kept, code).rstrip()


def _without_name(text: str, name: str) -> str:
    parts = {_plain(part) for part in _WORD.findall(name) if len(part) >= SHORTEST_NAME}
    return _WORD.sub(lambda word: STAND_IN if _plain(word[0]) in parts else word[0], text)


def _plain(word: str) -> str:
    letters = unicodedata.normalize("NFKD", word.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
