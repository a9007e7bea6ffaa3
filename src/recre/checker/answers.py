"""All that a student has written for an activity, and which parts of it each question uses."""

import ast
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product

from recre.exercises.activity import Activity, Question
from recre.source.imports import is_from, name_by_name
from recre.source.parsing import parse
from recre.source.slicing import Slice, needed_for
from recre.source.statement import ANSWER, EARLIER, PROVIDED, Statement
from recre.source.visible_tests import above_tests
from recre.tracing.modules import known_modules

References = Mapping[str, str]
"""The text of a reference answer, for each name that it stands in for."""


class Answers:
    def __init__(self, activity: Activity, source: str, earlier: Sequence[str] = ()) -> None:
        self.activity = activity
        self.program = parse(source)
        self.preamble = parse(activity.preamble("fr"), PROVIDED).statements
        self.constants = {name for s in self.preamble for name in s.binds if name.isupper()}
        self.asked = {name for question in activity.questions for name in question.defines}
        self.current = self._without_stubs(_name_by_name(self.program.statements))
        self.earlier_texts = tuple(earlier)
        self.editor_of = {
            statement: index
            for index, text in enumerate(earlier)
            for statement in _name_by_name(above_tests(parse(text, EARLIER)))
        }
        """The rank of the earlier text that holds each statement."""
        self.earlier = self._without_stubs(self.editor_of)
        written = (*self.earlier, *self.current)
        functions = self.asked & {s.function.name for s in written if s.function}
        # `gagne = False` makes the game crash, and leaves the function as right as it was.
        self.statements = [
            statement
            for statement in written
            if self.asked.isdisjoint(statement.overwrites_with_result)
            and functions.isdisjoint(statement.sets_to_constant)
        ]
        self._definitions = {name: s for s in self.statements for name in s.binds}

    @property
    def own_classes(self) -> set[str]:
        """The provided names that the student defines again as classes."""
        defined = {s.node.name for s in self.statements if isinstance(s.node, ast.ClassDef)}
        defined.update(*(s.binds for s in self.statements if is_from(s, known_modules())))
        return defined & {name for s in self.preamble for name in s.binds}

    def definition(self, name: str) -> Statement | None:
        """As in Python, the last one counts."""
        return self._definitions.get(name)

    def needed_for(self, names: Iterable[str], references: References) -> Slice:
        provided = [
            statement
            for name, text in references.items()
            for statement in needed_for([name], parse(text, PROVIDED).statements).statements
        ]
        own = [s for s in self.statements if not (s.binds and s.binds <= references.keys())]
        return needed_for(names, _stars_first([*provided, *filter(self._still_counts, own)]))

    def whole_program(self, references: References | None = None) -> Slice:
        """The current text, after what it needs from the earlier ones, or from ours."""
        references = references or {}
        reads = {name for s in self.current if not s.is_definition for name in s.reads}
        needed, names = self.needed_for(reads, references)
        # A syntax error in a function that nothing calls need not stop the program.
        unused = {s for s in self.current if s.error and s.binds}.difference(needed)
        replaced = {s for s in self.current if s.function and s.function.name in references}
        replaced.update(s for s in self.current if s.is_import and s.binds <= references.keys())
        current = [s for s in self.current if s not in unused and s not in replaced]
        return Slice(_stars_first([*(s for s in needed if s.origin != ANSWER), *current]), names)

    def called_but_unwritten(self) -> str | None:
        """One of the functions that the questions ask for, if the program cannot run without it."""
        called = self.whole_program().names & self.asked
        return min((name for name in called if not self.definition(name)), default=None)

    def as_written(self, question: Question) -> "Answers":
        """As they stand in the editor that holds the function in force, with no later one."""
        definition = self.definition(question.defines[0]) if question.defines else None
        if definition is None or (index := self.editor_of.get(definition)) is None:
            return self
        return Answers(self.activity, self.earlier_texts[index], self.earlier_texts[:index])

    def before(self, question: Question) -> Sequence[Question]:
        questions = self.activity.questions
        return questions[: questions.index(question)]

    def references(self, questions: Iterable[Question]) -> References:
        return {name: q.readings()[0] for q in questions for name in q.defines}

    def each_reading(self, questions: Sequence[Question]) -> Iterator[References]:
        for texts in product(*(question.readings() for question in questions)):
            pairs = zip(questions, texts, strict=True)
            yield {name: text for question, text in pairs for name in question.defines}

    def has_answered(self, question: Question) -> bool:
        return all(map(self.definition, question.defines))

    def _without_stubs(self, statements: Iterable[Statement]) -> list[Statement]:
        return [s for s in statements if not (s.is_stub and s.binds <= self.asked)]

    def _still_counts(self, statement: Statement) -> bool:
        """A syntax error is forgiven once a later definition replaces it."""
        return not statement.error or statement in map(self.definition, statement.binds)


def _name_by_name(statements: Iterable[Statement]) -> list[Statement]:
    """So that ours can take the place of any one function that comes from a student's module."""
    return [each for statement in statements for each in name_by_name(statement, known_modules())]


def _stars_first(statements: list[Statement]) -> list[Statement]:
    """Or `from outils import *` would bring back a function that ours has replaced."""
    modules = known_modules()
    if not modules:
        return statements
    return sorted(statements, key=lambda s: not (s.imports_everything and is_from(s, modules)))
