"""What the search is told about an answer and its exercise, whatever their format."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

Variables = dict[str, Any]


class Probe(Protocol):
    """A test or a fair input, with what the solution does on it."""

    @property
    def expected(self) -> object:
        """The value that the solution gives."""

    def run(self, variables: Variables) -> object:
        """Calls the code defined there, on fresh arguments, and lets its errors through."""

    def accepts(self, obtained: object) -> bool:
        """Whether what `run` has just given is right."""


@dataclass(frozen=True)
class Task:
    text: str
    """The student's whole text."""
    lines: Container[int]
    """The lines that answer this question. The others are neither run nor edited."""
    solutions: Sequence[str]
    starters: Sequence[str]
    passes: Callable[[str], bool]
    """The real verdict on a whole text, forbidden names included. It has the last word."""
    probes: Sequence[Probe] = ()
    """The teacher's tests, then fair inputs. Without any, each candidate goes to `passes`."""
    variables: Callable[[], Variables] = dict
    """Makes the variables in which an answer runs: `env`, the preamble, earlier answers."""
