import json

from recre.classroom.marks.model import Mark, to_document

ANSWER = "def deplace_1(a, b):\n    b.empile(a.depile())\n"


def test_the_command_follows_the_classs_marks_until_the_sheet_is_edited(live, recre, tmp_path):
    student, out = live.join("Élève Un"), tmp_path / "out"
    student.save("answer/hanoi/deplace_1", ANSWER)

    def mark(points, base):
        body = {"base": base, "value": to_document({"hanoi": Mark(points, "20")})}
        return live.teacher(f"PUT api/students/{student.id}/marks", body)["revision"]

    def grade():
        done = recre("grade", live.path, "--out", out, "--no-repair")
        return json.loads((out / "results.json").read_bytes())["students"][0]["grade"], done.stderr

    revision = mark("12", None)
    assert grade()[0] == 12
    mark("13", revision)
    assert grade()[0] == 13
    sheet = out / "marks.csv"
    sheet.write_bytes(sheet.read_bytes().replace(b'"13"', b'"14"'))
    final, notes = grade()
    assert final == 14
    assert "prevails" in notes
