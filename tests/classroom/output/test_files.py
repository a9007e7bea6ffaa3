import csv
import json
from html.parser import HTMLParser
from pathlib import Path

import pytest

from recre.checker.results import FAULTY_EXERCISE, UNTESTED, Result
from recre.classroom.grading import grade
from recre.classroom.output.files import write_results
from recre.classroom.output.listing import excerpt, lines_of
from recre.classroom.scheme import read_scheme
from recre.classroom.worksheet import read_worksheet

RELEASED = Path(__file__).parents[1] / "released"
WORKSHEET = b"""Identifier,Grade,Maximum grade,Last modified (grade),Feedback comments
Participant 1,,20,-,
Participant 2,,20,-,
"""


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.ids, self.links, self.text = set(), set(), set(), ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.ids |= {f"#{value}" for name, value in attributes if name == "id"}
        self.links |= {value for name, value in attributes if name in ("href", "src")}

    def handle_data(self, data):
        self.text += data


def notes(folder):
    with (folder / "notes.csv").open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.reader(stream, delimiter=";"))


def test_notes_are_written_for_french_excel(results, solutions):
    folder = results({"Élève_Un.py": solutions[0], "Vide.py": ""})
    assert (folder / "notes.csv").read_bytes().startswith(b'\xef\xbb\xbf"Name";')
    assert notes(folder)[1:] == [
        ["Élève Un", "", "6,67", "6,67", "0", "0", "Élève_Un.py", ""],
        ["Vide", "", "", "", "", "", "", "Vide.py is empty."],
    ]


@pytest.mark.parametrize("start", "=+-@")
def test_a_formula_stays_text(results, right, start):
    rows = notes(results({f"{start}1+1.py": right, f"{start}2+2.py": ""}))
    assert rows[1][0] == f"'{start}1+1"
    assert not any(cell.startswith(start) for row in rows for cell in row)


def test_markup_stays_text(results):
    code = 'def deplace_1(a, b):\n    raise ValueError("</pre><script>\\ud800")  # <img src=x>'
    folder = results({'"><script>/<iframe>.py': code, "<object>.pdf": "", "../<embed>": ""})
    report, *others = map(Page, [folder / "report.html", *folder.glob("feedback/*")])
    for page in (report, *others):
        assert not page.tags & {"script", "img", "iframe", "object", "embed"}
    for text in ('"><script>', "<iframe>.py", "<object>", "<embed>", code.split("\n")[1]):
        assert text in report.text


def test_the_report_groups_students_by_mistake_and_needs_no_other_file(results, hanoi, right):
    mistakes = hanoi.questions[2].mistakes()
    chosen = {"Un": "no_base_case", "Deux": "too_long", "Trois": "no_base_case"}
    files = {f"{name}.py": right + mistakes[mistake] for name, mistake in chosen.items()}
    report = Page(results({**files, "Quatre.py": right}) / "report.html")
    assert "Graded4\xa0/\xa04Mean15.83\xa0/\xa020Median15\xa0/\xa020" in report.text
    _, commonest, rest = report.text.partition("2 studentsNo base case")
    assert commonest and "TroisUn1 studentLegal, but too long" in rest
    assert report.links <= report.ids


def test_every_student_has_a_page_of_their_own(results, right):
    folder = results(dict.fromkeys(["Élève.py", "eleve.py", "CON.py", "学生.py", "生徒.py"], right))
    students = json.loads((folder / "results.json").read_bytes())["students"]
    names = [student["page"].removeprefix("feedback/") for student in students]
    assert names == ["CON-2.html", "eleve.html", "Eleve-2.html", "0.html", "0-2.html"]
    assert all(student["name"] in Page(folder / student["page"]).text for student in students)


def test_an_excerpt_holds_the_answer_and_the_fault():
    lines = lines_of("def a():\n    1\n\ndef b():\n    2\n\n# Tests\ndef c():\n    3\n\nc()")
    assert list(excerpt(lines, ["b"], None)) == [4, 5]
    assert list(excerpt(lines, ["c"], 2)) == [1, 2, 8, 9]
    assert list(excerpt(lines, [], 99)) == [11]


