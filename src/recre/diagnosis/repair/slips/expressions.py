"""Slips inside an expression: a value, a variable, an operator, a pair of brackets."""

import ast
from collections.abc import Iterator
from typing import Any

from recre.diagnosis.repair.edits import Edit, replace
from recre.diagnosis.repair.slips.scene import NUMBERS, Scene
from recre.diagnosis.repair.tokens import size
from recre.diagnosis.repair.trees import (
    changed,
    every,
    expression,
    integer,
    literal,
    name,
    names_read,
    shifted,
    substituted,
    twin,
)

Option = tuple[ast.AST, float] | tuple[ast.AST, float, str]
"""What to write instead, at what price, and the slip if there is a name for it."""

# Each operator, and those that may have been meant, most likely first.
_MEANT_TABLE = """
    Lt LtE Gt NotEq GtE Eq; LtE Lt GtE Eq Gt; Gt GtE Lt NotEq LtE Eq; GtE Gt LtE Eq Lt;
    Eq NotEq LtE GtE In Lt Gt; NotEq Eq Lt Gt NotIn; In NotIn Eq; NotIn In NotEq; Is Eq IsNot;
    IsNot NotEq Is; Add Sub Mult; Sub Add; Mult Add Pow; Div FloorDiv Mod Mult; FloorDiv Mod Div;
    Mod FloorDiv; Pow Mult; BitXor Pow
"""
_MEANT: dict[type[ast.AST], list[Any]] = {
    getattr(ast, first): [getattr(ast, other)() for other in others]
    for first, *others in map(str.split, _MEANT_TABLE.split(";"))
}
_COUNTERPARTS = {"min": "max", "any": "all", "append": "extend", "lower": "upper", "int": "float"}
_COUNTERPARTS |= {second: first for first, second in _COUNTERPARTS.items()}


def edits(node: ast.expr, scene: Scene) -> Iterator[Edit]:
    holder = scene.outline.parents[node]
    if isinstance(holder, ast.UnaryOp) and integer(holder) is not None:
        return
    for slips in _SLIPS:
        for option in slips(node, holder, scene):
            yield (edit := replace(node, *option))
            if edit.price <= 1.6 and not isinstance(node, ast.Constant):
                yield from scene.everywhere(edit)
    if isinstance(holder, ast.AugAssign):
        for sign in _MEANT.get(type(holder.op), ()):
            yield replace(holder, changed(holder, op=sign), 1.5)


def _constants(node: ast.expr, holder: ast.AST, scene: Scene) -> Iterator[Option]:
    value = getattr(node, "value", ...) if isinstance(node, ast.Constant) else ...
    if (number := integer(node)) is not None:
        prices = {-number: 1.6, 0: 1.6, 1: 1.6, number + 1: 1.1, number - 1: 1.1}
        idle = (number, 0) if isinstance(holder, ast.BinOp) else (number,)
        yield from ((literal(other), prices[other]) for other in prices if other not in idle)
    elif isinstance(value, bool):
        yield literal(not value), 1.1
    elif isinstance(value, str):
        yield from _strings(value)
    is_blank = isinstance(node, ast.List | ast.Tuple) and not node.elts
    if not (value is not ... or number is not None or is_blank):
        return
    for word in scene.in_reach(node):
        if number is None or isinstance(holder, ast.Assign) or scene.may_be(word, NUMBERS):
            yield (
                name(word),
                2 if isinstance(holder, ast.Assign | ast.Return | ast.Subscript) else 3,
            )
    if isinstance(holder, ast.Assign | ast.Return):
        blanks: tuple[object, ...] = (
            (0, None, [], "", ()) if not isinstance(value, bool) else (None,)
        )
        yield from ((literal(blank), 2.2) for blank in blanks)
    if isinstance(holder, ast.Assign) and not scene.outline.loops(holder):
        for items in (word for word in scene.sequences if word in scene.parameters):
            yield expression("L[0]", L=items), 1.6


def _strings(text: str) -> Iterator[Option]:
    for other in dict.fromkeys((text.strip(), text.rstrip(), text.lstrip())):
        if other != text:
            yield literal(other), 0.6
    for other in dict.fromkeys((text.lower(), text.upper(), text + " ", " " + text)):
        if other != text:
            yield literal(other), 2
    if text in ("True", "False", "None") or (text.removeprefix("-").isdecimal() and text.isascii()):
        yield literal(int(text) if text[-1].isdecimal() else ast.literal_eval(text)), 0.6, "quoted"


