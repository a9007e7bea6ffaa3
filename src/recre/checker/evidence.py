"""What the feedback engine needs from a way of judging. Asserts and checks each provide it."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from recre.checker.verdict import Verdict
from recre.diagnosis.cases.case import Case, Variables
from recre.diagnosis.cases.examples import Examples
from recre.diagnosis.repair.task import Probe
from recre.source.parsing import Program
from recre.source.statement import Statement
from recre.tracing.interpreter import Interpreter


class Evidence(Protocol):
    """On one wrong answer to one question."""

    program: Program
    statements: Sequence[Statement]
    """Those of the program that answer this question."""

    @property
    def examples(self) -> Examples:
        """The cases that the teacher's tests try."""

    @property
    def knows_demands(self) -> bool:
        """Whether we know what the tests ask of each case, and so may show others of our own."""

    def suspects(self) -> Iterator[Case]:
        """The cases on which the tests may have stopped."""

    def loaded(self) -> Interpreter:
        """The answer's functions and classes, in a clean state."""

    def variables(self) -> Variables:
        """A clean state, ready for an answer."""

    def last_probes(self) -> Sequence[Probe]:
        """What a repair must pass besides the examples."""

    def completed(self, verdict: Verdict) -> Verdict:
        """With what only this way of judging can add."""
