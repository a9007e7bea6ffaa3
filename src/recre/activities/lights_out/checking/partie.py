"""The whole game, judged by playing the student's own program and reading the picture."""

import ast
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from recre.activities.lights_out.checking import grids
from recre.activities.lights_out.checking.experiments import Finding, experiment
from recre.activities.lights_out.checking.game_mistakes import diagnose, line_at_fault
from recre.activities.lights_out.checking.player import (
    EVENT_FUNCTIONS,
    KEY,
    SIZE,
    Halt,
    Playthrough,
    Turn,
    ended_by_itself,
)
from recre.activities.lights_out.checking.probe import advice, messages
from recre.activities.lights_out.checking.sight import Layout
from recre.activities.lights_out.checking.sizes import LAB
from recre.canvas.events import Input
from recre.canvas.shapes import Picture
from recre.checker.attempt import Attempt
from recre.checker.verdict import Verdict, missing, passed
from recre.text import Message
from recre.tracing.interpreter import Interpreter, Outcome
from recre.tracing.replay import Replay

SOLUTION = ("00011", "11011", "11100", "01110", "10110")
_WINNING = [(i, j) for i, j in grids.cells(SIZE) if SOLUTION[i][j] == "1"]
_MIRRORED = [(j, i) for i, j in reversed(_WINNING)]
_UNVISITED = [cell for cell in grids.cells(SIZE) if cell not in {*_WINNING, *_MIRRORED}]

# The first game is abandoned. Its first cell is off the diagonal, so that a transposition shows.
# The next two are won, from the top and from the right, so that different lines light up first.
# The last mixes in events that are no left click.
GAMES: Sequence[Sequence[Turn]] = (
    [(1, 2), (1, 2), *_UNVISITED],
    _WINNING,
    _MIRRORED,
    ["right_click", "key", (1, 2), "key", (3, 1)],
)

# A window may be larger than the board, to make room for a score.
LAYOUTS: Sequence[Callable[[Picture], Layout]] = (
    lambda picture: Layout(picture.width, picture.height, SIZE),
    lambda picture: Layout(min(picture[:2]), min(picture[:2]), SIZE),
    lambda picture: Layout(min(LAB.LARGEUR, picture.width), min(LAB.HAUTEUR, picture.height), SIZE),
)


def check(attempt: Attempt) -> Verdict:
    if not _has_a_game(attempt):
        return missing(_why_no_game(attempt))
    verdict, picture = _play_all(attempt, LAYOUTS[0])
    tried = {LAYOUTS[0](picture)}
    for lay_out in LAYOUTS[1:]:
        if verdict.status == "failed" and lay_out(picture) not in tried and picture.shapes:
            tried.add(lay_out(picture))
            other, _ = _play_all(attempt, lay_out)
            verdict = other if other.status == "passed" else verdict
    return verdict


