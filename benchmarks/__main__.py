"""`python -m benchmarks [NAME...]` runs them all, or those named, each in a process of its own."""

import subprocess
import sys

from start import PYTHON, ROOT, install

NAMES = ("page", "canvas", "hanoi", "lights_out", "grading", "mutation", "stepping", "bank", "live")

install(".[dev]")
statuses = []
for name in sys.argv[1:] or NAMES:
    print(f"\n## {name}\n", flush=True)
    statuses.append(subprocess.call([PYTHON, "-m", f"benchmarks.{name}"], cwd=ROOT))
sys.exit(any(statuses))
