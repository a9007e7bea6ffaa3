import csv
import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from recre.live.roster import read_roster
from recre.text import Refusal

LAYOUTS = {
    "Moodle's participants": (
        'Prénom,"Nom de famille","Numéro d’identification","Adresse de courriel",Groupes\n'
        'Inès,Morel,0042,i@example.org,"A, TP 1"',
        ("Inès Morel", "0042", "A, TP 1"),
    ),
    "an older Moodle, in English": (
        '"First name",Surname,"ID number","Email address",Groups\nInès,Morel,,i@example.org,',
        ("Inès Morel", None, ""),
    ),
    "Moodle's grading worksheet": (
        'Identifiant,"Nom complet",Statut,Groupe,Note\nParticipant\xa0731,"Inès Morel",,B,',
        ("Inès Morel", "731", "B"),
    ),
    "Moodle's upload of users": (
        "username,firstname,lastname,email,group1\nimorel,Inès,Morel,i@example.org,B",
        ("Inès Morel", "imorel", "B"),
    ),
    "Pronote": (
        "Élèves;Encouragement/Valorisation;Né(e) le;Sexe;Entrée;Sortie;;Classe de rattachement\n"
        '"MOREL Inès";"";"09/11/2009";"Féminin";"";"";"";"1G4"',
        ("MOREL Inès", None, "1G4"),
    ),
    "Pronote, with a second line of titles": (
        'Nom;Né(e) le;Heures manquées;;Sortie\n;;Toutes;Mes cours;\n"MOREL Inès";"";"2h00";"";""',
        ("MOREL Inès", None, ""),
    ),
    "Excel, under a title": (
        "sep=;\nÉlèves;;\n;;\nNOM ; PRENOM ; Classe\n Morel ;Inès;1G4\n;;\nNOM ; PRENOM ; Classe\n",
        ("Inès Morel", None, "1G4"),
    ),
    "one column": ("Élève\nMorel, Inès\n", ("Morel, Inès", None, "")),
    "one column, quoted": ('"Nom"\n"Morel, Inès"\n', ("Morel, Inès", None, "")),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_only_the_name_the_id_and_the_group_are_taken(layout, encoding):
    text, expected = LAYOUTS[layout]
    assert read_roster(text.replace("\n", "\r\n").encode(encoding), "r").students == [expected]


words = st.text("aéÖ;,\"'-", min_size=1, max_size=6).map(lambda word: f"x{word}")


@given(st.lists(st.tuples(words, words, words), min_size=1, max_size=5), st.sampled_from(";,\t"))
def test_what_a_spreadsheet_writes_is_read_back(rows, delimiter):
    text = io.StringIO()
    table = [(*row, str(number)) for number, row in enumerate(rows)]
    csv.writer(text, delimiter=delimiter).writerows([("Nom", "Prénom", "Groupe", "ID"), *table])
    expected = [(f"{first} {last}", number, group) for last, first, group, number in table]
    assert read_roster(text.getvalue().encode(), "r").students == expected


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "no column of names"),
        ("Morel;Inès\nRoy;Tom", "no column of names"),
        ("Nom;Prénom\n", "lists no student"),
        ("Nom\nTom Roy\n\ntom  roy", "lines 2 and 4"),
        ("Nom;ID\nTom;1\nInès;1", "two students have the id `1`"),
        ("Nom;ID\nTom;1\n;2", "line 3: there is an id, but no name"),
        ('Nom;ID\n"Tom;1\nInès;2\n', "line 2"),
        ("Nom;Prénom\nRoy;Tom\nMorel,Inès\n", "line 3"),
        ("Nom\n" + "".join(f"n{number}\n" for number in range(1001)), "more than 1,?000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_doubtful_roster_is_refused_with_its_cause(text, words):
    with pytest.raises(Refusal) as refusal:
        read_roster(text.encode(), "r.csv")
    assert re.search(words, refusal.value.message.text("en"))
