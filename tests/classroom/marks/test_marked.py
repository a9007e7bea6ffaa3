import csv
import io
import json
import random
from dataclasses import replace
from fractions import Fraction
from itertools import count

import pytest

from recre.classroom.grading import grade
from recre.classroom.marks.model import Mark, marks_of, with_marks
from recre.classroom.marks.sheet import overlaid, read_sheet
from recre.classroom.output.files import write_results
from recre.classroom.scheme import read_scheme
from recre.classroom.worksheet import read_worksheet
from recre.text import Refusal

ONE, TWO, N = (f"hanoi/deplace_{name}" for name in "12n")
PROOF = "hanoi-proof/formule"
WRITTEN = 'preuve_formule = {"niveau": "write", "redaction": ["Soit <n> fixé.", "CQFD"]}\n'
WORKSHEET = """\
Identifier,Full name,Grade,Maximum grade,Last modified (grade),Feedback comments
Participant 7,Élève Un,,100,-,
"""


@pytest.fixture(scope="module")
def checked_once(runner):
    results = {}

    def check(job):
        if repr(job) not in results:
            results[repr(job)] = runner(job)
        return results[repr(job)]

    return check


@pytest.fixture
def graded(assignment, checked_once, tmp_path):
    """Gives the text of each output, and under `students` the records of results.json."""
    folders = (tmp_path / str(number) for number in count())

    def write(files, marks, weights="", out_of=None, **options):
        gathered = with_marks(assignment(files, **options), marks)
        (folder := next(folders)).mkdir()
        scheme = read_scheme(gathered.lesson, weights, out_of)
        write_results(gathered, scheme, grade(gathered, checked_once), folder)
        texts = {path.name: path.read_bytes().decode("utf-8-sig") for path in folder.rglob("*.*")}
        return {**texts, "students": json.loads(texts["results.json"])["students"]}

    return write


def test_a_mark_reaches_every_output_beside_the_machines(graded, solutions):
    marks = {"7": {TWO: Mark("5", "6,67", comment="<b>Close</b>"), "hanoi": Mark(comment="Good")}}
    files = {"Élève Un_7_assignsubmission_file/a.py": solutions[0]}
    outputs = graded(files, marks, worksheet=read_worksheet(WORKSHEET.encode(), "w.csv"))
    [student] = outputs["students"]
    question = student["questions"][1]
    assert (student["grade"], student["teacher"]["comment"]) == (11.67, "Good")
    assert (question["score"], question["teacher"]["machine_score"]) == (0.75, 0)
    assert '"11,67";"6,67";"5";"0"' in outputs["notes.csv"]
    assert "58.33" in outputs["moodle.csv"]
    for name in ("notes.csv", "moodle.csv", "report.html", "Eleve-Un-7.html"):
        text = outputs[name].replace("\xa0", " ")
        assert "mark: 5 / 6.67. Automatic mark: 0 / 6.67." in text
        assert ("<b>Close</b>" if name == "notes.csv" else "&lt;b&gt;Close") in text
        assert "Good" in text


def test_points_add_up_as_typed_and_follow_the_scheme(graded, right):
    chance = random.Random(1)
    for _ in range(15):
        weights = [chance.randint(1, 7) for _ in range(3)]
        worths = [Fraction(20 * weight, sum(weights)) for weight in weights]
        typed = [chance.randint(0, int(worth * 4)) / 4 for worth in worths]
        marks = {
            question: Mark(str(points), f"{float(worth):.2f}")
            for question, points, worth in zip((ONE, TWO, N), typed, worths, strict=True)
        }
        scheme = ",".join(f"{q}={w}" for q, w in zip(marks, weights, strict=True))
        assert graded({"A.py": right}, {"A": marks}, scheme)["students"][0]["grade"] == sum(typed)
    halves = {"A": {ONE: Mark("2", "4"), TWO: Mark("6,67", "6,67")}}
    assert graded({"A.py": right}, halves, out_of="30")["students"][0]["grade"] == 25


