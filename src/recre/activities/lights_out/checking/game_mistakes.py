"""Recognises why a game went wrong, taking each function to be right in some reading."""

import ast
from collections import Counter
from collections.abc import Iterator, Mapping

from recre.activities.lights_out.checking.grids import (
    as_cells,
    cells,
    cross,
    differences,
    flipped,
    grid,
)
from recre.activities.lights_out.checking.inverse import flips_neighbours
from recre.activities.lights_out.checking.player import (
    EVENT_FUNCTIONS,
    SIZE,
    Halt,
    Playthrough,
    ended_by_itself,
)
from recre.activities.lights_out.checking.probe import probe
from recre.canvas.errors import FenetreDejaCree, FenetreNonCree, TypeEvenementNonValide
from recre.checker.attempt import Attempt
from recre.source.statement import ANSWER
from recre.tracing.interpreter import Outcome
from recre.tracing.tracer import OutOfSteps

_CALL_AT_FAULT = {
    "transposed": "pixel_vers_case",
    "wrong_cells_pressed": "pixel_vers_case",
    "neighbours_flipped_twice": "inverse",
    "clicked_cell_unchanged": "inverse",
    "neighbours_unchanged": "inverse",
    "pressed_twice": "inverse",
    "board_reset": "init_plateau",
}
_LOOP_AT_FAULT = {
    "ignores_quit",
    "never_flips",
    "never_redraws",
    "plays_on_after_winning",
    "ends_too_soon",
    "waits_twice",
    "any_event_quits",
    "any_event_presses",
}


def diagnose(
    attempt: Attempt, game: Playthrough, outcome: Outcome, variables: Mapping[str, object]
) -> str | None:
    error = outcome.error
    if variables.get("NB_CASES") != SIZE and game.phase in ("start", "click"):
        return "not_five_by_five"
    if isinstance(error, FenetreNonCree):
        return "no_window" if game.phase == "start" else "window_closed_too_soon"
    if isinstance(error, FenetreDejaCree):
        return "second_window"
    if game.phase == "quit":
        ignores = isinstance(error, Halt | SystemExit | TypeEvenementNonValide)
        return "ignores_quit" if ignores else None
    if game.phase == "won":
        return "plays_on_after_winning" if game.went_on else _after_winning(error)
    if game.phase in ("right_click", "key"):
        return _after_other_event(game, outcome)
    if ended_by_itself(outcome):
        return "ends_too_soon"
    if isinstance(error, OutOfSteps) and (game.phase == "start" or not _event_loop(attempt)):
        return "never_waits"
    if not isinstance(error, Halt):
        return None
    return _wrong_press(attempt, game, outcome) if game.clicks else _wrong_start(game, variables)


def line_at_fault(attempt: Attempt, mistake: str, outcome: Outcome) -> int | None:
    """The last call of the function that a mistake is about, or else the event loop."""
    if mistake in _LOOP_AT_FAULT:
        return loop.lineno if (loop := _event_loop(attempt)) else None
    if mistake == "not_five_by_five":
        return attempt.line_of("NB_CASES")
    if mistake == "window_too_small":
        return min(
            (node.lineno for node in _own_nodes(attempt) if _opens_window(node)), default=None
        )
    calls = (call for call in reversed(outcome.calls) if not call.is_recursive)
    return next((call.line for call in calls if call.function == _CALL_AT_FAULT.get(mistake)), None)


def _own_nodes(attempt: Attempt) -> Iterator[ast.stmt | ast.expr]:
    trees = (statement.node for statement in attempt.statements if statement.origin == ANSWER)
    nodes = (node for tree in trees for node in ast.walk(tree))
    return (node for node in nodes if isinstance(node, ast.stmt | ast.expr))


