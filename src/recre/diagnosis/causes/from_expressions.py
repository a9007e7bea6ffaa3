"""The cause that an edit shows when it replaces an expression."""

import ast
from collections.abc import Callable

from recre.diagnosis.causes import Cause
from recre.diagnosis.causes.quoting import cause_at
from recre.diagnosis.repair.differences import MIRRORS
from recre.diagnosis.repair.edits import Outline
from recre.diagnosis.repair.trees import (
    every,
    integer,
    names_read,
    names_written,
    parts,
    shape,
    shifted,
)
from recre.diagnosis.repair.variants import OPPOSITES, negated

Rule = Callable[[ast.AST, ast.AST, Outline], Cause | None]

_SAME_DIRECTION = ({ast.Lt, ast.LtE}, {ast.Gt, ast.GtE})


def of_replacement(old: ast.AST, new: ast.AST, outline: Outline) -> Cause | None:
    rules: list[Rule] = [
        _text,
        _function,
        _start,
        _bound,
        _index,
        _comparison,
        _logic,
        _calculation,
        _variable,
    ]
    return next(filter(None, (rule(old, new, outline) for rule in rules)), None)


def _text(old: ast.AST, new: ast.AST, outline: Outline) -> Cause | None:
    match old, new:
        case ast.Constant(str(written)), ast.Constant(str(meant)):
            if "".join(written.split()) == "".join(meant.split()):
                return cause_at("stray_space", old, outline)
            if written.lower() == meant.lower():
                return cause_at("letter_case", old, outline)
            if isinstance(outline.parents[old], ast.Compare) and set() < set(written) < set(meant):
                return cause_at("incomplete_list", old, outline)
    return None


def _function(old: ast.AST, new: ast.AST, outline: Outline) -> Cause | None:
    if isinstance(old, ast.Call) and isinstance(new, ast.Call) and parts(old)[1:] == parts(new)[1:]:
        old, new = old.func, new.func
    call = outline.parents[old]
    if not (isinstance(call, ast.Call) and call.func is old):
        return None
    match old, new:
        case (ast.Name(word), ast.Name(meant)) | (ast.Attribute(_, word), ast.Attribute(_, meant)):
            return cause_at("other_function", call, outline, word) if word != meant else None
    return None


def _start(old: ast.AST, new: ast.AST, outline: Outline) -> Cause | None:
    node = outline.statement(old)
    if not isinstance(node, ast.Assign) or outline.loops(node) or old in node.targets:
        return None
    is_later = (s for s in every(ast.stmt, outline.scope(node)) if outline.line(s) > node.lineno)
    looped = [s for s in is_later if isinstance(s, ast.For | ast.While)] if _is_own(node) else []
    block = set(outline.block(node))
    after = [loop for loop in looped if not block.isdisjoint(outline.around(loop))]
    filled = [n.value for n in every(ast.Subscript, *after) if isinstance(n.ctx, ast.Store)]
    filled += [n.value for n in every(ast.Attribute, *after)]
    if set(names_written(node)) & {*names_written(*after), *names_read(*filled)}:
        return cause_at("wrong_start", node, outline)
    return None


def _is_own(node: ast.AST) -> bool:
    return hasattr(node, "lineno")


def _bound(old: ast.AST, new: ast.AST, outline: Outline) -> Cause | None:
    node = outline.statement(old)
    if isinstance(node, ast.For) and node.iter in outline.around(old):
        if _is_range(node.iter) and _is_off_by_one(old, new):
            return cause_at("bound_off_by_one", node.iter, outline)
        return cause_at("wrong_span", node.iter, outline) if _is_range(node.iter) else None
    is_in_test = isinstance(node, ast.While) and not _within(old, ast.Subscript, outline)
    if is_in_test and (_is_off_by_one(old, new) or _signs(old, new) in _SAME_DIRECTION):
        return cause_at("bound_off_by_one", _within(old, ast.Compare, outline) or old, outline)
    return None


def _index(old: ast.AST, new: ast.AST, outline: Outline) -> Cause | None:
    lookup = _within(outline.parents[old], ast.Subscript, outline)
    if isinstance(lookup, ast.Subscript) and lookup.slice in outline.around(old):
        if _is_off_by_one(old, new):
            return cause_at("index_off_by_one", lookup, outline)
        if outline.loops(old) and not names_read(lookup.slice) and names_read(new):
            return cause_at("same_element_each_turn", lookup, outline)
        return cause_at("other_position", lookup, outline)
    walkers = names_written(*(getattr(loop, "target", loop) for loop in outline.loops(old)))
    match old, new:
        case ast.Name(word), ast.Subscript(_, ast.Name(index)) if word == index in walkers:
            return cause_at("index_for_element", old, outline)
    return None


def _comparison(old: ast.AST, new: ast.AST, outline: Outline) -> Cause | None:
    if signs := _signs(old, new):
        first, second = signs
        if signs in _SAME_DIRECTION:
            return cause_at("strict_comparison", old, outline)
        is_reversed = second in (OPPOSITES[first], MIRRORS.get(first))
        is_reversed |= all(signs & direction for direction in _SAME_DIRECTION)
        return cause_at("reversed_test" if is_reversed else "other_comparison", old, outline)
    holder = outline.parents[old]
    if isinstance(holder, ast.Compare) and integer(old) is not None and not names_read(new):
        return cause_at("wrong_threshold", holder, outline)
    return None


