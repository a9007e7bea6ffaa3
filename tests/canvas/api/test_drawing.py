import subprocess
import sys
from fractions import Fraction

import pytest

import davistk
import fltk
from recre.canvas.export import to_record


def drawn(screen):
    return [to_record(shape) for shape in screen.picture.shapes]


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        ("rectangle('80', 80.0, Fraction(1, 2), -5)", {"points": [0.5, -5, 80, 80], "fill": ""}),
        ("rectangle(0, 0, 1, 1, None, None, None, None)", {"outline": "#000000", "fill": ""}),
        ("rectangle(0, 0, 1, 1, 'red', 'blue', 2, 'a  b')", {"width": 2, "tag": "a b"}),
        ("cercle(10, 10, -5)", {"kind": "oval", "points": [5, 5, 15, 15]}),
        ("point(10, 10, 'red', 3)", {"points": [7, 7, 13, 13], "fill": "#ff0000"}),
        ("fleche(0, 0, 20, 0)", {"points": [20, 0, 15, 2, 15, -2], "fill": "#000000"}),
        ("fleche(3, 3, 3, 3)", {"points": [3] * 6}),
        ("polygone([(0, 0), [4, 0], (0, 4)])", {"points": [0, 0, 4, 0, 0, 4]}),
        ("polygone(range(6), epaisseur=0)", {"points": [0, 1, 2, 3, 4, 5], "outline": "#000000"}),
        ("fltk.polygone(range(6), epaisseur=0)", {"outline": ""}),
        ("arc(0, 0, 5, 450, -90, 'red', 'blue')", {"start": 270, "extent": 90, "fill": ""}),
        ("texte(0, 0, 42, 'red', 'centre')", {"text": "42", "anchor": "center", "fill": "#ff0000"}),
        ("texte(0, 0, [1, 2], taille=13.5)", {"text": "1 2", "pixels": 18}),
        ("texte(0, 0, '', police='Courier New', taille=-9)", {"font": "Courier", "pixels": 9}),
        ("texte(0, 0, '', police='DejaVu Sans Serif')", {"font": "Helvetica"}),
        ("fltk.texte(0, 0, '', 'red', 'blue', 'se')", {"fill": "#ff0000", "anchor": "se"}),
    ],
)
def test_what_is_plain_is_accepted(screen, call, expected):
    eval(call, {**vars(davistk), "fltk": fltk, "Fraction": Fraction})
    [record] = drawn(screen)
    assert {key: record[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("call", "named"),
    [
        ("rectangle(0, 0, 'red', 5)", ["`bx`", "'red'"]),
        ("cercle((1, 2), 3, 4)", ["`x`", "(1, 2)"]),
        ("cercle(1, 2, float('nan'))", ["`r`", "nan"]),
        ("ligne(0, 0, 1, 1, 'red', 'blue')", ["`epaisseur`", "'blue'"]),
        ("ligne(0, 0, 1, 1, epaisseur=-2)", ["`epaisseur`", "-2"]),
        ("polygone([1, 2, 3])", ["`points`", "[1, 2, 3]"]),
        ("polygone(7)", ["`points`", "7"]),
        ("texte(0, 0, 'a', ancrage='top')", ["'top'", "'nw'"]),
        ("texte(0, 0, 'a', taille='big')", ["`taille`", "'big'"]),
        ("image(0, 0, 'absent.png')", ["'absent.png'"]),
        ("attente(None)", ["`temps`", "None"]),
        ("redimensionne_fenetre(10**6, 5)", ["`largeur`", "1000000"]),
        ("largeur_image(1)", ["`1`"]),
    ],
)
def test_the_rest_is_named_and_draws_nothing(screen, call, named):
    fltk.point(0, 0)
    with pytest.raises(davistk.ArgumentNonValide) as refusal:
        eval(call, {**vars(fltk)})
    for language in ("fr", "en"):
        assert all(word in refusal.value.message.text(language) for word in named)
    assert len(drawn(screen)) == 1


def test_under_plain_python_an_error_shows_only_the_programs_lines():
    command = [sys.executable, "-c", "import fltk\nfltk.texte(0, 0, 'a')"]
    place, error = subprocess.run(command, capture_output=True).stderr.split(b"FenetreNonCree: ")
    assert place.count(b"File ") == 1 and b"line 2" in place
    assert error.startswith(b"`texte` ")


def test_ids_are_never_reused_in_a_window(screen):
    assert [davistk.point(0, 0), davistk.texte(0, 0, "")] == [1, 2]
    davistk.efface_tout()
    assert davistk.point(0, 0) == 3
    davistk.ferme_fenetre()
    davistk.cree_fenetre(5, 5)
    assert davistk.point(0, 0) == 1


@pytest.mark.parametrize(
    ("target", "left"),
    [(1, 2), ("1", 2), ("a", 1), ("b", 1), ("all", 0), ("unknown", 3), (99, 3), (None, 3), ("", 3)],
)
def test_erasing(screen, target, left):
    for tag in ("", "a b", ("b", "a")):
        davistk.point(0, 0, tag=tag)
    davistk.efface(target)
    assert len(drawn(screen)) == left


def test_text_size_follows_the_published_metrics(screen):
    # At 750 points, a pixel is one unit of Adobe's tables: H, i, é are 722, 222, 556 in Helvetica.
    assert davistk.taille_texte("Hié", taille=750)[0] == 722 + 222 + 556
    assert davistk.taille_texte("Hie\u0301", "Times", 750)[0] == 722 + 278 + 444
    assert davistk.taille_texte("Hié", "Courier", 750)[0] == 3 * 600
    assert davistk.taille_texte("") == (0, 36)


def test_changing_shapes_keeps_their_place_in_the_stack(screen):
    low = fltk.ovale(0, 0, 10, 20, tag="pair")
    fltk.ligne(0, 0, 1, 1, tag="pair")
    fltk.deplace("pair", 5, "-1")
    fltk.modifie(low, remplissage="Light Blue")
    fltk.modifie("pair", couleur="red")
    assert [(r["points"], r["fill"], r["outline"]) for r in drawn(screen)] == [
        ([5, -1, 15, 19], "#add8e6", "#ff0000"),
        ([5, -1, 6, 0], "#ff0000", "#ff0000"),
    ]
    assert (fltk.remplissage(low), fltk.couleur("pair")) == ("Light Blue", "red")
    assert [fltk.type_objet(n) for n in (1, 2, 3)] == ["ovale", "ligne", None]
