"""One `.py` file, cut at its `# --- PMT:name --- #` lines."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from textwrap import indent

from recre.exercises.activity import FILE_LIMIT, read_text
from recre.exercises.formats.pmt.older_layouts import as_asserts, tests_apart, without_header
from recre.exercises.formats.pmt.shelf import Shelf
from recre.exercises.lookup import find_file
from recre.exercises.suite import trimmed
from recre.text import Catalog, Refusal

messages = Catalog.beside(__file__)

HEADER = re.compile(
    r"(?mi)^#[^\S\n]*+-++[^\S\n]*+(?:PMT|PYODIDE)[^\S\n]*+:[^\S\n]*+(\w++)[^\w\n]*+$\n?"
)
RUN_SECTIONS = ("env", "env_term", "corr", "tests", "secrets", "post_term", "post", "code")
SECTIONS = (*RUN_SECTIONS, "ignore", "REM", "VIS_REM")
MOST_INSERTIONS = 100

_SPELLINGS = {name.lower(): name for name in SECTIONS}
_DEFINITION = re.compile(r"(?m)^(?:async ++)?(?:def|class) ++(\w+)")
_ASSIGNMENT = re.compile(r"(?m)^(\w++) *+=(?!=)")
_INSERTION = re.compile(r"(?m)^( *+)## *+\{\{(.*)\}\} *+$")
_TARGET = re.compile(r"(?:\[(?P<origin>cwd|md|py)\])?(?P<file>[^:]*+):(?P<sections>[\w:]+)")


@dataclass(frozen=True)
class Script:
    path: Path
    sections: Mapping[str, str]
    """Those of `SECTIONS` start with blank lines, so that they keep the file's line numbers."""

    def text(self, name: str) -> str:
        return trimmed(self.sections.get(name, ""))

    def asked_names(self) -> tuple[str, ...]:
        """The solution's functions and classes, or else its variables."""
        solution = self.text("corr") or self.text("code")
        return tuple(dict.fromkeys(_DEFINITION.findall(solution) or _ASSIGNMENT.findall(solution)))


def read_script(path: Path, shelf: Shelf) -> Script:
    """With what it inserts from other scripts, and what lies beside it in the older layouts."""
    insertions = _Insertions(path, shelf)
    sections = {
        name: insertions.into(text, path) if name in RUN_SECTIONS else text
        for name, text in sections_of(read_text(path) if path.is_file() else "").items()
    }
    for name in ("corr", "secrets"):
        if not sections.get(name, "").strip() and (beside := shelf.companion(path, name)):
            own = sections_of(read_text(beside))
            sections[name] = own.get(name) or own.get("code", "")
    if "secrets" in sections:
        sections["secrets"] = as_asserts(sections["secrets"])
    if not sections.get("tests", "").strip():
        sections |= tests_apart(sections.get("code", ""))
    return Script(path, sections)


def sections_of(text: str) -> dict[str, str]:
    """A file with no header is all starter."""
    head, *parts = HEADER.split(text)
    if not parts:
        return without_header(text)
    sections: dict[str, list[str]] = {}
    line = head.count("\n")
    for spelling, body in zip(parts[::2], parts[1::2], strict=True):
        name = _SPELLINGS.get(spelling.lower(), spelling)
        lines = sections.setdefault(name, [])
        line += 1
        if name in SECTIONS:
            lines += ["\n"] * (line - len(lines))
        lines += re.findall(r".*\n|.+", body)
        line += body.count("\n")
    return {name: "".join(lines) for name, lines in sections.items()}


class _Insertions:
    """Carries out the lines `## {{ [ORIGIN]FILE:SECTION | OLD -> NEW }}` of one script."""

    def __init__(self, script: Path, shelf: Shelf) -> None:
        self._script = script
        self._shelf = shelf
        self._left = MOST_INSERTIONS

    def into(self, text: str, path: Path) -> str:
        return _INSERTION.sub(lambda line: indent(self._inserted(line[2], path), line[1]), text)

    def _inserted(self, order: str, path: Path) -> str:
        target, *substitutions = map(str.strip, order.split("|"))
        self._left -= 1
        found = _TARGET.fullmatch(target)
        source = found and self._source(found["origin"], found["file"], path)
        if not found or not source or self._left < 0:
            raise Refusal(messages("script.insertion", file=self._script.name, name=target))
        sections = sections_of(read_text(source))
        wanted = dict.fromkeys(found["sections"].split(":"))
        text = self.into("\n".join(trimmed(sections.get(name, "")) for name in wanted), source)
        for substitution in substitutions:
            old, _, new = (part.strip().strip("\"'") for part in substitution.partition("->"))
            if len(text) + text.count(old) * len(new) > FILE_LIMIT:
                raise Refusal(messages("script.insertion", file=self._script.name, name=target))
            text = text.replace(old, new) if old else text
        return text

    def _source(self, origin: str | None, name: str, path: Path) -> Path | None:
        if not name:
            return self._script if origin == "py" else path
        file, root = f"{name.removesuffix('.py')}.py", self._shelf.root
        if origin in ("cwd", "md"):
            return self._shelf.anywhere(file, root)
        return find_file((self._script if origin else path).parent, file, root)
