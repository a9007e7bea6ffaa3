import json
from base64 import b64encode

import pytest

from recre.browser import grading
from recre.checker.results import Job


@pytest.fixture(autouse=True)
def site(monkeypatch, catalogue):
    monkeypatch.setattr(grading, "site_catalogue", lambda: catalogue)


@pytest.fixture
def checked(runner, hanoi):
    def check(job):
        results = runner(Job(hanoi.address, job["source"], job["questions"], "en"))
        return json.loads(json.dumps([result.to_json() for result in results]))

    return check


@pytest.fixture
def files(right, solutions):
    texts = {"Un.py": right, "Deux.py": solutions[0], "Trois.py": right}
    return {name: b64encode(text.encode()).decode() for name, text in texts.items()}


def grades(report):
    return {student["name"]: student["grade"] for student in report["students"]}


def test_results_may_come_in_any_order_and_the_released_routes_agree(files, checked):
    read = grading.read("en", files, {}, "")
    results = {key: checked(job) for key, job in reversed(read["jobs"].items())}
    report = grading.report("en", read["roll"], results, {"hanoi/deplace_1": "2"}, "10", False)
    assert grades(report) == {"Un": 10, "Deux": 5, "Trois": 10}
    in_order = [checked(job) for job in grading.plan("en", files, {}, "")["jobs"]]
    finished = grading.finish("en", files, {}, "", "deplace_1=2", "10", in_order)
    assert finished["files"] == report["files"]


@pytest.mark.parametrize(
    ("weights", "out_of", "fields"),
    [
        (["1", " 0,5 ", "0"], "20", []),
        (
            ["", "1;deplace_n=2", "-1"],
            "20",
            ["hanoi/deplace_1", "hanoi/deplace_2", "hanoi/deplace_n"],
        ),
        (["0", "0", "0"], "0", ["weights", "out_of"]),
    ],
)
def test_a_fault_is_told_by_its_field(hanoi, weights, out_of, fields):
    typed = dict(zip((question.id for question in hanoi.questions), weights, strict=True))
    faults = grading.faults("fr", "hanoi", typed, out_of)
    assert list(faults) == fields
    assert not any("=" in text or "`" in text for text in faults.values())
