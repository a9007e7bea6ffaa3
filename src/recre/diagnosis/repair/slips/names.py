"""Slips with names: misspelt, never given a value, or followed by the wrong brackets."""

import ast
from collections.abc import Iterator

from recre.diagnosis.repair.edits import Change, Edit, before, replace
from recre.diagnosis.repair.slips.scene import Scene
from recre.diagnosis.repair.tokens import distance
from recre.diagnosis.repair.trees import (
    changed,
    every,
    expression,
    literal,
    name,
    names_read,
    shape,
    statement,
    twin,
)

STARTS: tuple[object, ...] = (0, True, False, [], "", 1, None)
CONSTANTS = {"true": True, "false": False, "none": None, "vrai": True, "faux": False, "null": None}
_METHODS = sorted({word for kind in (list, str, dict) for word in dir(kind) if word[0] != "_"})


def is_near(first: str, second: str) -> bool:
    """Whether one could be the other, misspelt."""
    gap = distance(first.lower(), second.lower())
    return gap <= min(2, (max(len(first), len(second)) - 1) // 2)


def edits(scene: Scene) -> Iterator[Edit]:
    for word in names_read(*scene.statements):
        reads = scene.reads_of(word, *scene.function.body)
        values = [node for node in reads if node in scene.expressions]
        if word not in scene.variables and word not in scene.known:
            yield from _unknown(word, reads, scene)
        elif word not in scene.variables and values:
            yield from _renamings(word, values, scene.variables, 1)
        if values and word not in scene.parameters and word not in scene.in_reach(values[0]):
            yield from _starts(word, values[0], scene)
    for node in scene.statements:
        match node:
            case ast.AugAssign(ast.Name(word)) if word not in scene.in_reach(node):
                yield from _starts(word, node, scene)
    yield from _self_parameter(scene)
    yield from _targets(scene)
    yield from _brackets(scene)
    yield from _attributes(scene)


def _unknown(word: str, reads: list[ast.Name], scene: Scene) -> Iterator[Edit]:
    def everywhere(new: ast.expr, price: float, slip: str) -> Edit:
        return Edit(tuple(Change(node, (twin(new),)) for node in reads), price, slip)

    if word.lower() in CONSTANTS:
        yield everywhere(literal(CONSTANTS[word.lower()]), 0.2, "misspelt_constant")
        return
    near = [other for other in sorted(scene.known) if len(word) > 2 and is_near(word, other)]
    yield from _renamings(word, reads, [*scene.variables, *near], 0.8)
    yield everywhere(literal(word), 1.2, "missing_quotes")
    if "self" in scene.parameters:
        yield everywhere(ast.Attribute(name("self"), word, ast.Load()), 0.5, "missing_self")
    for call in every(ast.Call, scene.function):
        if call.func in reads and call.args and word in _METHODS:
            method = ast.Attribute(call.args[0], word, ast.Load())
            yield replace(call, ast.Call(method, call.args[1:], []), 0.7, "method_as_function")


def _renamings(word: str, reads: list[ast.Name], others: list[str], price: float) -> Iterator[Edit]:
    for other in others:
        changes = tuple(Change(node, (changed(node, id=other),)) for node in reads)
        if is_near(word, other):
            yield Edit(changes, 0.3, "misspelt_variable")
        else:
            yield Edit(changes, price, "undefined_variable")


def _starts(word: str, first_read: ast.AST, scene: Scene) -> Iterator[Edit]:
    if word in scene.known and word not in scene.variables:
        return
    loops = scene.outline.loops(first_read)
    place = loops[-1] if loops else scene.outline.statement(first_read)
    if scene.outline.block(place)[0] is place and not isinstance(place, ast.For | ast.While):
        place = scene.statements[0]
    for rank, value in enumerate(STARTS):
        start = statement("V = X", V=word, X=literal(value))
        yield before(place, start, 1.2 + rank / 10, "missing_start")
    if word in scene.known and word in scene.variables:
        yield before(scene.statements[0], ast.Global([word]), 1.2, "missing_global")


def _self_parameter(scene: Scene) -> Iterator[Edit]:
    method, holder = scene.function, scene.outline.parents.get(scene.function)
    if not (isinstance(method, ast.FunctionDef) and isinstance(holder, ast.ClassDef)):
        return
    if "self" in names_read(method) and "self" not in scene.variables:
        arguments = changed(method.args, args=[ast.arg("self"), *method.args.args])
        yield replace(method, changed(method, args=arguments), 0.3, "missing_self_parameter")


def _targets(scene: Scene) -> Iterator[Edit]:
    """A value stored under the wrong name."""
    read = names_read(scene.function)
    for node in scene.statements:
        match node:
            case ast.Assign([ast.Name(word) as target]) | ast.AugAssign(ast.Name(word) as target):
                unset = [other for other in read if other not in (*scene.known, *scene.variables)]
                for other in (other for other in [*scene.variables, *unset] if other != word):
                    is_lost = word not in read
                    slip = "misspelt_variable" if is_lost and is_near(word, other) else None
                    price = 1 if is_lost else 3 if other in scene.parameters else 2
                    yield replace(target, changed(target, id=other), price, slip)
                if "self" in scene.parameters:
                    field = ast.Attribute(name("self"), word, ast.Store())
                    yield replace(target, field, 1, "missing_self")


def _brackets(scene: Scene) -> Iterator[Edit]:
    calls = [c for c in every(ast.Call, scene.function) if len(c.args) == 1 and not c.keywords]
    for word in scene.variables:
        if wrong := [call for call in calls if shape(call.func) == shape(name(word))]:
            changes = (Change(c, (expression("L[I]", L=c.func, I=c.args[0]),)) for c in wrong)
            yield Edit(tuple(changes), 0.3, "round_brackets")
    for node in scene.expressions:
        match node:
            case ast.Subscript(ast.Attribute(attr=word) as function, argument) if word in _METHODS:
                yield replace(node, ast.Call(function, [argument], []), 0.5, "square_brackets")
            case ast.Subscript(ast.Name(word) as function, argument) if word not in scene.variables:
                arguments = argument.elts if isinstance(argument, ast.Tuple) else [argument]
                yield replace(node, ast.Call(function, arguments, []), 0.8, "square_brackets")
            case ast.Attribute(attr=word):
                price = 0.5 if word in _METHODS else 2
                yield replace(node, ast.Call(node, [], []), price, "missing_call")


def _attributes(scene: Scene) -> Iterator[Edit]:
    models = every(ast.Attribute, *scene.models)
    stored = [a for a in every(ast.Attribute, scene.outline.tree) if isinstance(a.ctx, ast.Store)]
    known = list(dict.fromkeys(attribute.attr for attribute in [*stored, *models]))
    for node in every(ast.Attribute, scene.function):
        for other in dict.fromkeys([*known, *_METHODS]):
            if other != node.attr and node.attr not in _METHODS and is_near(node.attr, other):
                yield replace(node, changed(node, attr=other), 0.5, "misspelt_attribute")
            elif other != node.attr and other in known:
                yield replace(node, changed(node, attr=other), 1.8)
