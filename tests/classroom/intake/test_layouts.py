import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from recre.classroom.assignment import gather
from recre.classroom.intake.entries import entries_in_memory
from recre.text import Refusal

MOODLE = [
    "{name}_{id}_assignsubmission_file_hanoi.py",
    "{name}_{id}_assignsubmission_file_/hanoi.py",
    "{name}_{id}_assignsubmission_file/hanoi.py",
    "Devoir 1/{name}_{id}_assignsubmission_file/tp/hanoi (1).py",
    "{name}_{id}_assignsubmission_file\\hanoi.py.txt",
]
BY_NAME = ["{flat}.py", "{flat}/hanoi.py", "./{flat}.PY", "TP/{flat}.py", "a/b/{flat}/hanoi.py"]
LITTER = ["__MACOSX/Élève_Un/._hanoi.py", ".DS_Store", "Thumbs.db", "rapport.txt", "davistk.py"]
SPELLINGS = {
    "flagged": str,
    "utf-8": str.encode,
    "cp437": lambda name: name.encode("cp437"),
    "cp1252": lambda name: name.encode("cp1252"),
    "macOS": lambda name: unicodedata.normalize("NFD", name).encode(),
}


def roll(assignment):
    return [(submission.name, submission.id) for submission in assignment.submissions]


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize("layout", MOODLE + BY_NAME)
def test_every_layout_gives_each_student_their_own_program(assignment, solutions, layout, spelling):
    students = {"Élève Deux": solutions[1], "Élève Un": solutions[0]}
    files = dict.fromkeys(LITTER, "litter")
    for number, (name, text) in enumerate(students.items(), 7):
        files[layout.format(name=name, flat=name.replace(" ", "_"), id=number)] = text
    gathered = assignment({SPELLINGS[spelling](name): text for name, text in files.items()})
    ids = ["7", "8"] if layout in MOODLE else [None, None]
    assert roll(gathered) == list(zip(students, ids, strict=True))
    texts = [answer.text for s in gathered.submissions for answer in gathered.work(s).answers]
    assert texts == list(students.values())


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (
            [f"Participant_{id}_assignsubmission_file/a.py" for id in (10, 9)],
            [("Participant", "9"), ("Participant", "10")],
        ),
        (["Un_A.py", "Un_A(1).py"], [("Un A", None), ("Un A(1)", None)]),
        (["TP/Un_A.py", "TP/Un_A (1).py"], [("Un A", None), ("Un A (1)", None)]),
        (["Un_A.py", "Un_A.py"], [("Un A", None), ("Un A", None)]),
    ],
)
def test_two_students_with_one_name_stay_two(assignment, right, names, expected):
    assert roll(assignment([(name, right) for name in names])) == expected


@pytest.mark.parametrize(
    "names",
    [
        ["Un/hanoi.py"],
        ["Un/hanoi.py", "Un/hanoi (1).py", "Un/pile.py", "Un/davistk.py"],
        ["Un.py", "Un.ipynb"],
        ["Un_1_assignsubmission_file_a.py", "Un_1_assignsubmission_file_b.py"],
        ["Un_1_assignsubmission_file/a.py", "Un_1_assignsubmission_onlinetext/onlinetext.html"],
    ],
)
def test_one_student_with_several_files_stays_one(assignment, right, names):
    [submission] = assignment(dict.fromkeys(names, right)).submissions
    assert (submission.name, len(submission.files)) == ("Un", len(names))


def test_an_empty_folder_and_a_document_are_still_students(assignment, right):
    gathered = assignment({"Deux/": "", "Trois.docx": "", "Un.py": right})
    assert [name for name, _ in roll(gathered)] == ["Deux", "Trois", "Un"]


def test_a_late_program_added_to_moodles_archive_is_graded(assignment, right):
    files = {"Un_1_assignsubmission_file/a.py": right, "Tard.py": right, "sujet.pdf": ""}
    gathered = assignment(files)
    assert roll(gathered) == [("Tard", None), ("Un", "1")]
    assert [notice.facts["name"] for notice in gathered.notices] == ["sujet.pdf"]


def test_too_many_submissions_are_refused(assignment):
    with pytest.raises(Refusal, match="limit is 5,000"):
        assignment({f"{number}.py": "" for number in range(5001)})


@pytest.fixture
def sorting(assignment, right):
    """Each student's files, and the notices' keys. A file is a text, or else a right answer."""

    def sort(files):
        texts = files if isinstance(files, dict) else dict.fromkeys(files, right)
        gathered = assignment(texts)
        counts = {s.name: len(gathered.work(s).answers) for s in gathered.submissions}
        assert len(counts) == len(gathered.submissions)
        return counts, {notice.key.partition(".")[2] for notice in gathered.notices}

    return sort


