"""`python -m benchmarks [NAME...]` runs them all, or those named, each in a process of its own."""

import subprocess
import sys

from start import PYTHON, ROOT, install

NEEDS_A_DATA_SET = "students"


def every_benchmark() -> list[str]:
    """The modules and packages here that can be run."""
    folder = ROOT / "benchmarks"
    scripts = [path for path in folder.glob("[!_]*.py") if b"__main__" in path.read_bytes()]
    packages = [path.parent for path in folder.glob("*/__main__.py")]
    return sorted({path.stem for path in (*scripts, *packages)} - {NEEDS_A_DATA_SET})


install(".[dev]")
statuses = []
for name in sys.argv[1:] or every_benchmark():
    print(f"\n## {name}\n", flush=True)
    statuses.append(subprocess.call([PYTHON, "-m", f"benchmarks.{name}"], cwd=ROOT))
sys.exit(any(statuses))
