"""Behaviour tells which mistake was made. The text of the answer tells on which line."""

import ast
from collections.abc import Callable, Iterator, Sequence

from recre.checker.attempt import Attempt
from recre.source.statement import ANSWER

# Any line that has what these take is wrong, so the first will do.
_WRONG_ON_EVERY_LINE = {
    "true_division",
    "fixed_size",
    "colours_swapped",
    "comparison_for_assignment",
}
# These end the call, or come with its end.
_WRONG_ON_THE_LAST_LINE = {"returns_in_loop", "print_for_return"}
_ROUNDINGS = {"int", "round", "floor", "math.floor"}


def suspect_line(
    attempt: Attempt, mistake: str, lines_run: Callable[[], Sequence[int]] = tuple
) -> int | None:
    """None, rather than a guess between lines of which one may be right."""
    lines = set(_lines(_own_nodes(attempt), mistake))
    if mistake == "true_division":
        lines -= _rounded_divisions(list(_own_nodes(attempt)))
    if len(lines) <= 1 or mistake in _WRONG_ON_EVERY_LINE:
        return min(lines, default=None)
    if mistake == "shared_rows":
        return _only({line for node in _own_nodes(attempt) if (line := _multiplied_row(node))})
    reached = [line for line in lines_run() if line in lines]
    return _only(set(reached[-1:] if mistake in _WRONG_ON_THE_LAST_LINE else reached))


def size_line(attempt: Attempt, pixels: int, cells: int) -> int | None:
    """Where the width of a drawing, or of one of its cells, is first written out."""
    numbers = (node for node in _own_nodes(attempt) if isinstance(node, ast.Constant))
    return min((n.lineno for n in numbers if n.value in (pixels, pixels / cells)), default=None)


def is_suspected(attempt: Attempt, mistake: str) -> bool:
    """Whether the function has what this mistake takes. Never enough, alone, to name it."""
    statement = attempt.answers.definition(attempt.question.name)
    return statement is not None and any(_lines(ast.walk(statement.node), mistake))


def _own_nodes(attempt: Attempt) -> Iterator[ast.AST]:
    """The answer with its helpers and constants, but no other question's function."""
    others = attempt.answers.asked.difference(attempt.question.defines)
    for statement in attempt.statements:
        if statement.origin == ANSWER and statement.binds.isdisjoint(others):
            yield from ast.walk(statement.node)


def _lines(nodes: Iterator[ast.AST], mistake: str) -> Iterator[int]:
    return filter(None, map(_SUSPECTS[mistake], nodes)) if mistake in _SUSPECTS else iter(())


def _only(lines: set[int]) -> int | None:
    return min(lines) if len(lines) == 1 else None


def _rounded_divisions(nodes: Sequence[ast.AST]) -> set[int]:
    """The lines whose every `/` is made whole, at once or wherever its variable is read."""
    rounded = {
        part
        for node in nodes
        if isinstance(node, ast.Call) and ast.unparse(node.func) in _ROUNDINGS
        for part in ast.walk(node)
    }
    names = (node for node in nodes if isinstance(node, ast.Name) and node not in rounded)
    raw = {name.id for name in names if isinstance(name.ctx, ast.Load)}
    for node in nodes:
        match node:
            case ast.Assign([ast.Name(name)]) if name not in raw:
                rounded.update(ast.walk(node))
    whole = set(_lines(iter(rounded), "true_division"))
    return whole.difference(_lines((n for n in nodes if n not in rounded), "true_division"))


def _early_return(node: ast.AST) -> int | None:
    """`return False` is left out: a search rightly stops at its first counter-example."""
    body = node.body if isinstance(node, ast.For | ast.While) else []
    inside = (part for statement in body for part in ast.walk(statement))
    returns = (part for part in inside if isinstance(part, ast.Return))
    return next((part.lineno for part in returns if ast.unparse(part) != "return False"), None)


def _only_return(node: ast.AST) -> int | None:
    match node:
        case ast.FunctionDef(body=[*_, ast.Return(value=ast.expr()) as last]):
            is_alone = sum(isinstance(part, ast.Return) for part in ast.walk(node)) == 1
            return last.lineno if is_alone else None
    return None


def _idle_comparison(node: ast.AST) -> int | None:
    match node:
        case ast.Expr(ast.Compare(ast.Subscript(), [ast.Eq()])):
            return node.lineno
    return None


def _fixed_row(node: ast.AST) -> int | None:
    match node:
        case ast.Subscript(ast.Name(), ast.Constant() | ast.UnaryOp()):
            return node.lineno
    return None


def _plain_assignment(node: ast.AST) -> int | None:
    match node:
        case ast.Assign([ast.Name()]):
            return node.lineno
    return None


def _colour_name(node: ast.AST) -> int | None:
    match node:
        case ast.Constant("red" | "white"):
            return node.lineno
    return None


def _print(node: ast.AST) -> int | None:
    return node.lineno if isinstance(node, ast.Name) and node.id == "print" else None


def _true_division(node: ast.AST) -> int | None:
    return node.lineno if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div) else None


def _multiplied_row(node: ast.AST) -> int | None:
    match node:
        case ast.BinOp(ast.List([row]), ast.Mult()) | ast.BinOp(_, ast.Mult(), ast.List([row])):
            return None if isinstance(row, ast.Constant) else node.lineno
    return None


def _repeated_row(node: ast.AST) -> int | None:
    match node:
        case ast.Call(ast.Attribute(attr="append"), [ast.Name()]) | ast.ListComp(ast.Name()):
            return node.lineno
    return _multiplied_row(node)


def _lab_size(node: ast.AST) -> int | None:
    if isinstance(node, ast.Constant | ast.Name) and ast.unparse(node) in ("5", "25", "NB_CASES"):
        return node.lineno
    return None


def _second_if(node: ast.AST) -> int | None:
    tests = [part for part in ast.iter_child_nodes(node) if isinstance(part, ast.If)]
    return tests[-1].lineno if len(tests) > 1 else None


_SUSPECTS: dict[str, Callable[[ast.AST], int | None]] = {
    "returns_in_loop": _early_return,
    "print_for_return": _print,
    "returns_none": _only_return,
    "comparison_for_assignment": _idle_comparison,
    "one_row": _fixed_row,
    "flips_a_copy": _plain_assignment,
    "colours_swapped": _colour_name,
    "true_division": _true_division,
    "shared_rows": _repeated_row,
    "fixed_size": _lab_size,
    "ifs_undo_each_other": _second_if,
}
