"""How fast Hanoi's moves come out, beside the usual ways of listing them.

Piping: `recre solve hanoi 26` against the textbook recursion in C (`fputs`, `-O2`). Each is timed
as a whole process, start-up included, writing to a pipe that `cat` empties. Their outputs are first
compared on 16 discs.

Iterating: a bare `for` loop over the moves, in a fresh interpreter, against k-peg-hanoi, which is
installed in a temporary folder. Times per move are compared. The peer would take minutes on 26
discs, so it gets 19, which favours it. Building the solver's caches counts; importing does not.

The last rows have no target: they show the cost of the largest problems.
"""

import random
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.table import Row, duration, median_seconds, print_table

PIPED_DISCS = 26
OUR_ITERATED_DISCS = 26
PEER_ITERATED_DISCS = 19
PEER = "k-peg-hanoi==0.2.5"

RECURSION_IN_C = r"""
#include <stdio.h>
#include <stdlib.h>

static void carry(int discs, char source, char target, char spare) {
    if (discs == 0) return;
    char line[] = {source, ' ', target, '\n', 0};
    carry(discs - 1, source, spare, target);
    fputs(line, stdout);
    carry(discs - 1, spare, target, source);
}

int main(int count, char **arguments) {
    carry(atoi(arguments[1]), 'a', 'c', 'b');
}
"""

TIMED_LOOP = """
import time
{imports}
def loop():
    for move in {moves}:
        pass
start = time.perf_counter()
loop()
print(time.perf_counter() - start)
"""

SOLVE = [sys.executable, "-m", "recre", "solve", "hanoi"]


def piping(folder: Path) -> Row:
    peer = [str(folder / "hanoi")]
    subprocess.run(
        ["cc", "-O2", "-xc", "-", "-o", *peer], input=RECURSION_IN_C.encode(), check=True
    )
    if subprocess.check_output([*SOLVE, "16"]) != subprocess.check_output([*peer, "16"]):
        raise SystemExit("The two programs print different moves.")
    ours = median_seconds(lambda: _pipe([*SOLVE, str(PIPED_DISCS)]), runs=9)
    theirs = median_seconds(lambda: _pipe([*peer, str(PIPED_DISCS)]), runs=5)
    job = f"Hanoi: {PIPED_DISCS} discs to a pipe, whole process"
    return Row(job, duration(ours), f"recursive C: {duration(theirs)}", ours / theirs, at_most=0.2)


def iterating(folder: Path) -> Row:
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--target", str(folder), PEER]
    subprocess.run(install, check=True, capture_output=True)
    ours = _seconds_a_move(
        "from recre.puzzles.hanoi import solve", "solve({})", OUR_ITERATED_DISCS, folder
    )
    theirs = _seconds_a_move(
        "from k_peg_hanoi import hanoi", "hanoi({}, [0, 1, 2])", PEER_ITERATED_DISCS, folder
    )
    return Row(
        "Hanoi: iterating moves in Python",
        f"{duration(ours * 1e6)} a million",
        f"k-peg-hanoi: {duration(theirs * 1e6)} a million",
        ours / theirs,
        at_most=0.01,
    )


def largest_problems() -> Iterator[Row]:
    chance = random.Random(0)
    start, goal = ("".join(chance.choices("abc", k=100_000)) for _ in range(2))
    problems = {
        "64 discs, the middle move": "64 --move 2^63",
        "100,000 discs, random ends, cyclic, count": (
            f"100000 --from {start} --to {goal} --rule cyclic --count"
        ),
    }
    baseline = median_seconds(lambda: _pipe([*SOLVE, "1"]))
    for name, arguments in problems.items():
        seconds = median_seconds(partial(_pipe, [*SOLVE, *arguments.split()]), runs=3)
        yield Row(
            f"Hanoi: {name}", duration(seconds), f"1 disc: {duration(baseline)}", seconds / baseline
        )


def _pipe(command: list[str]) -> None:
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as reader:
        subprocess.run(command, stdout=reader.stdin, stderr=subprocess.DEVNULL, check=True)


def _seconds_a_move(imports: str, moves: str, discs: int, folder: Path) -> float:
    program = TIMED_LOOP.format(imports=imports, moves=moves.format(discs))
    command = [sys.executable, "-c", program]
    runs = [float(subprocess.check_output(command, cwd=folder)) for _ in range(3)]
    return statistics.median(runs) / (2**discs - 1)


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        yield piping(Path(folder))
        yield iterating(Path(folder))
    yield from largest_problems()


if __name__ == "__main__":
    print_table(rows())
