"""Sends a student to the question and the line of another of their answers."""

from recre.checker.answers import Answers
from recre.diagnosis.errors import explain
from recre.exercises.activity import Question
from recre.exercises.wording import as_typed
from recre.source.parsing import parse
from recre.source.statement import ANSWER, EARLIER, Statement
from recre.text import Catalog, Message

messages = Catalog.beside(__file__)


def obstacle_to_program(answers: Answers) -> Message | None:
    """Why the program cannot even start, if the cause lies in another question."""
    if broken := unreadable_dependency(answers):
        return unreadable(answers, broken)
    name = answers.called_but_unwritten()
    if name and (hidden := _under_tests(answers, name)):
        return messages("missing.under_tests", name=name, place=hidden)
    return messages("missing.called", name=name) if name else None


def unreadable_dependency(answers: Answers) -> Statement | None:
    """A syntax error in an earlier answer, which keeps from the program something it needs."""
    needed = [s for s in answers.whole_program().statements if s.error and s.origin == EARLIER]
    if name := answers.called_but_unwritten():
        broken = (s for s in answers.earlier if s.error)
        needed += (s for s in broken if (q := _question_of(answers, s)) and name in q.defines)
    return next(iter(needed), None)


def unreadable(answers: Answers, statement: Statement) -> Message:
    """Says which answer holds a syntax error, and at which of its lines."""
    assert statement.error
    error = explain(statement.error, filename=statement.origin).message
    if question := _question_of(answers, statement):
        return messages("unreadable.question", question=_named(answers, question), error=error)
    return messages("unreadable.elsewhere", error=error)


def place(answers: Answers, statement: Statement, line: int | None = None) -> Message:
    """Where the student will find a line of a statement, or else its first."""
    line = line or statement.lines[0]
    if question := _question_of(answers, statement):
        return messages("place.question", question=_named(answers, question), line=line)
    return messages("place.here" if statement.origin == ANSWER else "place.earlier", line=line)


def _question_of(answers: Answers, statement: Statement) -> Question | None:
    """The one whose editor holds a statement; in a single text, the one that asks for it."""
    questions = answers.activity.questions
    if statement.origin == ANSWER:
        names = frozenset() if answers.earlier_texts else statement.binds
        return next((q for q in questions if names.intersection(q.defines)), None)
    index = answers.editor_of.get(statement, len(questions))
    return questions[index] if index < len(questions) - 1 else None


def _named(answers: Answers, question: Question) -> Message:
    number = answers.activity.questions.index(question) + 1
    return messages("question", number=number, title=as_typed(question.title))


def _under_tests(answers: Answers, name: str) -> Message | None:
    """Where an earlier answer defines a name out of the later ones' sight."""
    for question, text in zip(answers.activity.questions, answers.earlier_texts, strict=False):
        for statement in parse(text, EARLIER).statements:
            if name in statement.binds and not statement.is_stub:
                line = statement.lines[0]
                return messages("place.question", question=_named(answers, question), line=line)
    return None
