from functools import partial
from operator import sub
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from recre.play.game import Game
from recre.play.page_game import follow, take_turn
from recre.text import Refusal


def test_a_turn_gives_the_new_state_and_the_outlook(countdown):
    turn = take_turn(countdown, 6, 1, "en")
    assert turn == {"state": 5, "distance": "3", "hint": 2, "unknown": None}


def test_an_illegal_move_is_refused(countdown):
    with pytest.raises(Refusal, match="No"):
        take_turn(countdown, 1, 2, "en")


def test_a_position_too_hard_to_solve_can_still_be_played(countdown):
    turn = take_turn(countdown, 200, 2, "en")
    assert turn == {"state": 198, "distance": None, "hint": None, "unknown": "Too far."}


@given(st.lists(st.sampled_from([1, 2, "undo", "redo"]), max_size=12), st.integers(0, 12))
def test_the_page_and_the_terminal_keep_the_same_history(actions, reload_after):
    puzzle = SimpleNamespace(apply=sub, distance=abs, hint=lambda state: None)
    game = Game.start(puzzle, 100)
    for action in actions:
        game = getattr(game, action)() if isinstance(action, str) else game.play(action)
    turn = partial(take_turn, puzzle, language="en")
    page = {"moves": [], "undone": []}
    for batch in (actions[:reload_after], actions[reload_after:]):
        page = follow(page | {"turn": None}, batch, turn, lambda moves: 100 - sum(moves), "en")
    assert (page["moves"], page["undone"]) == (game.moves, game.undone)
    assert page["turn"]["state"] == game.state == 100 - sum(game.moves)


def test_what_follows_a_refused_move_is_dropped(countdown):
    turn = partial(take_turn, countdown, language="en")
    page = follow({"moves": [], "undone": []}, [2, 2, 1], turn, lambda moves: 3 - sum(moves), "en")
    assert (page["moves"], page["refused"]) == ((2,), {"move": 2, "message": "No."})
