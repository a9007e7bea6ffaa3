"""An activity's known mistakes. Each is one file, `mistakes/NAME.toml`:

    title = "Integer division"
    message = "The mean of 1 and 2 is not whole. Which division keeps the decimals?"

    [programs]
    mean = '''
    def mean(marks):
        return sum(marks) // len(marks)
    '''

A text may come as `.fr` and `.en`, and `message.QUESTION` serves one question only. A program's key
is its question's name, with `-LABEL` added where a question has several.
"""

from functools import cache
from pathlib import Path

from recre.text import Catalog, Language, Message

FOLDER = "mistakes"


def mistake_files(activity: Path) -> list[Path]:
    # macOS leaves a `._name.toml` beside each file on a USB stick.
    return sorted((activity / FOLDER).glob("[!.]*.toml"))


@cache
def known_mistake(activity: Path, name: str) -> Catalog:
    return Catalog(activity / FOLDER / f"{name}.toml")


def wrong_programs(activity: Path, question: str) -> dict[str, str]:
    """By the mistake's name, followed by the program's `-LABEL` if it has one."""
    return {
        path.stem + key.removeprefix(question): program
        for path in mistake_files(activity)
        for key, program in known_mistake(activity, path.stem).entries.get("programs", {}).items()
        if key.partition("-")[0] == question
    }


def title_of(activity: Path, name: str, language: Language) -> str | None:
    if activity / FOLDER / f"{name}.toml" not in mistake_files(activity):
        return None
    entries = known_mistake(activity, name).entries
    titles = entries.get("title", {})
    return titles.get(language) or next(iter(titles.values()), entries.get("", {}).get("title"))


def messages_for(activity: Path, question: str) -> dict[str, Message]:
    """By the mistake's name, for checks that have no facts to add."""
    return {
        path.stem: words(key)
        for path in mistake_files(activity)
        for words in [known_mistake(activity, path.stem)]
        for key in ("message", f"message.{question}")
        if key in words
    }
