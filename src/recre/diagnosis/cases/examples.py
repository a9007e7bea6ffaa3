"""An exercise's cases, what the solution does on them, and the smallest that an answer fails."""

import ast
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from recre.diagnosis.cases.behaviour import Behaviour, Failure, meets, same
from recre.diagnosis.cases.case import Call, Case, StatedDomain, Variables, is_whole, parts_of
from recre.diagnosis.cases.domain import Clues, Domain, scalars_in
from recre.diagnosis.cases.shrinking import shrunk
from recre.diagnosis.cases.traits import OFTEN_BY_OVERSIGHT, Trait
from recre.tracing.interpreter import CALL_STEPS, Interpreter
from recre.tracing.values import Opaque, plain

FURTHER_CASES = 100
MOST_VARIATIONS = 500
SEED = 1883
SHRINKING_STEPS = 300_000
"""For all the runs that shrinking makes, of the solution and of the answer."""
SLOWNESS_ALLOWED = 50
"""How many times the solution's steps an answer may take, on top of `LEAST_STEPS`."""
LEAST_STEPS = 2_000


@dataclass(frozen=True)
class Example:
    """It is also a `Probe`, for the repair search."""

    case: Case
    model: Behaviour

    @property
    def expected(self) -> object:
        return self.model.value

    def run(self, variables: Variables) -> object:
        value, arguments = self.case.play(variables)
        return _WithArguments(value, arguments) if "arguments" in self.case.last.demands else value

    def accepts(self, obtained: object) -> bool:
        """Called for each run of a search, so Python's own `==` serves wherever it can."""
        demands, model = self.case.last.demands, self.model
        if isinstance(obtained, _WithArguments):
            if not self._matches(tuple(obtained.arguments), model.arguments):
                return False
            obtained = obtained.value
        if "value" in demands:
            return self._matches(obtained, model.value)
        return meets(plain(obtained), model.value, demands)

    def _matches(self, value: object, model: object) -> bool:
        is_strict = "type" in self.case.last.demands
        if self._is_exact:
            return value == model and (not is_strict or type(value) is type(model))
        return same(plain(value), model, is_strict)

    @cached_property
    def _is_exact(self) -> bool:
        parts = parts_of((self.model.value, self.model.arguments))
        return not any(isinstance(part, float | Opaque) for part in parts)

    def failure_of(self, answer: Interpreter, steps: int | None = None) -> Failure | None:
        steps = steps or LEAST_STEPS + SLOWNESS_ALLOWED * self.model.steps
        own = Behaviour.of(answer, self.case, steps)
        aspect = own.departure_from(self.model, self.case.last.demands)
        return Failure(self.case, self.model, own, aspect) if aspect else None


class _WithArguments(NamedTuple):
    value: object
    arguments: list[Any]


