"""Renders a bank's statements, as `recre.exercises.formats.pmt.markdown` has rewritten them."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.container import container_plugin
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin

from recre.exercises.formats.pmt.outline import names_solution
from recre.site import mkdocs_syntax as syntax
from recre.site.links import Surroundings
from recre.site.markdown import new_parser
from recre.site.sanitising import sanitise
from recre.text import Language

MOST_TAGS = 5_000
"""In one statement. Mending HTML takes quadratic time in the number of tags left open."""

_BOXES = {
    "tabs": '<div class="tabs">{body}</div>',
    "tab": '<section class="tab"><p class="box-title">{title}</p>{body}</section>',
    "note": '<div class="box"><p class="box-title">{title}</p>{body}</div>',
    "warning": '<div class="box box-warning"><p class="box-title">{title}</p>{body}</div>',
    "details": "<details><summary>{title}</summary>{body}</details>",
    "unfolded": "<details open><summary>{title}</summary>{body}</details>",
    "solution": '<details class="box-solution"><summary>{title}</summary>{body}</details>',
}
_TASKS = {"[ ] ": "☐ ", "[x] ": "☑ ", "[X] ": "☑ "}
_ELSEWHERE = re.compile(r"(?i)https?://|mailto:|//")


def render_mkdocs(
    text: str, language: Language, surroundings: Surroundings, show_solutions: bool
) -> str:
    env = {"language": language, "around": surroundings, "solutions": show_solutions, "tags": 0}
    return sanitise(_parser().render(text, env))


@cache
def _parser() -> MarkdownIt:
    parser = new_parser().enable("strikethrough").disable("code")
    parser.options["maxNesting"] = 30
    parser.use(deflist_plugin).use(footnote_plugin, inline=False)
    for name in _BOXES:
        parser.use(container_plugin, name, render=_box)
    parser.block.ruler.before("table", "indented_code", syntax.indented_code)
    parser.block.ruler.before("table", "html_line", syntax.html_line, {"alt": ["paragraph"]})
    rules = (syntax.formula, syntax.html_tag, syntax.braces, syntax.marked_span, syntax.keys)
    for rule in (*rules, syntax.icon, syntax.crowded_bracket):
        parser.inline.ruler.before("escape", rule.__name__, rule)
    parser.inline.ruler.push("spaced_formula", syntax.spaced_formula)
    parser.core.ruler.after("block", "solutions", _drop_hidden_solutions)
    parser.core.ruler.push("finish", _finish_inline)
    parser.add_render_rule("tag", _tag)
    parser.add_render_rule("image", _image)
    parser.add_render_rule("link_open", _link)
    parser.add_render_rule("html_block", _listing)
    parser.add_render_rule("footnote_anchor", lambda *_: "")
    return parser


def _drop_hidden_solutions(state: StateCore) -> None:
    if state.env["solutions"]:
        return
    kept, depth = [], 0
    for token in state.tokens:
        is_edge = token.type.startswith("container_solution_")
        depth += token.nesting if is_edge else 0
        if not depth and not is_edge:
            kept.append(token)
    state.tokens[:] = kept


def _finish_inline(state: StateCore) -> None:
    """Ticks boxes, drops `#!py` from code, and drops the links that lead to a solution."""
    for block in state.tokens:
        kept, is_secret = [], False
        children = block.children or []
        for index, token in enumerate(children):
            if token.type == "link_open":
                label = "".join(each.content for each in children[index + 1 : index + 3])
                is_hidden = not state.env["solutions"] and names_solution(label)
                is_secret = is_hidden or state.env["around"].is_secret(str(token.attrs["href"]))
            if not is_secret:
                kept.append(token)
            is_secret = is_secret and token.type != "link_close"
            if token.type == "code_inline":
                token.content = re.sub(r"\A#!\w++ ++", "", token.content).replace("\u2060", "")
        if kept and kept[0].type == "text" and (box := _TASKS.get(kept[0].content[:4])):
            kept[0].content = box + kept[0].content[4:]
        block.children = block.children and kept


def _box(_: RendererHTML, tokens: Sequence[Token], index: int, _options: Any, env: Any) -> str:
    token = tokens[index]
    name = token.type.split("_")[1]
    opening, closing = _BOXES[name].split("{body}")
    if token.nesting < 0:
        return f"{closing}\n"
    title = token.info.strip().removeprefix(name).strip()
    # Without the page's footnotes, which would be listed again under each title.
    own = {key: value for key, value in env.items() if key != "footnotes"}
    return opening.format(title=_parser().renderInline(title, own)) + "\n"


def _tag(_: RendererHTML, tokens: Sequence[Token], index: int, _options: Any, env: Any) -> str:
    token = tokens[index]
    attributes = dict(token.meta)
    env["tags"] += 1
    if token.tag in syntax.DROPPED_TAGS or env["tags"] > MOST_TAGS:
        return ""
    name = "h2" if token.tag == "h1" else token.tag
    if attributes.pop("closing"):
        return "" if name in syntax.PLAYERS else f"</{name}>"
    source = attributes.get("src", "")
    if name in syntax.PLAYERS:
        return _link_to(source, source) if _ELSEWHERE.match(source) else ""
    if name == "img":
        return _picture(source, attributes, env["around"])
    if name == "a":
        return _anchor(attributes.get("href", ""), env["around"])
    return _opening(name, attributes)


def _listing(_: RendererHTML, tokens: Sequence[Token], index: int, _options: Any, env: Any) -> str:
    text = tokens[index].content
    env["tags"] += text.count("<")
    return f"{text}\n" if env["tags"] <= MOST_TAGS else f"<pre>{escape(text)}</pre>\n"


def _image(_: RendererHTML, tokens: Sequence[Token], index: int, _options: Any, env: Any) -> str:
    token = tokens[index]
    return _picture(str(token.attrs["src"]), {"alt": token.content, **token.meta}, env["around"])


def _picture(address: str, attributes: Mapping[str, str], around: Surroundings) -> str:
    """One from elsewhere becomes a link: opening the site asks nothing of another host."""
    label = attributes.get("alt", "")
    if address.endswith("#only-dark"):
        return ""
    if _ELSEWHERE.match(address):
        return _link_to(address, label or address)
    source = address if address.startswith("data:") else around.picture(address)
    return _opening("img", {**attributes, "alt": label, "src": source}) if source else escape(label)


def _link(_: RendererHTML, tokens: Sequence[Token], index: int, _options: Any, env: Any) -> str:
    return _anchor(str(tokens[index].attrs["href"]), env["around"])


def _anchor(address: str, around: Surroundings) -> str:
    """A link to what the site does not hold keeps only its words."""
    if _ELSEWHERE.match(address):
        return _opening("a", {"href": re.sub("^//", "https://", address)})
    if page := around.page(address):
        return _opening("a", {"href": page})
    if file := around.download(address):
        return _opening("a", dict(zip(("download", "href"), file, strict=True)))
    return "<a>"


def _link_to(address: str, label: str) -> str:
    return f"{_opening('a', {'href': re.sub('^//', 'https://', address)})}{escape(label)}</a>"


def _opening(tag: str, attributes: Mapping[str, str]) -> str:
    pairs = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items())
    return f"<{tag}{pairs}>"
