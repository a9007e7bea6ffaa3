"""The check for any question whose answer is a proof: see `docs/proofs.md`."""

from collections.abc import Callable

from recre.checker.attempt import Attempt
from recre.checker.proofs.answer import Answer, read_answer
from recre.checker.proofs.levels import Demonstration, calculated, completed, ordered, written
from recre.checker.verdict import Verdict
from recre.exercises.activity import Question
from recre.exercises.proofs import sheet_of
from recre.reasoning.levels import LEVELS, Level
from recre.reasoning.sheet import Sheet
from recre.text import Catalog, Refusal

messages = Catalog.beside(__file__)


def check_proof(attempt: Attempt, demonstrate: Demonstration | None = None) -> Verdict:
    question, name = attempt.question, attempt.question.defines[0]
    sheet, line = sheet_of(question), attempt.line_of(name)
    statement = attempt.answers.definition(name)
    try:
        answer = read_answer(name, getattr(statement and statement.node, "value", None))
    except Refusal as refusal:
        return Verdict(refusal.message, "error", line=line, counts_as_try=False)
    judges: dict[Level, Callable[[], Verdict]] = {
        "order": lambda: ordered(sheet, answer, line),
        "complete": lambda: completed(sheet, answer.blanks, demonstrate),
        "calculate": lambda: calculated(sheet, answer.calculation),
        "write": lambda: written(sheet, answer.writing),
    }
    level = _level_asked(question, sheet, answer)
    verdict = judges[level]()
    if level == "order" and not (answer.blanks or answer.calculation or answer.writing):
        return verdict
    further = [other for other in sheet.levels if LEVELS.index(other) > LEVELS.index(level)]
    done = [other for other in further if judges[other]().status in ("passed", "unmarked")]
    remarks = [messages("level.asked", level=messages(f"level.{level}"))]
    remarks += (messages("level.further", level=messages(f"level.{other}")) for other in done)
    return verdict.remarking(*remarks)


def _level_asked(question: Question, sheet: Sheet, answer: Answer) -> Level:
    """What the student was shown, unless the teacher imposes a level when grading."""
    settings = question.settings
    return sheet.nearest_level(
        settings.get("imposed_level") or answer.level or settings.get("proof_level")
    )
