"""The text of the files that a page quotes. A statement never quotes a solution."""

import re
from pathlib import Path

from recre.exercises.activity import FILE_LIMIT, read_text
from recre.exercises.formats.pmt.blocks import Macro
from recre.exercises.formats.pmt.script import HEADER, sections_of
from recre.exercises.formats.pmt.shelf import Shelf
from recre.exercises.suite import trimmed
from recre.text import Catalog, Message, Refusal

messages = Catalog.beside(__file__)

LISTINGS = ("py", "py_sujet", "section", "script", "composed_py")
MOST_QUOTATIONS = 100

_SECRET_SECTIONS = ("corr", "secrets", "REM", "VIS_REM")
_MARKER = re.compile(r"(?m)^.*?--8<-- *+\[(start|end): *+([\w-]++) *+\].*+\n?")


class Quoter:
    """For one statement, so that files that include each other come to an end."""

    def __init__(self, shelf: Shelf) -> None:
        self.faults: list[Message] = []
        self._shelf = shelf
        self._quotations = 0
        self._size = 0

    def included(self, target: str, *, reveals: bool) -> tuple[str, str]:
        """The suffix and the text for `--8<-- "FILE"`, `"FILE:SECTION"` or `"FILE:FIRST:LAST"`."""
        name, _, selection = target.partition(":")
        if self._is_spent(name):
            return "", ""
        path = self._shelf.included(name)
        if not path:
            self.faults.append(messages("quote.outside", name=target))
            return "", ""
        text = self._read(path, reveals)
        if path.suffix.lower() == ".py" and not (reveals and HEADER.search(text)):
            text = sections_of(text).get("code", "")
        return path.suffix.lower(), trimmed(_MARKER.sub("", _selected(text, selection)))

    def listing(self, macro: Macro, *, reveals: bool) -> str:
        """The code that `py`, `section` and their like show."""
        arguments = [str(argument) for argument in macro.arguments]
        if macro.name == "script" and len(arguments) > 1:
            return self.included(arguments[1], reveals=reveals)[1]
        if self._is_spent(macro.name):
            return ""
        path = self._shelf.script(arguments[0]) if arguments else None
        if not path:
            self.faults.append(messages("quote.outside", name=", ".join(arguments[:1])))
            return ""
        asked = arguments[1:2] if macro.name == "section" else []
        option = macro.options.get("sections") or macro.options.get("section") or "code"
        names = asked or re.findall(r"\w+", str(option))
        if not reveals and set(names) & set(_SECRET_SECTIONS):
            self.faults.append(messages("quote.solution", name=path.name))
            return ""
        sections = sections_of(self._read(path, reveals))
        code = "\n\n".join(trimmed(sections.get(name, "")) for name in dict.fromkeys(names))
        stop = "# TESTS" if macro.name == "py_sujet" else "".join(arguments[2:3])
        lines = code.split("\n")
        stops = [index for index, line in enumerate(lines) if line.strip().upper() == stop.upper()]
        return trimmed("\n".join(lines[: stops[0]] if stop and stops else lines))

    def _is_spent(self, name: str) -> bool:
        self._quotations += 1
        if self._quotations <= MOST_QUOTATIONS and self._size > FILE_LIMIT:
            self._quotations = MOST_QUOTATIONS + 1
        if self._quotations == MOST_QUOTATIONS + 1:
            self.faults.append(messages("quote.too_much", name=name))
        return self._quotations > MOST_QUOTATIONS

    def _read(self, path: Path, reveals: bool) -> str:
        try:
            if not reveals and self._shelf.is_secret(path):
                raise Refusal(messages("quote.solution", name=path.name))
            text = read_text(path)
        except Refusal as refusal:
            self.faults.append(refusal.message)
            return ""
        self._size += len(text)
        return text


def _selected(text: str, selection: str) -> str:
    if lines := re.fullmatch(r"(\d{0,9})(?::(\d{0,9}))?", selection):
        first, last = max(int(lines[1] or 1), 1), int(lines[2]) if lines[2] else None
        return "\n".join(text.split("\n")[first - 1 : last])
    marks = {mark[1]: mark for mark in _MARKER.finditer(text) if mark[2] == selection}
    if "start" not in marks:
        return ""
    return text[marks["start"].end() : marks["end"].start() if "end" in marks else None]
