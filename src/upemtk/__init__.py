"""upemtk, the forerunner of fltk and davistk, with the functions of both its generations."""

import davistk
from davistk import *  # noqa: F403
from davistk import ArgumentNonValide as ArgumentNonValide
from davistk import FenetreDejaCree, FenetreNonCree, TypeEvenementNonValide
from davistk import arc as arc
from davistk import attribut as attribut
from recre.canvas.api.early import (
    attente_clic,
    attente_clic_ou_touche,
    attente_touche,
    attente_touche_jusqua,
    auto_update,
    clic,
    clic_x,
    clic_y,
    donne_evenement,
    efface_marque,
    hauteur_texte,
    ignore_exception,
    longueur_texte,
    marque,
    texte,
    type_evenement,
)

__all__ = [
    "FenetreDejaCree", "FenetreNonCree", "TypeEvenementNonValide", "attente_clic",
    "attente_clic_ou_touche", "attente_touche", "attente_touche_jusqua", "auto_update", "clic",
    "clic_x", "clic_y", "donne_evenement", "efface_marque", "hauteur_texte", "ignore_exception",
    "longueur_texte", "marque", "texte", "type_evenement",
]  # fmt: skip
__all__ += davistk.__all__
