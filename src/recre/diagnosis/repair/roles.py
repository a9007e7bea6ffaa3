"""Gives the solution's variables the names of the student's variables that play the same part."""

import ast
from collections import Counter
from itertools import combinations

from recre.diagnosis.repair.tokens import distance, words
from recre.diagnosis.repair.traces import Trace
from recre.diagnosis.repair.trees import (
    changed,
    every,
    integer,
    parameters_of,
    parts,
    remembered,
    variables_of,
    walk,
    with_parts,
)

Names = dict[str, str]
"""From the solution's to the student's."""

LEAST_LIKENESS = 0.1


def cast(
    model: ast.FunctionDef, own: ast.FunctionDef, traces: tuple[Trace, Trace]
) -> tuple[int, Names]:
    """How far apart the functions are under the best names found, and those names.

    Parameters go by position. Other variables are paired greedily, by how they are used and by the
    values that they take. Then any exchange that brings the two texts closer is made.
    """
    names = dict(zip(parameters_of(model), parameters_of(own), strict=False))
    theirs = [variable for variable in variables_of(model) if variable not in names]
    free = [variable for variable in variables_of(own) if variable not in names.values()]
    pairs = [(_likeness(model, a, own, b, traces), a, b) for a in theirs for b in free]
    for likeness, a, b in sorted(pairs, key=lambda pair: -pair[0]):
        if likeness > LEAST_LIKENESS and a not in names and b not in names.values():
            names[a] = b
    taken = {*variables_of(own), *variables_of(model)}
    for variable in theirs:
        names.setdefault(variable, _unused(variable, taken) if variable in free else variable)

    def gap(trial: Names) -> int:
        return distance(words(own), [trial.get(word, word) for word in words(model)])

    best = gap(names), names
    for a, b in combinations(theirs, 2):
        trial = best[1] | {a: best[1][b], b: best[1][a]}
        best = min(best, (gap(trial), trial), key=lambda option: option[0])
    return best


def fields(model: ast.Module, own: ast.Module) -> Names:
    """The attributes of `self` that differ, paired in the order in which they are first set."""
    theirs, ours = _fields(model), _fields(own)
    unknown = (field for field in theirs if field not in ours)
    spare = (field for field in ours if field not in theirs)
    return {f".{a}": b for a, b in zip(unknown, spare, strict=False)}


def renamed(node: ast.AST, names: Names) -> ast.AST:
    """An attribute's key starts with a dot."""
    if isinstance(node, ast.Name):
        return changed(node, id=names[node.id]) if node.id in names else node
    if isinstance(node, ast.arg):
        return changed(node, arg=names.get(node.arg, node.arg))
    node = with_parts(node, lambda part: renamed(part, names))
    if isinstance(node, ast.Attribute) and f".{node.attr}" in names:
        return changed(node, attr=names[f".{node.attr}"])
    return node


def _fields(tree: ast.Module) -> list[str]:
    attributes = every(ast.Attribute, *every(ast.ClassDef, tree))
    return list(dict.fromkeys(a.attr for a in attributes if isinstance(a.ctx, ast.Store)))


def _unused(wanted: str, taken: set[str]) -> str:
    return next(name for k in range(2, len(taken) + 3) if (name := f"{wanted}{k}") not in taken)


def _likeness(
    model: ast.FunctionDef, a: str, own: ast.FunctionDef, b: str, traces: tuple[Trace, Trace]
) -> float:
    uses = _uses(model)[a], _uses(own)[b]
    values = traces[0].values[model.name, a], traces[1].values[own.name, b]
    by_use = (uses[0] & uses[1]).total() / max((uses[0] | uses[1]).total(), 1)
    by_value = len(values[0] & values[1]) / max(len(values[0] | values[1]), 1)
    return by_use + by_value / 2 + (a == b) / 5


@remembered
def _uses(function: ast.FunctionDef) -> dict[str, Counter[object]]:
    uses: dict[str, Counter[object]] = {name: Counter() for name in variables_of(function)}
    for node in walk(function):
        for place, part in enumerate(parts(node)):
            if isinstance(part, ast.Name) and part.id in uses:
                uses[part.id].update(_roles(node, place))
    return uses


def _roles(holder: ast.AST, place: int) -> list[object]:
    match holder, place:
        case ast.Return(), _:
            return ["result", "result", "result"]
        case ast.For(), 0:
            return ["walker", "walker"]
        case ast.Assign(value=ast.Constant(value)), 0:
            return ["set", type(value)]
        case ((ast.AugAssign(value=step) | ast.Assign(value=ast.BinOp(right=step))), 0):
            return ["updated", integer(step)]
        case ast.Assign(), 0:
            return ["set"]
        case ast.Subscript(), _:
            return [(ast.Subscript, place)]
    return [type(holder)]
