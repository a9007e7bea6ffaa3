import json

import pytest

from recre.exercises.catalogue import find_activity


@pytest.fixture
def all_work(download, catalogue, right):
    def files(student, version=2):
        suffix = f"_{student}" if student else ""
        return {
            "recre-work.json": json.dumps({"format": version, "student": student}),
            f"hanoi{suffix}.py": download(student),
            f"lights-out{suffix}.py": download(student, find_activity(catalogue, "lights-out")),
            "programs/Autre_Nom.py": right,
        }

    return files


def graded(gathered):
    works = ((s.name, gathered.work(s)) for s in gathered.submissions)
    return {name: [answer.module for answer in work.answers] for name, work in works}


@pytest.mark.parametrize("activity", ["hanoi", "lights-out"])
def test_it_is_one_student_alone_or_in_a_class(assignment, zipped, all_work, activity):
    assert graded(assignment(all_work("Un"), activity=activity)) == {"Un": [f"{activity}_Un"]}
    assert list(graded(assignment(all_work(None), activity=activity)).values()) == [[activity]]
    files = {
        "recre_Un.zip": zipped(all_work("Un")),
        "Groupe A/rendu.zip": zipped(all_work("Deux")),
        "recre.zip": zipped(all_work(None)),
        **{f"recre_Trois/{name}": text for name, text in all_work("Trois").items()},
    }
    named = {name: [f"{activity}_{name}"] for name in ("Un", "Deux", "Trois")}
    assert graded(assignment(files, activity=activity)) == {**named, "recre": [activity]}


def test_moodle_knows_better_whose_it_is(assignment, zipped, all_work):
    gathered = assignment({"Deux_2_assignsubmission_file/recre_Un.zip": zipped(all_work("Un"))})
    assert graded(gathered) == {"Deux": ["hanoi_Un", "lights-out_Un"]}
    assert "graded together: hanoi, lights-out" in gathered.notices[0].text("en")


def test_a_later_format_costs_only_its_own_student(assignment, zipped, all_work, download):
    later = download("Trois").replace("(format 2)", "(format 3)")
    files = {"recre_Un.zip": zipped(all_work("Un", 3)), "Deux.py": download("Deux"), "T.py": later}
    gathered = assignment(files)
    problems = [gathered.work(submission).problem for submission in gathered.submissions]
    assert [problem and problem.key for problem in problems] == [None, *["refused.newer"] * 2]
