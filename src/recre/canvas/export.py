"""A picture as JSON records, or as an SVG document."""

import base64
import math
import re
from html import escape

from recre.canvas.shapes import BACKGROUND, Label, Picture, Shape, Sprite, Sweep, middle, text_lines

_FONTS = {
    "Helvetica": "Helvetica, Arial, sans-serif",
    "Times": "Times, 'Times New Roman', serif",
    "Courier": "Courier, 'Courier New', monospace",
}
_NOT_IN_XML = re.compile("[\x00-\x1f\ufffe\uffff]")


def to_record(shape: Shape) -> dict[str, object]:
    record: dict[str, object] = {
        "kind": shape.kind,
        "points": [_tidy(value) for value in shape.points],
        "fill": shape.fill,
        "outline": shape.outline,
        "tag": " ".join(shape.tags),
    }
    match shape.detail:
        case Label(text, font, anchor):
            record |= {"text": text, "anchor": anchor, "font": font.family, "pixels": font.pixels}
        case Sprite(file, _, size, angle, anchor):
            record |= {"file": file, "anchor": anchor, "size": size, "angle": _tidy(angle)}
        case Sweep(start, extent):
            record |= {"start": _tidy(start), "extent": _tidy(extent)}
    if shape.width != 1:
        record["width"] = _tidy(shape.width)
    return record


def to_svg(picture: Picture) -> str:
    width, height, shapes = picture
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}">',
        _element("rect", width=width, height=height, fill=BACKGROUND),
        *map(_draw, shapes),
        "</svg>\n",
    ])  # fmt: skip


def _draw(shape: Shape) -> str:
    if isinstance(shape.detail, Label):
        return _write(shape, shape.detail)
    if isinstance(shape.detail, Sprite):
        return _place(shape, shape.detail)
    name, geometry = _outline(shape)
    inside = "" if shape.kind == "stroke" else shape.fill
    paint = {"fill": inside or "none", "stroke": shape.outline or "none"}
    return _element(name, **geometry, **paint, stroke_width=shape.pen)


def _place(shape: Shape, sprite: Sprite) -> str:
    (x, y), (width, height) = middle(shape, sprite), sprite.stretched
    box = {"x": _tidy(x - width / 2), "y": _tidy(y - height / 2), "width": width, "height": height}
    style = {"preserveAspectRatio": "none", "style": "image-rendering: pixelated"}
    if sprite.angle:
        style["transform"] = f"rotate({_tidy(-sprite.angle)} {_tidy(x)} {_tidy(y)})"
    kind, data = sprite.original.encoded
    address = f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
    return _element("image", **box, **style, href=address)


def _outline(shape: Shape) -> tuple[str, dict[str, object]]:
    # A line of odd width is sharp only if it runs through the middle of its pixels.
    points = [_tidy(value + (shape.pen % 2 / 2 if shape.outline else 0)) for value in shape.pixels]
    if shape.kind == "polygon":
        style = {"fill_rule": "evenodd", "stroke_linejoin": "round"}
        return "polygon", {"points": " ".join(map(str, points)), **style}
    if shape.kind == "stroke":
        style = {"stroke_linecap": "round", "stroke_linejoin": "round"}
        return "polyline", {"points": " ".join(map(str, points)), **style}
    left, top, right, bottom = points
    if shape.kind == "line":
        return "line", {"x1": left, "y1": top, "x2": right, "y2": bottom}
    if shape.kind == "rectangle":
        return "rect", {"x": left, "y": top, "width": right - left, "height": bottom - top}
    x, y, rx, ry = (left + right) / 2, (top + bottom) / 2, (right - left) / 2, (bottom - top) / 2
    if not isinstance(shape.detail, Sweep):
        return "ellipse", {"cx": x, "cy": y, "rx": rx, "ry": ry}
    # In two halves, because SVG draws nothing for an arc that ends where it starts.
    start, extent = shape.detail
    angles = (math.radians(start + extent * share) for share in (0, 0.5, 1))
    stops = [f"{_tidy(x + rx * math.cos(a))} {_tidy(y - ry * math.sin(a))}" for a in angles]
    return "path", {"d": "M " + f" A {rx} {ry} 0 0 {int(extent < 0)} ".join(stops)}


def _write(shape: Shape, label: Label) -> str:
    style = {"font_family": _FONTS[label.font.family], "font_size": label.font.pixels}
    style |= {"fill": shape.fill or "none", "xml:space": "preserve"}
    return "\n".join(
        _element("text", text, x=left, y=baseline, textLength=width, **style)
        for text, left, baseline, width in text_lines(shape, label)
    )


def _element(name: str, text: str = "", /, **attributes: object) -> str:
    tag = name + "".join(f' {key.replace("_", "-")}="{v}"' for key, v in attributes.items())
    return f"<{tag}>{escape(_NOT_IN_XML.sub(' ', text))}</{name}>" if text else f"<{tag}/>"


def _tidy(value: float) -> float:
    """`80` for `80.0`, and no more decimals than a screen can show."""
    return int(value) if value == int(value) else round(value, 3)
