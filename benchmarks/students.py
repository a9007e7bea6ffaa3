"""How the feedback engine does on real beginners' attempts.

    python -m benchmarks.students STUDENTS_JSON [--half development|held-out] [--sample N]
                                  [--keep FOLDER] [--against OLDER_SRC]

Each exercise is written as a PMT script from its solution and tests alone, the first two tests
visible, and each attempt goes through the checker. Sorted by name, the exercises alternate between
the half on which the search was developed and the half that was held out.

Nothing here shares code with the search. A repair is judged again by the checker, and its size is
the edit distance between the two texts' tokens, as `tokenize` gives them, over the attempt's count.
Times are processor times of a whole check, search included. The attempts run in this process, in
a seeded random order, so the first N are a fair sample.

With `--against`, the first 30 wrong attempts and the 5 slowest also go through the real command.
The search's cost is the processor time of `recre check --json`, less that with `--no-repair`. It is
divided by the time of the older version's `recre check --json` on the same file.
"""

import argparse
import difflib
import io
import json
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
import tokenize
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from recre.checker.judge import judge
from recre.checker.results import Job, Result

HALVES = ("development", "held-out")
LARGEST_SHARE = 0.4
COSTED, SLOWEST_COSTED = 30, 5
LAYOUT = (tokenize.NEWLINE, tokenize.INDENT, tokenize.DEDENT)
UNCOUNTED = (tokenize.COMMENT, tokenize.NL, tokenize.ENDMARKER)

Record = dict[str, Any]


def written_as_pmt(exercise: Record, parent: Path) -> Path:
    folder = parent / exercise["name"]
    folder.mkdir()
    headers = [line for line in exercise["solution"].split("\n") if line.startswith("def ")]
    sections = {
        "code": "\n".join(f"{header}\n    ..." for header in headers),
        "corr": exercise["solution"],
        "tests": "\n".join(exercise["tests"][:2]),
        "secrets": "\n".join(exercise["tests"][2:]),
    }
    script = "".join(f"# --- PMT:{name} --- #\n{text}\n" for name, text in sections.items())
    (folder / "exo.py").write_text(script, encoding="utf-8")
    (folder / "index.md").write_text("# Exercise\n\n{{ IDE('exo') }}\n", encoding="utf-8")
    return folder


def checked(folder: Path, code: str, repair: bool = False) -> Result:
    [result] = judge(Job(str(folder), code, ["exo"], "en", repair=repair))
    return result


def tokens(code: str, with_layout: bool) -> list[str]:
    try:
        found = list(tokenize.generate_tokens(io.StringIO(code.rstrip() + "\n").readline))
    except (tokenize.TokenError, SyntaxError):
        return code.split()
    kept = (t for t in found if t.type not in UNCOUNTED and (with_layout or t.type not in LAYOUT))
    return [tokenize.tok_name[t.type] if t.type in LAYOUT else t.string for t in kept]


def share_changed(code: str, mended: str, with_layout: bool = False) -> float:
    old, new = tokens(code, with_layout), tokens(mended, with_layout)
    row = list(range(len(new) + 1))
    for i, first in enumerate(old, 1):
        above, row = row, [i]
        for j, second in enumerate(new):
            row.append(min(row[j] + 1, above[j + 1] + 1, above[j] + (first != second)))
    return row[-1] / len(old)


