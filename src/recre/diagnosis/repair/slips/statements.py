"""Slips with whole statements: where they stand, and what becomes of their result."""

import ast
from collections.abc import Iterator

from recre.diagnosis.repair.edits import Change, Edit, after, before, removal, replace, rewrite
from recre.diagnosis.repair.slips.scene import Scene
from recre.diagnosis.repair.tokens import size
from recre.diagnosis.repair.trees import (
    LOOPS,
    blocks_of,
    changed,
    every,
    expression,
    integer,
    literal,
    name,
    names_read,
    names_written,
    shape,
    statement,
    twin,
)

IN_PLACE = frozenset({"append", "extend", "insert", "remove", "reverse", "sort", "add", "update"})


def edits(scene: Scene) -> Iterator[Edit]:
    for node in scene.statements:
        for slips in (_lost_results, _nones, _accumulations, _assignments, _surplus):
            yield from slips(node, scene)
        for slips in (_outwards, _inwards, _branches, _chains, _order):
            yield from slips(node, scene)
    if isinstance(scene.function, ast.FunctionDef) and scene.statements:
        yield from _endings(scene)
        yield from _bare_cases(scene)
        yield from _opposites(scene)


def _lost_results(node: ast.stmt, scene: Scene) -> Iterator[Edit]:
    match node:
        case ast.Expr(ast.Call(ast.Name("print"), [*_, value])):
            yield replace(node, ast.Return(value), 0.8, "print_for_return")
        case ast.Return(ast.Call(ast.Name("print"), [*_, value]) as call):
            yield replace(call, value, 0.5, "print_for_return")
        case ast.Expr(ast.Compare(ast.Name() | ast.Subscript() as left, [ast.Eq()], [right])):
            yield replace(
                node, statement("A = B", A=left, B=right), 0.3, "comparison_for_assignment"
            )
        case ast.AnnAssign(target, value, None):
            yield replace(node, statement("A = B", A=target, B=value), 0.3, "colon_for_assignment")
        case ast.Expr(ast.Call(ast.Attribute(attr=method))) if method in IN_PLACE:
            pass
        case ast.Expr(value):
            yield replace(node, ast.Return(value), 1, "result_dropped")
            for word in [word for word in names_read(value) if word in scene.variables][:2]:
                yield replace(node, statement("A = B", A=word, B=value), 1, "result_dropped")


def _nones(node: ast.stmt, scene: Scene) -> Iterator[Edit]:
    match node:
        case ast.Assign([ast.Name()], ast.Call(ast.Attribute(attr=method)) as call):
            if method in IN_PLACE:
                yield replace(node, ast.Expr(call), 0.4, "keeps_result_of_method")
        case ast.Return(ast.Call(ast.Attribute(owner, method)) as call) if method in IN_PLACE:
            both = [ast.Expr(call), ast.Return(twin(owner))]
            yield rewrite(node, both, 0.6, "keeps_result_of_method")
        case ast.Return(None | ast.Constant(None)):
            for word in scene.in_reach(node):
                price = 1.5 if word in scene.parameters else 0.7
                yield replace(node, changed(node, value=name(word)), price, "returns_none")


