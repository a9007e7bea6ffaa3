"""Refuses a teacher's activity that could not be used, before any student meets it."""

from pathlib import Path

from recre.exercises.activity import Activity, Question, read_text, translation_of
from recre.exercises.formats.native.misnamed import refuse_lookalike
from recre.exercises.formats.native.mistakes import mistake_messages
from recre.exercises.plugins import check_of
from recre.source.parsing import parse
from recre.source.statement import PROVIDED
from recre.text import LANGUAGES, Catalog, Refusal

messages = Catalog.beside(__file__)


def refuse_incomplete(activity: Activity) -> None:
    if preamble := translation_of(activity.folder / "preamble.py"):
        _names_bound_in(preamble)
    mistake_messages(activity)
    for question in activity.questions:
        if not question.suite and _is_sound_claim(question):
            continue
        _inspect_files(question)
        if not question.suite:
            _require_check(activity, question)


def _is_sound_claim(question: Question) -> bool:
    """A claim needs no file and no check. Any proof's data is read, and refused if it is bad."""
    from recre.exercises.proofs import has_claim, is_proof, sheet_of

    if is_proof(question):
        sheet_of(question)
    return has_claim(question)


def _require_check(activity: Activity, question: Question) -> None:
    path = activity.folder / "checks.py"
    if not path.is_file():
        refuse_lookalike(path, [file.name for file in activity.folder.glob("*")])
        raise Refusal(messages("tests.missing", name=question.name, path=path))
    check_of(activity, question)


def _inspect_files(question: Question) -> None:
    _require(question.folder / "statement.md")
    if not question.suite:
        _require(question.folder / "starter.py")
    _require(question.folder / "solution.py")
    for language in LANGUAGES:
        path = translation_of(question.folder / "solution.py", language)
        if path and (absent := set(question.defines) - _names_bound_in(path)):
            raise Refusal(messages("solution.lacks", path=path, name=min(absent)))


def _require(path: Path) -> None:
    if translation_of(path):
        return
    refuse_lookalike(path, [file.name for file in path.parent.glob("*")])
    raise Refusal(messages("file.missing", path=path))


def _names_bound_in(path: Path) -> set[str]:
    program = parse(read_text(path), PROVIDED)
    for error in program.syntax_errors:
        raise Refusal(messages("file.syntax", path=path, line=error.lineno, reason=error.msg))
    return {name for statement in program.statements for name in statement.binds}
