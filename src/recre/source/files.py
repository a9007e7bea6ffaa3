"""Turns a student's file, script or notebook, into text."""

import json
import re
from typing import NamedTuple

from recre.text import Catalog, Message, Refusal
from recre.text.decoding import decode
from recre.text.files import MEGABYTE, read_input, refuse_past_limit

messages = Catalog.beside(__file__, "files.toml")

SCRIPT_LIMIT = 1 * MEGABYTE
NOTEBOOK_LIMIT = 20 * MEGABYTE

_DOCUMENT_SIGNATURES = {
    b"PK\x03\x04": "Word, LibreOffice, zip",
    b"\xd0\xcf\x11\xe0": "Word",
    b"%PDF": "PDF",
    b"{\\rtf": "RTF",
    b"\x89PNG": "PNG",
    b"\xff\xd8\xff": "JPEG",
}
_NOTEBOOK_START = re.compile(r'\s*\{\s*"(cells|metadata|nbformat\w*)"\s*:')
_NOTEBOOK_MAGIC = re.compile(r"(?m)^(?=%{1,2}[a-z]|![a-z])")


class Source(NamedTuple):
    text: str
    remarks: tuple[Message, ...] = ()


def open_source(name: str) -> Source:
    """Read the file that a user named; `-` is standard input."""
    may_be_notebook = name == "-" or name.lower().endswith((".ipynb", ".json", ".txt"))
    return read_source(read_input(name, NOTEBOOK_LIMIT if may_be_notebook else SCRIPT_LIMIT), name)


def read_source(data: bytes, name: str) -> Source:
    refuse_past_limit(name, len(data), NOTEBOOK_LIMIT)
    for signature, kind in _DOCUMENT_SIGNATURES.items():
        if data.startswith(signature):
            raise Refusal(messages("source.document", name=name, kind=kind))
    text, encoding = decode(data)
    # Old Windows editors end a file with Ctrl+Z, and a crash can pad it with zeros.
    text = text.rstrip("\0\x1a")
    if "\0" in text:
        raise Refusal(messages("source.binary", name=name))
    if _NOTEBOOK_START.match(text):
        code = _notebook_code(text, name)
        refuse_past_limit(name, len(code.encode(errors="replace")), SCRIPT_LIMIT)
        return Source(code, (messages("source.notebook"),))
    refuse_past_limit(name, len(data), SCRIPT_LIMIT)
    if encoding == "utf-8":
        return Source(text)
    label = "UTF-8 BOM" if encoding == "utf-8-sig" else encoding.upper()
    return Source(text, (messages("source.encoding", encoding=label),))


def _notebook_code(text: str, name: str) -> str:
    try:
        cells = [cell for cell in json.loads(text)["cells"] if cell["cell_type"] == "code"]
        code = "\n\n".join("".join(cell["source"]).rstrip() for cell in cells)
    except (ValueError, KeyError, TypeError, RecursionError):
        raise Refusal(messages("source.damaged_notebook", name=name)) from None
    return _NOTEBOOK_MAGIC.sub("# ", code.replace("\r\n", "\n")) + "\n"