def _accumulations(node: ast.stmt, scene: Scene) -> Iterator[Edit]:
    is_in_loop = bool(scene.outline.loops(node))
    match node:
        case ast.Assign([ast.Name() | ast.Subscript() | ast.Attribute() as target], value) if (
            is_in_loop
        ):
            if isinstance(value, ast.UnaryOp) and isinstance(value.op, ast.UAdd):
                value = value.operand
            for sign, price in ((ast.Add(), 1), (ast.Mult(), 2.2)):
                yield replace(node, ast.AugAssign(target, sign, value), price, "overwritten_result")
            if isinstance(target, ast.Name) and list in scene.types(target.id):
                appended = statement("L.append(X)", L=target.id, X=value)
                yield replace(node, appended, 1.5, "overwritten_result")
            is_plain = isinstance(value, ast.Constant | ast.UnaryOp | ast.Name)
            if is_plain and isinstance(scene.outline.parents[node], ast.If):
                yield replace(node, ast.Return(value), 2, "goes_on_after_answer")
        case ast.AugAssign(ast.Name(items), ast.Add(), value) if list in scene.types(items):
            appended = statement("L.append(X)", L=items, X=value)
            yield replace(node, appended, 1.2, "extends_for_appends")
        case ast.AugAssign(ast.Subscript(ast.Name(table), key), ast.Add(), value):
            if dict in scene.types(table):
                counted = statement("D[K] = D.get(L, 0) + X", D=table, K=key, L=twin(key), X=value)
                yield replace(node, counted, 1.2, "missing_key")
    match node:
        case ast.AugAssign(target, _, value):
            yield replace(node, ast.Assign([target], value), 1.6, "accumulates_for_replaces")


def _assignments(node: ast.stmt, scene: Scene) -> Iterator[Edit]:
    match node:
        case ast.Assign([ast.Subscript(ast.Name(items))], value):
            yield replace(node, statement("L.append(X)", L=items, X=value), 2, "index_for_append")
        case ast.Assign([ast.Name() as left], ast.Name(word) as right):
            yield replace(node, statement("A = B", A=word, B=left.id), 1.5, "reversed_assignment")
            if list in scene.types(word):
                yield replace(right, expression("L[:]", L=right), 1.5, "alias_for_copy")


def _surplus(node: ast.stmt, scene: Scene) -> Iterator[Edit]:
    if len(scene.outline.block(node)) > 1 or scene.outline.block(node) is _orelse(node, scene):
        yield rewrite(node, [], 1.3 + size(node) / 8)


def _orelse(node: ast.stmt, scene: Scene) -> object:
    return getattr(scene.outline.parents[node], "orelse", None)


def _outwards(node: ast.stmt, scene: Scene) -> Iterator[Edit]:
    """It belongs after, or before, a block that holds it."""
    block = scene.outline.block(node)
    tail = block[block.index(node) :]
    if tail == block and block is not _orelse(node, scene):
        return
    holders = [o for o in scene.outline.around(node) if o in scene.statements and o is not node]
    for rank, holder in enumerate(holders):
        moved = (*map(removal, tail), Change(holder, tuple(map(changed, tail)), "after"))
        usual = len(tail) == 1 and isinstance(node, ast.Return | ast.AugAssign | ast.Assign)
        yield Edit(moved, (0.8 if usual else 1.5) + 0.3 * rank + (tail == block) * 0.4)


def _inwards(node: ast.stmt, scene: Scene) -> Iterator[Edit]:
    """It belongs at the end of the block above."""
    block = scene.outline.block(node)
    above = block[block.index(node) - 1]
    if node is block[0] or node is scene.function.body[-1]:
        return
    holders = [above]
    for holder in holders:
        for _, inner in blocks_of(holder):
            price = 1.2 if isinstance(holder, ast.While) else 1.7
            yield Edit((removal(node), Change(inner[-1], (changed(node),), "after")), price)
            holders.append(inner[-1])


def _order(node: ast.stmt, scene: Scene) -> Iterator[Edit]:
    block = scene.outline.block(node)
    place = block.index(node)
    if place + 1 < len(block) and not isinstance(block[place + 1], ast.Return):
        following = block[place + 1]
        if not {*names_written(node), *names_written(following)}.isdisjoint(
            {*names_read(node), *names_read(following)}
        ):
            yield Edit((removal(node), Change(following, (changed(node),), "after")), 2)
        match node, following:
            case ast.Assign([a], c), ast.Assign([b], d) if shape(b) == shape(c):
                swap = statement("A, B = C, D", A=a, B=b, C=c, D=d)
                yield Edit((Change(node, (swap,)), removal(following)), 1.5, "swap_loses_a_value")
    if isinstance(node, ast.Assign) and len(block) > 1:
        for loop in scene.outline.loops(node):
            yield Edit((removal(node), Change(loop, (changed(node),), "before")), 1.3)
        for loop in (other for other in block[place:] if isinstance(other, LOOPS)):
            if any(isinstance(inner, LOOPS) for inner in loop.body):
                yield Edit((removal(node), Change(loop.body[0], (changed(node),), "before")), 1.5)


