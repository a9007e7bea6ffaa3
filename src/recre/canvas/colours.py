"""Tk's ways of writing a colour."""

import re
from functools import cache, lru_cache
from pathlib import Path

from recre.canvas.errors import ArgumentNonValide, bad_argument

RGB = tuple[int, int, int]

_FRENCH = {
    "blanc": "white",
    "bleu": "blue",
    "gris": "gray",
    "jaune": "yellow",
    "marron": "saddlebrown",
    "noir": "black",
    "rose": "pink",
    "rouge": "red",
    "vert": "green",
}


class Colour(str):
    """`#rrggbb`, or nothing for transparent. It remembers how the program spelt it."""

    spelling: object = ""

    def unseen(self) -> "Colour":
        """Transparent, but spelt the same: the inside of an arc can be read, and never shows."""
        colour = Colour()
        colour.spelling = self.spelling
        return colour


TRANSPARENT = Colour()


def read_colour(value: object) -> Colour:
    try:
        return _read(tuple(value) if isinstance(value, list) else value)
    except TypeError:
        raise bad_argument("colour.unknown", value) from None


@lru_cache(maxsize=4096)
def rgb(colour: str) -> RGB:
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue


@lru_cache(maxsize=4096)
def _read(value: object) -> Colour:
    if value == "":
        return TRANSPARENT
    colour = Colour("#" + (_from_text(value) if isinstance(value, str) else _from_triple(value)))
    colour.spelling = value
    return colour


def _from_triple(value: object) -> str:
    if not isinstance(value, tuple):
        raise bad_argument("colour.unknown", value)
    if len(value) != 3 or not all(part in range(256) for part in value):
        raise bad_argument("colour.triple", value)
    return bytes(map(int, value)).hex()


def _from_text(text: str) -> str:
    name = "".join(text.lower().split()).replace("grey", "gray")
    if re.fullmatch(r"#([0-9a-f]{3}){1,4}", name):
        digits = len(name) // 3
        return "".join((name[at : at + digits] * 2)[:2] for at in range(1, len(name), digits))
    try:
        return _named()[_FRENCH.get(name, name)]
    except KeyError:
        raise _unknown(text, name) from None


def _unknown(text: str, name: str) -> ArgumentNonValide:
    from difflib import get_close_matches

    if re.fullmatch(r"[0-9a-f]{6}", name):
        return bad_argument("colour.misspelt", text, likely=f"#{name}")
    for likely in get_close_matches(name, [*_named(), *_FRENCH], n=1, cutoff=0.8):
        return bad_argument("colour.misspelt", text, likely=likely)
    return bad_argument("colour.unknown", text)


@cache
def _named() -> dict[str, str]:
    named = {f"gray{level}": f"{int(level * 2.55 + 0.5):02x}" * 3 for level in range(101)}
    for line in Path(__file__).with_name("colours.txt").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            name, *shades = line.split()
            named |= {f"{name}{rank or ''}": shade for rank, shade in enumerate(shades)}
    return named
