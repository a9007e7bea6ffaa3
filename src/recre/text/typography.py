"""How each language writes punctuation, numbers and plurals."""

import re

from recre.text.language import Language

NO_BREAK_SPACE = "\u00a0"

_CODE_OR_TIED_SPACE = re.compile(r"(`[^`]*`)| (?=[:;!?»])|(?<=«) ")
_PLAIN_ARGUMENT = re.compile(r"[\w./\\:+-]+")


def typeset(text: str, language: Language) -> str:
    """Tie French punctuation to its word, so that authors can type plain spaces."""
    if language != "fr":
        return text
    return _CODE_OR_TIED_SPACE.sub(lambda match: match[1] or NO_BREAK_SPACE, text)


def number(value: float, language: Language) -> str:
    """`1 234,5` or `1,234.5`."""
    english = f"{value:,}".removesuffix(".0")
    return english if language == "en" else english.replace(",", NO_BREAK_SPACE).replace(".", ",")


def ordinal(rank: int, language: Language) -> str:
    """`2ᵉ` or `2nd`. French ordinals are masculine."""
    if language == "fr":
        return "1ᵉʳ" if rank == 1 else f"{rank}ᵉ"
    if rank % 100 in (11, 12, 13):
        return f"{rank}th"
    return f"{rank}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(rank % 10, 'th') }"


def argument(text: str) -> str:
    """In a command to be typed. Double quotes are the only ones that every shell knows."""
    return text if _PLAIN_ARGUMENT.fullmatch(text) else f'"{text}"'


def is_singular(count: float, language: Language) -> bool:
    return abs(count) < 2 if language == "fr" else count == 1
