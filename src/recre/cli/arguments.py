"""Finds the command that the arguments name, and imports that one only.

A command is a module with `configure` and `run`. General ones live in `recre.cli.commands`.
An activity adds `recre VERB ITS-NAME` by having a module `commands/VERB.py`.
"""

import argparse
from importlib import import_module
from pathlib import Path
from typing import Protocol, cast

from recre import __version__, activities
from recre.text import LANGUAGES, Catalog, Language, system_language
from recre.text.terminal import Terminal

messages = Catalog.beside(__file__)

DEFAULT_VERB = "serve"
VERBS = (
    "serve",
    "export",
    "new",
    "check",
    "run",
    "play",
    "solve",
    "verify",
    "grade",
    "validate",
    "scaffold",
)


class Command(Protocol):
    def configure(self, parser: argparse.ArgumentParser, language: Language) -> None: ...

    def run(self, options: argparse.Namespace, terminal: Terminal) -> int: ...


def chosen_language(words: list[str]) -> Language:
    """Read `--lang` ahead of the rest, so that help and usage errors obey it too."""
    for word, following in zip(words, [*words[1:], ""], strict=False):
        for language in LANGUAGES:
            if (word, following) == ("--lang", language) or word == f"--lang={language}":
                return language
    return system_language()


def parse(words: list[str], language: Language) -> tuple[Command, argparse.Namespace]:
    _translate_argparse(language)
    root = _with_language(argparse.ArgumentParser("recre"), language)
    root.description = messages("help.recre").text(language)
    root.add_argument(
        "--version",
        action="version",
        version=f"recre {__version__}",
        help=messages("help.version").text(language),
    )
    names = [word for word in words if not word.startswith("-") and word not in LANGUAGES]
    if _needs_default_verb(words):
        words, names = [DEFAULT_VERB, *words], [DEFAULT_VERB]

    verbs = root.add_subparsers(required=True, metavar=messages("help.command").text(language))
    # The others are needed only to be listed, in the help or in an error.
    for verb in words[:1] if words[0] in VERBS else VERBS:
        summary = messages(f"help.{verb}").text(language)
        parser = _with_language(verbs.add_parser(verb, help=summary, description=summary), language)
        if names[:1] == [verb]:
            _configure_verb(parser, verb, names[1:], language)
    options = root.parse_args(words)
    return options.command, options


def _needs_default_verb(words: list[str]) -> bool:
    """`recre` and `recre --port 9000` both mean `recre serve`."""
    rest = [word for word in words if not word.startswith("--lang") and word not in LANGUAGES]
    return not rest or (rest[0].startswith("-") and rest[0] not in ("-h", "--help", "--version"))


def _configure_verb(
    parser: argparse.ArgumentParser, verb: str, names: list[str], language: Language
) -> None:
    folders = sorted(Path(activities.__file__).parent.glob(f"*/commands/{verb}.py"))
    if not folders:
        _attach(f"recre.cli.commands.{verb}", parser, language)
        return
    puzzles = parser.add_subparsers(required=True)
    for package in (path.parents[1].name for path in folders):
        name = package.replace("_", "-")
        puzzle = _with_language(puzzles.add_parser(name, description=parser.description), language)
        if names[:1] == [name]:
            _attach(f"recre.activities.{package}.commands.{verb}", puzzle, language)


def _attach(module: str, parser: argparse.ArgumentParser, language: Language) -> None:
    command = cast(Command, import_module(module))
    command.configure(parser, language)
    parser.set_defaults(command=command)


def _with_language(parser: argparse.ArgumentParser, language: Language) -> argparse.ArgumentParser:
    parser.add_argument("--lang", choices=LANGUAGES, help=messages("help.lang").text(language))
    return parser


def _translate_argparse(language: Language) -> None:
    """argparse ships no French, and its `_` is the only hook short of compiled gettext files."""
    french = {
        templates["en"]: templates["fr"]
        for key, templates in messages.entries.items()
        if language == "fr" and key.startswith("argparse.")
    }
    vars(argparse)["_"] = lambda english: french.get(english, english)
