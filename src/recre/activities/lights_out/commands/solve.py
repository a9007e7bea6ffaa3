"""`recre solve lights-out`: the result goes to standard output, and the words to standard error."""

import argparse
import json
import math
import sys
from collections.abc import Iterator
from pathlib import Path

from recre.activities.lights_out.commands.board_files import read_board
from recre.puzzles.lights_out import (
    DEFAULT_EFFORT,
    Board,
    Goal,
    Solution,
    iterate_rows,
    parse_size,
    random_board,
    solve,
)
from recre.text import Catalog, Language, Message, Refusal
from recre.text.terminal import Progress, Terminal

messages = Catalog.beside(__file__)

JSON_FORMAT = 1
LARGEST_NULLITY_SPELT_OUT = 20


def configure(parser: argparse.ArgumentParser, language: Language) -> None:
    def words(key: str) -> str:
        return messages(f"help.{key}", effort=DEFAULT_EFFORT).text(language)

    parser.add_argument("start", metavar=words("size_or_file"), help=words("start"))
    parser.add_argument("--goal", choices=("on", "off"), default="on", help=words("goal"))
    parser.add_argument("--torus", action="store_true", help=words("torus"))
    parser.add_argument("--random", type=int, metavar=words("seed"), help=words("random"))
    search = parser.add_mutually_exclusive_group()
    search.add_argument("--any", action="store_true", help=words("any"))
    search.add_argument(
        "--effort", type=_effort, default=DEFAULT_EFFORT, metavar="N", help=words("effort")
    )
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help=words("json"))
    output.add_argument("--board", action="store_true", help=words("board"))


def run(options: argparse.Namespace, terminal: Terminal) -> int:
    board = _start(options, terminal)
    if options.board:
        _write(_as_lines(board), board.height, terminal)
        return 0
    effort = 0 if options.any else options.effort
    with terminal.progress(messages("progress.searching")) as progress:
        solution = solve(board, options.goal, effort=effort, progress=progress)

    result = solution.presses or solution.certificate
    assert result is not None
    _write(_as_json(solution) if options.json else _as_lines(result), board.height, terminal)
    if not options.json:
        if options.random is not None:
            terminal.note(messages("random.hidden", seed=options.random))
        for note in _notes(board, options.goal, solution, effort):
            terminal.note(note)
    return 0 if solution.solvable else 1


def _effort(text: str) -> float:
    effort = float(text.replace(",", "."))
    if not 0 <= effort <= 1e12:
        raise ValueError(text)
    return effort


def _start(options: argparse.Namespace, terminal: Terminal) -> Board:
    name = options.start
    if size := parse_size(name):
        if options.random is None:
            return Board.off(*size, options.torus)
        return random_board(*size, options.random, torus=options.torus, goal=options.goal)
    if options.random is not None:
        raise Refusal(messages("random.needs_size"))
    if name[:1].isdigit() and not Path(name).exists():
        raise Refusal(messages("start.neither", name=name))
    notes: list[Message] = []
    with terminal.progress(messages("progress.reading")) as progress:
        board = read_board(name, options.torus, progress, notes.append)
    for note in notes:
        terminal.note(note)
    return board


def _write(pieces: Iterator[str], rows: int, terminal: Terminal) -> None:
    """On a screen, the rows themselves show the progress, and a bar would cut through them."""
    with terminal.progress(messages("progress.writing")) as bar:
        progress: Progress = (lambda share: None) if sys.stdout.isatty() else bar
        for index, piece in enumerate(pieces):
            sys.stdout.write(piece)
            progress(min(index / rows, 1))
    sys.stdout.flush()


def _as_lines(cells: Board) -> Iterator[str]:
    return (f"{row}\n" for row in iterate_rows(cells))


def _as_json(solution: Solution) -> Iterator[str]:
    """In pieces, as `json` is slow on hundreds of megabytes and would hold them all."""
    fields = {
        "solvable": solution.solvable,
        "presses": solution.presses,
        "count": solution.count,
        "minimal": solution.minimal,
        "nullity": solution.nullity,
        "certificate": solution.certificate,
    }
    yield f'{{"format": {JSON_FORMAT}'
    for name, value in fields.items():
        if isinstance(value, Board):
            rows = iterate_rows(value)
            yield f', "{name}": ["{next(rows)}"'
            yield from (f', "{row}"' for row in rows)
            yield "]"
        else:
            yield f', "{name}": {json.dumps(value)}'
    yield "}\n"


def _notes(board: Board, goal: Goal, solution: Solution, effort: float) -> Iterator[Message]:
    nullity = solution.nullity
    is_small = nullity <= LARGEST_NULLITY_SPELT_OUT
    power = messages("number", value=2**nullity) if is_small else f"2^{nullity}"
    if certificate := solution.certificate:
        wrong = (certificate & board.differences(goal)).count
        state = messages(f"wrong.{goal}", count=wrong)
        yield messages("unsolvable", cells=certificate.count, wrong=state)
        yield messages("nullity.unsolvable", nullity=nullity, power=power)
        return
    if solution.count == 0:
        yield messages("solved.already")
    elif solution.minimal:
        yield messages("solved.minimal", count=solution.count)
    elif effort == 0:
        yield messages("solved.any", count=solution.count)
    else:
        yield messages("solved.unproven", count=solution.count, effort=math.ceil(10 * effort))
    yield messages("nullity.solvable" if nullity else "nullity.zero", nullity=nullity, power=power)
