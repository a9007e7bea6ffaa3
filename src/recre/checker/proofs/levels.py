"""The verdict on each level of a proof."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from recre.checker.proofs.answer import Answer
from recre.checker.results import Criterion, Review
from recre.checker.verdict import Verdict, joined, missing, passed
from recre.diagnosis.errors import quotable
from recre.reasoning.blanks import Choice, Presupposes, fault_in
from recre.reasoning.calculation import Circular, Restated
from recre.reasoning.feedback import Diagnosis, explain_fault, explain_unusable, shown
from recre.reasoning.formula import Unusable
from recre.reasoning.link_feedback import explain_link, explain_progress
from recre.reasoning.links import Proven, Refuted
from recre.reasoning.proof import Unfinished, first_fault, score
from recre.reasoning.reading import Judged, judge, read
from recre.reasoning.sheet import Sheet
from recre.text import Catalog, Language, Message

messages = Catalog.beside(__file__)

MOST_REMARKS = 3

Demonstration = Callable[[str, Mapping[str, str]], Message | None]
"""From a mistake's name and the blanks, what happens when the proof is carried out as written."""


def ordered(sheet: Sheet, answer: Answer, line: int | None) -> Verdict:
    if not answer.order:
        return missing(messages("empty"))
    fault = first_fault(sheet.proof, answer.order)
    if fault is None:
        return passed(message=messages("valid"))
    if isinstance(fault, Unfinished):
        line = None
    elif fault.place < len(answer.step_lines):
        line = answer.step_lines[fault.place]
    message, mistake, _ = explain_fault(sheet, answer.order, fault)
    return Verdict(message, score=score(sheet.proof, answer.order), mistake=mistake, line=line)


def completed(sheet: Sheet, given: Mapping[str, str], demonstrate: Demonstration | None) -> Verdict:
    """Each blank weighs the same. `verdicts` has those that are filled, by their number."""
    filled = {rank: name for rank, name in enumerate(sheet.blanks, 1) if given.get(name)}
    if not filled:
        return missing(messages("no_blank_filled"))
    faults = {rank: _blank_fault(sheet, name, given[name]) for rank, name in filled.items()}
    found = {rank: fault for rank, fault in faults.items() if fault}
    empty = len(sheet.blanks) - len(filled)
    if not (found or empty):
        return passed(message=messages("valid"))
    # What is surely wrong comes before what could not be judged.
    rank = min(found, key=lambda rank: found[rank].is_unsure, default=None)
    fault = found[rank] if rank else Diagnosis(messages("blanks_left", count=empty))
    shown_failing = demonstrate and fault.mistake and demonstrate(fault.mistake, given)
    message = joined(shown_failing or None, fault.message)
    unsure = [f"({rank}) {given[filled[rank]]}" for rank in found if found[rank].is_unsure]
    return Verdict(
        messages("blank", rank=rank, fault=message) if rank else message,
        score=(len(filled) - len(found)) / len(sheet.blanks),
        mistake=fault.mistake,
        verdicts={str(rank): rank not in found for rank in filled},
        counts_as_try=not fault.is_unsure,
        review=to_look_at(unsure),
    )


def calculated(sheet: Sheet, text: str) -> Verdict:
    assert sheet.induction
    if not text.strip():
        return missing(messages("no_calculation"))
    try:
        links, progress = judge(read(text, sheet.induction), sheet.induction, is_prose=False)
    except Unusable as unusable:
        return Verdict(unusable.message, "error", counts_as_try=False)
    if not links:
        return Verdict(messages("no_link"), "error", counts_as_try=False)
    for link in links:
        if not isinstance(link.outcome, Proven | Restated):
            message, mistake, is_unsure = _about(link, sheet)
            review = to_look_at([text] if is_unsure else [])
            return Verdict(message, mistake=mistake, counts_as_try=not is_unsure, review=review)
    message = explain_progress(progress, sheet.induction)
    return passed(message=message) if progress == "reached" else Verdict(message)


def written(sheet: Sheet, text: str) -> Verdict:
    """The prose is the teacher's to mark. A calculation in it that fails earns a remark."""
    if not text.strip():
        return missing(messages("nothing_written"))
    try:
        links, _ = judge(read(text, sheet.induction), sheet.induction, is_prose=True)
        faulty = [link for link in links if isinstance(link.outcome, Refuted | Circular)]
        remarks = tuple(_about(link, sheet).message for link in faulty[:MOST_REMARKS])
    except Unusable as unusable:
        remarks = (messages("not_checked", why=unusable.message),)
    review = partial(_to_mark, sheet, text)
    return Verdict(
        messages("to_mark"), "unmarked", remarks=remarks, counts_as_try=False, review=review
    )


def to_look_at(lines: Sequence[str]) -> Callable[[Language], Review] | None:
    """For what the student typed and we could not judge, if anything."""
    return (lambda _: Review(text="\n".join(lines), rubric=[])) if lines else None


def _to_mark(sheet: Sheet, text: str, language: Language) -> Review:
    rubric = [Criterion(text=line, points=points) for line, points in sheet.rubric(language)]
    return Review(text=text, rubric=rubric)


def _about(link: Judged, sheet: Sheet) -> Diagnosis:
    diagnosis = explain_link(link.outcome, sheet.induction)
    facts = {"row": link.place[0] + 1, "link": quotable(link.text), "fault": diagnosis.message}
    return diagnosis._replace(message=messages("link", **facts))


def _blank_fault(sheet: Sheet, name: str, text: str) -> Diagnosis | None:
    blank = sheet.blanks[name]
    if isinstance(blank, Choice):
        if text == blank.answer:
            return None
        mistake = blank.mistakes.get(text)
        return Diagnosis(sheet.why(mistake) if mistake else messages("wrong_choice"), mistake)
    try:
        fault = fault_in(text, blank)
    except Unusable as unusable:
        return explain_unusable(unusable)
    if isinstance(fault, Presupposes):
        return Diagnosis(messages("presupposes"))
    if fault is None:
        return None
    if fault.left is None or fault.right is None:
        return Diagnosis(messages("no_value", n=fault.n))
    return Diagnosis(
        messages("wrong_value", n=fault.n, given=shown(fault.left), right=shown(fault.right))
    )
