"""Other ways to write a solution, so that one of them is likely to be near the student's.

Each rewriting is only usually right: a variant is tried on the probes before it is relied on.
"""

import ast
from collections.abc import Callable, Iterator
from typing import Any

from recre.diagnosis.repair.edits import Outline, rewrite
from recre.diagnosis.repair.tokens import distance, words
from recre.diagnosis.repair.trees import (
    LOOPS,
    changed,
    every,
    expression,
    functions_of,
    integer,
    is_text,
    name,
    names_read,
    parameters_of,
    shape,
    shifted,
    statement,
    substituted,
    twin,
    variables_of,
)

Block = list[ast.stmt]
Rewriting = Callable[[Block, int, "Spare"], Iterator[Block]]
"""Given a block and a place in it, the whole block in other words."""

BEAM, ROUNDS = 3, 3

OPPOSITES: dict[type[ast.cmpop], type[ast.cmpop]] = {
    ast.Eq: ast.NotEq,
    ast.Lt: ast.GtE,
    ast.Gt: ast.LtE,
    ast.In: ast.NotIn,
    ast.Is: ast.IsNot,
}
OPPOSITES |= {second: first for first, second in OPPOSITES.items()}


class Spare:
    """Names that a function does not use yet."""

    def __init__(self, function: ast.FunctionDef) -> None:
        taken = {*variables_of(function), *names_read(function)}
        self.index, self.item, self.result = (
            next((word for word in choices.split() if word not in taken), "_")
            for choices in ("i j k i2", "x y z x2", "res r res2")
        )


def variants(model: ast.FunctionDef, own: ast.FunctionDef) -> list[ast.FunctionDef]:
    """Nearest to `own` first: a beam search, in which local variables all count as one word."""
    target = _anonymous(own)
    model = changed(model, body=[node for node in model.body if not is_text(node)] or model.body)
    gaps = {model: distance(target, _anonymous(model))}
    seen, done = {shape(model)}, set()
    for _ in range(ROUNDS):
        for function in sorted((f for f in gaps if f not in done), key=gaps.__getitem__)[:BEAM]:
            done.add(function)
            for other in _rewritten(twin(function)):
                if shape(other) not in seen:
                    seen.add(shape(other))
                    gaps[other] = distance(target, _anonymous(other))
    return sorted(gaps, key=gaps.__getitem__)


def negated(test: ast.expr) -> ast.expr:
    match test:
        case ast.UnaryOp(ast.Not(), inner):
            return inner
        case ast.Compare(ops=[sign]):
            return changed(test, ops=[OPPOSITES[type(sign)]()])
    return ast.UnaryOp(ast.Not(), test)


def _anonymous(function: ast.FunctionDef) -> list[str]:
    names = dict.fromkeys(variables_of(function), "")
    names |= {parameter: f"${k}" for k, parameter in enumerate(parameters_of(function))}
    return [names.get(word, word) for word in words(function)]


def _rewritten(function: ast.FunctionDef) -> Iterator[ast.FunctionDef]:
    outline, spare = Outline(ast.Module([function], [])), Spare(function)
    for node in every(ast.stmt, *function.body):
        block = outline.block(node)
        for rewriting in _REWRITINGS:
            for new in rewriting(block, block.index(node), spare):
                holder: Any = outline.parents[node]
                field = "body" if holder.body is block else "orelse"
                if isinstance(holder, ast.stmt):
                    edit = rewrite(holder, [changed(holder, **{field: new})], 0)
                    yield from functions_of(outline.edited([edit])).values()
    for body in (*_with_early_returns(function.body), *_with_one_return(function.body, spare)):
        yield changed(function, body=body)


def _spliced(block: Block, place: int, *new: ast.stmt) -> Block:
    return [*block[:place], *new, *block[place + 1 :]]


def _swapped(body: Block, old: ast.expr, new: ast.expr) -> Block:
    def swap(node: ast.AST) -> ast.expr | None:
        is_read = not isinstance(getattr(node, "ctx", None), ast.Store)
        return new if shape(node) == shape(old) and is_read else None

    return [substituted(node, swap) for node in body]


def _by_index(block: Block, place: int, spare: Spare) -> Iterator[Block]:
    match loop := block[place]:
        case ast.For(ast.Name() as item, ast.Name() | ast.Attribute() as items, body):
            body = _swapped(body, item, expression("L[I]", L=items, I=spare.index))
            head = statement("for I in range(len(L)): pass", I=spare.index, L=items)
            yield _spliced(block, place, changed(head, body=body, orelse=loop.orelse))
        case ast.For(ast.Tuple([index, item]), ast.Call(ast.Name("enumerate"), [items]), body):
            body = _swapped(body, item, expression("L[I]", L=items, I=index))
            head = statement("for I in range(len(L)): pass", I=index, L=items)
            yield _spliced(block, place, changed(head, body=body, orelse=loop.orelse))


