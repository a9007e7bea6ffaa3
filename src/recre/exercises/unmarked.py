"""Shares a program written elsewhere among an activity's questions, by what it defines."""

from collections.abc import Sequence

from recre.exercises.activity import Activity, Question
from recre.source.parsing import parse
from recre.source.slicing import needed_for
from recre.source.statement import Statement


def share_out(activity: Activity, text: str) -> dict[str, str]:
    statements = parse(text).statements
    owners = _owners(activity, statements)
    lines = text.split("\n")
    shares: dict[str, list[str]] = {}
    start = 0
    for statement, owner in zip(statements, owners, strict=True):
        # An indented statement hangs from a main guard, and stays with the lines above it.
        end = len(lines) if statement is statements[-1] else statement.lines[-1]
        shares.setdefault(owner.id, []).extend(lines[start:end])
        start = max(start, end)
    return {name: "\n".join(share).strip("\n") + "\n" for name, share in shares.items()}


def _owners(activity: Activity, statements: Sequence[Statement]) -> list[Question]:
    """The question that asks for each statement or first needs it; or else the program."""
    owners: dict[Statement, Question] = {}
    for question in activity.questions:
        owners |= {s: question for s in statements if s.binds & set(question.defines)}
    for question in activity.questions:
        needed = needed_for(question.defines, statements).statements
        owners = dict.fromkeys(needed, question) | owners
    program = next((q for q in activity.questions if not q.defines), None)
    result: list[Question] = []
    for statement in statements:
        owner = None if statement.margin else owners.get(statement)
        result.append(owner or program or (result[-1] if result else activity.questions[0]))
    return result
