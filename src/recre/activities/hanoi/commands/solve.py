"""`recre solve hanoi`: the moves, their number, one of them, or a position on the way."""

import argparse
import re
import sys
from collections.abc import Iterable

from recre.activities.hanoi.commands.pipes import batches, widen_if_pipe
from recre.activities.hanoi.commands.problem import add_problem_options, read_problem
from recre.puzzles.hanoi import Solution
from recre.puzzles.hanoi.numerals import from_digits, to_digits
from recre.text import Catalog, Language, Refusal
from recre.text.terminal import Terminal

messages = Catalog.beside(__file__)

BYTES_PER_MOVE = 4
MOST_RANK_BITS = 400_000
"""Beyond the longest solution, yet quick to compute as a power."""


def configure(parser: argparse.ArgumentParser, language: Language) -> None:
    add_problem_options(parser, language)
    question = parser.add_mutually_exclusive_group()
    question.add_argument(
        "--count", action="store_true", help=messages("help.count").text(language)
    )
    for name in ("move", "position"):
        question.add_argument(
            f"--{name}", metavar="K", help=messages(f"help.{name}").text(language)
        )


def run(options: argparse.Namespace, terminal: Terminal) -> int:
    problem = read_problem(options)
    with terminal.progress(messages("progress.solve")) as progress:
        solution = problem.solve(progress)
        answer = _answer(solution, options)
        total = solution.count if answer is None else 0
    if not solution.minimal:
        terminal.note(messages("solve.unproven", pegs=problem.rules.pegs))
    if answer is not None:
        print(answer)
    elif total == 0:
        terminal.note(messages("solve.nothing"))
    else:
        _stream(solution.text_blocks(), total, terminal)
    return 0


def _answer(solution: Solution, options: argparse.Namespace) -> str | None:
    """The one line that an option asks for, if any does."""
    if options.count:
        return to_digits(solution.count)
    if options.move is not None:
        return " ".join(solution.move(_read_rank(options.move)))
    if options.position is not None:
        return solution.position(_read_rank(options.position))
    return None


def _read_rank(text: str) -> int:
    """Digits, grouped or not; or a power with an offset, such as `2^63-1`."""
    compact = re.sub(r"[\s_]|,(?=\d{3}\b)", "", text)
    if compact.isdecimal():
        return from_digits(compact)
    if power := re.fullmatch(r"(\d{1,9})(?:\^|\*\*)(\d{1,9})([+-]\d{1,99})?", compact):
        base, exponent, offset = (int(number or 0) for number in power.groups())
        if base.bit_length() * exponent <= MOST_RANK_BITS:
            return int(base**exponent) + offset
        raise Refusal(messages("rank.too_large", text=text))
    raise Refusal(messages("rank.unreadable", text=text))


def _stream(blocks: Iterable[bytes], total: int, terminal: Terminal) -> None:
    written = 0
    # Under `python -u`, standard output's own stream may write only part of a block.
    with (
        open(sys.stdout.fileno(), "wb", closefd=False) as output,
        terminal.progress(messages("progress.moves")) as progress,
    ):
        widen_if_pipe(output)
        is_watched = output.isatty()
        for batch, size in batches(blocks):
            output.writelines(batch)
            written += size
            if not is_watched:
                progress(written // BYTES_PER_MOVE / total)
