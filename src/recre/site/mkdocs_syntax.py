"""Rules of markdown-it for what MkDocs adds within a page's text.

Each looks at a bounded stretch, so that a page is parsed in linear time.
"""

import re
from html import unescape

from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

from recre.site.sanitising import BLOCK_TAGS, INLINE_TAGS

PLAYERS = frozenset(("audio", "embed", "iframe", "source", "video"))
DROPPED_TAGS = frozenset(
    """article aside body button canvas footer form head header html input label link main meta nav
    object option select textarea""".split()  # noqa: SIM905
)
EMOJI = {
    "+1": "👍", "arrow_forward": "▶️", "arrow_right": "➡️", "boom": "💥", "bulb": "💡",
    "heart": "❤️", "heavy_check_mark": "✔️", "pencil": "📝", "point_right": "👉",
    "question": "❓", "rocket": "🚀", "smile": "😄", "snake": "🐍", "star": "⭐", "tada": "🎉",
    "warning": "⚠️", "white_check_mark": "✅", "wink": "😉", "x": "❌",
}  # fmt: skip

_TAG = re.compile(
    r"""<(?P<closing>/?)(?P<name>[a-zA-Z][a-zA-Z0-9]{0,9}+)
        (?P<attributes>(?:\s(?:[^<>"']|"[^"<]*+"|'[^'<]*+')*+)?)/?>""",
    re.VERBOSE,
)
_ATTRIBUTE = re.compile(r"""(?<![\w-])([\w-]++)\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|([^\s}]++))""")
_ATTRIBUTE_LIST = re.compile(r"\{:? *+(?:[.#][a-zA-Z]|[a-z-]++ ?=)[^{}\n]*+\}")
_VARIABLE = re.compile(r"\{\{ *+[a-zA-Z_][\w.]*+ *+\}\}")
_FORMULA = re.compile(r"(?s)\\\(((?:(?!\\\().)+?)\\\)|\\\[((?:(?!\\\[).)+?)\\\]")
_ENVIRONMENT = re.compile(
    r"(?s)\\begin\{([a-z]{1,12}\*?)\}(?:(?!\\begin\{\1\}).){1,3000}?\\end\{\1\}"
)
_SPACED_FORMULA = re.compile(r"\$([^$`\n]++)\$")
_CROWDED_BRACKET = re.compile(r"!?\[(?:[^\[\]]*+\[){4}")
_KEYS = re.compile(r"""\+\+((?:[\w-]++|"[^"\n]++")(?:\+(?:[\w-]++|"[^"\n]++")){0,5})\+\+""")
_ICON = re.compile(r"(?<![\w:]):([a-z+][\w-]{0,60}+):(?![\w:])")
_ICON_SETS = ("fontawesome-", "material-", "octicons-", "simple-")
_SPANS = {
    "mark": re.compile(r"==(?![\s=])([^=\n]++)(?<!\s)=="),
    "u": re.compile(r"\^\^(?!\s)([^^\n]++)\^\^"),
    "sup": re.compile(r"\^([^\s^\[\]]++)\^"),
    "sub": re.compile(r"~([^\s~]++)~(?!~)"),
}
_STARTS_MARKUP = re.compile(r"[<|$>]|[-*+] |\d+\. |```|~~~|:::|!\[|\\\[|\*\*")


def attributes_in(text: str) -> dict[str, str]:
    pairs = _ATTRIBUTE.findall(text)
    return {
        name.lower(): unescape(double or single or bare) for name, double, single, bare in pairs
    }


def html_tag(state: StateInline, silent: bool) -> bool:
    """Only a tag that HTML has, so that `<class 'int'>` stays text."""
    tag = _TAG.match(state.src, state.pos, state.posMax)
    if not tag or tag["name"].lower() not in _KNOWN_TAGS:
        return False
    if not silent:
        token = state.push("tag", tag["name"].lower(), 0)
        token.meta = {"closing": bool(tag["closing"]), **attributes_in(tag["attributes"])}
    state.pos = tag.end()
    return True


