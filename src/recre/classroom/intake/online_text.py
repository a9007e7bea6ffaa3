"""The program that a student typed or pasted in Moodle's text editor."""

import html
import re

# No tag holds a `<`, which keeps this linear on a page that is cut short.
_TAG = re.compile(r"""<(/?)([A-Za-z!][\w-]*+)((?:"[^"<]*+"|'[^'<]*+'|[^<>])*+)>""")
_BLOCKS = {"p", "div", "pre", "li", "tr", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"}
_UNSEEN = {"title", "style", "script"}

# Moodle may have turned the `(n)` of `def f(n):` into a thumb.
_EMOTICONS = {"no": "(n)", "yes": "(y)", "heart": "(h)", "egg": "( )", "smiley": ":)"}
_EMOTICON = re.compile(rf"(?i)\bs(?:/|%2F)({'|'.join(_EMOTICONS)})\b")


def program_in(page: str) -> str:
    """Words around preformatted code are left out, unless they hold code too."""
    pieces = _pieces(page)
    code = "".join(text for text, is_preformatted in pieces if is_preformatted)
    rest = "".join(text for text, is_preformatted in pieces if not is_preformatted)
    if not code.strip() or re.search(r"(?m)^(def|class|import|from)\s", rest):
        code = "".join(text for text, _ in pieces)
    return code.replace("\xa0", " ").strip("\n") + "\n"


def _pieces(page: str) -> list[tuple[str, bool]]:
    """Each run of text, and whether it is preformatted. Spaces are kept: they may be an indent."""
    pieces = [("\n", False)]
    is_preformatted, last_tag, done = False, "", 0
    page = page.replace("\r\n", "\n") + "</p>"
    for tag in _TAG.finditer(page):
        text, done = page[done : tag.start()], tag.end()
        is_closing, name = bool(tag[1]), tag[2].lower()
        if not is_preformatted and pieces[-1][0].endswith("\n"):
            # The source of a page breaks its lines where the page does.
            text = re.sub(r"\A[ \t]*\n(?:[ \t\n]*\Z)?", "", text)
        if text and last_tag not in _UNSEEN:
            pieces.append((html.unescape(text) or " ", is_preformatted))
        if name == "br" or (name in _BLOCKS and not pieces[-1][0].endswith("\n")):
            pieces.append(("\n", is_preformatted))
        elif name == "img" and (emoticon := _EMOTICON.search(tag[3])):
            pieces.append((_EMOTICONS[emoticon[1].lower()], is_preformatted))
        if name == "pre":
            is_preformatted = not is_closing
        last_tag = "" if is_closing else name
    return pieces
