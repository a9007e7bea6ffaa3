"""A whole site as one page, which a browser opens from the disk with no server.

The build inlines the page's own script and styles. Every other file is added here, as base64 in an
inert element, so that no text of a teacher's can end that element or be run.
`web/src/content/embedded.ts` reads them.
"""

import gzip
import re
from base64 import b64encode
from collections.abc import Callable
from html import escape
from pathlib import Path

from recre.disk.revision import revising
from recre.site.assembly import INDEX, SINGLE_FILE, STATIC, Site
from recre.site.policy import single_file_policy, with_policy
from recre.text import Catalog, Message, Refusal

messages = Catalog.beside(__file__)

SUFFIXES = (".html", ".htm")

_MARK = b'<meta name="generator" content="recre export --single-file">'
_HEAD_BYTES = 2000
_LANGUAGE = re.compile(rb'<html lang="\w+">')
_SCRIPT = b'<script type="module">'


def single_file(site: Site, static: Path = STATIC) -> bytes:
    page = (static / SINGLE_FILE).read_bytes()
    # The parser reads every line ending as one, and the policy's hash is of what it reads.
    before, _, after = page.replace(b"\r\n", b"\n").partition(_SCRIPT)
    script = after.rpartition(b"</script>")[0]
    before = _LANGUAGE.sub(_LANGUAGE.findall(site[INDEX])[0], before, 1)
    before = before.replace(b"<title>", _MARK + b"\n    <title>", 1)
    files = [_element(name, data) for name, data in site.items() if _is_read(name, script)]
    holder = b'<div id="site-files" hidden>\n%b</div>\n    ' % b"".join(files)
    return with_policy(before, single_file_policy(script)) + holder + _SCRIPT + after


def export_single_file(
    page: bytes, path: Path, tell: Callable[[Message], None] = lambda _: None
) -> Path:
    """Returns the file's path, to which `.html` is added if a double click would need it."""
    if path.is_dir():
        raise Refusal(messages("export.not_a_file", path=path, example=path / "recre.html"))
    if path.suffix.lower() not in SUFFIXES:
        path = path.with_name(f"{path.name}.html")
    with revising(path.parent, tell) as revision:
        if not _may_replace(path):
            raise Refusal(messages("export.other_file", path=path))
        revision.put(revision.draft(page), path.name)
    return path


def _is_read(name: str, script: bytes) -> bool:
    """The page's code is already there, and a file has no service worker."""
    if name.startswith("assets/"):
        return name.encode() in script
    return name.endswith((".json", ".txt"))


def _element(name: str, data: bytes) -> bytes:
    attributes = f'type="application/octet-stream" data-path="{escape(name)}"'
    if not name.endswith(".bin"):
        attributes, data = f"{attributes} data-gzip", gzip.compress(data, 6, mtime=0)
    return b"<script %b>%b</script>\n" % (attributes.encode(), b64encode(data))


def _may_replace(path: Path) -> bool:
    if not path.is_file():
        return not path.exists()
    with path.open("rb") as file:
        head = file.read(_HEAD_BYTES)
    return not head or _MARK in head
