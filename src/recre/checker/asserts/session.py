"""Run and the console, for a question that has a suite."""

from types import CodeType

from recre.checker.asserts.scope import AWAITS, Forbidden, Scope, origin_of, read_editor
from recre.checker.session import Ending, Follower, Session
from recre.exercises.activity import Question
from recre.source.statement import ANSWER
from recre.tracing.instrument import compile_tree


class SuiteSession(Session):
    flags = AWAITS

    def __init__(self, source: str, exercise: Question) -> None:
        super().__init__("")
        self.program = read_editor(source)
        self._scope = Scope(exercise, self.interpreter.variables, print)

    def run(self, follower: Follower | None = None) -> Ending:
        def action() -> None:
            with self._scope.between("env", "post", __USER_CODE__=self.program.text):
                tree = self._scope.allowed(self.program)
                self._scope.run_code(
                    compile_tree(tree, ANSWER, traced=False, recorded=bool(follower), flags=AWAITS)
                )

        return self._watch(action, follower)

    def define(self) -> None:
        def action() -> None:
            self._scope.run(self._scope.tree("env"), origin_of("env"))
            tree = self._scope.allowed(self.program)
            tree.body = [s.node for s in self.program.statements if s.is_definition]
            self._scope.run(tree, ANSWER)

        self.interpreter.run(action, typed="1")

    def _command(self, code: CodeType, text: str) -> Ending:
        def action() -> None:
            with self._scope.between("env_term", "post_term", __USER_CMD__=text):
                statements = read_editor(text).statements
                if breach := self._scope.exercise.restrictions.first_breach(statements):
                    raise Forbidden(breach.what, None)
                self._scope.run_code(code)

        return self._watch(action)
