"""Each link of the README, the docs and the guides leads to a file, and to a heading in it."""

import re
from pathlib import Path
from urllib.parse import unquote

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
GUIDES = ROOT / "src/recre/site/guides"
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *GUIDES.glob("*.md")])


def tokens_of(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def links_of(page):
    inline = (child for token in tokens_of(page) for child in token.children or ())
    addresses = (token.attrGet("href") or token.attrGet("src") for token in inline)
    return [unquote(address) for address in addresses if address and "://" not in address]


def anchors_of(page):
    """As GitHub derives them from the headings."""
    tokens = tokens_of(page)
    titles = (tokens[n + 1].content for n, t in enumerate(tokens) if t.type == "heading_open")
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def leads_somewhere(link, page):
    if page.parent == GUIDES and link.startswith("#/"):
        section, _, name = link.removeprefix("#/").partition("/")
        return section != "guide" or (GUIDES / f"{name}.fr.md").is_file()
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors_of(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_somewhere(page):
    assert [link for link in links_of(page) if not leads_somewhere(link, page)] == []


def test_the_readme_leads_to_every_page():
    linked = {ROOT / link.partition("#")[0] for link in links_of(ROOT / "README.md")}
    assert set(ROOT.glob("docs/**/*.md")) - linked == set()
