"""The check for any question whose answer is a proof: see `docs/proofs.md`."""

import ast
import re

from recre.checker.attempt import Attempt, Settled
from recre.checker.verdict import Verdict, missing, passed
from recre.exercises.activity import Question
from recre.exercises.mistakes import messages_for
from recre.reasoning.feedback import explain_fault
from recre.reasoning.proof import Fault, Label, Unfinished, first_fault, score
from recre.reasoning.sheet import Sheet, load_sheet
from recre.text import Catalog

messages = Catalog.beside(__file__, "proof_check.toml")

MAX_STEPS = 100


def check_proof(attempt: Attempt) -> Verdict:
    name = attempt.question.defines[0]
    sheet = sheet_of(attempt.question)
    answer = _labels(attempt, name)
    if not answer:
        return missing(messages("empty"))
    fault = first_fault(sheet.proof, answer)
    if fault is None:
        return passed(message=messages("valid"))
    message, mistake = explain_fault(sheet, answer, fault)
    line = _line_of(fault, attempt, name)
    return Verdict(message, score=score(sheet.proof, answer), mistake=mistake, line=line)


def sheet_of(question: Question) -> Sheet:
    advice = messages_for(question.folder.parents[1], question.name)
    return load_sheet(question.folder / "proof.toml", advice)


def _labels(attempt: Attempt, name: str) -> list[Label]:
    """`["A", "B"]`, but also `[A, B]`, `"a, b"` or `"AB"`, whose meaning is as plain."""
    elements = _elements(attempt, name)
    if elements and all(isinstance(element, ast.Name) for element in elements):
        value = [ast.unparse(element) for element in elements]
    else:
        value = attempt.literal(name)
    texts = [value] if isinstance(value, str) else value
    if not isinstance(texts, list | tuple) or not all(isinstance(text, str) for text in texts):
        problem = messages("not_a_list", name=name)
    elif len(labels := re.findall(r"[^\W_]", "".join(texts).upper())) > MAX_STEPS:
        problem = messages("too_long", limit=MAX_STEPS)
    else:
        return labels
    raise Settled(Verdict(problem, "error", line=attempt.line_of(name), counts_as_try=False))


def _line_of(fault: Fault, attempt: Attempt, name: str) -> int | None:
    """The page writes a step a line, and so learns which step to point at."""
    if isinstance(fault, Unfinished):
        return None
    elements = _elements(attempt, name)
    return elements[fault.place].lineno if fault.place < len(elements) else attempt.line_of(name)


def _elements(attempt: Attempt, name: str) -> list[ast.expr]:
    statement = attempt.answers.definition(name)
    value = getattr(statement and statement.node, "value", None)
    return value.elts if isinstance(value, ast.List | ast.Tuple) else []
