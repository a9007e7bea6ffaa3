"""One `.py` file, cut at its `# --- PMT:name --- #` lines."""

import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from recre.exercises.activity import read_text
from recre.exercises.suite import trimmed
from recre.exercises.wording import messages as shared_messages
from recre.text import Catalog, Message

messages = Catalog.beside(__file__)

HEADER = re.compile(r"(?m)^#[^\S\n]*-+[^\S\n]*(?:PMT|PYODIDE)[^\S\n]*:[^\S\n]*(\w+)[^\w\n]*$\n?")
AUTHORS_SECTIONS = ("env", "env_term", "corr", "tests", "secrets", "post_term", "post")
SECTIONS = (*AUTHORS_SECTIONS, "code", "ignore", "REM", "VIS_REM")

_IMPORT = re.compile(r"(?m)^(?:import[ \t]+(\w+)|from[ \t]+(\w+)[\w.]*[ \t]+import\b)")
_DEFINITION = re.compile(r"(?m)^(?:async +)?(?:def|class) +(\w+)")
_ASSIGNMENT = re.compile(r"(?m)^(\w+) *=(?!=)")
_NEEDING_A_SCREEN = {"tkinter", "turtle"}
_AVAILABLE = (sys.stdlib_module_names | {"davistk", "fltk"}) - _NEEDING_A_SCREEN


@dataclass(frozen=True)
class Script:
    path: Path
    sections: Mapping[str, str]
    """Each is preceded by blank lines, so that it keeps the file's line numbers."""

    @classmethod
    def read(cls, path: Path) -> "Script":
        """A file with no header is all starter; in the older layout, the rest lies beside it."""
        text = read_text(path)
        head, *parts = HEADER.split(text)
        sections = {} if parts else {"code": text, **_sections_beside(path)}
        line = head.count("\n")
        for name, body in zip(parts[::2], parts[1::2], strict=True):
            line += 1
            known = sections.get(name, "")
            sections[name] = known + "\n" * (line - known.count("\n")) + body
            line += body.count("\n")
        return cls(path, sections)

    def text(self, name: str) -> str:
        return trimmed(self.sections.get(name, ""))

    def asked_names(self) -> tuple[str, ...]:
        """The solution's functions and classes, or else its variables."""
        solution = self.text("corr") or self.text("code")
        return tuple(dict.fromkeys(_DEFINITION.findall(solution) or _ASSIGNMENT.findall(solution)))

    def obstacle(self) -> Message | None:
        """Why the script cannot work here, if that can be told without running it."""
        if not any(map(str.strip, self.sections.values())):
            return messages("script.empty", file=self.path.name)
        for name in sorted(self.sections.keys() - SECTIONS):
            return messages("lacks.section", file=self.path.name, name=name)
        for name in (*AUTHORS_SECTIONS, "code"):
            for match in _IMPORT.finditer(self.sections.get(name, "")):
                if (module := match[1] or match[2]) not in _AVAILABLE:
                    return shared_messages("lacks.module", file=self.path.name, name=module)
        return None


def _sections_beside(path: Path) -> dict[str, str]:
    files = {"corr": f"{path.stem}_corr", "secrets": f"{path.stem}_test"}
    paths = {section: path.with_stem(stem) for section, stem in files.items()}
    return {section: read_text(path) for section, path in paths.items() if path.is_file()}
