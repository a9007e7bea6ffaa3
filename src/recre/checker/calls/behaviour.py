"""All that can be seen of a function from outside, on one call."""

import math
from copy import deepcopy
from typing import Any, Literal, NamedTuple

from recre.checker.attempt import Attempt
from recre.tracing.values import Opaque, plain

TOLERANCE = 1e-9

Arguments = tuple[object, ...]
Aspect = Literal["error", "value", "arguments", "printed"]


class Behaviour(NamedTuple):
    value: Any
    arguments: Arguments
    """As the call left them."""
    printed: str
    error: BaseException | None

    @classmethod
    def of(cls, attempt: Attempt, name: str, arguments: Arguments, steps: int) -> "Behaviour":
        own = deepcopy(arguments)
        outcome = attempt.call(name, *own, steps=steps)
        printed = "\n".join(line.rstrip() for line in outcome.printed.rstrip().split("\n"))
        return cls(plain(outcome.value), plain(own), printed, outcome.error)

    def departure_from(self, model: "Behaviour") -> Aspect | None:
        """What is printed counts only if the model prints: students leave traces in their code."""
        if self.error or model.error:
            return None if type(self.error) is type(model.error) else "error"
        if not same(self.value, model.value):
            return "value"
        if not same(self.arguments, model.arguments):
            return "arguments"
        return "printed" if model.printed and self.printed != model.printed else None


def same(value: Any, model: Any) -> bool:
    """Equal and of one type, but that a float is matched by any number that is close to it."""
    if type(model) is float and type(value) in (int, float):
        if type(value) is int and value.bit_length() > 1000:
            return False
        is_close = math.isclose(value, model, rel_tol=TOLERANCE, abs_tol=TOLERANCE)
        return is_close or (math.isnan(value) and math.isnan(model))
    if type(value) is not type(model):
        return False
    if isinstance(model, list | tuple):
        return len(value) == len(model) and all(map(same, value, model))
    if isinstance(model, dict):
        return value.keys() == model.keys() and all(same(value[key], model[key]) for key in model)
    return bool(value.label == model.label if isinstance(model, Opaque) else value == model)


def is_data(value: Any) -> bool:
    """Whether a plain copy has kept the whole value."""
    if isinstance(value, dict):
        return all(map(is_data, value.items()))
    if isinstance(value, list | tuple | set | frozenset):
        return all(map(is_data, value))
    return not isinstance(value, Opaque)
