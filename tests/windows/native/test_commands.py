"""Each command, as a student or a teacher types it into cmd.exe."""

import json
import re
from pathlib import Path

from tests.submissions import solution


def suggested(printed):
    """The command that a message says to type next."""
    return re.search("`(recre [^`]*)`", printed)[1] + " --lang en"


def test_new_then_check(shell):
    status, printed = shell('recre new hanoi "mes réponses.py" --lang en')
    assert status == 0
    path = Path("mes réponses.py")
    assert path.read_bytes().count(b"\r\n") == path.read_bytes().count(b"\n") > 0
    assert b"\r\r" not in path.read_bytes()

    path.write_text(f"# é\n{solution('hanoi/deplace_1')}", encoding="cp1252")
    status, printed = shell(suggested(printed))
    assert (status, printed.splitlines()[0][:17]) == (0, "✓ hanoi/deplace_1")


def test_scaffold_then_validate_and_check_with_a_module_of_ones_own(shell):
    _, printed = shell(r'recre scaffold "mes exos\été" --lang en')
    status, printed = shell(suggested(printed))
    assert status == 0, printed

    Path("outils.py").write_bytes(Path("mes exos/été/solution.py").read_bytes())
    Path("réponse.py").write_text(
        "import outils\ndef ete(valeurs):\n    return outils.ete(valeurs)"
    )
    status, printed = shell('recre check réponse.py --exercises "mes exos" --json')
    assert [question["status"] for question in json.loads(printed)["questions"]] == ["passed"]


def test_run(shell):
    Path("décor.py").write_text("TITRE = 'été → ✓'", encoding="utf-8")
    program = """from davistk import *
from décor import TITRE
cree_fenetre(90, 90)
texte(0, 0, TITRE)
print(TITRE, input(), attend_clic_gauche())
print([][0])"""
    Path("mon jeu.py").write_text(program, encoding="utf-8-sig")
    Path("clics.txt").write_text("ClicGauche 3 4\n", encoding="utf-16")
    Path("saisie.txt").write_text("Zoé\n", encoding="utf-8")
    options = '--events clics.txt --svg "à voir.svg" --json'
    shell(f'type saisie.txt | recre run "mon jeu.py" {options} > out.json')
    report = json.loads(Path("out.json").read_bytes())
    assert (report["stdout"], report["line"]) == ("été → ✓ Zoé (3, 4)\n", 6)
    assert "été → ✓" in Path("à voir.svg").read_text(encoding="utf-8")


def test_solve_then_verify(shell):
    assert shell('recre solve hanoi 64 --position "2^63"') == (0, "c" + "b" * 63 + "\n")
    status, printed = shell("recre solve hanoi 10 | recre verify hanoi 10 - --lang fr")
    assert (status, "1\u00a0023 coups" in printed) == (0, True)
    # What `>` writes in Windows PowerShell.
    Path("coups.txt").write_text("a b\na c\nb c\n", encoding="utf-16")
    assert shell("recre verify hanoi 2 coups.txt")[0] == 0
    assert shell("echo 10 00 | recre solve lights-out - --goal off")[1].startswith("11\n10\n")


def test_play(start):
    typed = "a b\r\nannuler\r\nrétablir\r\na c\r\nb c\r\n".encode("utf-8-sig")
    printed, _ = start("play", "hanoi", 2, "--terminal").communicate(typed)
    assert b"Won in 3 moves" in printed


def test_export(shell):
    for destination in ('"site à copier"', '--single-file "récré.html"'):
        status, printed = shell(f"recre export {destination} --activities hanoi")
        assert status == 0, printed
    assert Path("récré.html").read_bytes().lower().startswith(b"<!doctype html>")
    site = Path("site à copier")
    files = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
    receipt = json.loads((site / "recre-export.json").read_bytes())
    assert files == {*receipt["files"], "recre-export.json"} > {"index.html"}
