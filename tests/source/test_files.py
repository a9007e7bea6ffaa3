"""Files as students really save them give the clean file's result, or name the cause."""

import json

import pytest

from recre.source.files import NOTEBOOK_LIMIT, SCRIPT_LIMIT, read_source
from recre.text import Refusal
from tests.submissions import submit_file

CLEAN = '''# Hanoï : l'été d'un élève
def deplace_1(depart, arrivee):
    """Déplace une pièce.

    >>> deplace_1(a, b)
    """
    print("pièce", 'déplacée')
    arrivee.empile(depart.depile())

def deplace_2(depart, arrivee, intermediaire):
    deplace_1(depart, arrivee)
    deplace_1(depart, arrivee)

def deplace_n(n, depart, arrivee, intermediaire):
    if n > 0:
        deplace_n(n - 1, depart, intermediaire, arrivee)
        deplace_1(depart, arrivee)
        deplace_n(n - 1, intermediaire, arrivee, depart)
'''
EXPECTED = [("passed", None, None), ("failed", "first_call_swapped", 11), ("passed", None, None)]


def outcome(text):
    return [(r.status, r.mistake, r.line) for r in submit_file("hanoi", text).values()]


def in_a_console(text):
    lines = text.replace("\n\n    >>> deplace_1(a, b)", "\n    .\n    .").split("\n")
    pasted = [("... " if line[:1] in " " else ">>> ") + line for line in lines]
    return "\n".join([*pasted, ">>> a", "`140|120|`", ">>> b", "''"])


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_encoding_reads_the_same_with_a_remark(encoding, newline):
    text, remarks = read_source(CLEAN.replace("\n", newline).encode(encoding), "hanoi.py")
    assert text == CLEAN
    assert len(remarks) == 1


@pytest.mark.parametrize(
    ("damage", "remark"),
    [
        (lambda text: text.replace(" ", "\u00a0"), "Typographic"),
        (lambda text: text.replace("n - 1", "n – 1"), "Typographic"),
        (lambda text: text.replace('"pièce"', "“l'anneau”").replace("'déplacée'", "‘là’"), "Typo"),
        (lambda text: text.replace('"""D', "“““D").replace('"""', "”””"), "Typographic"),
        (lambda text: text.replace("    arrivee.empile", "\tarrivee.empile"), "mixes tabs"),
        (lambda text: text.replace("        deplace_1", "\tdeplace_1"), "mixes tabs"),
        (lambda text: text.replace("        deplace_1", "\t\tdeplace_1"), "mixes tabs"),
        (lambda text: "  " + text.replace("\n", "\n  "), "shifted to the right"),
        (in_a_console, "`>>>` prompts"),
    ],
)
def test_pasted_code_gives_the_clean_result_with_a_remark(damage, remark):
    assert outcome(damage(CLEAN)) == outcome(CLEAN) == EXPECTED
    assert remark in "".join(submit_file("hanoi", damage(CLEAN))["deplace_1"].remarks)


def test_tabs_that_can_be_read_two_ways_are_named():
    text = "def deplace_1(x, y):\n    if x:\n        z = 1\n\ty.empile(x.depile())\n"
    result = submit_file("hanoi", text)["deplace_1"]
    assert (result.status, result.line) == ("error", 4)
    assert "depends on the width of a tab" in result.message


@pytest.mark.parametrize(
    "top_level",
    [
        "n = int(input('Combien ?'))\ndeplace_n(n, a, c, b)",
        "while True:\n    pass",
        "raise SystemExit",
        "import os\nos._exit(1)",
        "x = [0] * 10**12",
        "import module_absent\nassert False",
        "Pile.empile = None",
        "print('jamais fermé'",
        "Question 3 : voici ma réponse",
    ],
)
def test_top_level_code_does_not_stop_the_functions(top_level):
    assert outcome(CLEAN + top_level) == EXPECTED
    assert [status for status, *_ in outcome(f"{top_level}\n{CLEAN}")] == [s for s, *_ in EXPECTED]


@pytest.mark.parametrize("typo", ["intermediaire)\n", "intermediaire:\n", 'intermediaire):\n"""\n'])
def test_a_syntax_error_costs_one_function(typo):
    text = CLEAN.replace("intermediaire):\n    deplace_1", typo + "    deplace_1")
    assert [status for status, *_ in outcome(text)] == ["passed", "error", "passed"]


def test_a_notebook_is_its_code_cells():
    cells = [
        {"cell_type": "markdown", "source": ["def deplace_2(): ..."]},
        {"cell_type": "code", "source": "%pip install rien\n!ls"},
        {"cell_type": "code", "source": CLEAN.splitlines(True), "outputs": ["x" * SCRIPT_LIMIT]},
    ]
    text, _ = read_source(json.dumps({"cells": cells}).encode(), "hanoi.ipynb")
    assert [row[:2] for row in outcome(text)] == [row[:2] for row in EXPECTED]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"#" * (SCRIPT_LIMIT + 1), "limit of 1 MB"),
        (b'{"cells": [' + b" " * NOTEBOOK_LIMIT, "limit of 20 MB"),
        (b'{"cells": [{"cell_ty', "incomplete or damaged"),
        (b"%PDF-1.7", "a document (PDF)"),
        (b"\x7fELF\x02\x01\x01\0\0\0" + bytes(range(1, 250)), "not a text file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_file_is_refused_by_its_cause(data, cause):
    with pytest.raises(Refusal) as refusal:
        read_source(data, "rendu")
    assert cause in str(refusal.value)
