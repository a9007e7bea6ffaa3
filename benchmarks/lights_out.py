"""The Lights Out solver beside its peers: `python -m benchmarks.lights_out`.

Needs a C compiler and M4RI (Debian: `libm4ri-dev`). Peers are built with `-O3 -march=native` and
time themselves, so starting a process is not held against them. Each side goes from an all-off
board to the presses, with no cache, and their counts must agree. The Gray-code walk is timed on
2^27 of its 2^32 steps, and multiplied by 32. Scaling times the whole command, from a file of a
random board to a file of presses. Times are medians; the two sides of a ratio take turns.
"""

import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from benchmarks.table import Row, duration, median_seconds, print_table
from recre.puzzles.lights_out import Board, format_rows, iterate_rows, random_board, solve
from recre.puzzles.lights_out.chasing import Chase

PEERS = Path(__file__).with_name("peers")
WALKED_DIMENSIONS = 27
RANDOM_BOARDS = 20


def build(name: str, folder: Path, *options: str) -> Path:
    program = folder / name
    command = ["cc", "-O3", "-march=native", PEERS / f"{name}.c", "-o", program, *options]
    subprocess.run(command, check=True)
    return program


def run_peer(*command: object, stdin: str = "") -> tuple[float, int]:
    """Its own time, and its number of presses."""
    words = [str(word) for word in command]
    output = subprocess.run(words, input=stdin, text=True, capture_output=True, check=True).stdout
    seconds, count = output.split()
    return float(seconds), int(count)


def in_turns(*jobs: Callable[[], float], turns: int = 5) -> list[float]:
    rounds = [[job() for job in jobs] for _ in range(turns)]
    return [statistics.median(seconds) for seconds in zip(*rounds, strict=True)]


def against_m4ri(program: Path, method: str, side: int, runs: int, target: float) -> Row:
    def job() -> object:
        return solve(Board.off(side, side))

    assert run_peer(program, method, side)[1] == solve(Board.off(side, side)).count
    ours, peer = in_turns(
        lambda: median_seconds(job, runs), lambda: run_peer(program, method, side)[0]
    )
    reference = f"M4RI, {method} matrix: {duration(peer)}"
    name = f"solve {side:,} × {side:,}, in process"
    return Row(name, duration(ours), reference, ours / peer, at_most=target)


def against_gray_code(folder: Path) -> Row:
    board = Board.off(39, 39)
    program = build("lights_out_gray", folder, f"-DCELLS={39 * 39}")
    solution = solve(board)
    assert solution.presses and solution.minimal
    vectors = [solution.presses, *Chase(board).quiet_patterns()]
    lines = "".join("".join(format_rows(vector)) + "\n" for vector in vectors)

    def walk() -> float:
        seconds, least = run_peer(program, WALKED_DIMENSIONS, stdin=lines)
        assert least == solution.count
        return seconds * 2 ** (solution.nullity - WALKED_DIMENSIONS)

    ours, peer = in_turns(lambda: median_seconds(lambda: solve(board), 3), walk, turns=3)
    reference = f"Gray-code walk in C: {duration(peer)} (extrapolated from 1/32 of it)"
    return Row("fewest presses, 39 × 39", duration(ours), reference, ours / peer, at_most=0.005)


def hardest_squares() -> Iterator[Row]:
    for side in (30, 32, 39, 47):
        boards = [random_board(side, side, seed) for seed in range(RANDOM_BOARDS)]
        assert all(solve(board).minimal for board in boards)
        slowest = max(median_seconds(partial(solve, board), 1) for board in boards)
        all_off = median_seconds(partial(solve, Board.off(side, side)))
        job = f"fewest presses, slowest of {RANDOM_BOARDS} random {side} × {side} boards"
        yield Row(job, duration(slowest), f"all off: {duration(all_off)}", slowest / all_off)


def command_seconds(folder: Path, side: int, *options: str) -> float:
    board, presses = folder / "board.txt", folder / "presses.txt"
    with board.open("w") as file:
        rows = iterate_rows(random_board(side, side, 0, torus="--torus" in options))
        file.writelines(f"{row}\n" for row in rows)
    command = [sys.executable, "-m", "recre", "solve", "lights-out", board, "--any", *options]

    def job() -> None:
        with presses.open("w") as output:
            subprocess.run(command, stdout=output, stderr=subprocess.DEVNULL, check=True)

    return median_seconds(job, 3)


def scaling(folder: Path, shape: str, *options: str) -> Iterator[Row]:
    sides = (2_000, 6_325, 20_000)
    seconds = [command_seconds(folder, side, *options) for side in sides]
    for step in (1, 2):
        job = f"`--any` on a {shape} of side {sides[step]:,}, read and printed"
        reference = f"a tenth of the cells: {duration(seconds[step - 1])}"
        ratio = seconds[step] / seconds[step - 1]
        yield Row(job, duration(seconds[step]), reference, ratio, at_most=15)


def rows(folder: Path) -> Iterator[Row]:
    m4ri = build("lights_out_m4ri", folder, "-lm4ri")
    yield against_m4ri(m4ri, "full", 100, runs=201, target=0.002)
    yield against_m4ri(m4ri, "chased", 10_000, runs=3, target=1 / 3)
    yield against_gray_code(folder)
    yield from hardest_squares()
    yield from scaling(folder, "board")
    yield from scaling(folder, "torus", "--torus")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print_table(rows(Path(scratch)))
