import json

import pytest

from recre.checker.judge import judge
from recre.checker.results import Job
from recre.exercises.catalogue import find_activity, load_catalogue

ACTIVITY = find_activity(load_catalogue(), "hanoi-proof")
RIGHT = {"minima": [1, 3, 7, 15], "recurrence": "2m(n) + 1", "formule": "2×2ⁿ⁻¹ − 1"}


def submit(**changes):
    source = f"conjecture = {RIGHT | changes!r}"
    [result] = judge(Job(str(ACTIVITY.folder), source, ["conjecture"], "en"))
    return result


@pytest.mark.parametrize("minima", [[1, 3, 7, 15], (1, 3, 7, 15, 31), "1 3 7 15", [1, 3, "7", 15]])
def test_a_right_conjecture_passes(minima):
    result = submit(minima=minima)
    assert (result.status, result.score) == ("passed", 1)


@pytest.mark.parametrize(
    ("change", "part", "words"),
    [
        ({"minima": [1, 3]}, "table", "missing for 3 discs"),
        ({"minima": [1, None, 7, 15]}, "table", "missing for 2 discs"),
        ({"minima": [True, 3, 7, 15]}, "table", "missing for 1 disc"),
        ({"minima": None}, "table", "missing for 1 disc"),
        ({"minima": [1, 3, 9, 15]}, "table", "fewer than 9 moves"),
        ({"minima": [1, 2, 7, 15]}, "table", "nobody wins in 2 moves"),
        ({"minima": [1, 3, 7, 15, 30]}, "table", "With 5 discs"),
        ({"recurrence": "m(n) + 2n"}, "recurrence", "For n = 3"),
        ({"recurrence": ""}, "recurrence", "no formula yet"),
        ({"formule": "9^9^9^9"}, "closed_form", "too large"),
        ({"formule": 15}, "closed_form", "For n = 1"),
    ],
)
def test_each_part_is_judged_alone(change, part, words):
    result = submit(**change)
    assert words in result.message
    assert [name for name, holds in result.verdicts.items() if not holds] == [part]
    assert result.score == pytest.approx(2 / 3)


def test_every_wrong_part_is_reported():
    result = submit(minima=[], recurrence="3m(n)", formule="n")
    assert (result.score, len(result.remarks)) == (0, 2)


def test_a_starter_filled_in_by_hand_is_checked_on_the_command_line(recre, tmp_path):
    path = tmp_path / "proofs.py"
    assert recre("new", "hanoi-proof", path).returncode == 0
    text = path.read_text("utf-8").replace("preuve_formule = []", 'preuve_formule = "FICKHABE"')
    path.write_text(text.replace('"minima": []', '"minima": [1, 3, 7, 15]'), "utf-16")
    done = recre("check", path, "--json")
    results = [(one["status"], one["score"]) for one in json.loads(done.stdout)["questions"]]
    assert results == [("failed", 1 / 3), ("missing", 0), ("missing", 0), ("passed", 1)]
