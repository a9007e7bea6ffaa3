"""Opening, refreshing and closing the window."""

from pathlib import Path

from recre.canvas import desktop
from recre.canvas.api.arguments import Number, number, positive, side
from recre.canvas.errors import bad_argument


def cree_fenetre(largeur: Number, hauteur: Number, frequence: Number = 100) -> None:
    """Open a window of this size in pixels, refreshed at most `frequence` times a second."""
    open_window(largeur, hauteur, frequence, resizable=False)


def open_window(width: Number, height: Number, frequency: Number, resizable: bool) -> None:
    size = side("largeur", width), side("hauteur", height)
    desktop.open_window(*size, positive("frequence", frequency), resizable)


def ferme_fenetre() -> None:
    """Close the window. Another may then be opened."""
    desktop.window("ferme_fenetre").close()


def mise_a_jour() -> None:
    """Show what has been drawn, collect events, and wait for the end of the frame."""
    desktop.window("mise_a_jour").refresh()


def attente(temps: Number) -> None:
    """Show what has been drawn and wait `temps` seconds. Events are kept for later."""
    desktop.window("attente").refresh(number("temps", temps))


def capture_ecran(file: str | Path) -> None:
    """Save the picture as `file + '.png'`."""
    window, path = desktop.window("capture_ecran"), Path(f"{file}.png")
    png = window.backend.capture(window.scene)
    try:
        path.write_bytes(png)
    except (OSError, ValueError):
        raise bad_argument("image.unwritable", str(path)) from None
    window.backend.offer(path)


def redimensionne_fenetre(largeur: Number, hauteur: Number) -> None:
    """Give the window another size."""
    scene = desktop.window("redimensionne_fenetre").scene
    scene.width, scene.height = side("largeur", largeur), side("hauteur", hauteur)


def largeur_fenetre() -> int:
    """The window's width, in pixels."""
    return desktop.window("largeur_fenetre").scene.width


def hauteur_fenetre() -> int:
    """The window's height, in pixels."""
    return desktop.window("hauteur_fenetre").scene.height
