"""Undoes what copying and pasting does to code. Every line keeps its number."""

import re
import textwrap
from collections.abc import Callable

from recre.source.pieces import LONG_STRING, SHORT_STRING
from recre.text import Catalog, Message

messages = Catalog.beside(__file__)

_LOOKALIKES = {
    **dict.fromkeys("\u00a0\u202f\u2002\u2003\u2007\u2009\u200a\u3000", " "),
    **dict.fromkeys("\u00ad\u200b\u200c\u200d\u2060\ufeff", ""),
    **dict.fromkeys("‐‑‒–—−", "-"),
    **dict.fromkeys("×∗", "*"),
    "…": "...",
    "≤": "<=",
    "≥": ">=",
    "≠": "!=",
}
_UNTOUCHED = rf"#.*|\\.|{LONG_STRING}|{SHORT_STRING}"
# A quote that nothing closes takes the rest of its line, which is then searched only once.
_TYPOGRAPHY = re.compile(
    rf"""(?:{_UNTOUCHED})
    | [“”"]{{3}} (?P<long>(?s:.*?)) [“”"]{{3}}
    | [‘’]{{3}} (?P<long_single>(?s:.*?)) [‘’]{{3}}
    | (?:[“”„"]|«\s?) (?P<double>.*?) (?:[“”"]|\s?»)
    | [‘’'] (?P<single>.*?) [‘’'](?!\w)
    | [“”„"«‘’'].*
    | (?P<lookalike>[{"".join(_LOOKALIKES)}])""".replace("#", r"\#"),
    re.VERBOSE,
)
_QUOTES = {"long": '"""', "long_single": "'''", "double": '"', "single": "'"}

_PROMPT = re.compile(r" *(?:>>>|In \[\d+\]:)(?: |$)?")
_CONTINUATION = re.compile(r" *\.\.\.:?(?: |$)")
_CONSOLE_OUTPUT = re.compile(r"""['"`\[({\d]|Out\[|(True|False)$""")


def repair(text: str) -> tuple[str, list[Message]]:
    """The mended text, and a remark for each kind of damage."""
    remarks = []
    for name, mend in _REPAIRS.items():
        if (mended := mend(text)) != text:
            text = mended
            remarks.append(messages(f"repair.{name}"))
    return text, remarks


def with_tab_width(text: str, width: int) -> str:
    return re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(width), text)


def _plain_characters(text: str) -> str:
    def plain(match: re.Match[str]) -> str:
        if match.lastgroup is None:
            return match[0]
        if match.lastgroup == "lookalike":
            return _LOOKALIKES[match[0]]
        quote = _QUOTES[match.lastgroup]
        return quote + match[match.lastgroup] + quote

    return text if text.isascii() else _TYPOGRAPHY.sub(plain, text)


def _without_prompts(text: str) -> str:
    """Drops the prompts and the console's answers, but leaves doctests alone."""
    if ">>>" not in text and "In [" not in text:
        return text
    masked = re.sub(_UNTOUCHED, lambda match: match[0].replace(">>>", "???"), text)
    lines = []
    in_console = False
    for line, mask in zip(text.split("\n"), masked.split("\n"), strict=True):
        if prompt := _PROMPT.match(mask) or (in_console and _CONTINUATION.match(mask)):
            in_console = True
            line = line[prompt.end() :]
        elif in_console and _CONSOLE_OUTPUT.match(line):
            line = ""
        else:
            in_console = False
        lines.append(line)
    return "\n".join(lines)


def _without_fences(text: str) -> str:
    return re.sub(r"(?m)^```\w*[ \t]*$", "", text)


def _without_margin(text: str) -> str:
    first_line = re.search(r"(?m)^([ \t]*)[^\s#]", text)
    return textwrap.dedent(text) if first_line and first_line[1] else text


_REPAIRS: dict[str, Callable[[str], str]] = {
    "fences": _without_fences,
    "characters": _plain_characters,
    "prompts": _without_prompts,
    "margin": _without_margin,
}
