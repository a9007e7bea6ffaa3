"""Programs written against the first release import these."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

RELEASED = [
    "from recre.checker import Attempt, Result, Verdict, check, compare, failed, open_source",
    "from recre.checker.isolation import Limits, ProcessRunner, landlock; landlock.version()",
    "from recre.checker.catalogue import load_catalogue; assert load_catalogue()",
    "from recre.checker.running.tracer import OutOfSteps",
    "from recre.checker.values import call_text; assert call_text('f', 1) == 'f(1)'",
    "import recre.checker.reading.parsing as parsing; assert parsing.parse('x = 1').statements",
]


@pytest.mark.parametrize("program", RELEASED)
def test_a_released_import_still_works(program):
    subprocess.run([sys.executable, "-c", program], check=True)


def test_every_moved_module_has_a_home():
    from recre.checker.moved import _HOMES

    for name in _HOMES:
        __import__(f"recre.checker.{name}")
    with pytest.raises(ModuleNotFoundError):
        __import__("recre.checker.never_released")


def test_a_released_script_still_validates_and_grades(activity, tmp_path):
    script = Path(__file__).with_name("released_script.py")
    subprocess.run([sys.executable, script, activity.parent], cwd=tmp_path, check=True)
    [student] = json.loads((tmp_path / "out/results.json").read_bytes())["students"]
    assert (student["name"], student["grade"]) == ("Un", 10)
