"""An activity's known mistakes. Each is one file, `mistakes/NAME.toml`:

    title = "Integer division"
    message = "The mean of 1 and 2 is not whole. Which division keeps the decimals?"

    [programs]
    mean = '''
    def mean(marks):
        return sum(marks) // len(marks)
    '''

A text may come as `.fr` and `.en`. In a proof, `message.QUESTION.fr` serves one question only. A
program's key is its question's name, with `-LABEL` added where a question has several.
"""

from functools import cache, cached_property
from pathlib import Path

from recre.text import LANGUAGES, Catalog, Language, Message
from recre.text.messages import Templates

FOLDER = "mistakes"


class KnownMistake(Catalog):
    """`mistake("message", **facts)` is what the student reads."""

    @cached_property
    def entries(self) -> dict[str, Templates]:
        entries = dict(super().entries)
        untranslated = entries.pop("", {})
        return entries | {key: dict.fromkeys(LANGUAGES, text) for key, text in untranslated.items()}


@cache
def known_mistake(activity: Path, name: str) -> KnownMistake:
    return KnownMistake(activity / FOLDER / f"{name}.toml")


def known_mistakes(activity: Path) -> dict[str, KnownMistake]:
    # macOS leaves a `._name.toml` beside each file on a USB stick.
    paths = sorted((activity / FOLDER).glob("[!.]*.toml"))
    return {path.stem: known_mistake(activity, path.stem) for path in paths}


def wrong_programs(activity: Path, question: str) -> dict[str, str]:
    """By the mistake's name, followed by the program's `-LABEL` if it has one."""
    return {
        name + key.removeprefix(question): program
        for name, mistake in known_mistakes(activity).items()
        for key, program in mistake.entries.get("programs", {}).items()
        if key.partition("-")[0] == question
    }


def title_of(activity: Path, name: str, language: Language) -> str | None:
    mistake = known_mistakes(activity).get(name)
    return mistake.template("title", language) if mistake and "title" in mistake else None


def messages_for(activity: Path, question: str) -> dict[str, Message]:
    """By the mistake's name, for a check that has no facts to add."""
    return {
        name: mistake(key)
        for name, mistake in known_mistakes(activity).items()
        for key in ("message", f"message.{question}")
        if key in mistake
    }
