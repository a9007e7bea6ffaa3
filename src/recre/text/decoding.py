"""Decodes a text file, however it was saved."""

import codecs
import re
from typing import NamedTuple

# UTF-32 comes first, because its mark starts with UTF-16's.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_CODING = re.compile(
    rb"(?:[^\r\n]*+(?:\r\n?|\n))??[ \t\f]*#[^\r\n]{0,200}?coding[:=][ \t]*([-\w.]+)"
)
_ASCII = rb"x = '\n+'"


class Decoded(NamedTuple):
    text: str
    encoding: str


def guess_encoding(data: bytes) -> str:
    """The encoding of a file, or of a stream that starts with these bytes."""
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    # UTF-16 with no mark: in Latin text, every other byte is zero.
    head = data[:200]
    for encoding, high_bytes in (("utf-16-le", head[1::2]), ("utf-16-be", head[::2])):
        if high_bytes.count(0) > len(head) / 3:
            return encoding
    try:
        codecs.getincrementaldecoder("utf-8")().decode(data)
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def decode(data: bytes) -> Decoded:
    """The text, with every line ending as `\\n`."""
    encoding = guess_encoding(data)
    try:
        text = data.decode("utf-8" if encoding == "cp1252" else encoding)
    except UnicodeDecodeError:
        if encoding in ("utf-8", "utf-8-sig", "cp1252"):
            # Lines pasted from another file may have kept its encoding.
            encoding = _declared_encoding(data) or "cp1252"
            lines = data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
            text = "".join(_decode_line(line, encoding) for line in lines)
        else:
            text = data.decode(encoding, errors="replace")
    return Decoded(text.replace("\r\n", "\n").replace("\r", "\n"), encoding)


def _decode_line(line: bytes, otherwise: str) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode(otherwise, errors="replace")


def _declared_encoding(data: bytes) -> str | None:
    """That of a `# coding:` line. It counts only where UTF-8 fails: editors leave it stale."""
    if not (declaration := _CODING.match(data)):
        return None
    try:
        name = codecs.lookup(declaration[1].decode()).name
        keeps_ascii = _ASCII.decode(name, errors="replace") == _ASCII.decode()
    except (LookupError, ValueError):
        return None
    # Windows writes its curly quotes into files that claim to be Latin-1.
    return name if keeps_ascii and name not in ("utf-8", "ascii", "iso8859-1") else None
