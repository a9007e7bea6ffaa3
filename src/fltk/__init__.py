"""The fltk teaching module: the functions of 2025, which also take earlier years' arguments.

It is unrelated to pyFLTK, which installs a module of the same name.
"""

from collections.abc import Iterable
from pathlib import Path

from recre.canvas.api import arguments, content, drawing, windows
from recre.canvas.api.arguments import Ink, Number, Tags
from recre.canvas.api.content import taille_texte
from recre.canvas.api.drawing import (
    arc,
    cercle,
    efface_tout,
    fleche,
    ligne,
    ovale,
    point,
    rectangle,
)
from recre.canvas.api.generations import (
    is_earlier_erasing,
    is_earlier_image,
    is_earlier_text,
    or_earlier,
)
from recre.canvas.api.grid import repere
from recre.canvas.api.interaction import (
    abscisse,
    abscisse_souris,
    attend_clic_gauche,
    attend_ev,
    attend_fermeture,
    donne_ev,
    ordonnee,
    ordonnee_souris,
    touche,
    touche_pressee,
    type_ev,
)
from recre.canvas.api.interaction import attribut as attribut
from recre.canvas.api.objects import (
    couleur,
    deplace,
    est_objet_survole,
    liste_objets_survoles,
    modifie,
    objet_survole,
    recuperer_tags,
    redimensionne_image,
    remplissage,
    rotation_image,
    type_objet,
)
from recre.canvas.api.objects import hauteur_image as hauteur_image
from recre.canvas.api.objects import largeur_image as largeur_image
from recre.canvas.api.objects import modifie_image as modifie_image
from recre.canvas.api.windows import (
    attente,
    capture_ecran,
    ferme_fenetre,
    hauteur_fenetre,
    largeur_fenetre,
    mise_a_jour,
    redimensionne_fenetre,
)
from recre.canvas.errors import ArgumentNonValide as ArgumentNonValide
from recre.canvas.errors import FenetreDejaCree as FenetreDejaCree
from recre.canvas.errors import FenetreNonCree as FenetreNonCree
from recre.canvas.errors import TypeEvenementNonValide as TypeEvenementNonValide
from recre.canvas.tracebacks import shorten_tracebacks

shorten_tracebacks()

# fmt: off
__all__ = [
    "abscisse", "abscisse_souris", "arc", "attend_clic_gauche", "attend_ev", "attend_fermeture",
    "attente", "capture_ecran", "cercle", "couleur", "cree_fenetre", "deplace", "donne_ev",
    "efface", "efface_tout", "est_objet_survole", "ferme_fenetre", "fleche", "hauteur_fenetre",
    "image", "largeur_fenetre", "ligne", "liste_objets_survoles", "mise_a_jour", "modifie",
    "objet_survole", "ordonnee", "ordonnee_souris", "ovale", "point", "polygone", "rectangle",
    "recuperer_tags", "redimensionne_fenetre", "redimensionne_image", "remplissage", "repere",
    "rotation_image", "taille_texte", "texte", "touche", "touche_pressee", "type_ev", "type_objet",
]


def cree_fenetre(largeur: Number, hauteur: Number, frequence: Number = 100,
                 redimension: bool = False, affiche_repere: bool = False) -> None:
    """Open a window. With `redimension`, the user may resize it."""
    windows.open_window(largeur, hauteur, frequence, resizable=bool(redimension))
    if affiche_repere:
        repere()


def polygone(points: Iterable[object], couleur: Ink = "black",
             remplissage: Ink = "", epaisseur: Number = 1, tag: Tags = "") -> int:
    """Draw a polygon from pairs (x, y) or a flat list. A thickness of 0 removes its outline."""
    outline = couleur if arguments.thickness(epaisseur) else ""
    return drawing.polygone(points, outline, remplissage, epaisseur, tag)


@or_earlier(content.image, is_earlier_image)
def image(x: Number, y: Number, fichier: str | Path, largeur: Number | None = None,
          hauteur: Number | None = None, ancrage: str = "center", tag: Tags = "",
          angle: Number = 0) -> int:
    """Draw an image file, stretched to a size and turned anticlockwise by `angle` degrees."""
    return content.place_image(x, y, fichier, largeur, hauteur, ancrage, tag, angle)


@or_earlier(content.texte, is_earlier_text)
def texte(x: Number, y: Number, chaine: object, couleur: Ink = "black",
          remplissage: Ink = "black", ancrage: str = "nw", police: str = "Helvetica",
          taille: Number = 24, tag: Tags = "") -> int:
    """Write `chaine` in `couleur`, or else in `remplissage`."""
    arguments.fill(remplissage)
    couleur = couleur or remplissage
    return content.texte(x, y, chaine, couleur, ancrage, police, taille, tag)


@or_earlier(drawing.efface, is_earlier_erasing)
def efface(objet_ou_tag: int | str) -> None:
    """Erase the shape with this id, or all those with this tag."""
    drawing.efface(objet_ou_tag)