@pytest.mark.parametrize(
    ("paths", "students", "notices"),
    [
        (["hanoi_Élève_Un.py", "hanoi_léa.py"], {"Élève Un": 1, "léa": 1}, set()),
        (["hanoi_Élève_Un.py", "hanoi_Élève_Un (1).py"], {"Élève Un": 2}, {"merged"}),
        (["TP/hanoi_Un.py", "TP/hanoi_Un(1).py", "TP/hanoi_Un - Copie.py"], {"Un": 3}, {"merged"}),
        (["hanoi-proof_Un.py", "lights-out_Deux.py"], {"Un": 1, "Deux": 1}, set()),
        (["hanoi.py", "hanoi (1).py"], {"hanoi": 1, "hanoi (1)": 1}, {"guests"}),
        (
            ["TD 1/hanoi.py", "TD 1/hanoi (1).py"],
            {"hanoi": 1, "hanoi (1)": 1},
            {"guests", "groups"},
        ),
        (["A/hanoi.py", "A/hanoi (1).py", "Un.py"], {"A": 2, "Un": 1}, {"merged"}),
        (
            ["A/hanoi_un.py", "A/hanoi_Deux.py", "B/hanoi_Trois.py"],
            {"un": 1, "Deux": 1, "Trois": 1},
            {"groups"},
        ),
        (["G1/hanoi_Un.py", "G2/hanoi_Un.py"], {"Un (G1)": 1, "Un (G2)": 1}, {"groups"}),
        (
            ["Lundi/Un_A.py", "Lundi/Deux_B/hanoi.py", "Trois/a.py"],
            {"Un A": 1, "Deux B": 1, "Trois": 1},
            {"groups"},
        ),
        (["Un_A/hanoi_toto.py", "Groupe 1/hanoi.py"], {"Un A": 1, "Groupe 1": 1}, set()),
        (["Un_A/hanoi_Un.py", "Un_A/hanoi_Deux.py", "B.py"], {"Un A": 2, "B": 1}, {"merged"}),
        (["Un/hanoi_v2.py", "Un/hanoi_Final.py", "B.py"], {"Un": 2, "B": 1}, {"merged"}),
        (["Un/hanoi_boucle.py", "Un/hanoi_pile.py", "B.py"], {"Un": 2, "B": 1}, {"merged"}),
        (["Un/Partie A.py", "Un/Partie B.py", "B.py"], {"Un": 2, "B": 1}, {"merged"}),
        (["Un/Mon Hanoï.py", "Un/Tours de Hanoi.py", "B.py"], {"Un": 2, "B": 1}, {"merged"}),
        (["Un/deplace_1.py", "Un/deplace_2.py"], {"Un": 2}, set()),
    ],
)
def test_names_tell_whose_files_they_are(sorting, paths, students, notices):
    assert sorting(paths) == (students, notices)


@pytest.mark.parametrize(
    ("carried", "students", "notices"),
    [
        (
            {"hanoi.py": "Un", "hanoi (1).py": "Deux", "a.py": "Trois"},
            {"Un": 1, "Deux": 1, "Trois": 1},
            set(),
        ),
        ({"hanoi_N_Un.py": "N'Un", "hanoi_N_Un-2.py": "N'Un"}, {"N'Un": 2}, {"merged"}),
        (
            {"Lundi/hanoi.py": "Un", "Lundi/hanoi (1).py": "Deux", "B/x.py": None},
            {"Un": 1, "Deux": 1, "B": 1},
            {"groups"},
        ),
        (
            {"copies/hanoi.py": None, "copies/hanoi (1).py": None},
            {"hanoi": 1, "hanoi (1)": 1},
            {"groups", "guests"},
        ),
        ({"UN_A.py": "A", "DEUX_A.py": "A"}, {"UN A": 1, "DEUX A": 1}, set()),
        ({"hanoi_A_Un.py": "A", "hanoi_A_Deux.py": "A"}, {"A Un": 1, "A Deux": 1}, set()),
        ({f"Un_1_assignsubmission_file/{n}.py": n for n in ("Un", "Deux")}, {"Un": 2}, {"merged"}),
        ({"Un.py": "Un", "Deux.py": "Un"}, {"Un": 1, "Deux": 1}, {"other_name"}),
    ],
)
def test_a_download_carries_its_students_name(sorting, download, carried, students, notices):
    assert sorting({path: download(name) for path, name in carried.items()}) == (students, notices)


@given(st.data())
def test_no_two_students_downloads_are_ever_merged(assignment, download, data):
    students = data.draw(st.lists(st.sampled_from(["Un", "Un A", "élève 2", "学生"]), min_size=1))
    paths = st.builds(
        "{}{}{}.py".format,
        st.sampled_from(["", "Groupe A/", "lundi/", "copies/TD2/"]),
        st.sampled_from(["hanoi", "rendu", "x"]),
        st.sampled_from(["", " (1)", " (2)"]),
    )
    files = {data.draw(paths): download(student) for student in students}
    gathered = assignment(files)
    texts = [[answer.text for answer in gathered.work(s).answers] for s in gathered.submissions]
    assert all(len(set(own)) == 1 for own in texts)
    assert sum(map(len, texts)) == len(files)


@pytest.mark.parametrize("wrapper", ["", "Activité/"])
def test_an_activitys_own_files_are_lent_to_each_student(assignment, right, wrapper):
    files = {
        "UN_A.py": f"from outils import aide\n{right}",
        "DEUX_B/hanoi.py": f"from outils import aide\n{right}",
        "DEUX_B/outils.py": "aide = 'own'",
        "TROIS_C.py": "",
        "outils.py": "aide = 'lent'",
        **dict.fromkeys(["rapport.txt", "pile.py", "mes_piles.py", "Tour_Finale.png"], "x"),
    }
    gathered = assignment({wrapper + name: text for name, text in files.items()})
    modules = {s.name: [m.text for m in gathered.work(s).modules] for s in gathered.submissions}
    assert modules == {"DEUX B": ["aide = 'own'"], "TROIS C": [], "UN A": ["aide = 'lent'"]}
    assert "mes_piles.py, outils.py, pile.py, Tour_Finale.png" in gathered.notices[-1].text("en")


def test_a_single_program_is_a_class_of_one(catalogue, download):
    entries = entries_in_memory({"hanoi (1).py": download("Élève Un").encode()})
    assert roll(gather(entries, catalogue, "en")) == [("Élève Un", None)]
