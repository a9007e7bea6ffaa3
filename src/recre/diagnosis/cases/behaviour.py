"""All that can be seen of a program from outside, on one case."""

import math
from collections.abc import Sequence, Set
from typing import Any, Literal, NamedTuple

from recre.diagnosis.cases.case import Case, Demand
from recre.tracing.interpreter import Interpreter, Outcome
from recre.tracing.values import Instance, Opaque, plain

TOLERANCE = 1e-9
ROUGH_TOLERANCE = 0.011
"""For a test that allows some error. Wider than most allow, so that we blame no right value."""

Aspect = Literal["error", "value", "arguments", "printed"]


class Behaviour(NamedTuple):
    value: Any
    arguments: tuple[Any, ...]
    """As the call left them."""
    printed: str = ""
    error: BaseException | None = None
    steps: int = 0

    @classmethod
    def of(cls, program: Interpreter, case: Case, steps: int) -> "Behaviour":
        outcome = program.run(lambda: case.play(program.variables), steps=steps)
        return cls.seen(outcome, *(outcome.value or (None, ())))

    @classmethod
    def seen(cls, outcome: Outcome, value: object, arguments: Sequence[object]) -> "Behaviour":
        printed = _tidied(outcome.printed)
        return cls(plain(value), plain(tuple(arguments)), printed, outcome.error, outcome.steps)

    def departure_from(self, model: "Behaviour", demands: Set[Demand]) -> Aspect | None:
        """What is printed counts only if the model prints: students leave traces in their code."""
        if self.error or model.error:
            return None if type(self.error) is type(model.error) else "error"
        if not meets(self.value, model.value, demands):
            return "value"
        if "arguments" in demands and not same(self.arguments, model.arguments, "type" in demands):
            return "arguments"
        if "printed" in demands and model.printed and self.printed != model.printed:
            return "printed"
        return None


class Failure(NamedTuple):
    case: Case
    expected: Behaviour
    obtained: Behaviour
    aspect: Aspect

    @property
    def kind(self) -> object:
        """Shrinking keeps it, so as not to slip from one mistake to another."""
        return self.aspect, type(self.obtained.error)


def _tidied(printed: str) -> str:
    return "\n".join(line.rstrip() for line in printed.rstrip().split("\n"))


def meets(value: Any, model: Any, demands: Set[Demand]) -> bool:
    if "value" in demands:
        return same(value, model, "type" in demands)
    if isinstance(model, list | tuple) and not demands.isdisjoint({"items", "about"}):
        if not isinstance(value, list | tuple):
            # It may be a range or a generator, whose items we have not read.
            return not isinstance(value, int | float | None)
        each: set[Demand] = {"value" if "items" in demands else "about"}
        pairs = zip(value, model, strict=False)
        return len(value) == len(model) and all(meets(own, other, each) for own, other in pairs)
    if "about" in demands and isinstance(model, int | float):
        return _is_close(value, model, ROUGH_TOLERANCE)
    return "truth" not in demands or bool(value) == bool(model)


def same(value: Any, model: Any, strict: bool = True) -> bool:
    """Equal, but that a float is matched by any number close to it. `strict` tells 1 from True."""
    if type(model) is float and not (strict and type(value) is bool):
        return _is_close(value, model, TOLERANCE)
    needs_its_type = strict or isinstance(model, list | tuple | dict | Opaque)
    if needs_its_type and type(value) is not type(model):
        return False
    if isinstance(model, list | tuple):
        pairs = zip(value, model, strict=False)
        return len(value) == len(model) and all(same(own, other, strict) for own, other in pairs)
    if isinstance(model, dict):
        return value.keys() == model.keys() and all(same(value[k], model[k], strict) for k in model)
    if isinstance(model, Instance):
        # A student may give a class of their own other fields than the solution's.
        is_comparable = value.fields.keys() == model.fields.keys()
        are_alike = not is_comparable or same(value.fields, model.fields, strict)
        return value.label == model.label and are_alike
    return bool(value.label == model.label if isinstance(model, Opaque) else value == model)


def _is_close(value: Any, model: Any, tolerance: float) -> bool:
    if not all(isinstance(number, int | float) for number in (value, model)):
        return False
    try:
        is_close = math.isclose(value, model, rel_tol=tolerance, abs_tol=tolerance)
        return is_close or (math.isnan(value) and math.isnan(model))
    except OverflowError:
        return bool(value == model)