def test_a_written_proof_is_read_as_text_and_marked_by_its_rubric(graded):
    weights = "hanoi-proof=0,formule=1"
    unmarked = graded({"A.py": WRITTEN}, {}, weights)
    assert unmarked["students"][0]["grade"] is None
    assert "Soit &lt;n&gt; fixé.\nCQFD" in unmarked["A.html"]
    assert "redaction" not in unmarked["A.html"]

    outputs = graded(
        {"A.py": WRITTEN}, {"A": {PROOF: Mark(rubric=("2", "", "1", "0", "1,5"))}}, weights
    )
    [student] = outputs["students"]
    assert (student["grade"], student["problem"]) == (10, None)
    assert student["questions"][-1]["teacher"]["rubric"] == [2, 0, 1, 0, 1.5, 0]
    assert "for the teacher to mark" not in outputs["A.html"] + outputs["report.html"]


@pytest.mark.parametrize(
    ("marks", "expected"),
    [
        ({"hanoi": Mark("8", "10")}, 16),
        ({ONE: Mark("1", "1"), TWO: Mark("1", "2"), N: Mark("0", "1")}, 10),
        ({ONE: Mark("1", "1")}, None),
    ],
)
def test_work_that_cannot_be_read_is_graded_once_all_is_marked(graded, right, marks, expected):
    student = graded({"A.py": "", "B.py": right}, {"A": marks})["students"][0]
    assert (student["grade"], student["problem"] is None) == (expected, expected is not None)


@pytest.mark.parametrize("subject", [ONE, "hanoi"])
@pytest.mark.parametrize("points", ["21", "-1", "4/5", "abs"])
def test_a_mark_that_will_not_do_gives_no_grade(graded, right, subject, points):
    [student] = graded({"A.py": right}, {"A": {subject: Mark(points, "20")}})["students"]
    assert student["grade"] is None
    assert "from 0 to 20" in student["problem"]


def test_only_the_mark_on_a_changed_answer_is_flagged_and_it_is_kept(graded, solutions, right):
    rows = csv.DictReader(io.StringIO(graded({"A.py": right}, {})["marks.csv"]), delimiter=";")
    marks = {"A": {row["Reference"]: Mark("1", "2", version=row["Version"]) for row in rows}}
    resent = "\n\n".join([solutions[0], solutions[1] + "    pass\n", solutions[2]])
    outputs = graded({"A.py": resent}, marks)
    [student] = outputs["students"]
    assert [q["teacher"]["outdated"] for q in student["questions"]] == [False, True, False]
    assert (student["grade"], student["teacher"]["outdated"]) == (10, True)
    assert outputs["report.html"].count("has changed since you marked it") == 2


def test_the_sheet_gives_back_what_it_was_given(graded, assignment):
    chance, files = random.Random(2), {"A.py": WRITTEN}
    for _ in range(20):
        pieces = chance.choices(["=", "'", '"', ";", ",", "\n", "-", "@", " ", "é", "Ł", "1"], k=6)
        mark = Mark(rubric=("1.5", "", "1"), comment="".join(pieces).strip(), version="v1")
        marks = {"A": {PROOF: mark, "hanoi-proof": Mark("7,5", "10")}}
        text = graded(files, marks)["marks.csv"]
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=";") for cell in row]
        assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in cells)
        read = read_sheet(text.encode(), "marks.csv", assignment(files)).marks
        assert overlaid(marks, read)[1] == 0
        assert [each.version for each in read["A"].values()] == ["v1", ""]


@pytest.mark.parametrize(
    ("document", "cause"),
    [({"format": 2, "marks": {}}, "newer version"), ({"format": 1, "marks": 3}, "cannot be read")],
)
def test_stored_marks_that_cannot_be_read_are_not_left_out(assignment, right, document, cause):
    with pytest.raises(Refusal) as refusal:
        marks_of(replace(assignment({"A.py": right}), marks={"A": document}))
    assert cause in refusal.value.message.text("en")
