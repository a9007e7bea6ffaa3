"""What the page asks of Lights Out. A board or a set of cells travels as rows of `0` and `1`."""

from collections.abc import Mapping, Sequence
from functools import partial, reduce
from itertools import islice
from typing import Any, TypedDict

from recre.play.page_game import follow, take_turn
from recre.puzzles.lights_out import (
    Board,
    Goal,
    LightsOut,
    Position,
    Solution,
    format_rows,
    parse_board,
    press,
    press_all,
    random_board,
)
from recre.text import Language

Rows = list[str]


class Outlook(TypedDict):
    presses: Rows | None
    minimal: bool
    nullity: int
    certificate: Rows | None


class State(TypedDict):
    rows: Rows
    outlook: Outlook | None
    """None at the start of a game, which the page draws before Python has seen it."""


def play(
    language: Language,
    state: State,
    move: list[int] | None,
    goal: Goal = "on",
    torus: bool = False,
) -> dict[str, Any]:
    puzzle = LightsOut(goal)
    board, outlook = parse_board(state["rows"], torus), state["outlook"]
    position = Position(board, _solution(outlook, torus)) if outlook else puzzle.start(board)
    turn = take_turn(puzzle, position, (move[0], move[1]) if move else None, language)
    board, solution = turn["state"]
    return turn | {"state": State(rows=format_rows(board), outlook=_outlook(solution))}


def game(
    language: Language,
    start: State,
    game: Mapping[str, Any],
    actions: list[Any],
    goal: Goal = "on",
    torus: bool = False,
) -> dict[str, Any]:
    def state_after(moves: Sequence[list[int]]) -> State:
        """One search for the whole game, rather than one for each press."""
        board = reduce(press, ((i, j) for i, j in moves), parse_board(start["rows"], torus))
        return State(rows=format_rows(board), outlook=None)

    turn = partial(play, language, goal=goal, torus=torus)
    return follow(game, actions, turn, state_after, language)


def after(
    language: Language, board: Rows, presses: Rows, torus: bool = False, count: int | None = None
) -> Rows:
    """The board after these presses, or after the first `count` of them in reading order."""
    start = parse_board(board, torus)
    played = start.filled("off").flipped(islice(parse_board(presses).cells(), count))
    return format_rows(press_all(start, played))


def shuffle(
    language: Language, height: int, width: int, seed: int, goal: Goal, torus: bool
) -> Rows:
    return format_rows(random_board(height, width, seed, torus=torus, goal=goal))


def _outlook(solution: Solution) -> Outlook:
    return Outlook(
        presses=format_rows(solution.presses) if solution.presses else None,
        minimal=solution.minimal,
        nullity=solution.nullity,
        certificate=format_rows(solution.certificate) if solution.certificate else None,
    )


def _solution(outlook: Outlook, torus: bool) -> Solution:
    def cells(rows: Rows | None) -> Board | None:
        return parse_board(rows, torus) if rows else None

    presses, certificate = cells(outlook["presses"]), cells(outlook["certificate"])
    return Solution(presses, outlook["minimal"], outlook["nullity"], certificate)
