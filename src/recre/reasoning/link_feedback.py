"""Puts into words what was found of each link of a calculation, and of the whole."""

from recre.reasoning.calculation import Circular, Progress, Restated
from recre.reasoning.feedback import Diagnosis, shown
from recre.reasoning.induction import Induction
from recre.reasoning.links import Proven, Refuted, Undecided
from recre.reasoning.reading import Announced, Outcome, Unread
from recre.text import Catalog, Message

messages = Catalog.beside(__file__, "link_feedback.toml")


def explain_link(outcome: Outcome, induction: Induction | None) -> Diagnosis:
    match outcome:
        case Proven(facts):
            return Diagnosis(messages("by." + ("_and_".join(facts) or "algebra")))
        case Restated():
            return Diagnosis(messages("by.the_above"))
        case Announced(rank):
            return Diagnosis(messages("announced", rank=rank))
        case Circular():
            return Diagnosis(messages("circular"), "circular")
        case Refuted():
            return Diagnosis(_counter_example(outcome, induction))
        case Undecided():
            return Diagnosis(messages("undecided"), is_unsure=True)
        case Unread(problem):
            return Diagnosis(messages("unread", why=problem.message), is_unsure=True)


def explain_progress(progress: Progress, induction: Induction) -> Message:
    goal = induction.goal
    return messages(f"progress.{progress}", goal=goal.to_text(), relation=goal.relation)


def _counter_example(refuted: Refuted, induction: Induction | None) -> Message:
    if refuted.left is None or refuted.right is None:
        return messages("undefined", n=refuted.n)
    sides = {"left": shown(refuted.left), "right": shown(refuted.right)}
    if induction and refuted.supposed is not None:
        term = f"{induction.name}({refuted.n})"
        return messages("allowed", n=refuted.n, term=term, value=shown(refuted.supposed), **sides)
    return messages("false", n=refuted.n, **sides) if refuted.has_n else messages("never", **sides)