def _has_a_game(attempt: Attempt) -> bool:
    """A few tests of the functions, even in a window, are no attempt at this question."""
    reached = [
        statement
        for statement in attempt.statements
        if not statement.is_definition
        or statement.binds <= attempt.mentions - attempt.answers.asked
    ]
    nodes = [node for statement in reached for node in ast.walk(statement.node)]
    names = attempt.mentions | {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    has_loop = any(isinstance(node, ast.While) for node in nodes)
    listens = not names.isdisjoint(EVENT_FUNCTIONS)
    if has_loop:
        return listens or "cree_fenetre" in names or "gagne" in names
    return listens and not names.isdisjoint({"abscisse", "inverse"})


def _why_no_game(attempt: Attempt) -> Message:
    for statement in attempt.answers.current:
        name = statement.function.name if statement.function else None
        is_idle = name and name not in attempt.mentions | attempt.answers.asked
        if is_idle and statement.reads & EVENT_FUNCTIONS:
            return messages("game_not_started", name=name)
    return messages("no_game")


def _play_all(attempt: Attempt, lay_out: Callable[[Picture], Layout]) -> tuple[Verdict, Picture]:
    verdict = passed(message=messages("game_passed"))
    for turns in GAMES:
        game, outcome, interpreter = _play(attempt, Playthrough(turns, lay_out))
        if game.phase not in ("won", "quit") or game.went_on or not ended_by_itself(outcome):
            return _failure(attempt, game, outcome, interpreter.variables), game.picture
        if game.lingered:
            verdict = verdict.remarking(messages("remark.closes_twice"))
        if game.is_won and not game.showed_win:
            verdict = verdict.remarking(messages("remark.win_not_drawn"))
    return verdict, game.picture


def _play(attempt: Attempt, game: Playthrough) -> tuple[Playthrough, Outcome, Interpreter]:
    """A game that stalls at once may have been showing its title, or a test drawing."""
    outcome, interpreter = game.play(attempt)
    if game.may_open_on_title and len(game.clicks) <= 1:
        second = Playthrough(game.turns, game.lay_out, skips_title=True)
        ending = second.play(attempt)
        if second.events:
            return second, *ending
    return game, outcome, interpreter


def _failure(
    attempt: Attempt, game: Playthrough, outcome: Outcome, variables: dict[str, object]
) -> Verdict:
    error = outcome.error
    example = "; ".join(map(_written, game.events)) or None
    when = _when(game)
    if error and not isinstance(error, Halt | SystemExit):
        verdict = attempt.crashed(error)
        message = messages("game_crashed", when=when, error=verdict.message)
        what = messages("game.stuck" if verdict.status == "timeout" else "game.crashes", when=when)
        verdict = replace(verdict, message=message, observation=message)
    else:
        what = messages(f"game.{_event(game, outcome)}", when=when)
        verdict = Verdict(messages("unexplained", what=what), observation=what)
        if game.phase not in ("won", "quit") and game.seen != game.expected and error:
            expected, obtained = grids.written(game.expected), grids.written(game.seen)
            verdict = replace(verdict, expected=expected, obtained=obtained)
    if found := _finding(attempt, game, outcome, variables):
        message = advice(found.mistake, what, **found.facts)
        line = verdict.line or found.line
        verdict = replace(verdict, message=message, mistake=found.mistake, line=line)
    return replace(
        verdict,
        example=example,
        picture=grids.picture(game.seen, [cell for cell, _ in game.clicks[-1:]]),
        replay=partial(_replay, attempt, game, verdict.line),
    )


def _finding(
    attempt: Attempt, game: Playthrough, outcome: Outcome, variables: dict[str, object]
) -> Finding | None:
    is_wrong_board = game.phase in ("start", "click") and isinstance(outcome.error, Halt)
    if (
        is_wrong_board
        and variables.get("NB_CASES") == SIZE
        and (found := experiment(attempt, game))
    ):
        return found
    mistake = diagnose(attempt, game, outcome, variables)
    return Finding(mistake, line_at_fault(attempt, mistake, outcome)) if mistake else None


def _written(event: Input) -> str:
    """As a line of `recre run --events`."""
    if event.action == "Quitte":
        return event.action
    return f"{event.action} {event.key or f'{event.x} {event.y}'}"


def _when(game: Playthrough) -> Message:
    if game.phase != "click":
        return messages(f"when.{game.phase}", key=KEY)
    cell, (x, y) = game.clicks[-1]
    return messages("when.click", rank=len(game.clicks), x=x, y=y, cell=cell)


def _event(game: Playthrough, outcome: Outcome) -> str:
    if game.phase in ("won", "quit"):
        return "goes_on"
    if ended_by_itself(outcome):
        return "ends"
    if not game.picture.shapes:
        return "blank"
    if game.phase in ("right_click", "key"):
        return "changes"
    return "unchanged" if game.clicks and game.seen == game.before else "wrong_board"


def _replay(attempt: Attempt, game: Playthrough, line: int | None) -> Replay | None:
    _, interpreter = game.again().play(attempt, recorded=True)
    return interpreter.replay(failed=True, line=line)
