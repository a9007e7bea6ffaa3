import pytest

from recre.classroom.marks.sheet import read_sheet
from recre.text import Refusal

HEADER = "Nom;Votre note;Sur;Votre commentaire;Identifiant;Repère\r\n"
STUDENTS = ["Élève Un_1", "Élève Un_2", "Élève Łódź_3"]


@pytest.fixture
def read(assignment, right):
    gathered = assignment({f"{who}_assignsubmission_file/a.py": right for who in STUDENTS})

    def sheet(rows, header=HEADER):
        """As Excel saves it on a French Windows."""
        return read_sheet((header + rows).encode("cp1252", "replace"), "marks.csv", gathered)

    return sheet


@pytest.mark.parametrize(
    ("name", "identifier", "key"),
    [
        ("Élève Un", "2", "2"),
        ("UN eleve", "2", "2"),
        ("Participant", "1", "1"),
        ("Élève Łódź", "", "3"),
        ("Élève Łódź", "3", "3"),
        ("Élève Un", "", None),
        ("Élève Un", "3", None),
        ("Autre Classe", "1", None),
    ],
)
def test_a_mark_goes_to_its_student_or_is_said_to_be_unused(read, name, identifier, key):
    sheet = read(f'{name};12,5;20;"a\r\nb";{identifier};hanoi\r\n;;;;;\r\n')
    found = {who: (own["hanoi"].points, own["hanoi"].comment) for who, own in sheet.marks.items()}
    assert found == ({key: ("12,5", "a\nb")} if key else {})
    assert [name in notice.text("en") for notice in sheet.notices] == ([] if key else [True])


def test_a_mark_on_another_question_is_said_to_be_unused(read):
    [notice] = read("Élève Un;1;2;;1;hanoi/autre").notices
    assert "hanoi/autre" in notice.text("en")


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("Élève Un;04-mai;20;;1;hanoi", "line 2: the mark `04-mai`"),
        ("Élève Un;21;20;;1;hanoi", "from 0 to 20"),
        ("Élève Un;2;;;1;hanoi", "what it is out of"),
        ("Élève Un;2;20;a;b;1;hanoi", "more cells than columns"),
        ("Élève Un;2;20;;1;hanoi\nÉlève Un;3;20;;1;hanoi", "lines 2 and 3"),
    ],
)
def test_a_row_in_doubt_is_refused_by_its_line(read, rows, cause):
    with pytest.raises(Refusal) as refusal:
        read(rows)
    assert cause in refusal.value.message.text("en")


@pytest.mark.parametrize(
    ("header", "cause"), [("PK\x03\x04", "as “CSV UTF-8”"), (HEADER.replace("Sur", "x"), "Out of")]
)
def test_another_table_is_refused(read, header, cause):
    with pytest.raises(Refusal) as refusal:
        read("", header)
    assert cause in refusal.value.message.text("en")
