"""Renders statements and guides. Raw HTML is escaped, so a teacher's text stays text.

Beyond CommonMark there are tables, `$math$`, folded `::: details Title` blocks, and fenced blocks
headed `figure NAME key=value`, which the page replaces with a live figure.
"""

import re
from collections.abc import Callable, Sequence
from functools import cache
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.container import container_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin

from recre.text import Language
from recre.text.typography import typeset

_FIGURE_SETTING = re.compile(r'([a-z][\w-]*)=(?:"([^"]*)"|(\S*))', re.ASCII)

Embed = Callable[[str], str | None]
"""Turns a picture's address into one that needs no request, if it can."""


def render(text: str, language: Language, embed: Embed = lambda address: None) -> str:
    html: str = _parser().render(text, {"language": language, "embed": embed})
    return html


def new_parser() -> MarkdownIt:
    """CommonMark with tables, formulas and typography."""
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    # Strict about spaces, so that « 5 $ ou 6 $ » is not a formula.
    parser.use(dollarmath_plugin, allow_space=False, allow_labels=False, double_inline=True)
    parser.core.ruler.push("typography", _typography)
    for rule in ("math_inline", "math_inline_double", "math_block"):
        parser.add_render_rule(rule, _math)
    return parser


@cache
def _parser() -> MarkdownIt:
    parser = new_parser().use(container_plugin, "details", render=_details)
    parser.add_render_rule("fence", _fence)
    parser.add_render_rule("image", _image)
    return parser


def _typography(state: StateCore) -> None:
    for block in state.tokens:
        for token in block.children or ():
            if token.type == "text":
                token.content = typeset(token.content, state.env["language"])


def _math(_: RendererHTML, tokens: Sequence[Token], index: int, *_rest: Any) -> str:
    token = tokens[index]
    tex = escape(token.content.strip())
    if token.block:
        return f'<div class="math block">{tex}</div>\n'
    kind = "math block" if token.type == "math_inline_double" else "math"
    return f'<span class="{kind}">{tex}</span>'


def _details(_: RendererHTML, tokens: Sequence[Token], index: int, _options: Any, env: Any) -> str:
    if tokens[index].nesting < 0:
        return "</details>\n"
    title = tokens[index].info.strip().removeprefix("details").strip()
    return f"<details><summary>{_parser().renderInline(title, env)}</summary>\n"


def _image(renderer: RendererHTML, tokens: Sequence[Token], index: int, *rest: Any) -> str:
    """A picture from elsewhere becomes a link: opening the site asks nothing of another host."""
    token, (_options, env) = tokens[index], rest
    address = str(token.attrs["src"])
    if embedded := (address if address.startswith("data:") else env["embed"](address)):
        token.attrs["src"] = embedded
        return renderer.image(tokens, index, *rest)
    label = escape(token.content or address)
    return f'<a href="{escape(address)}">{label}</a>' if "://" in address else label


def _fence(renderer: RendererHTML, tokens: Sequence[Token], index: int, *rest: Any) -> str:
    token = tokens[index]
    match token.info.split(maxsplit=2):
        case ["figure", name, *settings]:
            pairs = _FIGURE_SETTING.findall("".join(settings))
            data = {"figure": name} | {key: quoted or bare for key, quoted, bare in pairs}
            if token.content:
                data["source"] = token.content
            attributes = "".join(f' data-{key}="{escape(value)}"' for key, value in data.items())
            return f"<div{attributes}></div>\n"
    return renderer.fence(tokens, index, *rest)
