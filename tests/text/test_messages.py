from pathlib import Path
from string import Formatter

import pytest

import recre
from recre.text import Catalog, system_language

PACKAGE = Path(recre.__file__).parent
CATALOGS = [
    path
    for path in sorted(PACKAGE.rglob("*.toml"))
    if path.name not in ("activity.toml", "proof.toml")
]


def facts(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


@pytest.mark.parametrize("path", CATALOGS, ids=lambda path: path.relative_to(PACKAGE).as_posix())
def test_every_message_has_both_languages_and_the_same_facts(path):
    for key, templates in Catalog(path).entries.items():
        if key == "programs":  # those of a known mistake
            continue
        assert templates.keys() == {"fr", "en"}, key
        assert facts(templates["fr"]) == facts(templates["en"]), key


@pytest.mark.parametrize(
    ("count", "french", "english"),
    [(0, "0 coup", "0 moves"), (1, "1 coup", "1 move"), (1022, "1\u00a0022 coups", "1,022 moves")],
)
def test_plurals_and_typography_follow_the_language(tmp_path, count, french, english):
    path = tmp_path / "messages.toml"
    path.write_text(
        'm.fr = "{n:# coup|# coups} ? `a : b` {text}"\nm.en = "{n:# move|# moves}? {text}"\n'
    )
    message = Catalog(path)("m", n=count, text="{x} !")
    assert message.text("fr") == french + "\u00a0? `a : b` {x} !"
    assert message.text("en") == english + "? {x} !"


@pytest.mark.parametrize(("locale", "language"), [("en_GB.UTF-8", "en"), ("C", "fr"), ("de", "fr")])
def test_french_unless_the_locale_is_english(monkeypatch, locale, language):
    monkeypatch.setenv("LC_ALL", locale)
    assert system_language() == language
