"""Pieces of the solution, in the student's names, tried where they could serve."""

import ast
from collections.abc import Iterator

from recre.diagnosis.repair.differences import differences, idiomatic, price
from recre.diagnosis.repair.edits import Edit, after, before, replace
from recre.diagnosis.repair.slips.scene import Scene
from recre.diagnosis.repair.tokens import distance, size, words
from recre.diagnosis.repair.trees import LOOPS, changed, every, integer, name, shape, twin
from recre.diagnosis.repair.variants import negated

LONGEST_PIECE = 16
ALIGNED_DISCOUNT = 0.75


def edits(scene: Scene) -> Iterator[Edit]:
    if not (scene.models and isinstance(scene.function, ast.FunctionDef)):
        return
    for model in scene.models[:2]:
        for edit in differences(scene.function, model):
            yield edit._replace(price=edit.price * ALIGNED_DISCOUNT)
    yield from _conditions(scene)
    yield from _values(scene)
    yield from _statements(scene)


def _distinct(nodes: list[ast.expr]) -> list[ast.expr]:
    return [node for node in {shape(n): n for n in nodes}.values() if size(node) <= LONGEST_PIECE]


def _instead(old: ast.expr, new: ast.expr, extra: float = 0.6) -> Edit:
    return replace(old, twin(new), price(distance(words(old), words(new))) + extra)


def _conditions(scene: Scene) -> Iterator[Edit]:
    tests = [node.test for node in every(ast.stmt, *scene.models) if hasattr(node, "test")]
    operands = [value for test in every(ast.BoolOp, *tests) for value in test.values]
    pieces = _distinct([*tests, *operands])
    for node in scene.statements:
        if isinstance(node, ast.If | ast.While):
            present = {shape(part) for part in every(ast.expr, node.test)}
            flags = [name(word) for word in scene.in_reach(node) if scene.types(word) == {bool}]
            for piece in [*pieces, *flags, *map(negated, flags)]:
                if shape(piece) not in present and scene.fits(piece, node):
                    yield from _with_condition(node, piece)


def _with_condition(node: ast.If | ast.While, piece: ast.expr) -> Iterator[Edit]:
    test = node.test
    if size(piece) > 2:
        yield _instead(test, piece)
        yield _instead(test, negated(piece), 1.2)
    for word in [ast.And(), ast.Or()][: 1 if isinstance(node, ast.While) else 2]:
        is_joint = isinstance(test, ast.BoolOp) and type(test.op) is type(word)
        values: list[ast.expr] = getattr(test, "values", []) if is_joint else [test]
        is_guard = bool(every(ast.Subscript, test)) and not every(ast.Subscript, piece)
        joined = [twin(piece), *values] if is_guard else [*values, twin(piece)]
        new = changed(test, values=joined) if is_joint else ast.BoolOp(word, joined)
        yield replace(test, new, price(size(piece)) + 0.6)


def _values(scene: Scene) -> Iterator[Edit]:
    """Each replaces an expression that stands in the same kind of place."""
    pieces: dict[object, list[ast.expr]] = {}
    for holder in every(ast.AST, *scene.models):
        for place, value in _slots(holder):
            pieces.setdefault(place, []).append(value)
    pieces = {place: _distinct(values) for place, values in pieces.items()}
    for holder in every(ast.AST, *scene.function.body):
        for place, old in _slots(holder):
            for piece in pieces.get(place, ()) if old in scene.expressions else ():
                if shape(piece) != shape(old) and scene.fits(piece, old):
                    yield (edit := _instead(old, piece))
                    yield from scene.everywhere(edit)


def _slots(holder: ast.AST) -> Iterator[tuple[object, ast.expr]]:
    match holder:
        case ast.Assign([ast.Name(word)], value) | ast.AugAssign(ast.Name(word), _, value):
            yield (type(holder), word), value
        case ast.Assign(value=value) | ast.Return(ast.expr() as value) | ast.For(iter=value):
            yield type(holder), value
        case ast.Subscript(slice=value):
            yield ast.Subscript, value
        case ast.Compare(left, _, [right]):
            yield from ((ast.Compare, side) for side in (left, right) if integer(side) is None)
        case ast.Call(ast.Name(word) | ast.Attribute(attr=word), arguments):
            yield from (((word, k - len(arguments)), arg) for k, arg in enumerate(arguments))
        case ast.Constant(value) if not isinstance(value, bool | None):
            yield type(value), holder


def _statements(scene: Scene) -> Iterator[Edit]:
    """Each goes at the ends of the blocks that are as deep in loops as it is in the solution."""
    model = scene.models[0]
    present = {shape(node) for node in scene.statements}
    looped = set(every(ast.stmt, *(n for loop in every(ast.stmt, model) for n in _turn(loop))))
    for piece in every(ast.stmt, *model.body):
        if shape(piece) in present or size(piece) > LONGEST_PIECE or isinstance(piece, LOOPS):
            continue
        cost = price(size(idiomatic(piece))) + 0.8
        for node in scene.statements:
            if bool(scene.outline.loops(node)) == (piece in looped) and scene.fits(piece, node):
                is_last = scene.outline.block(node)[-1] is node
                if isinstance(node, (*LOOPS, ast.Return)) or node is scene.statements[0]:
                    yield before(node, twin(idiomatic(piece)), cost)
                if is_last and not isinstance(node, ast.Return):
                    yield after(node, twin(piece), cost)


def _turn(node: ast.stmt) -> list[ast.stmt]:
    return node.body if isinstance(node, LOOPS) else []