class Examples:
    def __init__(
        self,
        cases: Sequence[Case],
        readings: Sequence[Interpreter],
        solution: Sequence[ast.stmt],
        stated: StatedDomain | None = None,
        ignored: Collection[Trait] = (),
    ) -> None:
        """`readings` hold the solution, then any others. Where they differ, nothing is asked."""
        visible = {case.key: case for case in cases if not case.is_secret}
        self.cases = list({case.key: visible.get(case.key, case) for case in cases}.values())
        self._readings = readings
        self._solution = solution
        self._stated = stated
        self._ignored = ignored
        self._known: dict[str, Example | None] = {}
        self._steps_spent = 0

    def widened(self) -> "Examples":
        """With inputs that the teacher may have forgotten. Only a teacher is shown these."""
        return Examples(
            self.cases, self._readings, self._solution, self._stated, OFTEN_BY_OVERSIGHT
        )

    def taught(self) -> Iterator[Example]:
        """The teacher's own, in their order."""
        return filter(None, map(self.example, self.cases))

    def example(self, case: Case, steps: int = CALL_STEPS) -> Example | None:
        """None unless the solution accepts the case."""
        if case.key not in self._known:
            model, *others = (Behaviour.of(reading, case, steps) for reading in self._readings)
            self._steps_spent += model.steps
            is_clear = not any(other.departure_from(model, case.last.demands) for other in others)
            is_usable = not model.error and is_whole(model.value) and is_clear
            self._known[case.key] = Example(case, model) if is_usable else None
        known = self._known[case.key]
        return known and Example(case, known.model)

    def fair(self, case: Case) -> Example | None:
        """None unless a case of ours is one that the teacher might have written."""
        if not self._domain.admits(case) or not all(map(self._is_stated, case.calls)):
            return None
        example = self.example(case, self._longest_run)
        # A solution that gives up with `None` has not accepted an input, unless a test shows so.
        if example and (case.last.name, type(example.expected)) in self._kinds_of_result:
            return example
        return None

    def is_secret(self, case: Case) -> bool:
        return case.key in self._secret_keys

    def fail_alike(self, answer: Interpreter, other: Interpreter) -> bool:
        """Whether both fail some of the teacher's cases: the same ones, with the same results."""
        has_failed = False
        for example in self.taught():
            own, others = example.failure_of(answer), example.failure_of(other)
            if own and others:
                has_failed = True
                if own.obtained.departure_from(others.obtained, example.case.last.demands):
                    return False
            elif own or others:
                return False
        return has_failed

    def smallest(self, failure: Failure, answer: Interpreter) -> Failure:
        """A failure of the same kind, on the smallest fair case found that is no secret test."""
        failures = {failure.case.key: failure}
        limit = self._steps_spent + SHRINKING_STEPS

        def still_fails(case: Case) -> bool:
            if self.is_secret(case) or self._steps_spent > limit:
                return False
            example = self.fair(case)
            found = example and example.failure_of(answer)
            if not found:
                return False
            self._steps_spent += found.obtained.steps
            failures[case.key] = found
            return found.kind == failure.kind

        return failures[shrunk(failure.case, still_fails).key]

    @cached_property
    def further(self) -> list[Example]:
        """Fair cases that are none of the teacher's, smallest first. They are always the same."""
        from random import Random

        from recre.diagnosis.cases.varying import varied

        random = Random(SEED)
        scalars = [*scalars_in(self.cases), *self._constants]
        taught = [example.case for example in self.taught()]
        pool = [case for case in taught if case.last.demands] or taught
        seen = {case.key for case in self.cases}
        found: list[Example] = []
        for _ in range(MOST_VARIATIONS if pool else 0):
            parent = min(random.choices(pool, k=2), key=lambda case: case.size[:2])
            if (case := varied(parent, scalars, random)) and case.key not in seen:
                seen.add(case.key)
                if example := self.fair(case):
                    pool.append(case)
                    found.append(example)
            if len(found) == FURTHER_CASES:
                break
        return sorted(found, key=lambda example: example.case.size)

    @cached_property
    def _domain(self) -> Domain:
        keywords = {part for part in self._constants if isinstance(part, str)}
        return Domain(self.cases, Clues(keywords, self._ignored))

    @cached_property
    def _constants(self) -> list[Any]:
        nodes = (node for statement in self._solution for node in ast.walk(statement))
        values = (node.value for node in nodes if isinstance(node, ast.Constant))
        return [value for value in values if type(value) in (int, float, str)]

    @cached_property
    def _secret_keys(self) -> set[str]:
        return {case.key for case in self.cases if case.is_secret}

    @cached_property
    def _longest_run(self) -> int:
        return LEAST_STEPS + 2 * max((example.model.steps for example in self.taught()), default=0)

    @cached_property
    def _kinds_of_result(self) -> set[tuple[str, type]]:
        return {(example.case.last.name, type(example.expected)) for example in self.taught()}

    def _is_stated(self, call: Call) -> bool:
        return self._stated is None or self._stated(call)
