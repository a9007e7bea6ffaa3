"""The plain records that cross the boundary around a student's code."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, NamedTuple, Protocol, TypedDict

from recre.text import Language

FORMAT = 1

FAULTY_EXERCISE = "faulty_exercise"
"""The `mistake` of a result that says nothing of the student, since the check itself failed."""

UNTESTED = "untested"
"""The `mistake` of an answer that runs, and earns nothing because its exercise has no test."""

Status = Literal["passed", "failed", "error", "timeout", "missing", "unmarked"]
"""`unmarked` is for a written proof, which only the teacher can mark."""


class Mended(TypedDict):
    code: str
    """The student's whole text, with the fewest edits that make it right."""
    lines: list[int]
    """The lines of theirs that change."""


class Tally(TypedDict):
    passed: int
    total: int


class Criterion(TypedDict):
    text: str
    points: float


class Review(TypedDict):
    text: str | None
    """What the student wrote."""
    rubric: list[Criterion]
    """Empty if the teacher only needs to look."""


@dataclass(frozen=True)
class Job:
    """Some questions of one activity, to be checked against one text."""

    folder: str
    """Where the activity lives."""
    source: str
    questions: Sequence[str]
    language: Language
    earlier: Sequence[str] = ()
    """The page's other editors. Line numbers refer to `source` only."""
    remarks: Sequence[str] = ()
    """What was noticed while reading the file."""
    replay: bool = False
    repair: bool = False
    """Whether to search for the fewest edits that make a wrong answer right."""
    alone: bool = False
    """With our earlier answers for the student's, one of which may have ended the last process.

    A question that uses none of theirs then gets no result.
    """
    proof_level: str | None = None
    """The level at which proofs are judged, whatever the answer says was asked."""
    modules: Mapping[str, str] = field(default_factory=dict)
    """The student's other Python files, by their path from the answer's folder."""


@dataclass(frozen=True)
class Result:
    """How one question went, in the user's language. Terminal, JSON and HTML are views of it."""

    id: str
    status: Status
    score: float
    message: str
    mistake: str | None = None
    verdicts: Mapping[str, bool] = field(default_factory=dict)
    remarks: Sequence[str] = ()
    line: int | None = None
    example: str | None = None
    """The smallest failing call."""
    expected: str | None = None
    obtained: str | None = None
    picture: str | None = None
    """The puzzle at the moment of the fault, drawn in text."""
    counts_as_try: bool = True
    """False for what should not bring the solution nearer: an empty answer, a syntax error."""
    replay: Mapping[str, Any] | None = None
    repair: Mended | None = None
    """It gives the answer away as a solution does, and changes no status and no score."""
    tests: Tally | None = None
    """How many of the teacher's tests pass. A total of 0 marks an exercise that has none."""
    review: Review | None = None
    """What needs the teacher's eye."""

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, record: Mapping[str, Any]) -> "Result":
        return cls(**{**record, "remarks": tuple(record["remarks"])})


class Draft(NamedTuple):
    """A result as it stands. Later drafts say more, and keep its status and its score."""

    result: Result
    is_final: bool


class Weakness(TypedDict):
    """A wrong program that an exercise's tests accept."""

    program: str
    line: int
    """The line of the solution from which it departs."""
    test: str
    """One that would catch it."""
    is_fair: bool
    """Whether that test keeps all that the teacher's own share."""


class Runner(Protocol):
    """Checks a job behind a boundary that can be killed, and returns a result for each question."""

    def __call__(self, job: Job, /) -> list[Result]: ...
