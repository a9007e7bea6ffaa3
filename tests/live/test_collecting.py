import io
import json
from types import SimpleNamespace
from zipfile import ZipFile

import pytest

from recre.classroom.assignment import gather
from recre.classroom.collected import assignment_of
from recre.classroom.intake.entries import entries_in_memory
from recre.classroom.worksheet import read_worksheet
from recre.exercises.catalogue import find_activity, load_catalogue
from recre.live.reading import read_collection
from recre.text import Refusal
from tests.live.clients import ANSWER, QUESTION

CATALOGUE = load_catalogue(None)
SOLUTION = find_activity(CATALOGUE, "hanoi").question("deplace_1").solution("fr")


def answers_in(collection):
    return {each["name"]: each["answers"].get(QUESTION) for each in collection["students"]}


def test_a_collection_is_frozen_and_the_latest_is_the_one_graded(live):
    student = live.join("Léa")
    student.save(ANSWER, "in time")
    assert answers_in(read_collection(live.path)) == {"Léa": "in time"}
    live.teacher("PATCH api/class", {"lesson": {"exercises": ["hanoi"]}})
    number = live.teacher("POST api/collections", {"title": "TP 1"})["id"]
    live.teacher("PATCH api/class", {"lesson": None})
    student.save(ANSWER, "late")
    live.join("Noé")
    frozen = live.teacher(f"GET api/collections/{number}")
    assert frozen == read_collection(live.path)
    assert answers_in(frozen) == {"Léa": "in time"}
    assert frozen["lesson"]["exercises"][0]["id"] == "hanoi"
    assert answers_in(read_collection(live.path, "current")) == {"Léa": "late", "Noé": None}
    with pytest.raises(Refusal, match="1, current"):
        read_collection(live.path, "7")
    live.teacher(f"DELETE api/collections/{number}")
    assert b"in time" not in live.on_disk()


def test_marks_are_the_teachers_and_feedback_is_the_students(live):
    student = live.join("Léa")
    marks, feedback = (f"PUT api/students/{student.id}/{name}" for name in ("marks", "feedback"))
    revision = live.teacher(marks, {"base": None, "value": {"note": "private"}})["revision"]
    assert live.teacher.refusal(marks, {"base": None, "value": 0}) == (409, "stale")
    stored = {"revision": revision, "value": {"note": "private"}}
    assert live.teacher("GET api/marks") == {"marks": {str(student.id): stored}}
    assert read_collection(live.path)["students"][0]["marks"] == {"note": "private"}
    for route in ("me", "work", "feedback"):
        assert b"private" not in student.ask(f"GET api/{route}").data

    assert live.teacher.refusal(feedback, {"collection": 1, "value": 0}) == (404, "not_found")
    live.teacher("POST api/collections")
    for collection, value in [(None, "a"), (1, "b"), ("current", "c")]:
        live.teacher(feedback, {"collection": collection, "value": value})
    handed = student("GET api/feedback")["feedback"]
    assert [(each["collection"], each["value"]) for each in handed] == [("current", "c"), (1, "b")]
    assert student("GET api/me")["feedback"] == handed[0]["time"]
    live.teacher(feedback, {"collection": 1, "value": None})
    assert student("GET api/feedback")["feedback"] == handed[:1]


def test_the_export_holds_everything_under_safe_names_and_can_be_graded(live):
    names = ["../Léa", ".._Léa", "CON", "Noé Roy"]
    for student in map(live.join, names):
        student.save(ANSWER, SOLUTION)
    student.save("file/../../a.png", {"base64": "AAE="})
    student.save("file/jeu.py", {"text": "é"})
    student.save("answer/old/question", "kept")
    live.teacher(f"PUT api/students/{student.id}/marks", {"value": "well done"})
    data = live.teacher.ask("GET api/export").data
    with ZipFile(io.BytesIO(data)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    assert {name.split("/")[0] for name in files} == {"_Léa", "_Léa (2)", "_CON", "Noé Roy"}
    assert {name.split("/", 2)[2]: data for name, data in files.items() if "programs" in name} == {
        "_.._a.png": b"\0\1",
        "jeu.py": "é".encode(),
        "old_question.py": b"kept",
    }
    assert json.loads(files["Noé Roy/recre-work.json"])["marks"] == "well done"
    assignment = gather(entries_in_memory({"class.zip": data}), CATALOGUE, "fr")
    assert len(assignment.submissions) == len(names)
    assert all(SOLUTION in assignment.work(s).answers[0].text for s in assignment.submissions)


@pytest.mark.parametrize("whole_class", [False, True])
def test_what_is_erased_is_in_neither_the_file_nor_its_journal(live, whole_class):
    student, other = live.join("Zénobie Xylander"), live.join("Noé")
    for number in range(30):
        other.save(f"k{number}", "y" * 700)
        student.check(f"Xylander {number} " * (20 * number + 1), "failed", "Xylander")
        student.save(f"file/Xylander{number}.py", {"text": "Xylander"})
    live.teacher("POST api/collections")
    for name in ("marks", "feedback"):
        live.teacher(f"PUT api/students/{student.id}/{name}", {"value": "Xylander"})
    assert b"Xylander" in live.on_disk()
    before = live.anyone("GET api/room")["id"]
    if whole_class:
        assert live.teacher.refusal("DELETE api/class?code=X") == (403, "wrong_code")
        after = live.teacher(f"DELETE api/class?code={live.code}")["id"]
        assert before != after and after.encode() in live.anyone.ask("GET ").data
    else:
        live.teacher(f"DELETE api/students/{student.id}")
    assert b"xylander" not in live.on_disk().lower()
    assert student.refusal("GET api/work")[0] == 401
    assert len(live.teacher("GET api/class")["students"]) == (0 if whole_class else 1)


def test_with_no_room_to_finish_erasing_does_not_start(live, monkeypatch):
    student = live.join("Léa")
    monkeypatch.setattr("shutil.disk_usage", lambda path: SimpleNamespace(free=1000))
    assert live.teacher.refusal(f"DELETE api/class?code={live.code}") == (507, "not_stored")
    assert student("GET api/me")["name"] == "Léa"


def test_a_grade_reaches_moodles_row_only_by_a_clear_name(live):
    for name in ("ROY Noe", "Ana Li", "Zoé"):
        live.join(name).save(ANSWER, SOLUTION)
    rows = ["Identifier,Full name,Grade,Maximum grade,Last modified (grade)"]
    rows += [f"{id},{name},,20,-" for id, name in [(1, "Noé Roy"), (2, "Ana Li"), (3, "Ana Li")]]
    worksheet = read_worksheet("\n".join(rows).encode(), "w.csv")
    assignment = assignment_of(read_collection(live.path), CATALOGUE, "en", worksheet=worksheet)
    ids = {each.name: each.id for each in assignment.submissions}
    assert ids == {"Ana Li": None, "ROY Noe": "1", "Zoé": None}
    assert "Ana Li, Zoé" in assignment.notices[-1].text("en")