def _by_item(block: Block, place: int, spare: Spare) -> Iterator[Block]:
    match loop := block[place]:
        case ast.For(ast.Name(index), ast.Call(ast.Name("range"), [*_, ast.Call(_, [items])])):
            body = _swapped(loop.body, expression("L[I]", L=items, I=index), name(spare.item))
            if index not in names_read(*body):
                head = statement("for X in L: pass", X=spare.item, L=items)
                yield _spliced(block, place, changed(head, body=body, orelse=loop.orelse))


def _range_moved(block: Block, place: int, spare: Spare) -> Iterator[Block]:
    """Pairs taken as `i - 1, i` or as `i, i + 1`; a first turn that changes nothing."""
    match loop := block[place]:
        case ast.For(ast.Name() as index, ast.Call(ast.Name("range"), [*starts, stop]), body):
            if len(starts) > 1:
                return
            start = integer(starts[0]) if starts else 0
            if start == 1:
                yield _spliced(block, place, changed(loop, iter=expression("range(B)", B=stop)))
            if start in (0, 1):
                amount = 1 if start else -1
                form = "range(B)" if start else "range(1, B)"
                moved = [_index_moved(node, index.id, amount) for node in body]
                bounds = expression(form, B=shifted(stop, -amount))
                yield _spliced(block, place, changed(loop, iter=bounds, body=moved))


def _index_moved(root: ast.stmt, index: str, amount: int) -> ast.stmt:
    def move(node: ast.AST) -> ast.expr | None:
        match node:
            case ast.Name(word) | ast.BinOp(ast.Name(word), ast.Add() | ast.Sub(), ast.Constant()):
                return shifted(node, amount) if word == index else None
        return None

    return substituted(root, move)


def _as_while(block: Block, place: int, spare: Spare) -> Iterator[Block]:
    match block[place]:
        case ast.For(ast.Name(index), ast.Call(ast.Name("range"), [*starts, stop]), body, []):
            if len(starts) < 2:
                first = statement("I = A", I=index, A=starts[0] if starts else ast.Constant(0))
                test = expression("I < B", I=index, B=stop)
                loop = ast.While(test, [*body, statement("I += 1", I=index)], [])
                yield _spliced(block, place, first, loop)


def _as_for(block: Block, place: int, spare: Spare) -> Iterator[Block]:
    loop = block[place]
    if not isinstance(loop, ast.While):
        return
    is_joint = isinstance(loop.test, ast.BoolOp) and isinstance(loop.test.op, ast.And)
    tests: list[ast.expr] = getattr(loop.test, "values", []) if is_joint else [loop.test]
    for test in tests:
        match test:
            case ast.Compare(ast.Name(index), [ast.Lt() | ast.LtE() as sign], [stop]):
                starts = [node for node in block[:place] if _target(node) == index]
                body = [node for node in loop.body if _target(node) != index]
                if starts and body and isinstance(start := starts[-1], ast.Assign):
                    form = "range(B)" if integer(start.value) == 0 else "range(A, B)"
                    stop = shifted(stop, isinstance(sign, ast.LtE))
                    bounds = expression(form, A=start.value, B=stop)
                    head = statement("for I in R: pass", I=index, R=bounds)
                    new = _spliced(block, place, changed(head, body=body))
                    yield [node for node in new if node is not start]
    for dropped in tests if is_joint else ():
        kept = [test for test in tests if test is not dropped]
        test = kept[0] if len(kept) == 1 else ast.BoolOp(ast.And(), kept)
        yield _spliced(block, place, changed(loop, test=test))


def _branches_moved(block: Block, place: int, spare: Spare) -> Iterator[Block]:
    node, rest = block[place], block[place + 1 :]
    if not isinstance(node, ast.If):
        return
    if node.orelse:
        yield _spliced(block, place, ast.If(negated(node.test), node.orelse, node.body))
        yield _spliced(block, place, changed(node, orelse=[]), *node.orelse)
        if len(node.orelse) == 1 and isinstance(default := node.orelse[0], ast.Assign):
            yield _spliced(block, place, default, changed(node, orelse=[]))
    elif rest and isinstance(node.body[-1], ast.Return):
        yield [*block[:place], changed(node, orelse=rest)]
    if len(node.orelse) == 1 and isinstance(second := node.orelse[0], ast.If):
        inner = changed(node, orelse=second.orelse)
        yield _spliced(block, place, changed(second, orelse=[inner]))


def _tests_joined(block: Block, place: int, spare: Spare) -> Iterator[Block]:
    match block[place]:
        case ast.If(outer, [ast.If(inner, body, [])], []):
            yield _spliced(block, place, ast.If(ast.BoolOp(ast.And(), [outer, inner]), body, []))
        case ast.If(ast.BoolOp(ast.And(), [outer, inner]), body, []):
            yield _spliced(block, place, ast.If(outer, [ast.If(inner, body, [])], []))
        case ast.If(ast.BoolOp(ast.Or(), [first, second]), body, orelse):
            yield _spliced(block, place, ast.If(first, body, [ast.If(second, body, orelse)]))


