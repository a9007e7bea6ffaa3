"""What the page asks about Hanoi. Counts travel as digits, since JavaScript would round them."""

from collections.abc import Mapping, Sequence
from functools import partial, reduce
from typing import Any

from recre.play.page_game import follow, take_turn
from recre.puzzles.hanoi import Hanoi, IllegalMove, Position, Rule
from recre.text import Catalog, Language, Refusal

messages = Catalog.beside(__file__, "services.toml")

SEARCH_LIMIT = 400_000
"""Lower than the command line's, because the page searches again after every move."""


def play(
    language: Language,
    state: Position,
    move: list[str] | None,
    goal: Position,
    pegs: int = 3,
    rule: Rule = "classic",
    wording: str = "pièces",
) -> dict[str, Any]:
    puzzle = Hanoi(goal, pegs, rule, SEARCH_LIMIT)
    try:
        turn = take_turn(puzzle, state, (move[0], move[1]) if move else None, language)
    except IllegalMove as illegal:
        if wording == "disques":
            raise Refusal(messages("larger", disc=illegal.disc, onto=illegal.onto)) from None
        raise
    if turn["unknown"]:
        return turn | {"unknown": messages("too_hard").text(language), "proven": False}
    return turn | {"proven": puzzle.solution(turn["state"]).minimal}


def game(
    language: Language, start: Position, game: Mapping[str, Any], actions: list[Any], **setup: Any
) -> dict[str, Any]:
    """`setup` is as for `play`."""
    puzzle = Hanoi(setup["goal"], setup.get("pegs", 3), setup.get("rule", "classic"))

    def state_after(moves: Sequence[list[str]]) -> Position:
        return reduce(puzzle.apply, ((source, target) for source, target in moves), start)

    return follow(game, actions, partial(play, language, **setup), state_after, language)


def positions(
    language: Language,
    start: Position,
    goal: Position,
    pegs: int,
    rule: Rule,
    first: str,
    count: int,
) -> list[Position]:
    """A stretch of the solution: up to `count` positions, from the one after `first` moves."""
    solution = Hanoi(goal, pegs, rule, SEARCH_LIMIT).solution(start)
    last = min(int(first) + count - 1, solution.count)
    return [solution.position(played) for played in range(int(first), last + 1)]
