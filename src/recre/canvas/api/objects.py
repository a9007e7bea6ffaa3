"""What fltk adds: asking about shapes that are already drawn, and changing them."""

from collections.abc import Callable

from recre.canvas import desktop
from recre.canvas.api import arguments
from recre.canvas.api.arguments import Number, number, side
from recre.canvas.api.content import reshaped
from recre.canvas.errors import bad_argument
from recre.canvas.pixels import touches
from recre.canvas.shapes import Shape, Sprite

Target = int | str

_FRENCH_KINDS = {"line": "ligne", "oval": "cercle", "polygon": "polygone", "text": "texte"}


def deplace(objet_ou_tag: Target, distance_x: Number, distance_y: Number) -> None:
    """Move shapes to the right and down."""
    shift = number("distance_x", distance_x), number("distance_y", distance_y)
    _change("deplace", objet_ou_tag, lambda shape: shape.shifted(*shift))


def modifie(objet_ou_tag: Target, **options: object) -> None:
    """Change the `couleur`, `remplissage` or `epaisseur` of shapes. Other options are ignored."""

    def restyle(shape: Shape) -> Shape:
        for name, value in options.items():
            shape = _restyled(shape, name, value)
        return shape

    _change("modifie", objet_ou_tag, restyle)


def couleur(objet: Target) -> object:
    """The shape's outline colour, as it was given."""
    shape = _first("couleur", objet)
    return shape.outline.spelling if shape else ""


def remplissage(objet: Target) -> object:
    """The shape's inside colour, as it was given."""
    shape = _first("remplissage", objet)
    return shape.fill.spelling if shape else ""


def type_objet(objet: Target) -> str | None:
    """The name of the function that draws such a shape, such as `'rectangle'` or `'texte'`."""
    shape = _first("type_objet", objet)
    if shape and shape.kind == "oval":
        left, top, right, bottom = shape.points
        if abs((right - left) - (bottom - top)) > 1e-6:
            return "ovale"
    return _FRENCH_KINDS.get(shape.kind, shape.kind) if shape else None


def recuperer_tags(identifiant: Target) -> tuple[str, ...]:
    """The shape's tags."""
    shape = _first("recuperer_tags", identifiant)
    return shape.tags if shape else ()


def liste_objets_survoles() -> tuple[int, ...]:
    """The ids of the shapes under the pointer, lowest first."""
    return _hovered("liste_objets_survoles", "all")


def objet_survole() -> int | None:
    """The id of the lowest shape under the pointer, or None."""
    return next(iter(_hovered("objet_survole", "all")), None)


def est_objet_survole(objet_ou_tag: Target | list[Target]) -> bool:
    """Whether the pointer is over this shape, or over one with this tag; for a list, over each."""
    if isinstance(objet_ou_tag, list | tuple):
        return all(map(est_objet_survole, objet_ou_tag))
    return bool(_hovered("est_objet_survole", objet_ou_tag))


def rotation_image(objet_ou_tag: Target, angle: Number) -> None:
    """Turn images further anticlockwise, by `angle` degrees."""
    turn = number("angle", angle)
    _change_images(
        "rotation_image", objet_ou_tag, lambda s: reshaped(s, s.stretched, s.angle + turn)
    )


def redimensionne_image(objet_ou_tag: Target, facteur: Number) -> None:
    """Multiply the size of images by `facteur`."""
    factor = arguments.positive("facteur", facteur)

    def scale(sprite: Sprite) -> Sprite:
        width, height = (max(1, int(length * factor)) for length in sprite.stretched)
        return reshaped(sprite, (width, height), sprite.angle)

    _change_images("redimensionne_image", objet_ou_tag, scale)


def modifie_image(image_id: Target, hauteur: Number, largeur: Number, angle: Number) -> None:
    """Give an image this size and this angle."""
    size, turn = (side("largeur", largeur), side("hauteur", hauteur)), number("angle", angle)
    _change_images("modifie_image", image_id, lambda sprite: reshaped(sprite, size, turn))


def largeur_image(image_id: Target) -> int:
    """The image's width, before any rotation."""
    return _sprite("largeur_image", image_id).stretched[0]


def hauteur_image(image_id: Target) -> int:
    """The image's height, before any rotation."""
    return _sprite("hauteur_image", image_id).stretched[1]


def _restyled(shape: Shape, option: str, value: object) -> Shape:
    match option, shape.kind:
        case (_, "image") | ("epaisseur", "text"):
            return shape
        case "epaisseur", _:
            return shape._replace(width=arguments.thickness(value))
        case "couleur" | "remplissage", "line" | "text":
            colour = arguments.outline(value)
            return shape._replace(fill=colour, outline=colour)
        case "couleur", _:
            return shape._replace(outline=arguments.outline(value))
        case "remplissage", kind:
            colour = arguments.fill(value)
            return shape._replace(fill=colour.unseen() if kind == "arc" else colour)
    return shape


def _first(function: str, target: Target) -> Shape | None:
    scene = desktop.window(function).scene
    return next((scene.shapes[found] for found in scene.find(arguments.target(target))), None)


def _sprite(function: str, target: Target) -> Sprite:
    shape = _first(function, target)
    if shape is None or not isinstance(shape.detail, Sprite):
        raise bad_argument("image.not_one", target)
    return shape.detail


def _hovered(function: str, target: Target) -> tuple[int, ...]:
    window = desktop.window(function)
    shapes, candidates = window.scene.shapes, window.scene.find(arguments.target(target))
    return tuple(found for found in candidates if touches(shapes[found], *window.events.pointer))


def _change(function: str, target: Target, change: Callable[[Shape], Shape]) -> None:
    scene = desktop.window(function).scene
    for found in scene.find(arguments.target(target)):
        scene.replace(found, change(scene.shapes[found]))


def _change_images(function: str, target: Target, change: Callable[[Sprite], Sprite]) -> None:
    def change_shape(shape: Shape) -> Shape:
        sprite = shape.detail
        return shape._replace(detail=change(sprite)) if isinstance(sprite, Sprite) else shape

    _change(function, target, change_shape)
