"""Rewrites the Markdown of MkDocs in the dialect of our statements."""

import re
from collections.abc import Callable, Iterable
from textwrap import indent

from recre.exercises.formats.pmt.blocks import Block, Box, Code, Heading, Macro, Prose, parse_macro
from recre.exercises.formats.pmt.outline import EDITORS
from recre.exercises.formats.pmt.script import Script
from recre.text import Catalog, Language

messages = Catalog.beside(__file__)

_SILENT_MACROS = (*EDITORS, "terminal", "remarque", "version_ep")
_LISTINGS = ("py", "py_sujet", "section", "script")
_TAGS = "a|b|big|center|div|em|figcaption|figure|font|i|p|small|span|strong|sub|sup|u"
_CODE_OR_FORMULA = re.compile(r"(?s)(`[^`\n]+`|\$\$.+?\$\$|\$[^$\n]+\$|\\\(.+?\\\)|\\\[.+?\\\])")
_CODE_AND_FORMULA_RULES = [
    (r"\A`#!\w+ +", "`"),
    (r"(?s)\A\\\[(.+)\\\]\Z", r"$$\1$$"),
    (r"(?s)\A\\\(\s*(.+?)\s*\\\)\Z", r"$\1$"),
]
_PROSE_RULES = [
    (r"!\[[^\]]*\]\([^)]*#only-dark\)", ""),
    (r"#only-light(?=\))", ""),
    (r"\{:? *(?:[.#][a-zA-Z]|\w+=)[^{}\n]*\}|\{%.*?%\}", ""),
    (r"""<img\b[^>]*\bsrc=["']([^"']+)["'][^>]*>""", r"![](<\1>)"),
    (r"<br */?>\n?", "  \n"),
    (r"</?(?:code|kbd|tt)>", "`"),
    (rf"</?(?:{_TAGS})(?: +\w+(?:=[^<>]*)?)?>", ""),
    (r"\+\+(\w+(?:\+\w+)*)\+\+", r"`\1`"),
]

FindScript = Callable[[object], Script | None]


class Rewriter:
    def __init__(self, language: Language, find_script: FindScript) -> None:
        self._language = language
        self._find_script = find_script

    def __call__(self, blocks: Iterable[Block]) -> str:
        return "\n\n".join(text for block in blocks if (text := self._block(block).strip("\n")))

    def _block(self, block: Block) -> str:
        match block:
            case Prose(text):
                return _prose(text)
            case Heading(level, title):
                return f"{'#' * max(level, 2)} {_prose(title)}"
            case Code(text):
                return self._code(text)
            case Box():
                return self._box(block)
            case Macro():
                return self._macro(block)

    def _box(self, box: Box) -> str:
        body = self(box.blocks)
        key = f"box.{box.kind}" if f"box.{box.kind}" in messages else "box.note"
        title = _prose(box.title).strip() or messages(key).text(self._language)
        if not box.is_folded:
            return indent(f"**{title.replace('**', '')}**\n\n{body}", "> ", lambda line: True)
        # A block is closed by a row as long as its own, so the outer one must be the longest.
        colons = max(re.findall(r"(?m)^[> ]*(:{3,})", body), default="::") + ":"
        return f"{colons} details {title}\n{body}\n{colons}"

    def _code(self, text: str) -> str:
        def listing(call: re.Match[str]) -> str:
            return self._listing(parse_macro(call[1])) or call[0]

        text = re.sub(r"\A( *[`~]+)[ {.]*(\w*).*", r"\1\2", text)
        return re.sub(r"\{\{ *(\w+\(.*?\)) *\}\}", listing, text)

    def _macro(self, macro: Macro) -> str:
        if macro.name in _SILENT_MACROS:
            return ""
        if code := self._listing(macro):
            return f"```python\n{code}\n```"
        if macro.name == "interdiction" and macro.arguments:
            names = ", ".join(f"`{name}`" for name in re.findall(r"[\w.]+", str(macro.arguments)))
            return "> " + messages("page.forbidden", names=names).text(self._language)
        return "> " + messages("page.macro", name=macro.name).text(self._language)

    def _listing(self, macro: Macro) -> str:
        if macro.name not in _LISTINGS or not macro.arguments:
            return ""
        name, section, *_ = (*macro.arguments, "code")
        script = self._find_script(name)
        return script.text(str(section)) if script else ""


def _prose(text: str) -> str:
    pieces = _CODE_OR_FORMULA.split(text)
    for index in range(len(pieces)):
        for pattern, replacement in _CODE_AND_FORMULA_RULES if index % 2 else _PROSE_RULES:
            pieces[index] = re.sub(pattern, replacement, pieces[index])
    return "".join(pieces)
