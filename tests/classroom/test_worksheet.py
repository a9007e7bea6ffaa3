import csv
import io
import json

import pytest

from recre.classroom.worksheet import read_worksheet
from recre.text import Refusal

FRENCH = [
    *(
        "Identifiant",
        "Nom complet",
        "Statut",
        "Note",
        "Note maximale",
        "La note peut être modifiée",
    ),
    *("Dernière modification (note)", "Feedback par commentaires"),
]
ENGLISH = [
    *("Identifier", "Full name", "Status", "Grade", "Maximum Grade", "Grade can be changed"),
    *("Last modified (grade)", "Feedback comments"),
]
ROWS = [
    ["Participant1", "Élève Un", 'Remis ; "en retard",\nnoté', "", "100,00", "Oui", "-", ""],
    [
        "Participant 2",
        "Élève Un",
        "Remis",
        "3,00",
        "15,00",
        "Oui",
        "mardi 3 mars 2026, 10:12",
        "Bof",
    ],
    ["Participant3", "Élève Absent", "Pas remis", "8,00", "100,00", "Oui", "-", "Excusé"],
    ["Participant4", "Élève Verrouillé", "Remis", "5,00", "100,00", "Non", "-", ""],
]


def saved(rows, encoding="utf-8", before="", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return (before + text.getvalue()).encode(encoding)


def filled(folder):
    with (folder / "moodle.csv").open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.reader(stream))


@pytest.mark.parametrize(
    "form",
    [
        {"encoding": "utf-8-sig"},
        {"encoding": "cp1252", "delimiter": ";"},
        {"encoding": "utf-16", "delimiter": "\t"},
        {"before": "sep=;\n", "delimiter": ";", "quoting": csv.QUOTE_ALL},
        {"before": "Devoir 1\n\n", "lineterminator": "\n"},
    ],
)
def test_a_worksheet_reads_the_same_after_a_spreadsheet(form):
    clean = read_worksheet(saved([FRENCH, *ROWS]), "a.csv")
    assert read_worksheet(saved([FRENCH, *ROWS, [""] * 8], **form), "a.csv") == clean
    assert clean.rows == ROWS


@pytest.mark.parametrize(
    ("header", "grades", "date"),
    [(FRENCH, ["33,33", "15,00"], "2026-03-03 10:12"), (ENGLISH, ["33.33", "15.00"], ROWS[1][6])],
)
def test_only_grades_dates_and_feedback_change(results, solutions, right, header, grades, date):
    marked_up = solutions[0] + "def deplace_2(a, b, c):\n    raise ValueError('<script>')"
    texts = {1: marked_up, 2: right, 4: right, 5: right}
    names = {1: "Eleve Un", 2: "Participant", 4: "Verrouillé Élève", 5: "Autre Nom"}
    files = {f"{names[id]}_{id}_assignsubmission_file/a.py": text for id, text in texts.items()}
    folder = results(files, worksheet=read_worksheet(saved([header, *ROWS]), "a.csv"))

    titles, first, second, *untouched = filled(folder)
    assert (titles, untouched) == (header, ROWS[2:])
    assert first[:-1] == [*ROWS[0][:3], grades[0], *ROWS[0][4:-1]]
    assert second[:-1] == [*ROWS[1][:3], grades[1], *ROWS[1][4:-2], date]
    assert "&lt;script&gt;" in first[-1]
    assert second[-1].count("passed") == 3

    document = json.loads((folder / "results.json").read_bytes())
    assert [(s["name"], s["id"], s["grade"]) for s in document["students"]] == [
        ("Autre Nom", "5", 20),
        ("Élève Absent", "3", None),
        ("Élève Un", "1", 6.67),
        ("Élève Un", "2", 20),
        ("Élève Verrouillé", "4", 20),
    ]
    assert len(document["notices"]) == 2


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a Moodle grading worksheet"),
        (b"PK\x03\x04", "workbook"),
        (saved([FRENCH[:4]]), "`Note maximale` is missing"),
        (saved([FRENCH, ROWS[1], ROWS[1]]), "line 3.*second time"),
        (saved([FRENCH, ["Total", *ROWS[1][1:]]]), "line 2.*Total"),
        (saved([FRENCH, ROWS[1][:4]]), "line 2.*maximum grade"),
        (saved([FRENCH, [*ROWS[1], "more"]]), "line 2.*more cells"),
    ],
)
def test_an_unusable_worksheet_is_refused_by_its_cause(data, cause):
    with pytest.raises(Refusal, match=cause):
        read_worksheet(data, "a.csv")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Élève Un.py", "no Moodle identifier"),
        ("Élève Un_9_assignsubmission_file_a.py", "same assignment"),
    ],
)
def test_students_are_never_matched_by_name(assignment, right, name, cause):
    with pytest.raises(Refusal, match=cause):
        assignment({name: right}, worksheet=read_worksheet(saved([FRENCH, *ROWS]), "a.csv"))
