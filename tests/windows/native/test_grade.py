import json
import subprocess
import sys
import threading
from pathlib import Path

from recre.disk.revision import revising

OUT = Path("résultats du TP")

DROPPED_SHARE = """
import errno, sys
from recre.cli import main

def fail(event, arguments):
    if event == "open" and str(arguments[0]).endswith("results.json"):
        raise OSError(errno.EINVAL, "Invalid argument")

sys.addaudithook(fail)
sys.exit(main())
"""


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_grading_then_again_with_the_grades_open_in_a_spreadsheet(shell, pupils):
    command = f'recre grade "{pupils}" --out "{OUT}" --lang en'
    status, printed = shell(command)
    assert status == 0, printed
    students = json.loads((OUT / "results.json").read_bytes())["students"]
    assert {s["name"]: s["grade"] for s in students} == {"Aux Noël": 0, "Zoé": 13.33}
    assert students[0]["questions"][-1]["repair"]
    before = contents(OUT)

    with (OUT / "notes.csv").open():
        status, printed = shell(command)
    assert (status, contents(OUT)) == (2, before)
    assert printed.startswith(f"`{OUT / 'notes.csv'}` is open in another program")

    assert shell(command)[0] == 0
    assert contents(OUT) == before


def test_a_file_that_is_open_for_a_moment_is_waited_for(desk):
    (desk / "scanned").write_text("old")
    with (desk / "scanned").open() as antivirus, revising(desk) as revision:
        threading.Timer(0.2, antivirus.close).start()
        revision.put(revision.draft(b"new"), "scanned")
    assert contents(desk) == {desk / "scanned": b"new"}


def test_a_dropped_share_is_not_taken_for_a_closed_pipe(pupils):
    command = [sys.executable, "-c", DROPPED_SHARE, "grade", pupils, "--out", OUT, "--lang", "en"]
    ended = subprocess.run(command, capture_output=True)
    assert (ended.returncode, OUT.exists()) == (2, False)
    assert b"Invalid argument" in ended.stderr
