"""The libraries that students hold are of several generations."""

import pytest

import fltk
import upemtk
from recre.canvas.testing import Input, WindowClosed, colour_at, headless


def test_both_forms_of_texte_and_image_draw_the_same(screen, tmp_path):
    (dot := tmp_path / "dot.ppm").write_bytes(b"P6 1 1 255 \xff\0\0")
    fltk.texte(9, 9, "a", "blue", "center", "Courier", 14, "t")
    fltk.texte(9, 9, "a", "blue", "red", "center", "Courier", 14, "t")
    fltk.texte(9, 9, "a", "", "blue", ancrage="center", police="Courier", taille=14, tag="t")
    fltk.texte(9, 9, "a", "blue", "c", police="Courier", taille=14, tag="t")
    fltk.image(0, 0, dot, "nw", "t")
    fltk.image(0, 0, dot, None, "1", "nw", "t")
    texts, images = screen.picture.shapes[:4], screen.picture.shapes[4:]
    assert len(set(texts)) == len(set(images)) == 1
    assert (texts[0].fill, texts[0].detail.anchor) == ("#0000ff", "center")
    fltk.efface(objet="t")
    assert not screen.picture.shapes


@pytest.mark.parametrize(
    ("given", "key"), [(["milieu", "Courier"], "argument.anchor"), (["xx", "nw"], "colour.unknown")]
)
def test_a_slip_is_named_in_the_form_that_was_meant(screen, given, key):
    with pytest.raises(fltk.ArgumentNonValide) as raised:
        fltk.texte(0, 0, "a", "blue", *given)
    assert raised.value.message.key == key


def test_as_eiffeltk_does():
    with headless(["Souris 50 50"]) as screen:
        fltk.cree_fenetre(100, 100)
        square = fltk.rectangle(40, 40, 60, 60, remplissage="blue", tag="a")
        arc = fltk.arc(20, 20, 20, 360, remplissage="red", tag="b")
        fltk.modifie(square, taille=3, remplissage="green")
        fltk.mise_a_jour()
        assert fltk.est_objet_survole(["a", square])
        assert not fltk.est_objet_survole(["a", "b"])
        assert (fltk.remplissage(square), fltk.remplissage(arc)) == ("green", "red")
        fltk.modifie(arc, remplissage="pink")
        assert fltk.remplissage(arc) == "pink"
    assert colour_at(screen.picture, 20, 20) == (255, 255, 255)


def test_a_tap_shorter_than_a_frame_is_seen_once(screen, monkeypatch):
    taps = [[Input("Enfonce", key="a"), Input("Relache", key="a")]]
    monkeypatch.setattr(screen, "collect", lambda seconds: taps.pop() if taps else [])
    seen = []
    for _ in range(2):
        fltk.attente(0)
        seen.append(fltk.touche_pressee("a"))
    assert seen == [True, False]


def test_the_first_upemtk():
    events = ["Touche a", "ClicDroit 3 4", "Touche Up", "Souris 7 8", None, "Touche b"]
    with headless(events):
        upemtk.cree_fenetre(50, 50)
        assert upemtk.attente_clic() == (3, 4, "ClicDroit")
        assert upemtk.attente_clic_ou_touche() == (-1, "Up", "Touche")
        upemtk.mise_a_jour()
        move, nothing = upemtk.donne_evenement(), upemtk.donne_evenement()
        assert (upemtk.type_evenement(move), upemtk.clic_y(move)) == ("Deplacement", 8)
        assert upemtk.type_evenement(nothing) == "RAS"
        assert upemtk.attente_touche_jusqua(100) == "b"
        upemtk.texte(0, 0, "a", police="Courier", taille=10)
        measured = upemtk.longueur_texte("abc"), upemtk.hauteur_texte()
        assert measured == upemtk.taille_texte("abc", "Courier", 10)
        with pytest.raises(WindowClosed):
            upemtk.attente_touche()
