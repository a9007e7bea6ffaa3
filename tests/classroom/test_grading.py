import json

import pytest

from recre.checker.results import Result
from recre.classroom.grading import grade
from recre.text import Refusal


@pytest.fixture
def student(assignment, runner):
    def graded(files):
        named = {f"Un_1_assignsubmission_file/{name}": text for name, text in files.items()}
        [only] = grade(assignment(named, activity="hanoi"), runner)
        return only

    return graded


def scores(student):
    return [result.score for result in student.results]


def test_each_question_keeps_its_best_answer_and_says_where_from(student, hanoi, solutions):
    wrong = hanoi.questions[0].mistakes()["reversed_move"]
    files = {"hanoi.py": wrong + solutions[1] + solutions[2], "hanoi (1).py": solutions[0]}
    graded = student({**files, "davistk.py": solutions[0], "notes.txt": "Bonjour", "a.png": ""})
    assert scores(graded) == [1, 1, 1]
    assert [file.name for _, file in graded.answers] == ["hanoi (1).py", "hanoi.py", "hanoi.py"]
    assert {reason.facts["name"] for reason in graded.ignored} == {
        "davistk.py",
        "notes.txt",
        "a.png",
    }


@pytest.mark.parametrize("names", ["*", "bouge", "(\n    bouge,\n)"])
def test_an_answer_may_import_from_the_students_other_file(student, names):
    tools = "def bouge(x, y):\n    y.empile(x.depile())\n"
    answer = (
        f"from outils import {names}\ndef deplace_1(depart, arrivee):\n    bouge(depart, arrivee)\n"
    )
    graded = student({"hanoi.py": answer, "outils.py": tools})
    assert scores(graded) == [1, 0, 0]
    assert [program.name for program in graded.programs] == ["hanoi.py", "outils.py"]


@pytest.mark.parametrize("name", ["hanoi.ipynb", "hanoi.py.txt", "hanoi.txt", "hanoi"])
def test_a_program_is_found_under_any_likely_name(student, right, name):
    notebook = json.dumps({"cells": [{"cell_type": "code", "source": [right]}]})
    assert scores(student({name: notebook if "ipynb" in name else right})) == [1, 1, 1]


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"": ""}, "No file"),
        ({"hanoi.py": " \n"}, "is empty"),
        ({"hanoi.py": b"%PDF-1.7"}, "is a document"),
        ({"hanoi.ipynb": '{"cells": ['}, "damaged"),
        ({"hanoi.docx": "x"}, "not a Python program"),
        ({"davistk.py": "x = 1"}, "graphics library"),
        ({"hanoi.py": "print('bonjour')"}, "no answer to any question"),
        ({"hanoi.py": "def deplace_1(depart, arrivee):\n    pass"}, "no answer to any question"),
        ({"tp.py": "def init_plateau(n):\n    return []"}, "another activity"),
        ({f"{n}.py": "def deplace_1(a, b): a" for n in range(11)}, "whole group"),
    ],
)
def test_what_cannot_be_graded_says_why(student, files, reason):
    graded = student(files)
    assert reason in graded.problem.text("en")
    assert not graded.answers


def test_the_activity_is_the_one_that_most_students_answer(assignment, right):
    lab = "def init_plateau(n):\n    return []"
    files = {"Un/a.py": right, "Un/b.py": right, "Un/c.py": right, "Deux.py": lab, "Trois.py": lab}
    assert assignment(files).lesson.id == "lights-out"
    with pytest.raises(Refusal, match="--activity"):
        assignment({"Un.py": "print(1)"})


def test_a_message_holds_no_address(student):
    graded = student({"a.py": "def deplace_1(a, b):\n    {}[object()]"})
    assert "<object object>" in graded.results[0].message


def test_students_are_read_only_a_little_ahead_and_come_in_order(assignment, right):
    gathered = assignment({f"{number:03}.py": right for number in range(200)})
    jobs = []
    students = grade(gathered, lambda job: jobs.append(job) or [], workers=2)
    for done, student in enumerate(students):
        assert student.name == f"{done:03}"
        assert len(jobs) <= done + 32
    assert len(jobs) == 200


def test_only_the_wrong_answers_that_are_kept_are_searched(assignment):
    texts = {"a": "from outils import x\ndef deplace_1(): 1", "b": "def deplace_1(): 2"}
    verdicts = {"1": ["failed", "failed", "missing"], "2": ["passed", "missing", "missing"]}
    searched = []

    def runner(job):
        if job.repair:
            searched.append((job.source[-1], job.questions))
            repair = {"code": job.source + "0", "lines": [2]}
            return [Result(id, "failed", 0.0, "found", repair=repair) for id in job.questions]
        pairs = zip(job.questions, verdicts[job.source[-1]], strict=True)
        return [Result(id, status, float(status == "passed"), "") for id, status in pairs]

    files = {f"Un/{name}.py": text for name, text in {**texts, "outils": "x = 0"}.items()}
    gathered = assignment({**files, "Vide.py": ""})
    assert next(grade(gathered, runner)).results[1].repair is None
    assert searched == []
    student = next(grade(gathered, runner, repair=True))
    assert searched == [("1", ("hanoi/deplace_2",))]
    assert student.results[1].repair["code"] == texts["a"] + "0"


@pytest.mark.parametrize(("first", "then"), [("failed", "timeout"), ("error", "error")])
def test_a_search_that_breaks_down_changes_no_result(assignment, right, first, then):
    def runner(job):
        status, line = (then, None) if job.repair else (first, 2)
        return [Result(id, status, 0.0, status, line=line) for id in job.questions]

    gathered = assignment({"Un.py": right})
    assert list(grade(gathered, runner, repair=True)) == list(grade(gathered, runner))
