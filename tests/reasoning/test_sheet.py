import pytest

from recre.reasoning.sheet import load_sheet
from recre.text import Refusal

SHEET = """
[steps.A]
gives.fr = "l'énoncé"
[steps.B]
needs = ["A"]
gives.fr = "la conclusion"
[false_steps]
X = "circular"
[mistakes.circular]
fr = "C'est circulaire."
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_sheet_is_read_however_it_was_saved(tmp_path, encoding):
    path = tmp_path / "proof.toml"
    path.write_text(SHEET, encoding, newline="\r\n")
    sheet = load_sheet(path)
    assert sheet.proof.needs == {"A": (), "B": ("A",)}
    assert sheet.gives("A").text("fr") == "l'énoncé"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('["A"]', '["Z"]', "step `Z` is mentioned"),
        ("[steps.A]", '[steps.A]\nneeds = ["B"]', "some steps need each other"),
        ("mistakes.circular", "mistakes.round", "`mistakes.circular` is missing"),
        ('gives.fr = "l\'énoncé"', "", "`steps.A.gives` is missing"),
        ('["A"]', "[", "does not describe a proof"),
        ('["A"]', "3", "does not describe a proof"),
    ],
)
def test_an_authors_slip_is_named(tmp_path, old, new, cause):
    path = tmp_path / "proof.toml"
    path.write_text(SHEET.replace(old, new), "utf-8")
    with pytest.raises(Refusal, match=cause):
        load_sheet(path)
