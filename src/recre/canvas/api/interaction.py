"""The mouse, the keyboard and the close button."""

from typing import Any

from recre.canvas import desktop
from recre.canvas.errors import TypeEvenementNonValide, bad_argument, messages
from recre.canvas.events import QUIT_EVENT, Event


def donne_ev() -> Event | None:
    """The oldest event, or None. Only `mise_a_jour` and the waits collect new ones."""
    return desktop.window("donne_ev").next_event()


def attend_ev() -> Event:
    """Show what has been drawn, and wait for an event."""
    return desktop.window("attend_ev").wait_for_event()


def attend_clic_gauche() -> tuple[int, int]:
    """Wait for a left click, and return its (x, y). Closing the window ends the program."""
    window = desktop.window("attend_clic_gauche")
    while (event := window.wait_for_event())[0] != "ClicGauche":
        if event == QUIT_EVENT:
            window.end_program()
    return abscisse(event), ordonnee(event)


def attend_fermeture() -> None:
    """Wait until the user closes the window."""
    window = desktop.window("attend_fermeture")
    while window.wait_for_event() != QUIT_EVENT:
        pass
    window.close()


def type_ev(ev: Event | None) -> str | None:
    """`'ClicGauche'`, `'ClicDroit'`, `'Touche'`, `'Quitte'`, or None for None."""
    return None if ev is None else _checked(ev)[0]


def abscisse(ev: Event | None) -> int:
    """The x of a click, or of the pointer when a key was pressed."""
    return int(_attribute(ev, "x", "abscisse"))


def ordonnee(ev: Event | None) -> int:
    """The y of a click, or of the pointer when a key was pressed."""
    return int(_attribute(ev, "y", "ordonnee"))


def touche(ev: Event | None) -> str | None:
    """The key's name, such as `'a'`, `'Up'`, `'space'` or `'Return'`; None for a click."""
    name: str | None = _attribute(ev, "keysym", "touche")
    return name


def attribut(ev: Event | None, nom: str) -> Any:
    """An attribute of the event, by its name in Tk: `x`, `y`, `keysym`, `char`, `num`."""
    return _attribute(ev, nom, "attribut")


def touche_pressee(keysym: str) -> bool:
    """Whether this key was down at some time during the last refresh."""
    return desktop.window("touche_pressee").events.is_down(str(keysym))


def abscisse_souris() -> int:
    """The pointer's x, which may lie outside the window."""
    return desktop.window("abscisse_souris").events.pointer[0]


def ordonnee_souris() -> int:
    """The pointer's y, which may lie outside the window."""
    return desktop.window("ordonnee_souris").events.pointer[1]


def _checked(ev: object) -> tuple[str, object]:
    if not (isinstance(ev, tuple | list) and len(ev) == 2 and isinstance(ev[0], str)):
        shown = bad_argument("event.not_one", getattr(ev, "__name__", ev))
        raise TypeEvenementNonValide(shown.message)
    return ev[0], ev[1]


def _attribute(ev: Event | None, name: str, function: str) -> Any:
    if ev is None:
        raise TypeEvenementNonValide(messages("event.none", function=function))
    kind, details = _checked(ev)
    if kind == "Quitte":
        raise TypeEvenementNonValide(messages("event.quit", function=function))
    if not hasattr(details, str(name)):
        raise TypeEvenementNonValide(messages("event.attribute", type=kind, name=name))
    return getattr(details, name)
