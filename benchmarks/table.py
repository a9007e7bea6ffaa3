"""Times a job, and prints measurements beside their targets as a Markdown table."""

import statistics
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    """A ratio and its target. `ours` and `reference` are the measurements behind it, in words.

    The ratio is always our time, or size, divided by the reference's: lower is better.
    """

    job: str
    ours: str
    reference: str
    ratio: float
    at_most: float | None = None

    @property
    def target(self) -> str:
        if self.at_most is None:
            return ""
        return f"≤ {self.at_most:.3g}" + ("" if self.ratio <= self.at_most else " **missed**")


def median_seconds(job: Callable[[], object], runs: int = 5) -> float:
    durations = []
    for _ in range(runs):
        start = time.perf_counter()
        job()
        durations.append(time.perf_counter() - start)
    return statistics.median(durations)


def duration(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 0.9995 else f"{seconds * 1000:.3g} ms"


def print_table(rows: Iterable[Row]) -> None:
    print("| job | Récré | reference | ratio | target |\n|---|---|---|---|---|")
    for row in rows:
        ratio = f"{row.ratio:.3g}" if row.ratio < 100 else f"{row.ratio:,.0f}"
        print(f"| {row.job} | {row.ours} | {row.reference} | {ratio} | {row.target} |", flush=True)
