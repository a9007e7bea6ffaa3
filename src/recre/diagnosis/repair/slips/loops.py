"""Slips with loops: what they go through, and what makes them stop."""

import ast
from collections.abc import Iterator

from recre.diagnosis.repair.edits import Change, Edit, after, replace
from recre.diagnosis.repair.slips.scene import NUMBERS, Scene
from recre.diagnosis.repair.trees import (
    changed,
    every,
    expression,
    integer,
    literal,
    name,
    names_read,
    names_written,
    shape,
    shifted,
    statement,
    twin,
)


def edits(scene: Scene) -> Iterator[Edit]:
    for node in scene.statements:
        if isinstance(node, ast.For):
            yield from _what_is_walked(node, scene)
            if isinstance(node.target, ast.Name):
                yield from _indices_and_items(node, node.target.id, scene)
        elif isinstance(node, ast.While):
            yield from _progress(node, scene)
            for word in names_read(node.test):
                if word in names_written(node) and scene.may_be(word, NUMBERS):
                    yield from _items_for_index(node, word, scene)
        if scene.outline.loops(node):
            yield from _exits(node, scene)
    for call in every(ast.Call, scene.function):
        if getattr(call.func, "id", "") == "range":
            yield from _bounds(call)


def _what_is_walked(loop: ast.For, scene: Scene) -> Iterator[Edit]:
    match walked := loop.iter:
        case ast.Call(ast.Name("range"), [*_, ast.Name(word) as items]) if word in scene.sequences:
            yield replace(items, expression("len(L)", L=items), 0.5, "range_of_a_list")
            yield replace(walked, items, 0.7, "range_of_a_list")
        case ast.Call(ast.Name("range"), [*_, ast.Call(ast.Name("len"), [items])]):
            yield replace(walked, items, 1.6, "index_for_element")
        case ast.Call(ast.Name("len"), [items]):
            yield replace(walked, expression("range(N)", N=walked), 0.5, "loop_over_a_number")
            yield replace(walked, items, 0.7, "loop_over_a_number")
        case ast.Tuple(items):
            yield replace(walked, ast.Call(name("zip"), items, []), 1, "loop_over_a_pair")
            yield replace(walked, ast.Call(name("range"), items, []), 1, "loop_over_a_pair")
        case ast.Name(word):
            if word in scene.sequences:
                yield replace(
                    walked, expression("range(len(L))", L=walked), 1.5, "element_for_index"
                )
                yield replace(walked, expression("L[1:]", L=walked), 2.5, "bound_off_by_one")
                yield replace(walked, expression("L[:]", L=walked), 2, "changes_what_it_walks")
            if scene.may_be(word, NUMBERS):
                yield replace(walked, expression("range(N)", N=walked), 0.8, "loop_over_a_number")
            if isinstance(loop.target, ast.Tuple):
                for form in ("enumerate(L)", "L.items()"):
                    yield replace(walked, expression(form, L=walked), 1.5, "unpacks_single_items")


def _indices_and_items(loop: ast.For, word: str, scene: Scene) -> Iterator[Edit]:
    if getattr(getattr(loop.iter, "func", None), "id", "") == "range":
        yield from _items_for_index(loop, word, scene)
        return
    lookups = [
        node
        for node in every(ast.Subscript, *loop.body)
        if isinstance(node.ctx, ast.Load) and shape(node.value) == shape(loop.iter)
    ]
    by_item = [node for node in lookups if shape(node.slice) == shape(name(word))]
    if by_item:
        changes = tuple(Change(node, (node.slice,)) for node in by_item)
        yield Edit(changes, 0.5, "element_for_index")
    wholes = [
        node
        for node in scene.reads_of(getattr(loop.iter, "id", ""), *loop.body)
        if not isinstance(scene.outline.parents[node], ast.Subscript)
    ]
    fixed = [node for node in lookups if not names_read(node.slice)]
    for group, slip in ((fixed, "same_element_each_turn"), (wholes, "list_for_element")):
        if group:
            yield Edit(tuple(Change(node, (name(word),)) for node in group), 1, slip)


def _items_for_index(loop: ast.For | ast.While, index: str, scene: Scene) -> Iterator[Edit]:
    bare = [
        node
        for node in scene.reads_of(index, *loop.body)
        if not any(isinstance(outer, ast.Subscript) for outer in scene.outline.around(node))
        and index not in names_written(scene.outline.statement(node))
    ]
    for items in scene.sequences:
        item = expression("L[I]", L=items, I=index)
        price = 1.1 if items in names_read(getattr(loop, "iter", loop)) else 2
        groups = [[node] for node in bare] + ([bare] if len(bare) > 1 else [])
        for group in groups:
            changes = tuple(Change(node, (twin(item),)) for node in group)
            yield Edit(changes, price, "index_for_element")
        for node in scene.reads_of(items, *loop.body):
            if not isinstance(scene.outline.parents[node], ast.Subscript | ast.Attribute):
                yield replace(node, twin(item), price + 0.5, "list_for_element")


def _progress(loop: ast.While, scene: Scene) -> Iterator[Edit]:
    tested, written = names_read(loop.test), names_written(loop)
    indices = names_read(*(node.slice for node in every(ast.Subscript, loop)))
    for word in dict.fromkeys([*tested, *indices]):
        if word in scene.variables and scene.may_be(word, NUMBERS):
            price = 2.5 if word in written else 1.6 if word in scene.parameters else 0.8
            for form, extra in (("V += 1", 0), ("V -= 1", 0.4)):
                step = statement(form, V=word)
                yield after(loop.body[-1], step, price + extra, "counter_not_advanced")
    is_stuck = set(tested).isdisjoint(written)
    yield replace(
        loop, ast.If(loop.test, loop.body, loop.orelse), 1 if is_stuck else 2, "while_for_if"
    )


def _exits(node: ast.stmt, scene: Scene) -> Iterator[Edit]:
    is_last = scene.outline.block(node)[-1] is node
    goes_on = not isinstance(node, ast.Return | ast.Break | ast.Continue | ast.If)
    if is_last and goes_on and isinstance(scene.outline.parents[node], ast.If):
        yield after(node, ast.Break(), 1.7, "goes_on_after_answer")
    if isinstance(node, ast.Break | ast.Continue):
        other = ast.Continue() if isinstance(node, ast.Break) else ast.Break()
        yield replace(node, other, 1.5, "stops_too_soon" if type(node) is ast.Break else None)


def _bounds(call: ast.Call) -> Iterator[Edit]:
    slip = "bound_off_by_one"
    match call.args:
        case [stop]:
            yield replace(call, changed(call, args=[literal(1), stop]), 1.1, slip)
            yield replace(call, changed(call, args=[literal(1), shifted(stop, 1)]), 1.8, slip)
        case [start, stop]:
            for amount in (1, -1):
                both = [shifted(start, amount), shifted(stop, amount)]
                yield replace(call, changed(call, args=both), 1.8, slip)
            if not integer(start):
                backwards = changed(call, args=[start, stop, literal(-1)])
                yield replace(call, backwards, 2, "range_direction")
