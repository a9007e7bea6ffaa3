"""A teacher's own words. They are shown as typed, in one language or in two."""

from collections.abc import Mapping

from recre.exercises.activity import Translated
from recre.text import LANGUAGES, Catalog, Language, Message

messages = Catalog.beside(__file__)


def translated(text: str | Mapping[str, str]) -> Translated:
    """A text in one language serves for both."""
    if isinstance(text, str):
        return dict.fromkeys(LANGUAGES, text)
    return {language: text.get(language) or next(iter(text.values())) for language in LANGUAGES}


def is_text(value: object) -> bool:
    if isinstance(value, dict):
        return bool(value) and all(k in LANGUAGES and isinstance(v, str) for k, v in value.items())
    return isinstance(value, str)


def as_typed(texts: Translated) -> Message:
    return _Typed(texts)("")


class _Typed(Catalog):
    """A catalog of one message, in which braces are only braces."""

    def __init__(self, texts: Translated) -> None:
        super().__init__(messages.path)
        self._texts = texts

    def template(self, key: str, language: Language) -> str:
        return self._texts[language].strip().replace("{", "{{").replace("}", "}}")
