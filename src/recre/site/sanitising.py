"""Keeps only harmless HTML of a bank's page."""

import nh3

BLOCK_TAGS = frozenset(
    """blockquote caption center col colgroup dd details div dl dt figcaption figure h1 h2 h3 h4 h5
    h6 hr li ol p pre section summary table tbody td tfoot th thead tr ul""".split()  # noqa: SIM905
)
INLINE_TAGS = frozenset(
    """a abbr b big br cite code del em font i img ins kbd mark q s samp small span strike strong
    sub sup tt u var""".split()  # noqa: SIM905
)

_CELL = {"align", "colspan", "rowspan"}
_ATTRIBUTES = {
    "*": {"class", "style", "title"},
    "a": {"download", "href"},
    "details": {"open"},
    "div": {"align"},
    "img": {"alt", "height", "src", "width"},
    "ol": {"start", "type"},
    "p": {"align"},
    "td": _CELL,
    "th": _CELL,
}
# No colour, which was chosen for one theme; and nothing that could cover the page.
_STYLES = {"font-style", "font-weight", "text-align", "text-decoration", "vertical-align", "width"}
_CLASSES = {"block", "center", "math", "tab", "tabs"}
_OUR_PREFIXES = ("box", "language-")


def sanitise(html: str) -> str:
    return nh3.clean(
        html,
        tags=set(BLOCK_TAGS | INLINE_TAGS),
        attributes=_ATTRIBUTES,
        attribute_filter=_value,
        url_schemes={"data", "http", "https", "mailto"},
        filter_style_properties=_STYLES,
    )


def _value(tag: str, attribute: str, value: str) -> str | None:
    if attribute == "class":
        kept = (
            name for name in value.split() if name in _CLASSES or name.startswith(_OUR_PREFIXES)
        )
        return " ".join(kept) or None
    if attribute == "src":
        return value if value.startswith("data:image/") else None
    if attribute == "href":
        allowed = ("#/", "http://", "https://", "mailto:", "data:application/octet-stream;")
        return value if value.lower().startswith(allowed) else None
    return value
