"""How fast a class is graded, beside check50.

The classes are made from each activity's solutions, with one known mistake in 40% of the
submissions. `recre grade` is timed as a whole process, from the archive to the last report.

check50 is installed in a temporary environment (or named by the variable CHECK50) and run offline,
once for each submission, with as many at a time as there are cores. Its checks, in
`peers/check50_hanoi`, try the same cases; the two must agree on every question of every student.
They take five turns each, since the machine's speed drifts, and medians are compared.

Memory is the peak of the largest process, as the system reports it.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
import venv
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from benchmarks.classes import moodle_archive, submissions
from benchmarks.table import Row, duration, print_table
from recre.exercises.activity import Activity
from recre.exercises.catalogue import find_activity, load_catalogue

PEER = "check50==3.5.0"
CHECKS = Path(__file__).parent / "peers" / "check50_hanoi"
CLASS, YEAR = 35, 350
SAME_MEMORY = 1.1


class Run(NamedTuple):
    seconds: float
    megabytes: float
    passes: list[list[bool]]


def with_recre(activity: Activity, size: int, folder: Path, runs: int = 3) -> Run:
    archive = moodle_archive(activity, size, folder / "class.zip")
    # Like the peer, Récré runs from compiled bytecode, which its first run writes.
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    durations = []
    for _ in range(runs):
        out = Path(tempfile.mkdtemp(dir=folder), "out")
        command = [sys.executable, "-m", "recre", "grade", archive, "--out", out, "--no-repair"]
        start = time.perf_counter()
        process = subprocess.Popen(
            command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        _, _, usage = os.wait4(process.pid, 0)
        durations.append(time.perf_counter() - start)
    students = json.loads((out / "results.json").read_bytes())["students"]
    students.sort(key=lambda student: int(student["id"]))
    passes = [[q["status"] == "passed" for q in student["questions"]] for student in students]
    return Run(statistics.median(durations), usage.ru_maxrss / 1000, passes)


def with_check50(program: Path | str, activity: Activity, folder: Path) -> Run:
    command = [program, "--dev", CHECKS, "-o", "json"]

    def check(text: str) -> list[bool]:
        with tempfile.TemporaryDirectory(dir=folder) as home:
            Path(home, "travail.py").write_text(text, encoding="utf-8")
            output = subprocess.run(command, cwd=home, capture_output=True).stdout
        return [result["passed"] for result in json.loads(output)["results"]]

    texts = list(submissions(activity, CLASS))
    check(texts[0])  # warms the caches
    start = time.perf_counter()
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as threads:
        passes = list(threads.map(check, texts))
    return Run(time.perf_counter() - start, 0, passes)


def _install(folder: Path) -> Path:
    venv.create(folder / "peer", with_pip=True)
    subprocess.run([folder / "peer/bin/pip", "install", PEER], check=True, capture_output=True)
    return folder / "peer/bin/check50"


def rows(folder: Path) -> Iterator[Row]:
    hanoi, lights_out = (find_activity(load_catalogue(), name) for name in ("hanoi", "lights-out"))
    program = os.environ.get("CHECK50") or _install(folder)
    turns = [
        (with_check50(program, hanoi, folder), with_recre(hanoi, CLASS, folder)) for _ in range(5)
    ]
    peer, ours = (sorted(runs)[len(runs) // 2] for runs in zip(*turns, strict=True))
    if peer.passes != ours.passes:
        raise SystemExit("The two graders disagree.")
    reference = f"{CLASS} Hanoi: {duration(ours.seconds)}"
    yield Row(
        f"grade {CLASS} Hanoi submissions",
        duration(ours.seconds),
        f"check50: {duration(peer.seconds)}",
        ours.seconds / peer.seconds,
        at_most=0.2,
    )
    lab = with_recre(lights_out, CLASS, folder)
    job = f"grade {CLASS} Lights Out submissions"
    yield Row(job, duration(lab.seconds), reference, lab.seconds / ours.seconds, at_most=5)
    year = with_recre(hanoi, YEAR, folder)
    job = f"grade {YEAR} Hanoi submissions"
    yield Row(job, duration(year.seconds), reference, year.seconds / ours.seconds, at_most=10)
    yield Row(
        f"memory for {YEAR} Hanoi submissions",
        f"{year.megabytes:.1f} MB",
        f"{CLASS} Hanoi: {ours.megabytes:.1f} MB",
        year.megabytes / ours.megabytes,
        at_most=SAME_MEMORY,
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print_table(rows(Path(scratch)))
