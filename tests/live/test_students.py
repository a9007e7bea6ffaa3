import pytest

from recre.live.store import students
from tests.live.clients import ANSWER, Client


def listed(live):
    return [
        (s["name"], s["roster_id"], s["group"]) for s in live.teacher("GET api/class")["students"]
    ]


def test_joining_needs_the_code_an_open_door_and_a_free_name(live):
    def refusal(name, code=live.code):
        return live.anyone.refusal("POST api/join", {"code": code, "name": name})

    assert refusal("Léa", "WRONG") == refusal("Léa", "") == (403, "wrong_code")
    assert refusal("  Léa \t Le Goff\u202e", f" {live.code.lower()} ") == (200, None)
    for name in ("léa le goff", "LEA  LE-GOFF", "Le\u0301a LeGoff", "Léa\u200b Le Goff"):
        assert refusal(name) == (409, "name_taken")
    for name in ("", " \n\u200b", "x" * 101):
        assert refusal(name) == (400, "bad_name")
    assert refusal(["Noé"]) == (400, "malformed")
    assert refusal("Robert'); DROP TABLE students;--<b>\ud800") == (200, None)
    live.teacher("PATCH api/class", {"open": False})
    assert refusal("Noé") == (403, "door_closed")
    live.teacher("PATCH api/class", {"open": True})
    code = live.teacher("POST api/class/code")["code"]
    assert (refusal("Noé"), refusal("Noé", code)) == ((403, "wrong_code"), (200, None))
    names = ["Léa Le Goff", "Noé", "Robert'); DROP TABLE students;--<b>?"]
    assert [name for name, _, _ in listed(live)] == names


def test_the_teacher_reissues_renames_and_removes(live):
    student, other = live.join("Léa"), live.join("Noé")
    student.save(ANSWER, "kept")
    live.teacher("PATCH api/class", {"open": False})
    [slip] = live.teacher("POST api/codes", {"students": [student.id]})["codes"]
    assert student.refusal("GET api/work") == (401, "unknown_secret")
    student = Client(live.port, slip["secret"], student.id)
    assert student.values() == {ANSWER: "kept"}

    route = f"PATCH api/students/{student.id}"
    assert live.teacher.refusal(route, {"name": "NOE"}) == (409, "name_taken")
    live.teacher(route, {"name": "LÉA", "group": "B"})
    assert (student("GET api/me")["name"], student("GET api/me")["group"]) == ("LÉA", "B")

    live.teacher(f"DELETE api/students/{other.id}")
    assert other.refusal("GET api/me") == (401, "unknown_secret")
    assert live.teacher.refusal(f"DELETE api/students/{other.id}") == (404, "not_found")
    assert live.teacher("POST api/students", {"name": "Noé"})["id"] != other.id


def test_a_class_has_a_largest_size(live, monkeypatch):
    monkeypatch.setattr(students, "MOST_STUDENTS", 1)
    live.join("Léa")
    assert live.anyone.refusal("POST api/join", {"code": live.code, "name": "N"}) == (413, "quota")


def test_a_roster_gives_codes_and_lists_no_name(start, tmp_path):
    roster = tmp_path / "1G4.csv"
    roster.write_text("Élèves;Né(e) le;Classe\nMOREL Inès;09/11/2009;1G4\n", encoding="cp1252")
    live = start(roster=roster)
    for name in ("MOREL Inès", "Nobody"):
        refusal = live.anyone.refusal("POST api/join", {"code": live.code, "name": name})
        assert refusal == (403, "roster_only")
    assert b"MOREL" not in live.anyone.ask("GET api/room").data
    [slip] = live.teacher("POST api/codes", {})["codes"]
    assert Client(live.port, slip["secret"])("GET api/me")["name"] == "MOREL Inès"
    assert live.teacher("POST api/codes", {}) == {"codes": []}
    assert b"2009" not in live.on_disk()


@pytest.mark.parametrize("ids", [("1", "2", "3", "4"), ("", "", "", "")])
def test_a_roster_given_again_adds_only_newcomers(live, ids):
    def add(*lines):
        text = "\n".join(["Nom;Groupe;ID", *map(";".join, zip(lines, ids, strict=False))])
        return live.teacher("POST api/roster", text.encode())

    early = live.join("ana")
    early.save(ANSWER, "kept")
    assert add("Ana;A", "Bob;A", "Bob;B") == {"added": 2, "known": 1}
    live.teacher("PATCH api/students/2", {"name": "Robert"})
    live.teacher("DELETE api/students/3")
    assert add("Ana;A", "Bob;A", "Bob;B", "Cléo;B") == {"added": 1, "known": 3}
    expected = [("ana", ids[0], "A"), ("Cléo", ids[3], "B"), ("Robert", ids[1], "A")]
    assert listed(live) == [(name, id or None, group) for name, id, group in expected]
    assert early.values() == {ANSWER: "kept"}


def test_an_unreadable_roster_is_explained_in_both_languages(live):
    answer = live.teacher.ask("POST api/roster?name=a.xlsx", b"PK\x03\x04")
    assert (answer.status, answer.json["error"]) == (400, "refused")
    assert "`a.xlsx` is not a CSV" in answer.json["message"]["en"]
    assert "CSV" in answer.json["message"]["fr"]