def _logic(old: ast.AST, new: ast.AST, outline: Outline) -> Cause | None:
    if isinstance(old, ast.BoolOp) and isinstance(new, ast.BoolOp) and parts(old) == parts(new):
        return cause_at("and_for_or", old, outline)
    if isinstance(new, ast.BoolOp) and (old in parts(new) or set(parts(old)) < set(parts(new))):
        if isinstance(outline.statement(old), ast.While):
            return cause_at("loop_lacks_a_condition", old, outline)
        is_narrowed = isinstance(new.op, ast.And)
        return cause_at("test_too_wide" if is_narrowed else "test_too_narrow", old, outline)
    if isinstance(old, ast.BoolOp) and shape(new) in map(shape, old.values):
        return cause_at("needless_condition", old, outline)
    if isinstance(old, ast.expr) and shape(new) == shape(negated(old)):
        return cause_at("reversed_test", old, outline)
    match old, new:
        case ast.Constant(bool()), ast.Constant(bool()):
            return cause_at("opposite_answers", outline.statement(old), outline)
    return None


def _calculation(old: ast.AST, new: ast.AST, outline: Outline) -> Cause | None:
    kinds = (ast.BinOp, ast.AugAssign)
    if isinstance(old, kinds) and isinstance(new, kinds) and parts(old) == parts(new):
        signs = {type(old.op), type(new.op)}
        name = "quotient_or_remainder" if ast.Mod in signs else "other_operation"
        if signs == {ast.Div, ast.FloorDiv}:
            name = "true_division" if isinstance(old.op, ast.Div) else "floor_division"
        is_division = signs <= {ast.Div, ast.FloorDiv, ast.Mod}
        return cause_at(name if is_division else "other_operation", old, outline)
    node = outline.statement(old)
    term = old.operand if isinstance(old, ast.UnaryOp) and isinstance(old.op, ast.UAdd) else old
    if isinstance(new, ast.BinOp) and shape(term) in map(shape, parts(new)):
        is_kept = set(names_written(node)) & set(names_read(new)) - set(names_read(node))
        if is_kept and outline.loops(node) and isinstance(node, ast.Assign):
            return cause_at("overwritten_result", node, outline)
        return cause_at("missing_term", _whole_calculation(old, outline), outline)
    if isinstance(old, ast.BinOp) and shape(new) in map(shape, parts(old)):
        return cause_at("extra_term", old, outline)
    return None


def _variable(old: ast.AST, new: ast.AST, outline: Outline) -> Cause | None:
    is_returned = isinstance(outline.parents[old], ast.Return)
    if is_returned and isinstance(old, ast.Constant) and old.value is None and names_read(new):
        return cause_at("returns_none", outline.statement(old), outline)
    if isinstance(old, ast.Name) and isinstance(old.ctx, ast.Store):
        is_assigned = isinstance(node := outline.parents[old], ast.Assign | ast.AugAssign)
        return cause_at("stored_in_other_variable", node, outline) if is_assigned else None
    if isinstance(old, ast.Name) and isinstance(new, ast.Name):
        return cause_at("returns_other_variable" if is_returned else "variable_mixup", old, outline)
    if isinstance(old, ast.Constant) and isinstance(new, ast.Name):
        return cause_at("constant_for_variable", old, outline)
    return None


def _whole_calculation(node: ast.AST, outline: Outline) -> ast.AST:
    """A term that is missing from a sum is missing from none of its terms."""
    holder = outline.parents[node]
    if isinstance(holder, ast.BinOp):
        return _whole_calculation(holder, outline)
    return holder if isinstance(node, ast.Name) and isinstance(holder, ast.Assign) else node


def _within(node: ast.AST, kind: type[ast.AST], outline: Outline) -> ast.AST | None:
    return next((outer for outer in outline.around(node) if isinstance(outer, kind)), None)


def _is_range(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") == "range"


def _signs(old: ast.AST, new: ast.AST) -> set[type[ast.cmpop]]:
    """The two, if only a comparison's sign changes."""
    if isinstance(old, ast.Compare) and isinstance(new, ast.Compare) and parts(old) == parts(new):
        pairs = ({type(a), type(b)} for a, b in zip(old.ops, new.ops, strict=True))
        return next((pair for pair in pairs if len(pair) == 2), set())
    return set()


def _is_off_by_one(old: ast.AST, new: ast.AST) -> bool:
    if _is_range(old) and _is_range(new):
        ends = [([ast.Constant(0), *parts(call)[1:]])[-2:] for call in (old, new)]
        pairs = zip(*ends, strict=True)
        return all(shape(a) == shape(b) or _is_off_by_one(a, b) for a, b in pairs)
    neighbours = (shifted(old, step) for step in (1, -1) if isinstance(old, ast.expr))
    return shape(new) in map(shape, neighbours)
