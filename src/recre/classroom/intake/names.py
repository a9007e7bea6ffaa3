"""File names, as archivers and students really write them."""

import re
import struct
import unicodedata
import zlib
from collections.abc import Iterable
from zipfile import ZipInfo

_UTF8_FLAG = 0x800
_UNICODE_PATH_FIELD = 0x7075
# cp850 holds every French letter of cp437, at the same place.
_LEGACY_ENCODINGS = ("cp850", "cp1252")
_FRENCH_LETTERS = "àâäçéèêëîïôöùûüÿœæ"

_SCRIPT = re.compile(r"(?i)(\.(py[w3]?|ipynb))+(\.(txt|json))?$")
_COPY_NUMBER = re.compile(r"(?i)(?: - cop(?:ie|y))?(?: ?\(\d+\)){0,3}$")
_LIBRARIES = ("davistk", "fltk", "upemtk")
_LITTER = ("__macosx", "__pycache__", "thumbs.db", "desktop.ini", "venv", "site-packages")


def name_in_zip(info: ZipInfo) -> str:
    if info.flag_bits & _UTF8_FLAG:
        return tidy(info.orig_filename)
    # With no flag, `zipfile` has read the bytes as cp437, which loses none.
    raw = info.orig_filename.encode("cp437")
    return decode_name(_unicode_path(info.extra, raw) or raw)


def decode_name(raw: bytes) -> str:
    try:
        return tidy(raw.decode())
    except UnicodeDecodeError:
        readings = (raw.decode(encoding, errors="replace") for encoding in _LEGACY_ENCODINGS)
        return tidy(max(readings, key=_plausibility))


def sort_key(name: str) -> str:
    """Émile comes between Elsa and Eva."""
    return without_accents(name).casefold()


def listed(names: Iterable[str]) -> str:
    return ", ".join(sorted(set(names), key=lambda name: (sort_key(name), name)))


def without_accents(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


def stem(name: str) -> str:
    """`hanoi` for `hanoi.py.txt`."""
    return (_SCRIPT.sub("", name) if is_script(name) else re.sub(r"\.\w{1,5}$", "", name)) or name


def original_stem(name: str) -> str:
    """`hanoi` for `Hanoi (1).py`."""
    return without_copy_number(stem(name)).lower()


def without_copy_number(label: str) -> str:
    return _COPY_NUMBER.sub("", label)


def is_script(name: str) -> bool:
    return bool(_SCRIPT.search(name))


def may_be_script(name: str) -> bool:
    """Programs also come as `.txt`, or with no extension."""
    return is_script(name) or name.lower().endswith(".txt") or stem(name) == name


def is_library(name: str) -> bool:
    return is_script(name) and original_stem(name) in _LIBRARIES


def is_litter(name: str) -> bool:
    """What systems and editors leave behind."""
    hidden = name.startswith((".", "~$")) and name != ".."
    return hidden or name.endswith(("~", ".pyc")) or name.lower() in _LITTER


def _unicode_path(extra: bytes, raw: bytes) -> bytes | None:
    """Info-ZIP's extra field: a version, the checksum of the legacy name, then the UTF-8 one."""
    while len(extra) >= 4:
        kind, size = struct.unpack_from("<HH", extra)
        field, extra = extra[4 : 4 + size], extra[4 + size :]
        if kind == _UNICODE_PATH_FIELD and field[:5] == struct.pack("<BI", 1, zlib.crc32(raw)):
            return field[5:]
    return None


def _plausibility(name: str) -> int:
    """The wrong encoding gives symbols, rare letters, or capitals in the middle of a word."""
    score = 0
    for before, letter, after in zip(" " + name, name, name[1:] + " ", strict=False):
        is_misplaced = letter.isupper() and before.isalpha() and not (before + after).isupper()
        if letter.isalpha() and not is_misplaced:
            score += 2 if letter.lower() in _FRENCH_LETTERS else 1
    return score


def tidy(name: str) -> str:
    """macOS stores accents apart from their letters. A control character can steer a terminal."""
    composed = unicodedata.normalize("NFC", name)
    return "".join(" " if unicodedata.category(c) in ("Cc", "Cf") else c for c in composed)
