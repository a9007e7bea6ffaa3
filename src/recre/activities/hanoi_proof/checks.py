"""A conjecture in three parts, then three proofs, whose graphs are in their `proof.toml`."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from recre.activities.hanoi_proof import walks
from recre.activities.proof_check import check_proof
from recre.checker.attempt import Attempt
from recre.checker.proofs.levels import to_look_at
from recre.checker.verdict import Verdict, passed
from recre.exercises.mistakes import known_mistake
from recre.puzzles.hanoi import solve
from recre.reasoning.conjecture import READERS, refute
from recre.reasoning.feedback import Diagnosis, explain_counter_example, explain_unusable
from recre.reasoning.formula import Unusable
from recre.reasoning.parser import parse_formula
from recre.text import Catalog, Message

messages = Catalog.beside(__file__)

FEWEST_MOVES = parse_formula("2^n - 1")
TABLE_SIZE = 4
LONGEST_TABLE = 64
PHASES_DISCS = 3

check_minoration = check_formule = check_proof


def check_existence(attempt: Attempt) -> Verdict:
    return check_proof(attempt, _phases_played)


def _phases_played(mistake: str, blanks: Mapping[str, str]) -> Message | None:
    """What the three phases do to three discs, with the pegs that the student chose."""
    pegs = "".join(blanks.get(f"{end}{phase}", "") for phase in "123" for end in ("from", "to"))
    if mistake != "wrong_pegs" or not re.fullmatch("[ijk]{6}", pegs):
        return None
    walk = walks.follow(PHASES_DISCS, walks.phases(PHASES_DISCS, pegs))
    return messages(
        "phases.played", discs=PHASES_DISCS, fault=walk.fault or messages("phases.elsewhere")
    )


def check_conjecture(attempt: Attempt) -> Verdict:
    answer = attempt.literal("conjecture")
    line = attempt.line_of("conjecture")
    if not isinstance(answer, dict):
        return Verdict(messages("not_a_dict"), "error", line=line, counts_as_try=False)
    keys = {"table": "minima", "recurrence": "recurrence", "closed_form": "formule"}
    typed = {part: answer.get(key) for part, key in keys.items()}
    faults = {
        "table": _table_fault(typed["table"]),
        "recurrence": _formula_fault("recurrence", typed["recurrence"]),
        "closed_form": _formula_fault("closed_form", typed["closed_form"]),
    }
    verdicts = {part: fault is None for part, fault in faults.items()}
    found = {part: fault for part, fault in faults.items() if fault}
    if not found:
        return replace(passed(message=messages("conjectured")), verdicts=verdicts)
    first, *others = (messages(f"part.{part}", fault=found[part].message) for part in found)
    return Verdict(
        first,
        score=sum(verdicts.values()) / len(verdicts),
        mistake=next(iter(found.values())).mistake,
        verdicts=verdicts,
        remarks=tuple(others),
        line=line,
        counts_as_try=not all(fault.is_unsure for fault in found.values()),
        review=to_look_at([str(typed[part]) for part in found if found[part].is_unsure]),
    )


def _table_fault(minima: object) -> Diagnosis | None:
    """A longer table is welcome, as long as it is right."""
    cells = minima if isinstance(minima, list | tuple) else re.findall(r"\d+", str(minima))
    for n, cell in enumerate([*cells[:LONGEST_TABLE], *[None] * (TABLE_SIZE - len(cells))], 1):
        if not re.fullmatch(r"[0-9]{1,30}", str(cell).strip()):
            return Diagnosis(messages("table.blank", n=n))
        given, fewest = int(str(cell)), solve(n).count
        if given > fewest:
            return _known("not_the_fewest", n=n, moves=given)
        if given < fewest:
            return Diagnosis(messages("table.too_few", n=n, moves=given))
    return None


def _formula_fault(kind: str, text: object) -> Diagnosis | None:
    try:
        example = refute(READERS[kind]("" if text is None else str(text)), FEWEST_MOVES)
    except Unusable as unusable:
        return explain_unusable(unusable)
    if example is None:
        return None
    message = explain_counter_example(example)
    if kind == "closed_form" and example.n > TABLE_SIZE and example.right is not None:
        return _known("fits_the_table_only", fault=message)
    return Diagnosis(message)


def _known(mistake: str, **facts: object) -> Diagnosis:
    return Diagnosis(known_mistake(Path(__file__).parent, mistake)("message", **facts), mistake)