def _stopping(block: Block, place: int, spare: Spare) -> Iterator[Block]:
    """A loop that has lost its flag, or its `return`, may need a `break`."""
    if isinstance(loop := block[place], LOOPS) and not every(ast.Break, loop):
        for rank, node in enumerate(loop.body):
            if isinstance(node, ast.If) and isinstance(node.body[-1], ast.Assign):
                stops = changed(node, body=[*node.body, ast.Break()])
                yield _spliced(block, place, changed(loop, body=_spliced(loop.body, rank, stops)))


def _unfolded(block: Block, place: int, spare: Spare) -> Iterator[Block]:
    """What an expert writes in one line, in the lines of a beginner."""
    result, new = spare.result, None
    match block[place]:
        case ast.Return(ast.Compare() | ast.BoolOp() as test):
            new = [statement("if T: return True\nelse: return False", T=test)]
        case ast.Return(ast.IfExp(test, first, second)):
            new = [statement("if T: return A\nelse: return B", T=test, A=first, B=second)]
        case ast.Return(ast.ListComp(item, [loop])):
            step = statement("R.append(X)", R=result, X=item)
            new = _accumulation(result, "R = []", step, loop)
        case ast.Return(ast.Call(ast.Name("sum"), [ast.GeneratorExp(item, [loop])])):
            new = _accumulation(result, "R = 0", statement("R += X", R=result, X=item), loop)
    if new:
        yield _spliced(block, place, *new)


def _accumulation(result: str, start: str, step: ast.stmt, loop: ast.comprehension) -> Block:
    for test in reversed(loop.ifs):
        step = ast.If(test, [step], [])
    walk = ast.For(loop.target, loop.iter, [step], [])
    return [statement(start, R=result), walk, statement("return R", R=result)]


def _with_early_returns(body: Block) -> Iterator[Block]:
    match body:
        case [*others, ast.Return(ast.Name(result)) as last]:
            yield _tails_returned(others, result) or body
            starts = [node for node in others if _target(node) == result]
            if len(starts) == 1 and isinstance(start := starts[0], ast.Assign):
                rest = [_returned(node, result) for node in others if node is not start]
                ending = changed(last, value=start.value)
                yield [*_swapped(rest, name(result), start.value), ending]


def _returned(root: ast.stmt, result: str) -> ast.stmt:
    def turn(node: ast.AST) -> ast.stmt | None:
        is_set = isinstance(node, ast.Assign) and _target(node) == result
        return ast.Return(getattr(node, "value", None)) if is_set else None

    return substituted(root, turn)


def _tails_returned(block: Block, result: str) -> Block:
    """Each path ends with its own `return`."""
    match block:
        case [*others, ast.Assign(value=value) as last] if _target(last) == result:
            return [*others, ast.Return(value)]
        case [*others, ast.If(test, first, second)]:
            branches = _tails_returned(first, result), _tails_returned(second, result)
            return [*others, ast.If(test, *branches)]
    return [*block, statement("return R", R=result)]


def _with_one_return(body: Block, spare: Spare) -> Iterator[Block]:
    last = body[-1]
    returned = last.value if isinstance(last, ast.Return) else None
    result = returned.id if isinstance(returned, ast.Name) else spare.result
    ending = statement("return R", R=result)
    if any(every(ast.Return, loop) for loop in body if isinstance(loop, LOOPS)) and returned:
        yield [statement("R = V", R=result, V=returned), *_assigned(body[:-1], result), ending]
    elif len(every(ast.Return, *body)) > 1 or not isinstance(returned, ast.Name):
        yield [*_assigned(body, result), ending]


def _assigned(block: Block, result: str) -> Block:
    for place, node in enumerate(block):
        if isinstance(node, ast.Return):
            value = node.value or ast.Constant(None)
            is_same = isinstance(value, ast.Name) and value.id == result
            return block[:place] + ([] if is_same else [statement("R = V", R=result, V=value)])
        if isinstance(node, ast.If) and every(ast.Return, node):
            orelse = _assigned([*node.orelse, *block[place + 1 :]], result)
            return [*block[:place], changed(node, body=_assigned(node.body, result), orelse=orelse)]
        if isinstance(node, LOOPS) and every(ast.Return, node):
            loop = changed(node, body=_assigned(node.body, result))
            return [*block[:place], loop, *_assigned(block[place + 1 :], result)]
    return block


def _target(node: ast.AST) -> str | None:
    match node:
        case ast.Assign([ast.Name(word)]) | ast.AugAssign(ast.Name(word)):
            return word
    return None


_REWRITINGS: list[Rewriting] = [
    _by_index,
    _by_item,
    _range_moved,
    _as_while,
    _as_for,
    _branches_moved,
    _tests_joined,
    _stopping,
    _unfolded,
]
