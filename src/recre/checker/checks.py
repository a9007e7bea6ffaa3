"""Calls the check that an activity has for a question."""

from traceback import walk_tb
from typing import cast

from recre.checker.asserts.scope import Forbidden
from recre.checker.attempt import Attempt, Settled
from recre.checker.failures import forbidden
from recre.checker.verdict import Verdict, faulty_exercise
from recre.diagnosis.errors import text_of
from recre.exercises.plugins import Check, check_of, fault
from recre.source.statement import ANSWER, EARLIER
from recre.text import LANGUAGES, Catalog, Refusal
from recre.tracing.interpreter import OutputFlood, seed_random
from recre.tracing.tracer import OutOfSteps

messages = Catalog.beside(__file__)


def run_check(attempt: Attempt) -> Verdict:
    """A teacher's check may trip on one odd answer, which must not stop a class's grading."""
    activity = attempt.answers.activity
    check = _check_for(attempt)
    if any(restrictions := attempt.question.restrictions):
        own = [statement for statement in attempt.statements if statement.origin == ANSWER]
        if breach := restrictions.first_breach(own):
            return forbidden(Forbidden(breach.what, breach.line))
    if activity.is_built_in:
        return cast(Verdict, check(attempt))
    seed_random()
    try:
        verdict: object = check(attempt)
        if not isinstance(verdict, Verdict):
            name = f"check_{attempt.question.name}"
            return faulty_exercise(messages("fault.no_verdict", name=name))
        for language in LANGUAGES:
            verdict.worded(attempt.question.id, language, with_replay=False)
        return verdict
    except (Settled, MemoryError):
        raise
    except Refusal as refusal:
        return faulty_exercise(refusal.message)
    except (Exception, SystemExit, OutOfSteps, OutputFlood) as error:
        if _is_the_students(error, attempt):
            return attempt.crashed(error)
        return faulty_exercise(fault(error, activity.folder / "checks.py", in_full=False))


def _check_for(attempt: Attempt) -> Check:
    if "claim" not in attempt.question.settings:
        return check_of(attempt.answers.activity, attempt.question)
    from recre.checker.proofs.check import check_proof

    return check_proof


def _is_the_students(error: BaseException, attempt: Attempt) -> bool:
    """A check may call a method itself: it may fail, be missing, or take other parameters."""
    files = {frame.f_code.co_filename for frame, _ in walk_tb(error.__traceback__)}
    if files & {ANSWER, EARLIER}:
        return True
    asked = attempt.question.defines
    if isinstance(error, AttributeError):
        return type(error.obj).__name__ in asked
    culprit = text_of(error).partition("(")[0].partition(".")[0]
    return isinstance(error, TypeError) and culprit in asked
