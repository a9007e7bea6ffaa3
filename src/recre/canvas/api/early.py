"""The first generation of upemtk, whose events and waits have other names."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from recre.canvas import desktop
from recre.canvas.api import arguments, content
from recre.canvas.api.arguments import Ink, Number, Tags, number
from recre.canvas.api.drawing import efface, ligne
from recre.canvas.api.interaction import abscisse, ordonnee, touche, type_ev
from recre.canvas.api.windows import mise_a_jour
from recre.canvas.events import QUIT_EVENT, Details, Event
from recre.canvas.shapes import Label

_P = ParamSpec("_P")
_R = TypeVar("_R")

_CLICKS = ("ClicGauche", "ClicDroit")
_MARK, _MARK_RADIUS = "marque", 5
_USUAL_FONT = arguments.font("Purisa", 24)
# It had no frequency, so its games count on a refresh that is over at once.
_PERIOD = 0.001


class _Memory:
    font = _USUAL_FONT
    pointer = (-1, -1)


def _memory(function: str) -> _Memory:
    window = desktop.window(function)
    if not isinstance(window.tenant, _Memory):
        window.tenant = _Memory()
    return window.tenant


def donne_evenement() -> Event:
    """The oldest event; or else `'Deplacement'` if the pointer has moved; or else `'RAS'`."""
    window, memory = desktop.window("donne_evenement"), _memory("donne_evenement")
    window.period = _PERIOD
    if event := window.next_event():
        return event
    x, y = pointer = window.events.pointer
    has_moved, memory.pointer = pointer != memory.pointer, pointer
    if has_moved and 0 <= x < window.scene.width and 0 <= y < window.scene.height:
        return "Deplacement", Details(x, y)
    return "RAS", ""


def type_evenement(evenement: Event) -> str | None:
    """As `type_ev`."""
    return type_ev(evenement)


def clic_x(evenement: Event) -> int:
    """The x of a click, or of a move."""
    return abscisse(evenement)


def clic_y(evenement: Event) -> int:
    """The y of a click, or of a move."""
    return ordonnee(evenement)


def attente_clic() -> tuple[int, int, str]:
    """Wait for a click, and return its x, its y and its type."""
    event = _wait_for("attente_clic", *_CLICKS)
    return abscisse(event), ordonnee(event), event[0]


def clic() -> None:
    """Wait for a click."""
    _wait_for("clic", *_CLICKS)


def attente_touche() -> str | None:
    """Wait for a key, and return its name."""
    return touche(_wait_for("attente_touche", "Touche"))


def attente_touche_jusqua(milliseconds: Number) -> str | None:
    """Wait for a key, and return its name; or None after that long."""
    window = desktop.window("attente_touche_jusqua")
    deadline = window.backend.now() + number("milliseconds", milliseconds) / 1000
    while window.backend.now() < deadline:
        window.refresh()
        while event := window.next_event():
            if event == QUIT_EVENT:
                window.end_program()
            if event[0] == "Touche":
                return touche(event)
    return None


def attente_clic_ou_touche() -> tuple[int, int | str | None, str]:
    """As `attente_clic`; or, for a key, `(-1, name, 'Touche')`."""
    event = _wait_for("attente_clic_ou_touche", "Touche", *_CLICKS)
    if event[0] == "Touche":
        return -1, touche(event), event[0]
    return abscisse(event), ordonnee(event), event[0]


def marque(x: Number, y: Number, couleur: Ink = "red") -> None:
    """Draw a small cross at (x, y), in place of the last one."""
    x, y = number("x", x), number("y", y)
    efface_marque()
    ligne(x - _MARK_RADIUS, y, x + _MARK_RADIUS, y, couleur, tag=_MARK)
    ligne(x, y - _MARK_RADIUS, x, y + _MARK_RADIUS, couleur, tag=_MARK)


def efface_marque() -> None:
    """Erase the cross that `marque` drew."""
    efface(_MARK)


# fmt: off
def texte(x: Number, y: Number, chaine: object, couleur: Ink = "black", ancrage: str = "nw",
          police: str = "Helvetica", taille: Number = 24, tag: Tags = "") -> int:
    """Write `chaine`. `longueur_texte` and `hauteur_texte` then measure in its font."""
    _memory("texte").font = arguments.font(police, taille)
    return content.texte(x, y, chaine, couleur, ancrage, police, taille, tag)
# fmt: on


def longueur_texte(chaine: object) -> int:
    """The width of a text, in the font of the last one written."""
    return Label(arguments.text(chaine), _memory("longueur_texte").font, "nw").size[0]


def hauteur_texte() -> int:
    """The height of a line, in the font of the last text written."""
    return _memory("hauteur_texte").font.height


def auto_update(function: Callable[_P, _R]) -> Callable[_P, _R]:
    """A decorator: refresh after each call."""

    @wraps(function)
    def refreshing(*given: _P.args, **named: _P.kwargs) -> _R:
        result = function(*given, **named)
        mise_a_jour()
        return result

    return refreshing


def ignore_exception(function: Callable[_P, _R]) -> Callable[_P, _R]:
    """A decorator: any error quietly ends the program."""

    @wraps(function)
    def quiet(*given: _P.args, **named: _P.kwargs) -> _R:
        try:
            return function(*given, **named)
        except Exception:
            raise SystemExit(0) from None

    return quiet


def _wait_for(function: str, *kinds: str) -> Event:
    window = desktop.window(function)
    while (event := window.wait_for_event())[0] not in kinds:
        if event == QUIT_EVENT:
            window.end_program()
    return event
