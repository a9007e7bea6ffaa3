"""`recre new`: writes a starter file."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from recre.cli.exercises_option import add_exercises_option
from recre.exercises import workfile
from recre.exercises.catalogue import find_activity, load_catalogue
from recre.text import Catalog, Language, Refusal
from recre.text.terminal import Terminal

messages = Catalog.beside(__file__, "answers.toml")


def configure(parser: ArgumentParser, language: Language) -> None:
    parser.add_argument("activity", help=messages("help.new.activity").text(language))
    parser.add_argument("file", nargs="?", help=messages("help.new.file").text(language))
    add_exercises_option(parser, language)


def run(options: Namespace, terminal: Terminal) -> int:
    activity = find_activity(load_catalogue(options.exercises), options.activity)
    text = workfile.join(activity, {}, terminal.language)
    if options.file == "-":
        print(text, end="")
        return 0
    path = Path(options.file or f"{activity.id.replace('-', '_')}.py")
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise Refusal(messages("new.exists", path=path)) from None
    except FileNotFoundError:
        raise Refusal(messages("new.no_folder", folder=path.parent)) from None
    terminal.say(messages("new.written", path=path))
    return 0
