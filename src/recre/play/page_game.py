"""A game in the page, which keeps the moves and knows no rule, not even how to undo one."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from recre.play.game import Move, Puzzle, State
from recre.play.history import History
from recre.text import Language, Refusal


def take_turn(
    puzzle: Puzzle[State, Move], state: State, move: Move | None, language: Language
) -> dict[str, Any]:
    """The state after the move, if there is one, and the outlook from there.

    This is `Turn` in `web/src/play`. A puzzle whose states or moves are not JSON replaces those.
    An illegal move raises; a position that is too hard to solve can still be played.
    """
    if move is not None:
        state = puzzle.apply(state, move)
    turn: dict[str, Any] = {"state": state, "distance": None, "hint": None, "unknown": None}
    try:
        distance = puzzle.distance(state)
    except Refusal as refusal:
        return turn | {"unknown": refusal.message.text(language)}
    if distance is None:
        return turn
    return turn | {"distance": str(distance), "hint": puzzle.hint(state)}


def follow(
    game: Mapping[str, Any],
    actions: Sequence[Any],
    turn: Callable[[Any, Any], dict[str, Any]],
    state_after: Callable[[Sequence[Any]], Any],
    language: Language,
) -> dict[str, Any]:
    """The game after some actions: moves, `"undo"`, `"redo"` or `"restart"`.

    This is `Progress` in `web/src/play`. A refused move ends the list, since what follows it was
    chosen on a board that never came to be. A game that was only stored has no `turn` yet.
    """
    history = History(tuple(game["moves"]), tuple(game["undone"]))
    current, refused = game.get("turn"), None
    for action in actions:
        if action in ("undo", "restart"):
            history, current = history.undo() if action == "undo" else History(), None
            continue
        longer = history.redo() if action == "redo" else history.play(action)
        if longer.moves != history.moves:
            state = current["state"] if current else state_after(history.moves)
            try:
                history, current = longer, turn(state, longer.moves[-1])
            except Refusal as refusal:
                refused = {"move": longer.moves[-1], "message": refusal.message.text(language)}
                break
    current = current or turn(state_after(history.moves), None)
    return {"moves": history.moves, "undone": history.undone, "turn": current, "refused": refused}