def _opens_window(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and ast.unparse(node.func).endswith("cree_fenetre")


def _event_loop(attempt: Attempt) -> ast.While | None:
    loops = (node for node in _own_nodes(attempt) if isinstance(node, ast.While))
    return next(filter(_reads_events, loops), None)


def _reads_events(loop: ast.While) -> bool:
    return any(name in ast.unparse(loop) for name in EVENT_FUNCTIONS)


def _click_without_effect(attempt: Attempt) -> str | None:
    """A loop may rightly wait a second time once the game is won, but only after `inverse`."""
    if loop := _event_loop(attempt):
        before_flipping, found, _ = ast.unparse(loop).partition("inverse(")
        if found and before_flipping.count("attend_ev(") > 1:
            return "waits_twice"
    if "inverse" in attempt.mentions:
        return "click_ignored"
    return None if _may_flip_by_itself(attempt) else "never_flips"


def _may_flip_by_itself(attempt: Attempt) -> bool:
    """Without `inverse`, a program that has no index and no `for` flips nothing."""
    rest = (s for s in attempt.statements if s.binds.isdisjoint(attempt.answers.asked))
    nodes = (node for statement in rest for node in ast.walk(statement.node))
    return any(isinstance(node, ast.Subscript | ast.For | ast.comprehension) for node in nodes)


def _after_other_event(game: Playthrough, outcome: Outcome) -> str | None:
    if ended_by_itself(outcome):
        return "any_event_quits"
    has_flipped = any(game.seen[i][j] in (0, 1) for i, j in differences(game.before, game.seen))
    return "any_event_presses" if has_flipped and game.picture.shapes else None


def _after_winning(error: BaseException | None) -> str | None:
    return "ignores_quit" if isinstance(error, Halt | SystemExit) else None


def _wrong_start(game: Playthrough, variables: Mapping[str, object]) -> str | None:
    if not game.picture.shapes:
        return "not_drawn_first"
    sides = zip(game.picture[:2], map(variables.get, ("LARGEUR", "HAUTEUR")), strict=True)
    if any(isinstance(board, int) and window < board for window, board in sides):
        return "window_too_small"
    return "colours_swapped" if game.seen == grid(SIZE, cells(SIZE)) else None


def _wrong_press(attempt: Attempt, game: Playthrough, outcome: Outcome) -> str | None:
    (i, j), _ = game.clicks[-1]
    changed, asked = differences(game.before, game.seen), cross(SIZE, (i, j))
    called = [call.function for call in outcome.calls]
    flips = called.count("inverse")
    if game.seen == flipped(game.before, cross(SIZE, (j, i))):
        return (
            "transposed" if {"pixel_vers_case", "dessine_plateau"} <= {*called} else "axes_swapped"
        )
    uses_both = flips and "voisines" in called
    if uses_both and flips > len(game.clicks) and flips_neighbours(attempt, SIZE):
        return "neighbours_flipped_twice"
    if changed == asked - {(i, j)}:
        disagree = uses_both and _disagree_on_the_cell(attempt)
        return "clicked_cell_unchanged" if disagree else "clicked_cell_skipped"
    if changed == {(i, j)}:
        return "neighbours_unchanged"
    if len(game.clicks) > 1 and changed == {(k, m) for k, m in asked if not game.before[k][m]}:
        return "not_erased"
    if changed:
        return "wrong_cells_pressed" if len(game.clicks) == 1 else None
    if not flips:
        return _click_without_effect(attempt)
    since_last_flip = called[len(called) - called[::-1].index("inverse") :]
    if "dessine_plateau" not in since_last_flip:
        return "never_redraws" if "dessine_plateau" in called else None
    if "init_plateau" in since_last_flip:
        return "board_reset"
    return "pressed_twice" if len(game.clicks) == 1 and _flips_in_pairs(outcome) else None


def _disagree_on_the_cell(attempt: Attempt) -> bool:
    """Each leaves the clicked cell to the other, or else both flip it."""
    is_listed = (1, 1) in (as_cells(probe(attempt, 1, 1, name="voisines").value) or ())
    return is_listed == flips_neighbours(attempt, SIZE)


def _flips_in_pairs(outcome: Outcome) -> bool:
    flips = Counter(
        repr(call.arguments[1:]) for call in outcome.calls if call.function == "inverse"
    )
    return all(count % 2 == 0 for count in flips.values())
