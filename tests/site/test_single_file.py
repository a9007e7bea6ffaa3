import gzip
from base64 import b64decode
from html.parser import HTMLParser

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from recre.site.assembly import Choices, assemble
from recre.site.single_file import export_single_file, single_file
from recre.text import Refusal


class Reader(HTMLParser):
    """The files that a page holds, and the scripts that it would run."""

    def __init__(self, page):
        super().__init__()
        self.files, self.scripts, self.script = {}, [], None
        self.feed(page.decode())

    def handle_starttag(self, tag, attributes):
        self.script = dict(attributes) if tag == "script" else None

    def handle_endtag(self, tag):
        self.script = None

    def handle_data(self, text):
        if self.script and "data-path" in self.script:
            unpack = gzip.decompress if "data-gzip" in self.script else bytes
            self.files[self.script["data-path"]] = unpack(b64decode(text))
        elif self.script is not None:
            self.scripts.append(text)


def test_it_holds_all_that_the_page_reads_and_nothing_else(static, examples):
    site = assemble(Choices(language="en", exercises=examples), static)
    page = single_file(site, static)
    left_out = {"index.html", "service-worker.js", "assets/page-1.js"}
    assert Reader(page).files == {name: site[name] for name in site.keys() - left_out}
    assert "activities/notes/python.json" in site
    assert page.startswith(b'<html lang="en">')


def test_a_teachers_text_stays_text(static):
    @given(st.text(st.characters(categories=["L", "N", "P", "S"])), st.text())
    @example('"><script>alert(1)</script>', "</script><!--<script>alert(1)</script>")
    def holds(name, text):
        files = {f"activities/{name}/fr.json": text.encode()}
        read = Reader(single_file({"index.html": b'<html lang="fr">'} | files, static))
        assert (read.files, read.scripts) == (files, ['start("assets/worker-1.js")'])

    holds()


def test_only_an_earlier_export_is_replaced(static, tmp_path):
    first, second = (single_file(assemble(Choices(each), static), static) for each in ("fr", "en"))
    folder = tmp_path / "clé USB"
    path = export_single_file(first, folder / "récré v1.2")
    assert export_single_file(second, path) == folder / "récré v1.2.html"
    (folder / "cours.html").write_text("<p>Mine")
    with pytest.raises(Refusal, match="would be overwritten"):
        export_single_file(first, folder / "cours.html")
    with pytest.raises(Refusal, match="is a folder"):
        export_single_file(first, folder)
    kept = {path.name: path.read_bytes() for path in folder.iterdir()}
    assert kept == {"récré v1.2.html": second, "cours.html": b"<p>Mine"}