def _branches(node: ast.stmt, scene: Scene) -> Iterator[Edit]:
    if not isinstance(node, ast.If):
        return
    block = scene.outline.block(node)
    rest = block[block.index(node) + 1 :]
    if node.orelse:
        yield replace(node, changed(node, body=node.orelse, orelse=node.body), 2, "reversed_test")
        yield Edit(tuple(map(removal, node.orelse)), 1.2 + size(*node.orelse) / 10)
        if isinstance(second := node.orelse[0], ast.If) and len(node.orelse) == 1:
            yield rewrite(node, [changed(node, orelse=[]), second], 1.6, "elif_for_if")
        return
    yield replace(node, ast.While(node.test, node.body, []), 2.5, "if_for_while")
    yield rewrite(node, node.body, 2 + size(node.test) / 5, "needless_condition")
    for count in range(1, len(rest) + 1):
        if count == 1 or count >= len(rest) - 1:
            taken = [changed(other) for other in rest[:count]]
            changes = (Change(node, (changed(node, orelse=taken),)), *map(removal, rest[:count]))
            is_chain = count == 1 and isinstance(rest[0], ast.If)
            yield Edit(changes, 1.2 if is_chain else 1.6, "if_for_elif" if is_chain else "no_else")


def _chains(node: ast.stmt, scene: Scene) -> Iterator[Edit]:
    """A whole run of `if` that was meant as one choice."""
    block = scene.outline.block(node)
    run: list[ast.If] = []
    for other in block[block.index(node) :]:
        if not isinstance(other, ast.If) or (run and run[-1].orelse):
            break
        run.append(other)
    if len(run) > 2:
        chain = changed(run[-1])
        for test in reversed(run[:-1]):
            chain = changed(test, orelse=[chain])
        yield Edit((Change(node, (chain,)), *map(removal, run[1:])), 1.3, "if_for_elif")


def _endings(scene: Scene) -> Iterator[Edit]:
    last = scene.function.body[-1]
    if isinstance(last, ast.Return):
        return
    slip = "path_without_return" if every(ast.Return, scene.function) else "no_return"
    for word in scene.variables:
        yield after(last, ast.Return(name(word)), 1.8 if word in scene.parameters else 1, slip)
    constants: list[object] = [True, False, 0, -1, *(case.expected for case in scene.bare_cases)]
    for value in constants if slip == "path_without_return" else ():
        yield after(last, ast.Return(literal(value)), 1.4, slip)


def _bare_cases(scene: Scene) -> Iterator[Edit]:
    for place, is_zero, expected in scene.bare_cases:
        for parameter in scene.parameters[place : place + 1]:
            form = "if L == 0: return X" if is_zero else "if not L: return X"
            guard = statement(form, L=parameter, X=literal(expected))
            yield before(scene.statements[0], guard, 3 if is_zero else 2)


def _opposites(scene: Scene) -> Iterator[Edit]:
    """Every answer is the other one."""
    holders = (ast.Return, ast.Assign)
    answers = [e for e in scene.expressions if isinstance(scene.outline.parents[e], holders)]
    truths = [e for e in answers if isinstance(e, ast.Constant) and isinstance(e.value, bool)]
    if len(truths) > 1:
        changes = tuple(Change(node, (literal(not node.value),)) for node in truths)
        yield Edit(changes, 1.5, "opposite_answers")
    signs = [(node, value) for node in answers if (value := integer(node)) in (1, -1)]
    if len({value for _, value in signs}) > 1:
        changes = tuple(Change(node, (literal(-value),)) for node, value in signs if value)
        yield Edit(changes, 1.8, "opposite_answers")