def _variables(node: ast.expr, holder: ast.AST, scene: Scene) -> Iterator[Option]:
    if isinstance(node, ast.Name) and node.id in scene.variables:
        own = scene.types(node.id)
        for word in (word for word in scene.in_reach(node) if word != node.id):
            is_alike = not own or scene.may_be(word, frozenset(own))
            yield changed(node, id=word), 1.5 if is_alike or isinstance(holder, ast.Return) else 2.4
        if node.id in scene.sequences and not isinstance(holder, ast.Subscript | ast.Attribute):
            yield expression("len(L)", L=node), 2, "list_for_length"
    elif isinstance(node, ast.Constant) and node.value in scene.variables:
        yield name(str(node.value)), 0.8, "quoted"
    elif isinstance(node, ast.Subscript):
        is_function = isinstance(node.value, ast.Name) and node.value.id not in scene.variables
        if not (is_function or isinstance(node.slice, ast.Slice | ast.Constant | ast.UnaryOp)):
            yield node.slice, 1.6, "element_for_position"
        if dict in scene.types(getattr(node.value, "id", "")):
            yield expression("D.get(K, 0)", D=node.value, K=node.slice), 1.6, "missing_key"
        yield node.value, 2.4


def _neighbours(node: ast.expr, holder: ast.AST, scene: Scene) -> Iterator[Option]:
    """One more, or one less."""
    if not scene.is_number(node):
        return
    is_bound = (
        isinstance(holder, ast.Slice) or getattr(getattr(holder, "func", 0), "id", 0) == "range"
    )
    if is_bound or getattr(holder, "slice", None) is node:
        price = 1.2
    elif isinstance(holder, ast.Compare | ast.Return | ast.Assign | ast.Call):
        price = 1.8 if getattr(getattr(node, "func", 0), "id", 0) == "len" else 2.6
    else:
        return
    yield from ((shifted(node, step), price) for step in (-1, 1))


def _operators(node: ast.expr, holder: ast.AST, scene: Scene) -> Iterator[Option]:
    if isinstance(node, ast.Compare):
        for place, old in enumerate(node.ops):
            for rank, sign in enumerate(_MEANT[type(old)]):
                signs = [*node.ops[:place], sign, *node.ops[place + 1 :]]
                yield changed(node, ops=signs), 1 + 0.25 * rank
    elif isinstance(node, ast.BinOp):
        for rank, sign in enumerate(_MEANT.get(type(node.op), ())):
            yield changed(node, op=sign), 1.2 + 0.4 * rank
        yield node.left, 1.6 + size(node.right) / 5
        yield node.right, 1.8 + size(node.left) / 5
        yield changed(node, left=node.right, right=node.left), 2, "reversed_operands"
        yield from _regroupings(node)
    elif isinstance(node, ast.UnaryOp) and integer(node) is None:
        yield node.operand, 1.3


def _regroupings(node: ast.BinOp) -> Iterator[Option]:
    match node:
        case ast.BinOp(ast.List([ast.List() | ast.BinOp() as row]), ast.Mult(), count):
            yield expression("[R for _ in range(N)]", R=row, N=count), 1, "shared_rows"
    if isinstance(left := node.left, ast.BinOp) and type(left.op) is not type(node.op):
        inner = ast.BinOp(left.right, node.op, node.right)
        yield ast.BinOp(left.left, left.op, inner), 1.7, "precedence"
    if isinstance(right := node.right, ast.BinOp):
        inner = ast.BinOp(node.left, node.op, right.left)
        yield ast.BinOp(inner, right.op, right.right), 1.7, "precedence"


def _logic(node: ast.expr, holder: ast.AST, scene: Scene) -> Iterator[Option]:
    is_test = getattr(holder, "test", None) is node or isinstance(holder, ast.BoolOp)
    is_truth = isinstance(holder, ast.Return) and bool in scene.types(getattr(node, "id", ""))
    if (is_test or is_truth) and isinstance(node, ast.Name | ast.Call):
        yield ast.UnaryOp(ast.Not(), node), 1.4, "reversed_test" if is_test else "opposite_answers"
    if not isinstance(node, ast.BoolOp):
        return
    first, *others = node.values
    if isinstance(first, ast.Compare) and not any(isinstance(o, ast.Compare) for o in others):
        spelt = [ast.Compare(twin(first.left), first.ops[:1], [other]) for other in others]
        for word in (node.op, _other_word(node)):
            yield ast.BoolOp(word, [first, *spelt]), 0.6 + (word is not node.op), "bare_alternative"
    yield changed(node, op=_other_word(node)), 1.2
    for dropped in node.values:
        kept = [value for value in node.values if value is not dropped]
        rest = changed(node, values=kept) if len(kept) > 1 else kept[0]
        yield rest, 1.6 + size(dropped) / 8, "needless_condition"
    if every(ast.Subscript, first) and isinstance(node.op, ast.And):
        yield changed(node, values=[*others, first]), 1.5, "guard_too_late"
    match node.values:
        case [ast.BoolOp(inner, [*start, middle]), last]:
            yield (
                ast.BoolOp(inner, [*start, ast.BoolOp(node.op, [middle, last])]),
                1.6,
                "precedence",
            )
        case [start, ast.BoolOp(inner, [middle, *last])]:
            yield (
                ast.BoolOp(inner, [ast.BoolOp(node.op, [start, middle]), *last]),
                1.6,
                "precedence",
            )


