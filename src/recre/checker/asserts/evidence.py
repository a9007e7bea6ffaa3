"""The evidence that a suite of asserts gives on a wrong answer."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from types import CodeType

from recre.checker.asserts.counting import tally
from recre.checker.asserts.judging import LIGHT_STEPS, replay_of_visible_tests, share_of
from recre.checker.asserts.scope import (
    Scope,
    compiled_section,
    fresh_tree,
    read_editor,
    section_tree,
)
from recre.checker.asserts.targets import tested_names
from recre.checker.verdict import Verdict, joined
from recre.diagnosis.cases.case import Case, StatedDomain, Variables, stated_by
from recre.diagnosis.cases.demands import reporting_demands
from recre.diagnosis.cases.examples import Examples
from recre.diagnosis.cases.recording import Spy
from recre.diagnosis.repair.task import Probe
from recre.exercises.activity import Activity, Question
from recre.exercises.formats.native.mistakes import mistake_messages
from recre.source.parsing import Program
from recre.source.slicing import needed_for
from recre.source.statement import Statement
from recre.tracing.interpreter import Interpreter

DOMAIN_PREFIXES = ("domain_", "domaine_")


class SuiteEvidence:
    knows_demands = True

    def __init__(self, activity: Activity, question: Question, source: str) -> None:
        assert question.suite
        self.program = share_of(activity, source, question)
        self.statements: Sequence[Statement] = _without_trials(self.program, question)
        self._activity = activity
        self._question = question
        self._sections = question.suite.sections

    @cached_property
    def examples(self) -> Examples:
        solution = self._question.readings()[0]
        cases, domain = _drawn(self._question) if solution else ([], None)
        readings = self._question.readings() if cases else []
        loaded = [_loaded(self._question, read_editor(text)) for text in readings]
        code = _without_trials(read_editor(solution), self._question)
        return Examples(cases, loaded, [statement.node for statement in code], domain)

    def suspects(self) -> Iterator[Case]:
        return iter(self.examples.cases)

    def loaded(self) -> Interpreter:
        return _loaded(self._question, self.program)

    def variables(self) -> Variables:
        return _loaded(self._question, Program(self.program.text, ())).variables

    def last_probes(self) -> Sequence[Probe]:
        """Where no case says what is expected, the tests themselves are the quickest judge."""
        if any(case.last.demands for case in self.examples.cases):
            return []
        trees = {name: section_tree(self._sections.get(name, "")) for name in ("tests", "secrets")}
        return [_Tests([compiled_section(tree, name) for name, tree in trees.items()])]

    def completed(self, verdict: Verdict) -> Verdict:
        if not self._question.settings.get("partial"):
            is_slow = verdict.status == "timeout"
            verdict = replace(verdict, tests=tally(self._question, self.program, is_slow))
        replay = partial(replay_of_visible_tests, self._question, self.program, verdict.line)
        return self._with_known_mistake(replace(verdict, replay=replay))

    def _with_known_mistake(self, verdict: Verdict) -> Verdict:
        """The first of the teacher's wrong programs that behaves as the answer on every case."""
        programs = self._question.mistakes()
        if not (programs and verdict.counts_as_try and verdict.mistake != "forbidden"):
            return verdict
        answer = self.loaded()
        for stem, program in programs.items():
            name = stem.partition("-")[0]
            if self.examples.fail_alike(answer, _loaded(self._question, read_editor(program))):
                advice = mistake_messages(self._activity).get(name)
                message = joined(verdict.observation or verdict.message, advice)
                return replace(verdict, message=message, mistake=name, advice=advice)
        return verdict


class _Tests:
    expected = None

    def __init__(self, sections: Sequence[CodeType]) -> None:
        self._sections = sections

    def run(self, variables: Variables) -> None:
        for code in self._sections:
            exec(code, variables)

    def accepts(self, obtained: object) -> bool:
        return True


def _without_trials(program: Program, question: Question) -> list[Statement]:
    """The answer, less the lines that only try it out."""
    defined = {name for s in program.statements if s.is_definition for name in s.binds}
    if defined.isdisjoint(question.defines) and not program.syntax_errors:
        return [s for s in program.statements if type(s.node) is not ast.Assert]
    needed = needed_for({*defined, *question.defines}, program.statements).statements
    return [statement for statement in program.statements if statement in needed or statement.error]


def _loaded(question: Question, program: Program) -> Interpreter:
    interpreter = Interpreter(counting_only=True)
    interpreter.answer = ast.Module([statement.node for statement in program.statements], [])
    scope = Scope(question, interpreter.variables, lambda text: None)
    interpreter.run(partial(scope.set_up, program.text))
    for statement in _without_trials(program, question):
        interpreter.run(partial(interpreter.execute, [statement]))
    return interpreter


def _drawn(question: Question) -> tuple[list[Case], StatedDomain | None]:
    """Runs the tests on the solution, watching their calls."""
    interpreter, spy = Interpreter(counting_only=True), Spy(tested_names(question))
    variables = interpreter.variables
    scope = Scope(question, variables, lambda text: None)
    solution = read_editor(question.readings()[0])
    codes = reporting_sections(question)

    def action() -> None:
        interpreter.define(spy.hooks())
        scope.set_up(solution.text, codes["env"])
        interpreter.execute(_without_trials(solution, question))
        spy.watch(variables)
        scope.run_code(codes["tests"])
        spy.is_secret = True
        scope.run_code(codes["secrets"])

    interpreter.run(action, steps=LIGHT_STEPS)
    rules = {
        name: variables[prefix + name]
        for name in question.defines
        for prefix in DOMAIN_PREFIXES
        if prefix + name in variables
    }
    return spy.cases(), stated_by(rules, variables) if rules else None


def reporting_sections(question: Question) -> dict[str, CodeType]:
    assert question.suite
    texts = {name: question.suite.sections.get(name, "") for name in ("env", "tests", "secrets")}
    return {name: _reporting(text, name, tested_names(question)) for name, text in texts.items()}


@lru_cache(maxsize=256)
def _reporting(text: str, section: str, names: tuple[str, ...]) -> CodeType:
    return compiled_section(reporting_demands(fresh_tree(text), names), section)