def test_results_keep_all_that_format_1_held(results):
    old = json.loads((RELEASED / "results/results.json").read_bytes())
    folder = results({path.name: path.read_bytes() for path in (RELEASED / "class").iterdir()})
    new = json.loads((folder / "results.json").read_bytes())
    assert (old | {"students": None}).items() <= (new | {"students": None}).items()
    for before, after in zip(old["students"], new["students"], strict=True):
        assert (before | {"questions": None}).items() <= (after | {"questions": None}).items()
        for stored, fresh in zip(before["questions"], after["questions"], strict=True):
            assert stored.keys() <= fresh.keys()
            del stored["file"]
            assert Result.from_json(stored).score == fresh["score"]


@pytest.fixture
def written(assignment, tmp_path):
    """Each file's text, for two students to whom `result` gives their result on each question."""

    def write(result, weights="", show_repairs=False):
        texts = {
            "Un_1": "def deplace_1():\n    a\n    b",
            "Deux_2": "def deplace_1():\n    c\n    d",
        }
        files = {f"{name}_assignsubmission_file/a.py": text for name, text in texts.items()}
        gathered = assignment(files, worksheet=read_worksheet(WORKSHEET, "a.csv"))
        students = grade(gathered, lambda job: [result(id) for id in job.questions])
        scheme = read_scheme(gathered.activity, weights)
        write_results(gathered, scheme, students, tmp_path, show_repairs)
        return {path.name: path.read_text(encoding="utf-8") for path in tmp_path.rglob("*.*")}

    return write


@pytest.mark.parametrize("mistake", [None, FAULTY_EXERCISE, UNTESTED])
def test_a_question_of_weight_0_is_left_to_nobody(written, hanoi, mistake):
    def result(id):
        if id == "hanoi/deplace_2":
            return Result(id, "error", 0.0, "Left to do.", mistake)
        return Result(id, "passed", 1.0, "Right.")

    files = written(result, "deplace_2=0")
    for name in ("report.html", "Un-1.html", "moodle.csv"):
        assert hanoi.questions[1].title["en"] not in files[name]
        assert "Left to do." not in files[name]
    assert "20.00" in files["moodle.csv"] and "Question 3" in files["moodle.csv"]


@pytest.mark.parametrize("is_asked", [False, True])
def test_students_see_a_repair_only_when_the_teacher_asks(written, tmp_path, is_asked):
    repair = {"code": "def deplace_1():\n    a\n    mended<b>", "lines": [3]}
    files = written(lambda id: Result(id, "failed", 0.0, "", repair=repair), "", is_asked)
    showing = {name for name, text in files.items() if "mended&lt;b&gt;" in text}
    handed_back = {"Un-1.html", "Deux-2.html", "moodle.csv"} if is_asked else set()
    assert showing == {"report.html", *handed_back}
    assert "mended<b>" in files["results.json"]
    report = Page(tmp_path / "report.html").text
    near_misses = report.partition("One edit from right")[2].partition("The submissions")[0]
    assert "Un    b\n    mended<b>" in near_misses and "Deux" not in near_misses


def test_an_answer_that_nothing_tests_is_left_to_the_teacher(written):
    files = written(lambda id: Result(id, "passed", 0.0, "", UNTESTED))
    assert [s["grade"] for s in json.loads(files["results.json"])["students"]] == [None, None]
    assert "has no test" in files["report.html"] and "✓" not in files["Un-1.html"]


def test_a_written_proof_holds_the_grade_back_and_keeps_the_other_points(written, tmp_path):
    def result(id):
        if id == "hanoi/deplace_2":
            return Result(id, "unmarked", 0.0, "", review={"text": "Donc <vrai>.", "rubric": []})
        return Result(id, "passed", 1.0, "")

    files = written(result)
    assert notes(tmp_path)[1][2:6] == ["", "6,67", "", "6,67"]
    assert "Participant 1,,20" in files["moodle.csv"]
    assert (
        "Donc &lt;vrai&gt;." in files["report.html"] and "teacher to mark" in files["report.html"]
    )
