"""`recre scaffold`: writes the two files of a new exercise."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from recre.exercises.formats.native.scaffolding import scaffold
from recre.text import Catalog, Language
from recre.text.terminal import Terminal

messages = Catalog.beside(__file__, "scaffold.toml")


def configure(parser: ArgumentParser, language: Language) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help=messages("help").text(language))


def run(options: Namespace, terminal: Terminal) -> int:
    scaffold(options.folder, terminal.language)
    terminal.say(messages("written", folder=options.folder))
    return 0
