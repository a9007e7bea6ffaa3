"""`recre new`: writes a starter file."""

import os
import stat
from argparse import ArgumentParser, Namespace
from pathlib import Path

from recre.cli.exercises_option import add_exercises_option
from recre.cli.signals import stop_tidily
from recre.disk.revision import revising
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
    if not path.parent.is_dir():
        raise Refusal(messages("new.no_folder", folder=path.parent))
    stop_tidily()
    with revising(path.parent, terminal.note) as revision:
        if not _is_free(path):
            raise Refusal(messages("new.exists", path=path))
        revision.put(revision.draft(text.replace("\n", os.linesep).encode()), path.name)
    terminal.say(messages("new.written", path=path))
    return 0


def _is_free(path: Path) -> bool:
    """An empty file holds nothing to lose."""
    try:
        status = path.lstat()
    except FileNotFoundError:
        return True
    return stat.S_ISREG(status.st_mode) and status.st_size == 0
