"""Texts and images, with davistk's signatures."""

from pathlib import Path

from recre.canvas import desktop
from recre.canvas.api import arguments
from recre.canvas.api.arguments import Ink, Number, Tags, number
from recre.canvas.images.bitmap import Bitmap, TooLarge
from recre.canvas.images.files import open_image, too_large
from recre.canvas.images.transform import transformed
from recre.canvas.shapes import Label, Shape, Sprite
from recre.canvas.window import Window

# fmt: off


def texte(x: Number, y: Number, chaine: object, couleur: Ink = "black", ancrage: str = "nw",
          police: str = "Helvetica", taille: Number = 24, tag: Tags = "") -> int:
    """Write `chaine`, `taille` points high, with its `ancrage` at (x, y)."""
    scene = desktop.window("texte").scene
    font, colour = arguments.font(police, taille), arguments.outline(couleur)
    label = Label(arguments.text(chaine), font, arguments.anchor(ancrage, "nw"))
    at = number("x", x), number("y", y)
    return scene.add(Shape("text", at, colour, colour, tags=arguments.tags(tag), detail=label))


def taille_texte(chaine: object, police: str = "Helvetica",
                 taille: Number = "24") -> tuple[int, int]:
    """The width and the height of one line of text, in pixels."""
    font = arguments.font(police, taille)
    return Label(arguments.text(chaine), font, "nw").size[0], font.height


def image(x: Number, y: Number, fichier: str | Path,
          ancrage: str = "center", tag: Tags = "") -> int:
    """Draw a PNG, GIF, JPEG or PPM file with its `ancrage` at (x, y)."""
    return place_image(x, y, fichier, None, None, ancrage, tag, 0)


def place_image(x: Number, y: Number, file: str | Path, width: Number | None,
                height: Number | None, anchor: str, tag: Tags, angle: Number) -> int:
    window = desktop.window("image")
    bitmap = load_image(window, file)
    size = (bitmap.width if width is None else arguments.side("largeur", width),
            bitmap.height if height is None else arguments.side("hauteur", height))
    sprite = Sprite(str(file), bitmap, size, 0, arguments.anchor(anchor, "center"))
    sprite = reshaped(sprite, size, number("angle", angle))
    at = number("x", x), number("y", y)
    return window.scene.add(Shape("image", at, tags=arguments.tags(tag), detail=sprite))


# fmt: on


def load_image(window: Window, file: str | Path) -> Bitmap:
    window.backend.provide(Path(str(file)))
    bitmap = open_image(str(file))
    window.backend.prepare(bitmap)
    return bitmap


def reshaped(sprite: Sprite, size: tuple[int, int], angle: float) -> Sprite:
    try:
        transformed(sprite.original, *size, angle % 360)
    except TooLarge:
        raise too_large(sprite.file) from None
    return sprite._replace(stretched=size, angle=angle % 360)
