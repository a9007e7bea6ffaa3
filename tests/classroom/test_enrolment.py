import csv
import io

import pytest

from recre.classroom.grading import grade
from recre.classroom.worksheet import read_worksheet

HEADER = ["Identifiant", "Nom complet", "Groupe", "Note", "Note maximale"]


def worksheet(*rows):
    text = io.StringIO()
    header = [*HEADER, "Dernière modification (note)", "Feedback par commentaires"]
    body = [[f"Participant{id}", *row, "", "20", "-", ""] for id, row in enumerate(rows, 1)]
    csv.writer(text).writerows([header, *body])
    return read_worksheet(text.getvalue().encode(), "a.csv")


@pytest.fixture
def owners(assignment):
    """By id, the folder whose file each row is given."""

    def enrol(folders, *rows):
        files = {f"{name}_assignsubmission_file/a.py": name for name in folders}
        gathered = assignment(files, worksheet=worksheet(*rows), activity="hanoi")
        return {s.id: file.source().text for s in gathered.submissions for file in s.files if s.id}

    return enrol


@pytest.mark.parametrize("names", [["Un", "Deux", "Trois", "Quatre"], [""] * 4])
def test_a_team_is_found_by_its_group_and_never_by_its_id(owners, names):
    groups = ["Binôme A", "Binôme B", "Binôme A", "Binôme C"]
    found = owners(["Binôme A_2", "Binôme B_4", "Ailleurs_4"], *zip(names, groups, strict=True))
    assert found == {"1": "Binôme A_2", "2": "Binôme B_4", "3": "Binôme A_2"}


@pytest.mark.parametrize(
    ("group", "folder"),
    [
        ("Groupe par défaut", "Groupe par défaut"),
        ("Default group", "Groupe par défaut"),
        ("TD_1/2 : l'après-midi", "TD 12  laprès-midi_7"),
        ("Un & Deux", "Un amp; Deux_7"),
        ("12", "12_7"),
    ],
)
def test_a_group_is_recognised_as_moodle_names_its_folder(owners, group, folder):
    assert owners([folder], ("Un", group), ("Deux", "Autre")) == {"1": folder}


def test_groups_that_share_a_folder_name_get_nothing(owners):
    rows = [("Un", "A/1"), ("Deux", "A1"), ("Trois", "B")]
    assert owners(["A1_1", "B_9"], *rows) == {"3": "B_9"}


@pytest.mark.parametrize(
    ("name", "folder"),
    [
        ("Élève N'Un", "Eleve NUn_1"),
        ("Élève Un", "TD1-Élève Un_1"),
        ("Élève Un", "eun42 UN Élève_1"),
        ("?lève Un", "Łlève Un_1"),
        ("Élève Un", "Participant_1"),
    ],
)
def test_a_name_may_be_spelt_otherwise(owners, name, folder):
    assert owners([folder], (name, "TD1")) == {"1": folder}


def test_an_id_whose_name_disagrees_leaves_its_row_alone(results, right):
    files = {f"Élève {name}_assignsubmission_file/a.py": right for name in ("Un_1", "Trois_2")}
    sheet = worksheet(("Élève Un", ""), ("Élève Deux", ""))
    folder = results(files, worksheet=sheet)
    assert (folder / "moodle.csv").read_text("utf-8").endswith("Élève Deux,,,20,-,\n")
    assert '"Élève Trois";"";"20"' in (folder / "notes.csv").read_text("utf-8")
    assert "identifier 2 is that of “Élève Deux”" in (folder / "report.html").read_text("utf-8")


@pytest.mark.parametrize("workers", [1, 2])
def test_a_teams_work_is_checked_once(assignment, right, workers):
    sheet = worksheet(("Un", "A"), ("Deux", "A"))
    gathered, jobs = assignment({"A_5_assignsubmission_file/a.py": right}, worksheet=sheet), []
    students = grade(gathered, lambda job: jobs.append(job) or [], workers)
    assert [(s.name, s.id, s.team) for s in students] == [("Deux", "2", "A"), ("Un", "1", "A")]
    assert len(jobs) == 1
