"""Imports and compiles what feedback needs, once for all the processes that will be forked."""

from contextlib import suppress
from importlib import import_module

from recre.checker.asserts.counting import parts_of
from recre.checker.asserts.evidence import reporting_sections
from recre.checker.asserts.judging import watched_section
from recre.checker.asserts.scope import compiled_section, read_editor, section_tree
from recre.checker.asserts.targets import tested_names
from recre.exercises.activity import Activity, Question
from recre.tracing.instrument import compiled

_MODULES = ("checker.feedback", "checker.calls.evidence")


def warm_up_feedback(activity: Activity) -> None:
    """Nothing of the teacher's is run."""
    for module in _MODULES:
        import_module(f"recre.{module}")
    for question in activity.questions:
        with suppress(SyntaxError):  # The check will say so.
            _compile_suite(question)


def _compile_suite(question: Question) -> None:
    if not (suite := question.suite):
        return
    names = tested_names(question)
    for section in ("env", "post"):
        compiled_section(section_tree(suite.sections.get(section, "")), section)
    for section in ("tests", "secrets"):
        watched_section(section_tree(suite.sections.get(section, "")), section, names)
    for part in parts_of(suite):
        compiled_section(part.tree, part.section)
    reporting_sections(question)
    for text in (question.starter("fr"), *question.readings()):
        for statement in read_editor(text).statements:
            if not statement.error and statement.is_definition:
                compiled(statement, True, False)
