"""A student's answer as the whole class may see it: with no comment, and without their name."""

import builtins
import keyword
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
    rf"^(?P<indent>[ \t]*)(?P<docstring>[rRuU]?{_LONG_STRING})"
    rf"|{_LONG_STRING}|\"(?:\\.|[^\"\\\n])*\"|'(?:\\.|[^'\\\n])*'"
    r"|(?P<comment>[ \t]*#.*)",
    re.MULTILINE,
)
_WORD = re.compile(r"[^\W\d_]+")


def anonymous(language: Language, name: str, programs: Sequence[str], given: str) -> list[str]:
    """They must still run: lines keep their numbers, and `max` stays for a student named Max.

    So does any word of `given`, the code that every student started from.
    """
    parts = {_plain(part) for part in _WORD.findall(name) if len(part) >= SHORTEST_NAME}
    common = {*keyword.kwlist, *dir(builtins), *_WORD.findall(_without_comments(given))}

    def shown(word: re.Match[str]) -> str:
        return STAND_IN if _plain(word[0]) in parts and word[0] not in common else word[0]

    return [_WORD.sub(shown, _without_comments(code)) for code in programs]


def _without_comments(code: str) -> str:
    def kept(token: re.Match[str]) -> str:
        if token["docstring"]:
            return token["indent"] + '"""…' + "\n" * token[0].count("\n") + '"""'
        return "" if token["comment"] else token[0]

    return _TOKEN.sub(kept, code).rstrip()


def _plain(word: str) -> str:
    letters = unicodedata.normalize("NFKD", word.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
