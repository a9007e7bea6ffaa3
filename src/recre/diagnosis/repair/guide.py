"""What the solutions can teach about one answer."""

import ast
from collections.abc import Sequence

from recre.diagnosis.repair.roles import cast, fields, renamed
from recre.diagnosis.repair.tokens import size
from recre.diagnosis.repair.traces import Trace
from recre.diagnosis.repair.trees import every, functions_of, shape, twin
from recre.diagnosis.repair.variants import variants

MOST_MODELS = 12
LARGEST_VARIED = 400
"""Past this many tokens, a function is only taken as it is written."""

Models = dict[str, list[ast.FunctionDef]]
"""For each of the student's functions, right ones in the student's names, nearest first."""


def models_for(
    answer: ast.Module, solutions: Sequence[ast.Module], traces: tuple[Trace, Trace]
) -> Models:
    """`traces` are those of the first solution and of the answer."""
    found: Models = {}
    for key, own in functions_of(answer).items():
        ranked: dict[int, tuple[int, ast.AST]] = {}
        for solution in solutions:
            if model := functions_of(solution).get(key):
                attributes = fields(solution, answer)
                for variant in _variants(twin(model), own):
                    gap, names = cast(variant, own, traces)
                    function = renamed(variant, names | attributes)
                    ranked.setdefault(shape(function), (gap, function))
        nearest = sorted(ranked.values(), key=lambda entry: entry[0])[:MOST_MODELS]
        found[key] = [every(ast.FunctionDef, function)[0] for _, function in nearest]
    return found


def _variants(model: ast.FunctionDef, own: ast.FunctionDef) -> list[ast.FunctionDef]:
    if shape(model) == shape(own) or max(size(model), size(own)) > LARGEST_VARIED:
        return [model]
    return [*map(twin, variants(model, own)[: MOST_MODELS - 1]), model]
