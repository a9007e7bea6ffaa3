"""Recognises known mistakes from what a failing trial did. When in doubt, it names none."""

import ast
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from recre.activities.hanoi.checking.outline import transfer_asked
from recre.activities.hanoi.checking.report import Mistake
from recre.activities.hanoi.checking.stand_ins import METHOD_NAMES, UnknownMethod
from recre.activities.hanoi.checking.strategy import off_strategy
from recre.activities.hanoi.checking.table import Fault, Move, Table
from recre.activities.hanoi.checking.trial import EXAMPLE_TOWER, MOST_DISCS, Trial, try_case
from recre.activities.hanoi.pegs import PEG_NAMES
from recre.source.statement import ANSWER


def diagnose(trial: Trial) -> Mistake | None:
    return next(filter(None, (recognise(trial) for recognise in _RECOGNISERS)), None)


def _bypassed(trial: Trial) -> Mistake | None:
    """A crash inside one of the class's methods leaves its list out of step too."""
    has_crashed = trial.outcome.error and trial.legal
    return Mistake("bypasses_methods") if trial.was_bypassed and not has_crashed else None


def _misused_pile(trial: Trial) -> Mistake | None:
    fault, error = trial.fault, trial.outcome.error
    if fault is None:
        if isinstance(error, UnknownMethod):
            return Mistake("unknown_method", facts={"name": error.method})
        if isinstance(error, NameError) and error.name in METHOD_NAMES:
            return Mistake("method_as_function", facts={"name": error.name})
        return None
    if fault.kind != "made_up":
        return None
    if getattr(fault.disc, "__name__", None) in ("depile", "depiler"):
        return Mistake("depile_without_brackets", fault.line)
    if fault.state["held"]:
        return Mistake(
            "pushes_something_else", fault.line, {"disc": fault.state["held"][0]["disc"]}
        )
    return Mistake("push_without_pop", fault.line)


def _uncalled_method(trial: Trial) -> Mistake | None:
    """A method that is named and thrown away, or tested, does nothing and is always true."""
    if trial.outcome.error and trial.legal:
        return None
    own = [s.function for s in trial.attempt.statements if s.function and s.origin == ANSWER]
    for node in (node for tree in own for node in ast.walk(tree)):
        match node:
            case (
                ast.Expr(ast.Attribute(attr=name))
                | ast.If(ast.Attribute(attr=name))
                | ast.While(ast.Attribute(attr=name))
                | ast.UnaryOp(ast.Not(), ast.Attribute(attr=name))
                | ast.Compare(ast.Attribute(attr=name))
            ) if name in METHOD_NAMES and name != "dessine":
                return Mistake("method_without_brackets", node.lineno, {"name": name})
    return None


def _global_pegs(trial: Trial) -> Mistake | None:
    if trial.attempt.mentions.isdisjoint(PEG_NAMES) or (trial.outcome.error and trial.legal):
        return None
    decoy = Table(trial.case.start, trial.attempt.interpreter)
    try_case(trial.attempt, trial.case, decoy)
    return Mistake("global_pegs", decoy.first_line) if decoy.touched else None


def _other_stack(trial: Trial) -> Mistake | None:
    """A stack or a list of the student's own is passed on in place of a peg."""
    pegs = set(map(id, trial.pegs))
    for call in trial.outcome.calls:
        if call.function in trial.attempt.answers.asked:
            count = len(replace(trial.case, function=call.function).arguments(trial.pegs))
            others = (value for value in call.arguments[:count] if id(value) not in pegs)
            if any(type(value).__name__ in ("Pile", "list") for value in others):
                return Mistake("other_stack", call.line, {"name": call.function})
    return None


def _while_for_if(trial: Trial) -> Mistake | None:
    """The work is done, and a loop that only tests numbers starts it again."""
    case, acts, fewest = trial.case, trial.acts, 2**trial.case.n - 1
    if len(acts) <= fewest or not _reaches_goal(trial, fewest):
        return None
    statement = trial.attempt.answers.definition(case.function)
    for loop in ast.walk(statement.node) if statement and statement.origin == ANSWER else ():
        if not isinstance(loop, ast.While) or "(" in ast.unparse(loop.test):
            continue
        body = range(loop.lineno, (loop.end_lineno or loop.lineno) + 1)
        names = [node for node in ast.walk(loop) if isinstance(node, ast.Name)]
        recurses = any(name.id == case.function for name in names)
        assigns = any(
            isinstance(name.ctx, ast.Store) and name.id in ast.unparse(loop.test).split()
            for name in names
        )
        if (recurses or not assigns) and all(
            _is_made_in(act, body) for act in acts[fewest - 1 : fewest + 1]
        ):
            return Mistake("while_for_if", loop.lineno)
    return None


def _reaches_goal(trial: Trial, count: int) -> bool:
    stacks = [list(discs) for discs in trial.case.start]
    for move in trial.table.moves[:count]:
        stacks[move.source].remove(move.disc)
        stacks[move.target].append(move.disc)
    return list(map(tuple, stacks)) == trial.case.goal


