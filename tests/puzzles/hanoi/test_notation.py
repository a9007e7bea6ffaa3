import pytest

from recre.puzzles.hanoi.notation import Unclear, moves_in

WAYS_TO_WRITE_A_MOVE = """
{s} {t}
{s}\t{t}
{s},{t}
{s};{t}
"{s}";"{t}"
{s}-{t}
{s}: {t}
{s} -> {t}
{s}-->{t}
{s} => {t}
{s}\u00a0→\u00a0{t}
{t} <- {s}
{s} vers {t}
{s} à {t}
{s} to {t}
('{s}', '{t}')
[{s}, {t}]
{s} {t}  # then b a
12. {s} {t}
12) {s} -> {t}
#12: {s} {t}
Coup 12 : {s} -> {t}
Étape n°12 : de {s} à {t}
Move 12: {s} {t}
move {s} to {t}
move {s} {t}
deplace_1({s}, {t})
Disque 2 : {s} -> {t}
Disque 2 : {s} {t}
Déplacer le disque 2 de {s} vers {t}.
Déplacer le disque n°2 de la tour {s} à la tour {t}
Deplacer un disque de {s} a {t}
On déplace d'abord la pièce 40 du bâton « {s} » au bâton « {t} »
On a déplacé l'anneau 2 du piquet {s} sur le piquet {t}
Je déplace 1 disque de {s} vers {t}
Move disk 2 from rod {s} to rod {t}
Move disk 1 from source {s} to destination {t}
Move disk 1 from auxiliary rod {s} to spare rod {t}
Move disk 1 from {s} (source) to {t} (destination)
Move disk number 1 from tower number {s} to tower number {t}
Déplacer le disque 1 de la tour de départ {s} à la tour d'arrivée {t}
Déplacez un disque du pilier {s} vers le pilier {t}
Move a disc from {s} to {t}
I move a disc to {t} from {s}
Let's move the top disk from peg {s} onto peg {t}!
depart={s} arrivee={t}
{{'from': '{s}', 'to': '{t}'}}
""".strip().split("\n")


@pytest.mark.parametrize("form", WAYS_TO_WRITE_A_MOVE)
def test_a_move_is_found_however_it_is_written(form):
    for source, target in ("ac", "CA", "ba", "BC", "13", "20"):
        line = form.format(s=source, t=target)
        assert moves_in(line, "abc") == [(source.lower(), target.lower())], line


@pytest.mark.parametrize(
    "line",
    [
        "[('a', 'c'), ('a', 'b')]",
        '[["a", "c"], ["a", "b"]]',
        "['A->C', 'A->B']",
        "['ac', 'ab']",
        "a c, a b",
        "a c; a b",
        "a->c a->b",
        "AC AB",
        "gauche -> droite ; gauche -> milieu",
        "Solution en 2 coups : [('a', 'c'), ('a', 'b')]",
    ],
)
def test_a_line_may_hold_a_whole_list(line):
    assert moves_in(line, "abc") == [("a", "c"), ("a", "b")]


@pytest.mark.parametrize(
    "line",
    [
        "",
        "-----",
        "None",
        "31",
        "Tours de Hanoï",
        "Solution pour 3 disques, de A vers C :",
        "Nombre de coups : 15",
        "Il y a 7 déplacements.",
        "Solved in 7 moves",
        "n = 3",
        "depart;arrivee",
        ">>> hanoi(3, 'A', 'C', 'B')",
        "# a c",
        "Exporté le 25/12/2026",
    ],
)
def test_titles_and_totals_hold_no_move(line):
    assert moves_in(line, "abc") == []


@pytest.mark.parametrize("line", ["a", "a ->", "a b c", "1 2 3", "a 3", "a -> b -> c"])
def test_what_could_be_several_moves_is_not_guessed(line):
    with pytest.raises(Unclear):
        moves_in(line, "abc")


def test_a_spreadsheet_may_add_decimals():
    assert moves_in("1.0,3.0", "abc") == [("1", "3")]


def test_every_letter_can_be_a_peg():
    letters = "abcdefghijklmnopqrstuvwxyz"
    for source in letters:
        for target in letters:
            for line in (f"{source} {target}", f"de {source} vers {target}"):
                assert moves_in(line, letters) == [(source, target)], line
