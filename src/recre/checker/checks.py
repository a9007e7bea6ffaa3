"""Calls the check that an activity has for a question."""

from typing import cast

from recre.checker.attempt import Attempt, Settled
from recre.checker.verdict import Verdict, faulty_exercise
from recre.exercises.plugins import check_of, fault
from recre.text import LANGUAGES, Catalog, Refusal
from recre.tracing.interpreter import seed_random

messages = Catalog.beside(__file__)


def run_check(attempt: Attempt) -> Verdict:
    """A teacher's check may trip on one odd answer, which must not stop a class's grading."""
    activity = attempt.answers.activity
    check = check_of(activity, attempt.question)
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
    except (Exception, SystemExit) as error:
        return faulty_exercise(fault(error, activity.folder / "checks.py", in_full=False))