def _is_made_in(act: Move | Fault, lines: range) -> bool:
    callers = (call.line for call in act.call.stack()) if act.call else ()
    return any(line in lines for line in (act.line, *callers))


def _bad_descent(trial: Trial) -> Mistake | None:
    """Follows the number of discs down the calls that were running when things went wrong."""
    calls = trial.outcome.calls
    if trial.fault:
        last = trial.fault.call
    else:
        last = calls[-1] if calls and isinstance(trial.outcome.error, RecursionError) else None
    stack = [*last.stack()][: -MOST_DISCS * 2 : -1] if last else []
    asked = [(call, transfer) for call in stack if (transfer := transfer_asked(trial, call))]
    for (caller, outer), (call, inner) in pairwise(asked):
        if call.code is caller.code and inner.discs >= outer.discs:
            return Mistake(
                "n_not_decreasing", call.line, {"outer": outer.discs, "inner": inner.discs}
            )
        if call.code is caller.code and inner.discs < -1:
            if trial.case.n == 1 and trial.arrived:
                return Mistake("base_case_goes_on", asked[1][0].line)
            sizes = ", ".join(str(transfer.discs) for _, transfer in asked[:4])
            return Mistake("no_base_case", call.line, {"sizes": sizes})
    return None


def _moves_for_zero(trial: Trial) -> Mistake | None:
    for act in trial.acts[:3]:
        for call in act.call.stack() if act.call else ():
            if call.is_recursive and (asked := transfer_asked(trial, call)) and asked.discs == 0:
                return Mistake("moves_for_zero", act.line)
    return None


def _nothing_moves(trial: Trial) -> Mistake | None:
    if trial.table.touched or trial.outcome.error:
        return None
    if trial.outcome.printed.strip():
        return Mistake("prints_only")
    return None if off_strategy(trial) else Mistake("moves_nothing")


def _pop_without_push(trial: Trial) -> Mistake | None:
    fault = trial.fault
    if fault is None or fault.kind not in ("held", "lost"):
        return None
    if trial.table.in_hand(fault.disc) and not trial.outcome.error:
        return Mistake("pop_without_push", trial.table.lifted[fault.disc], {"disc": fault.disc})
    return Mistake("disc_held", fault.line)


def _whole_peg(trial: Trial) -> Mistake | None:
    """Right when the peg holds just n discs, but digs deeper when it holds more; or moves all."""
    case = trial.case
    if len(case.tower) == case.n or case.tower[-case.n - 1] not in trial.table.lifted:
        return None
    # A move that is merely written twice digs deeper too, but not to the bottom.
    if not (trial.outcome.looped or trial.outcome.recursed):
        return None
    moved_it_all = tuple(trial.table.stacks[case.roles.arrivee]) == case.under_goal + case.tower
    if moved_it_all or try_case(trial.attempt, replace(case, tower=case.tower[-case.n :])).minimal:
        return Mistake("whole_peg")
    return None


def _without_recursion(trial: Trial) -> Mistake | None:
    outcome, case = trial.outcome, trial.case
    if case.function != "deplace_n" or outcome.recursed:
        return None
    if outcome.error and trial.legal:
        return None
    larger = try_case(trial.attempt, replace(case, n=case.n + 1, tower=(160, *EXAMPLE_TOWER)))
    if larger.outcome.recursed:
        return None
    smallest = try_case(trial.attempt, replace(case, n=1))
    looped = outcome.looped or larger.outcome.looped
    ignores_n = _route(trial) and _route(smallest) == _route(trial) == _route(larger)
    if ignores_n or (case.n > 1 and not looped):
        return Mistake("fixed_moves")
    return Mistake("loop_for_recursion") if looped else None


def _reversed_move(trial: Trial) -> Mistake | None:
    fault = trial.fault
    if trial.case.n > 1 or trial.table.lifted or fault is None:
        return None
    from_goal = fault.kind == "empty" and fault.source == trial.case.roles.arrivee
    return Mistake("reversed_move", fault.line) if from_goal else None


def _wrong_peg(trial: Trial) -> Mistake | None:
    """A single disc to move, and it goes back where it was, or elsewhere."""
    table = trial.table
    if trial.case.n > 1 or trial.fault or trial.outcome.error or len(table.moves) > 1:
        return None
    if trial.outcome.recursed or list(table.lifted) != [trial.case.tower[-1]]:
        return None
    [(disc, line)] = table.lifted.items()
    peg = next(name for name, stack in zip(PEG_NAMES, table.stacks, strict=True) if disc in stack)
    return Mistake(
        "wrong_peg", table.moves[0].line if table.moves else line, {"disc": disc, "peg": peg}
    )


def _route(trial: Trial) -> list[tuple[int | None, int | None]]:
    return [(act.source, act.target) for act in trial.acts]


_RECOGNISERS: tuple[Callable[[Trial], Mistake | None], ...] = (
    _bypassed,
    _global_pegs,
    _other_stack,
    _misused_pile,
    _uncalled_method,
    _while_for_if,
    _bad_descent,
    _moves_for_zero,
    _pop_without_push,
    _nothing_moves,
    _whole_peg,
    _reversed_move,
    _without_recursion,
    _wrong_peg,
    off_strategy,
)