def lines_changed(code: str, then: str) -> list[int] | None:
    """If the student went on to change one or two. An added line counts as either neighbour."""
    old, new = (
        [(number, line.rstrip()) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
        for text in (code, then)
    )
    matcher = difflib.SequenceMatcher(None, [t for _, t in old], [t for _, t in new], False)
    lines, count = [], 0
    for tag, first, end, new_first, new_end in matcher.get_opcodes():
        if tag != "equal":
            count += max(end - first, new_end - new_first)
            lines += [number for number, _ in old[first:end] or old[max(first - 1, 0) : first + 1]]
    return lines if 1 <= count <= 2 else None


def measured(folder: Path, attempt: Record) -> Record:
    code = attempt["code"]
    start = time.process_time()
    result = checked(folder, code, repair=True)
    seconds = time.process_time() - start
    mended = result.repair and result.repair["code"]
    is_repaired = bool(mended) and checked(folder, mended).status == "passed"
    return {
        "code": code,
        "right": attempt["right"],
        "result": result.to_json(),
        "seconds": seconds,
        "share": share_changed(code, mended) if is_repaired else None,
        "share_with_layout": share_changed(code, mended, True) if is_repaired else None,
        "student_lines": attempt["then"] and lines_changed(code, attempt["then"]),
    }


def records(options: argparse.Namespace, scratch: Path) -> Iterator[Record]:
    exercises = json.loads(options.path.read_bytes())["exercises"]
    exercises.sort(key=lambda exercise: exercise["name"])
    attempts = [
        (HALVES[rank % 2], exercise, number)
        for rank, exercise in enumerate(exercises)
        for number in range(len(exercise["attempts"]))
        if options.half in (None, HALVES[rank % 2])
    ]
    random.Random(options.seed).shuffle(attempts)
    folders = {exercise["name"]: written_as_pmt(exercise, scratch) for exercise in exercises}
    store = options.keep or scratch / "records"
    store.mkdir(exist_ok=True)
    for half, exercise, number in attempts[: options.sample]:
        folder, file = folders[exercise["name"]], store / f"{exercise['name']}.{number}.json"
        if not file.exists():
            record = measured(folder, exercise["attempts"][number])
            file.write_text(json.dumps(record), encoding="utf-8")
        yield {**json.loads(file.read_bytes()), "half": half, "folder": folder}


def command_seconds(record: Record, *flags: str, sources: Path | None = None) -> float:
    """The confined process included."""
    folder = record["folder"]
    file = folder.with_suffix(".py")
    file.write_text(record["code"], encoding="utf-8")
    command = [sys.executable, "-m", "recre", "check", str(file), "--json", *flags]
    command += ["--exercises", str(folder), "--activity", folder.name]
    environment = os.environ | ({"PYTHONPATH": str(sources)} if sources else {})
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, env=environment, capture_output=True, check=False)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if b'"status"' not in done.stdout:
        raise RuntimeError(done.stderr.decode())
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def report_cost(everything: Sequence[Record], older: Path) -> None:
    wrong = [record for record in everything if not record["right"]]
    slowest = sorted(wrong, key=lambda record: record["seconds"])[-SLOWEST_COSTED:]
    print("\n| files | older check | search | median ratio | largest ratio |\n" + "|---" * 5 + "|")
    for label, part in (("at random", wrong[:COSTED]), ("slowest", slowest)):
        checks, searches = [], []
        for record in part:
            checks.append(command_seconds(record, sources=older))
            searches.append(command_seconds(record) - command_seconds(record, "--no-repair"))
        ratios = [search / check for search, check in zip(searches, checks, strict=True)]
        row = (*map(statistics.median, (checks, searches, ratios)), max(ratios))
        print(f"| {len(part)} {label}", "| {:.2f} s | {:.2f} s | {:.2f} | {:.2f} |".format(*row))


def figures(everything: Sequence[Record]) -> dict[str, str]:
    def share(hits: Sequence[object]) -> str:
        count = sum(map(bool, hits))
        return f"{count / max(len(hits), 1):.1%} ({count}/{len(hits)})"

    def is_small(part: float | None) -> bool:
        return part is not None and part <= LARGEST_SHARE

    wrong = [record for record in everything if not record["right"]]
    followed = [record for record in wrong if record["student_lines"]]
    seconds = [record["seconds"] for record in wrong]
    return {
        "misjudged": share([(r["result"]["status"] == "passed") != r["right"] for r in everything]),
        "repaired within 40% of tokens": share([is_small(r["share"]) for r in wrong]),
        "the same, counting layout": share([is_small(r["share_with_layout"]) for r in wrong]),
        "repairs that fail": share([r["share"] is None for r in wrong if r["result"]["repair"]]),
        "given a cause": share([r["result"]["mistake"] for r in wrong]),
        "line is the student's": share(
            [r["result"]["line"] in r["student_lines"] for r in followed]
        ),
        "median check": f"{statistics.median(seconds):.2f} s",
        "slowest check": f"{max(seconds):.2f} s",
    }


def report(everything: Sequence[Record]) -> None:
    halves = {half: [record for record in everything if record["half"] == half] for half in HALVES}
    columns = {name: part for name, part in (halves | {"all": everything}).items() if part}
    table = [figures(part) for part in columns.values()]
    print("|", *(f"| {name}" for name in columns), "|\n" + "|---" * (len(columns) + 1) + "|")
    for label in table[0]:
        print(f"| {label}", *(f"| {column[label]}" for column in table), "|")
    causes = Counter(filter(None, (record["result"]["mistake"] for record in everything)))
    print("\n" + ", ".join(f"`{name}` {count}" for name, count in causes.most_common()))


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("path", type=Path)
    parser.add_argument("--half", choices=HALVES)
    parser.add_argument("--sample", type=int, help="this many attempts, drawn at random")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a folder of results, to read them or to resume")
    parser.add_argument("--against", type=Path, help="the `src` folder of an older version")
    options = parser.parse_args()
    os.environ["RECRE_DEBUG"] = "1"
    with tempfile.TemporaryDirectory() as scratch:
        everything = list(records(options, Path(scratch)))
        report(everything)
        if options.against:
            report_cost(everything, options.against)


if __name__ == "__main__":
    main()
