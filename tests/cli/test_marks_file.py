import json

from recre.classroom.output.publishing import publish
from recre.cli.marks_file import MarksFile
from recre.disk.revision import revising

ANSWER = "def deplace_1(a, b):\n    b.empile(a.depile())\n"


def test_the_teachers_file_is_read_and_never_changed(recre, tmp_path):
    folder, out = tmp_path / "class", tmp_path / "out"
    sheet = out / "marks.csv"
    folder.mkdir()
    (folder / "Un.py").write_text(ANSWER)

    def grade():
        done = recre("grade", folder, "--out", out, "--no-repair")
        students = json.loads((out / "results.json").read_bytes())["students"]
        return {student["name"]: student["grade"] for student in students}, done

    grade()
    edited = sheet.read_bytes().replace(b'"6,67";"";"6,67"', b'"6,67";4,5;"6,67"')
    sheet.write_bytes(edited)
    assert grade()[0] == {"Un": 4.5}
    assert not (out / "marks-to-add.csv").exists()

    (folder / "Un.py").write_text(ANSWER + "    return\n")
    (folder / "Deux.py").write_text(ANSWER)
    grades, done = grade()
    assert grades == {"Un": 4.5, "Deux": 6.67}
    assert "has changed since you marked it" in " ".join(done.stderr.split())
    assert [path.read_bytes() for path in out.glob("marks[!-]*")] == [edited]

    added = (out / "marks-to-add.csv").read_bytes().split(b"\n", 1)[1]
    sheet.write_bytes(edited + added.replace(b'"6,67";"";"20"', b'"6,67";"9";"20"'))
    assert grade()[0] == {"Un": 4.5, "Deux": 9}
    assert not (out / "marks-to-add.csv").exists()

    sheet.write_bytes(edited.replace(b"4,5", b"45"))
    grades, done = grade()
    assert (done.returncode, grades) == (2, {"Un": 4.5, "Deux": 9})


def test_a_file_that_is_saved_during_the_grading_stays(tmp_path):
    with revising(tmp_path) as revision:
        marks, draft = MarksFile(tmp_path), revision.draft_folder()
        (draft / "marks.csv").write_text("ours")
        (tmp_path / "marks.csv").write_text("theirs")
        [note] = [*marks.protect_from(draft), *publish(draft, revision)]
    assert (tmp_path / "marks.csv").read_text() == "theirs"
    assert "run the command again" in note.text("en")
