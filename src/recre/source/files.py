"""Turns a student's file, script or notebook, into text."""

from typing import NamedTuple

from recre.source.notebooks import is_notebook, notebook_code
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
    if is_notebook(text):
        code = notebook_code(text, name)
        refuse_past_limit(name, len(code.encode(errors="replace")), SCRIPT_LIMIT)
        return Source(code, (messages("source.notebook"),))
    refuse_past_limit(name, len(data), SCRIPT_LIMIT)
    if encoding == "utf-8":
        return Source(text)
    label = "UTF-8 BOM" if encoding == "utf-8-sig" else encoding.upper()
    return Source(text, (messages("source.encoding", encoding=label),))
