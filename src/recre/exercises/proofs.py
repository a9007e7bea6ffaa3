"""What makes a question a proof: a `proof.toml` in its folder, or a claim in the manifest."""

from dataclasses import replace

from recre.exercises.activity import Activity, Question
from recre.exercises.mistakes import messages_for
from recre.reasoning.sheet import ANY_INDUCTION, Sheet, load_sheet

SHEET = "proof.toml"


def is_proof(question: Question) -> bool:
    return has_claim(question) or (question.folder / SHEET).is_file()


def has_claim(question: Question) -> bool:
    return "claim" in question.settings


def at_level(activity: Activity, level: str | None, *, imposed: bool = False) -> Activity:
    """With its proofs asked at that level. An imposed one also overrides what an answer says."""
    if level is None:
        return activity
    setting = {"imposed_level" if imposed else "proof_level": level}
    questions = (replace(q, settings={**q.settings, **setting}) for q in activity.questions)
    return replace(activity, questions=tuple(questions))


def sheet_of(question: Question) -> Sheet:
    path = question.folder / SHEET
    advice = messages_for(question.folder.parents[1], question.name)
    if has_claim(question):
        return load_sheet(path if path.is_file() else ANY_INDUCTION, advice, question.settings)
    return load_sheet(path, advice)
