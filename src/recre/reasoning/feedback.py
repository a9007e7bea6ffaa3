"""Puts into words what is wrong with a proof or with a conjecture."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from recre.reasoning.arithmetic import evaluate
from recre.reasoning.conjecture import CounterExample
from recre.reasoning.formula import Term, Unusable
from recre.reasoning.proof import (
    FalseStep,
    Fault,
    Interruption,
    Label,
    RepeatedStep,
    Unfinished,
    UnjustifiedStep,
    UnknownStep,
)
from recre.reasoning.sheet import Sheet
from recre.text import Catalog, Message

messages = Catalog.beside(__file__)

_MAX_DIGITS_SHOWN = 40


class Diagnosis(NamedTuple):
    message: Message
    mistake: str | None = None
    is_unsure: bool = False
    """Whether the answer could not be judged, and so may well be right."""


def explain_unusable(unusable: Unusable) -> Diagnosis:
    return Diagnosis(unusable.message, is_unsure=unusable.reason in ("words", "undecided"))


def explain_fault(sheet: Sheet, answer: Sequence[Label], fault: Fault) -> Diagnosis:
    if isinstance(fault, Unfinished):
        return Diagnosis(messages("proof.unfinished", missing=fault.missing))
    label = answer[fault.place]
    step = messages("proof.step", label=label, rank=fault.place + 1)
    match fault:
        case UnknownStep():
            known = ", ".join(sorted([*sheet.proof.needs, *sheet.proof.false_steps]))
            return Diagnosis(messages("proof.unknown", label=label, known=known))
        case RepeatedStep():
            return Diagnosis(messages("proof.repeated", step=step))
        case FalseStep(_, mistake):
            return _explain_false_step(sheet, answer, step, mistake)
        case Interruption(_, block):
            interrupts = messages("proof.interrupts", step=step, block=sheet.block_name(block))
            return Diagnosis(interrupts, "interleaved")
        case UnjustifiedStep(_, lacks) if lacks in answer:
            return Diagnosis(messages("proof.too_early", step=step, need=sheet.gives(lacks)))
        case UnjustifiedStep(_, lacks):
            lacking = messages("proof.lacking", step=step, need=sheet.gives(lacks))
            if omission := sheet.omissions.get(lacks):
                why = sheet.why(omission)
                return Diagnosis(messages("proof.omission", lacking=lacking, why=why), omission)
            return Diagnosis(lacking)


def _explain_false_step(
    sheet: Sheet, answer: Sequence[Label], step: Message, mistake: str
) -> Diagnosis:
    """A step that does without another does not show that the student left that one out."""
    for label, omission in sheet.omissions.items():
        if omission == mistake and label in answer:
            return Diagnosis(messages("proof.does_without", step=step, need=sheet.gives(label)))
    return Diagnosis(messages("proof.false", step=step, why=sheet.why(mistake)), mistake)


def explain_counter_example(example: CounterExample) -> Message:
    claim, n, left, right = example
    if left is None or right is None:
        return messages("refuted.undefined", n=n)
    values = {"n": n, "left": shown(left), "right": shown(right)}
    if isinstance(claim.left, Term):
        term = f"{claim.left.name}({evaluate(claim.left.index, n)})"
        return messages("refuted.term", term=term, **values)
    return messages("refuted.sides", **values)


def shown(value: Fraction) -> str | Message:
    if len(str(value)) > _MAX_DIGITS_SHOWN + len("-/"):
        return messages("refuted.huge", digits=_MAX_DIGITS_SHOWN)
    return str(value).replace("-", "−")
