"""Follows the globals that no recorded line assigns: a preamble's, an import's, hidden code's."""

from collections.abc import Iterable, Iterator
from typing import Any

from recre.tracing.recording.inspection import is_definition

_ABSENT = object()


class Module:
    """Only the names that recorded code mentions are followed. Others stay out of sight."""

    def __init__(self, frame: int, variables: dict[str, Any]) -> None:
        self.frame = frame
        self._variables = variables
        self._last: dict[str, object] = {}

    def mention(self, names: Iterable[str]) -> None:
        for name in names:
            if not name.startswith(("__", "<")):
                self._last.setdefault(name, _ABSENT)

    def changes(self) -> Iterator[tuple[str, object]]:
        for name, last in self._last.items():
            value = self._variables.get(name, _ABSENT)
            if value is not last and value is not _ABSENT and not is_definition(value):
                self._last[name] = value
                yield name, value
