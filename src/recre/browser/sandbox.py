"""The route behind the free page's Open button."""

from base64 import b64decode

from recre.source.files import read_source
from recre.text import Language


def read(language: Language, name: str, base64: str) -> str:
    """The text of a program, however it was saved."""
    return read_source(b64decode(base64), name).text