def html_line(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """A line that starts with a block's tag is no paragraph, but may still hold Markdown."""
    start = state.bMarks[line] + state.tShift[line]
    tag = _TAG.match(state.src, start)
    if not tag or tag["name"].lower() not in BLOCK_TAGS:
        return False
    if silent:
        return True
    last = min(line + tag[0].count("\n"), end - 1)
    is_listing = tag["name"].lower() == "pre" and not tag["closing"]
    while (
        is_listing and last < end - 1 and "</pre>" not in state.getLines(last, last + 1, 0, False)
    ):
        last += 1
    text = state.getLines(line, last + 1, state.blkIndent, False).strip()
    if is_listing:
        token = state.push("html_block", "", 0)
        token.content = text
    else:
        token = state.push("inline", "", 0)
        token.content, token.children = text, []
    token.map, state.line = [line, last + 1], last + 1
    return True


def indented_code(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Authors indent markup freely, so only other text is code; and not within HTML."""
    start = state.bMarks[line] + state.tShift[line]
    follows_html = bool(state.tokens) and state.tokens[-1].type == "inline"
    if state.sCount[line] - state.blkIndent < 4 or follows_html:
        return False
    if _STARTS_MARKUP.match(state.src, start) and not state.src.startswith(">>>", start):
        return False
    last = line
    for index in range(line + 1, end):
        if not state.isEmpty(index):
            if state.sCount[index] - state.blkIndent < 4:
                break
            last = index
    token = state.push("code_block", "code", 0)
    token.content = state.getLines(line, last + 1, state.blkIndent + 4, False) + "\n"
    token.map, state.line = [line, last + 1], last + 1
    return True


def formula(state: StateInline, silent: bool) -> bool:
    found = _FORMULA.match(state.src, state.pos, state.posMax)
    environment = found or _ENVIRONMENT.match(state.src, state.pos, state.posMax)
    if not environment:
        return False
    if not silent:
        token = state.push("math_inline" if found and found[1] else "math_inline_double", "", 0)
        token.content = (found[1] or found[2]) if found else environment[0]
    state.pos = environment.end()
    return True


def spaced_formula(state: StateInline, silent: bool) -> bool:
    """`$ x^2 $`, which its TeX tells from « 5 $ ou 6 $ »."""
    found = _SPACED_FORMULA.match(state.src, state.pos, state.posMax)
    if not found or not re.search(r"[\\^_=<>]|^ \w $", found[1]):
        return False
    if not silent:
        state.push("math_inline", "", 0).content = found[1]
    state.pos = found.end()
    return True


def crowded_bracket(state: StateInline, silent: bool) -> bool:
    """One that four more follow before any is closed is text: trying each as a link is slow."""
    if not _CROWDED_BRACKET.match(state.src, state.pos, state.posMax):
        return False
    end = state.src.index("[", state.pos) + 1
    state.pending += "" if silent else state.src[state.pos : end]
    state.pos = end
    return True


def braces(state: StateInline, silent: bool) -> bool:
    """`{ width=50% .center }` goes to the picture just before. A Jinja variable shows nothing."""
    patterns = (_VARIABLE, _ATTRIBUTE_LIST)
    found = next(
        filter(None, (p.match(state.src, state.pos, state.posMax) for p in patterns)), None
    )
    if not found:
        return False
    if not silent and state.tokens and state.tokens[-1].type == "image":
        sizes = attributes_in(found[0])
        state.tokens[-1].meta = {name: sizes[name] for name in ("width", "height") if name in sizes}
        state.tokens[-1].meta["class"] = "center" if ".center" in found[0] else ""
    state.pos = found.end()
    return True


def marked_span(state: StateInline, silent: bool) -> bool:
    """`==marked==`, `^^underlined^^`, `^above^` and `~below~`."""
    for tag, pattern in _SPANS.items():
        if found := pattern.match(state.src, state.pos, state.posMax):
            if not silent:
                limit = state.posMax
                state.pos, state.posMax = found.span(1)
                state.push("span_open", tag, 1)
                state.md.inline.tokenize(state)
                state.push("span_close", tag, -1)
                state.posMax = limit
            state.pos = found.end()
            return True
    return False


def keys(state: StateInline, silent: bool) -> bool:
    """`++ctrl+enter++`."""
    found = _KEYS.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    for rank, name in enumerate([] if silent else found[1].split("+")):
        state.pending += "+" if rank else ""
        state.push("span_open", "kbd", 1)
        state.pending += name.strip('"') if name.startswith('"') else name.capitalize()
        state.push("span_close", "kbd", -1)
    state.pos = found.end()
    return True


def icon(state: StateInline, silent: bool) -> bool:
    """`:bulb:`. The theme's own icons only decorate, and show nothing."""
    found = _ICON.match(state.src, state.pos, state.posMax)
    if not found or not (found[1] in EMOJI or "_" in found[1] or found[1].startswith(_ICON_SETS)):
        return False
    if not silent:
        state.pending += EMOJI.get(found[1], "")
    state.pos = found.end()
    return True


_KNOWN_TAGS = BLOCK_TAGS | INLINE_TAGS | PLAYERS | DROPPED_TAGS
