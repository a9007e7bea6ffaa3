"""Cuts a text that Python refuses into its top-level statements, in one pass."""

import re
from itertools import pairwise
from typing import NamedTuple

LONG_STRING = r'"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+"""' + r"|'''(?:[^'\\]++|\\[\s\S]|'(?!''))*+'''"
SHORT_STRING = r'"(?:[^"\\\n]++|\\[\s\S])*+"' + r"|'(?:[^'\\\n]++|\\[\s\S])*+'"

# A `return` in the margin has slipped out of the function above, and is that function's error.
_MARGIN = r"(?!(?:else|elif|except|finally|return)\b)(?=[^\s\#)\]}])"
_TOKEN = re.compile(
    rf"""\#.* | \\[\s\S] | {LONG_STRING} | (?P<stray>"{{3}}|'{{3}}) | {SHORT_STRING} | ["'].*
    | (?P<opening>[(\[{{]) | (?P<closing>[)\]}}]) | (?P<margin>\n){_MARGIN}""",
    re.VERBOSE,
)
_LINE_IN_MARGIN = re.compile(rf"\n{_MARGIN}")
_NEVER_IN_BRACKETS = re.compile(r"(?:def|class|import|from|while|with|try)\b")


class Cuts(NamedTuple):
    starts: list[int]
    """Where each piece starts, then where the text ends."""
    has_stray_quotes: bool
    """Whether a triple quote was left over, so that the others may have been paired wrongly."""


def cut(text: str, start: int = 0) -> Cuts:
    """At each line that starts in the margin, outside strings and brackets that do get closed."""
    starts = [start]
    # For each open bracket, how many pieces had started before it.
    brackets: list[int] = []
    has_stray_quotes = False
    for token in _TOKEN.finditer(text, start):
        if token.lastgroup == "margin":
            starts.append(token.end())
            if _NEVER_IN_BRACKETS.match(text, token.end()):
                brackets.clear()
        elif token.lastgroup == "opening":
            brackets.append(len(starts))
        elif token.lastgroup == "closing" and brackets:
            del starts[brackets.pop() :]
        elif token.lastgroup == "stray":
            has_stray_quotes = True
    undecorated = [now for last, now in pairwise(starts) if text[last] != "@"]
    return Cuts([start, *undecorated, len(text)], has_stray_quotes)


def next_line_in_margin(text: str, start: int) -> int:
    """Whatever quotes come before it."""
    found = _LINE_IN_MARGIN.search(text, start)
    return found.end() if found else len(text)
