"""Messages carry facts, and become words only when someone asks for a language.

A catalog is a TOML file beside the code that uses it:

    [moves.count]
    fr = "{count:# coup|# coups}, dont le {rank:ordinal} est interdit."
    en = "{count:# move|# moves}, of which the {rank:ordinal} is illegal."

Besides Python's own, the formats are `number`, `ordinal`, `argument` (of a command), and
`singular|plural`, where `#` stands for the count. A fact may itself be a message. Backticks mark
code; nothing else is markup.
"""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakSet

from recre.text import typography
from recre.text.decoding import decode
from recre.text.language import Language

Templates = Mapping[str, str]

_CATALOGS: "WeakSet[Catalog]" = WeakSet()


class Message(NamedTuple):
    catalog: "Catalog"
    key: str
    facts: Mapping[str, object]

    def text(self, language: Language) -> str:
        template = typography.typeset(self.catalog.template(self.key, language), language)
        return template.format_map({name: _Fact(v, language) for name, v in self.facts.items()})


class Catalog:
    """The messages of one TOML file, which is read on first use."""

    def __init__(self, path: Path) -> None:
        self.path = path
        _CATALOGS.add(self)

    @classmethod
    def beside(cls, module_file: str, name: str = "messages.toml") -> "Catalog":
        return cls(Path(module_file).with_name(name))

    @staticmethod
    def read_all() -> None:
        """Those that exist so far, for a process whose state many runs will start from."""
        for catalog in list(_CATALOGS):
            if type(catalog) is Catalog:
                _ = catalog.entries

    def __call__(self, key: str, /, **facts: object) -> Message:
        return Message(self, key, facts)

    def __contains__(self, key: str) -> bool:
        return key in self.entries

    def __repr__(self) -> str:
        return f"Catalog({self.path.parent.name}/{self.path.name})"

    def template(self, key: str, language: Language) -> str:
        """A teacher's own catalog may have one language only, which then serves for both."""
        templates = self.entries[key]
        return templates.get(language) or next(iter(templates.values()))

    @cached_property
    def entries(self) -> dict[str, Templates]:
        import tomllib

        return _flatten(tomllib.loads(decode(self.path.read_bytes()).text))


class Refusal(Exception):
    """Input that cannot be used. Each host shows the message; the command line exits with 2."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        return self.message.text("en")


class _Fact:
    def __init__(self, value: Any, language: Language) -> None:
        self.value = value
        self.language = language

    def __format__(self, style: str) -> str:
        value, language = self.value, self.language
        if isinstance(value, Message):
            return value.text(language)
        if style == "number":
            return typography.number(value, language)
        if style == "ordinal":
            return typography.ordinal(value, language)
        if style == "argument":
            return typography.argument(str(value))
        if "|" in style:
            singular, plural = style.split("|")
            form = singular if typography.is_singular(value, language) else plural
            return form.replace("#", typography.number(value, language))
        return format(value, style)


def _flatten(table: dict[str, Any], prefix: str = "") -> dict[str, Templates]:
    entries: dict[str, Templates] = {}
    if templates := {name: text for name, text in table.items() if isinstance(text, str)}:
        entries[prefix.removesuffix(".")] = templates
    for name, child in table.items():
        if isinstance(child, dict):
            entries |= _flatten(child, f"{prefix}{name}.")
    return entries