def _tests(node: ast.expr, holder: ast.AST, scene: Scene) -> Iterator[Option]:
    lookups = every(ast.Subscript, node) if isinstance(node, ast.Compare) else []
    if len(lookups) == 2:
        other = {lookups[0]: lookups[1], lookups[1]: lookups[0]}
        yield substituted(node, other.get), 1.8, "positions_swapped"
    match node:
        case ast.Compare(left, [ast.Eq() | ast.Is()], [right]) if size(right) <= 2:
            is_blank = not getattr(right, "value", getattr(right, "elts", True))
            for items in names_read(left) if is_blank else ():
                if items in scene.sequences and size(left) <= 4:
                    yield expression("not L", L=items), 1.4, "test_for_emptiness"
        case ast.BoolOp(_, values) if len(pairs := _compared_pairs(node)) == len(values) <= 3:
            for sign in (ast.Lt(), ast.Gt(), ast.Eq()):
                for order in (pairs, pairs[::-1]):
                    left, right = (ast.Tuple([p[k] for p in order], ast.Load()) for k in (0, 1))
                    yield ast.Compare(left, [sign], [right]), 2.5, "compares_part_by_part"


def _compared_pairs(node: ast.BoolOp) -> list[tuple[ast.expr, ast.expr]]:
    tests = (value for value in node.values if isinstance(value, ast.Compare))
    return [(t.left, t.comparators[0]) for t in tests if names_read(t.comparators[0])]


def _other_word(node: ast.BoolOp) -> ast.boolop:
    return ast.Or() if isinstance(node.op, ast.And) else ast.And()


def _calls(node: ast.expr, holder: ast.AST, scene: Scene) -> Iterator[Option]:
    if isinstance(node, ast.Tuple) and len(node.elts) == 2:
        yield changed(node, elts=node.elts[::-1]), 1.8, "reversed_operands"
    if not isinstance(node, ast.Call):
        return
    function, arguments = node.func, node.args
    if isinstance(function, ast.Name) and len(arguments) == 1 and function.id != "print":
        yield arguments[0], 2
    if getattr(function, "attr", "") == "pop":
        yield changed(node, args=[] if arguments else [literal(0)]), 1.3, "other_end"
    field = "id" if isinstance(function, ast.Name) else "attr"
    if other := _COUNTERPARTS.get(getattr(function, field, "")):
        yield changed(node, func=changed(function, **{field: other})), 1.4
    for second in range(len(arguments)) if getattr(function, "id", "") != "print" else ():
        for first in range(second):
            swapped = list(arguments)
            swapped[first], swapped[second] = arguments[second], arguments[first]
            yield changed(node, args=swapped), 1.6, "argument_order"
    if getattr(function, field, "") in ("sort", "sorted"):
        reverse = ast.keyword("reverse", literal(True))
        others = [keyword for keyword in node.keywords if keyword.arg != "reverse"]
        keywords = others if others != node.keywords else [*others, reverse]
        yield changed(node, keywords=keywords), 1.6, "sort_direction"


def _conversions(node: ast.expr, holder: ast.AST, scene: Scene) -> Iterator[Option]:
    if isinstance(node, ast.Constant | ast.Compare | ast.BoolOp | ast.Slice):
        return
    is_added = isinstance(holder, ast.BinOp | ast.AugAssign) and isinstance(holder.op, ast.Add)
    forms = ["[X]", "(X,)", "str(X)", "int(X)"] if is_added else []
    forms += ["list(X)", "tuple(X)", "int(X)"] if isinstance(holder, ast.Return) else []
    yield from ((expression(form, X=node), 2.8, "missing_conversion") for form in forms)
    if isinstance(node, ast.List | ast.Tuple):
        other = ast.Tuple if isinstance(node, ast.List) else ast.List
        yield other(node.elts, ast.Load()), 2, "list_or_tuple"


def _fields(node: ast.expr, holder: ast.AST, scene: Scene) -> Iterator[Option]:
    """Whole records are compared or sorted, where the solution looks at one of their fields."""
    places = [lookup.slice for lookup in every(ast.Subscript, *scene.models[:1])]
    for place in dict.fromkeys(integer(place) for place in places if integer(place) is not None):
        match node:
            case ast.Compare(left, _, [right]):
                a, b = (expression("X[K]", X=side, K=literal(place)) for side in (left, right))
                for first, second in ((a, b), (a, right), (left, b)):
                    yield changed(node, left=first, comparators=[second]), 2.4, "whole_for_part"
            case ast.Call(ast.Name("sorted" | "min" | "max") | ast.Attribute(attr="sort")):
                key = ast.keyword("key", expression("lambda x: x[K]", K=literal(place)))
                yield changed(node, keywords=[key, *node.keywords]), 2.6, "whole_for_part"


def _results(node: ast.expr, holder: ast.AST, scene: Scene) -> Iterator[Option]:
    """The right items, but too many of them, or backwards."""
    if isinstance(holder, ast.Return) and getattr(node, "id", None) in scene.sequences:
        yield expression("L[::-1]", L=node), 2.6
        for count in (word for word in scene.parameters if int in scene.types(word)):
            yield expression("L[:N]", L=node, N=count), 2.6


_SLIPS = (
    _constants,
    _variables,
    _neighbours,
    _operators,
    _logic,
    _tests,
    _calls,
    _conversions,
    _fields,
    _results,
)
