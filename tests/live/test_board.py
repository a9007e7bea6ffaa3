from recre.exercises.catalogue import find_activity, load_catalogue
from recre.exercises.mistakes import known_mistakes
from recre.live.store import standings
from tests.live.clients import ANSWER, QUESTION


def row_of(live, student):
    return next(s for s in live.teacher("GET api/class")["students"] if s["id"] == student.id)


def test_a_student_starts_fails_gets_stuck_and_passes(live, monkeypatch):
    student = live.join("Léa")

    def standing():
        progress = row_of(live, student)["progress"][QUESTION]
        return progress["state"], progress["failures"]

    student.save(ANSWER, "a")
    assert standing() == ("started", 0)
    student.check("a", "failed")
    student.check("a", "failed", "refined")
    assert standing() == ("failing", 1)
    since = row_of(live, student)["progress"][QUESTION]["since"]
    student.check("b", "error")
    student.check("c", "timeout")
    assert standing() == ("stuck", 3)
    assert row_of(live, student)["progress"][QUESTION]["since"] == since
    student.check("d", "passed")
    assert standing() == ("passed", 0)
    student.save(ANSWER, "e")
    assert standing() == ("started", 0)
    student.check("e", "failed")
    monkeypatch.setattr(standings, "STUCK_AFTER_MILLISECONDS", 0)
    assert standing() == ("stuck", 1)
    student.save(ANSWER, "d\n")
    assert standing() == ("passed", 0)

    shown = live.teacher(f"GET api/students/{student.id}/questions/{QUESTION}")
    assert (shown["code"], [check["code"] for check in shown["checks"]]) == ("d\n", [*"edcba"])
    assert shown["checks"][-1]["mistake"] == "refined"


def test_work_brought_in_keeps_its_tick(live):
    student = live.join("Léa")
    student.save(f"progress/{QUESTION}", {"passing": {"text": "a", "context": ""}})
    student.save(ANSWER, "a")
    assert row_of(live, student)["progress"][QUESTION]["state"] == "passed"


def test_students_are_grouped_by_mistake(live):
    mistake = next(iter(known_mistakes(find_activity(load_catalogue(None), "hanoi").folder)))
    ana, bob, cleo, dan = map(live.join, ["Ana", "Bob", "Cléo", "Dan"])
    ana.check("1", "error")
    for student in (bob, cleo, dan):
        student.check("2", "failed", mistake)
    dan.check("3", "passed")
    largest, other = live.teacher("GET api/class")["mistakes"]
    assert (largest["mistake"], largest["students"]) == (mistake, [bob.id, cleo.id])
    assert mistake not in largest["title"]["fr"] != largest["title"]["en"]
    assert (other["status"], other["students"], other["title"]) == ("error", [ana.id], None)


def test_a_hand_keeps_its_place_until_it_is_lowered(live):
    student = live.join("Léa")
    since = student("PUT api/hand", {"raised": True})["hand"]["since"]
    student("PUT api/hand", {"raised": True, "question": QUESTION})
    assert row_of(live, student)["hand"] == {"since": since, "question": QUESTION}
    live.teacher(f"PATCH api/students/{student.id}", {"hand": None})
    assert student("GET api/me")["hand"] is None


def test_nothing_that_a_page_sends_breaks_what_the_teacher_reads(live):
    student = live.join("Léa")
    odd = {
        "code": "\ud800",
        "status": "\ud800",
        "mistake": "../\0\ud800",
        "message": [],
        "line": {},
    }
    for value in (1, [], {"passing": 3}, {"base64": "é"}, {"code": 1}, "\ud800", odd):
        for kind in ("answer", "progress", "check", "file"):
            student.save(f"{kind}/{QUESTION}", value)
        for route in ("class", "collections/current", "export", f"students/1/questions/{QUESTION}"):
            live.teacher(f"GET api/{route}")


def test_one_student_cannot_fill_the_board(live, monkeypatch):
    monkeypatch.setattr(standings, "MOST_QUESTIONS", 2)
    student = live.join("Léa")
    for name in "abcd":
        student.save(f"answer/{name}", "x")
    assert list(row_of(live, student)["progress"]) == ["c", "d"]
