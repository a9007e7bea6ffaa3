"""`recre export`: the site as static files, for any host, or as one file for none."""

import argparse
from pathlib import Path

from recre.cli.signals import stop_tidily
from recre.cli.site_options import add_site_options, messages, site_choices
from recre.site.assembly import assemble
from recre.site.export import export
from recre.site.single_file import export_single_file, single_file
from recre.text import Language
from recre.text.terminal import Terminal


def configure(parser: argparse.ArgumentParser, language: Language) -> None:
    def words(key: str) -> str:
        return messages(f"help.{key}").text(language)

    destination = parser.add_mutually_exclusive_group(required=True)
    destination.add_argument(
        "folder", nargs="?", type=Path, metavar=words("folder"), help=words("destination")
    )
    destination.add_argument(
        "--single-file", type=Path, metavar=words("file"), help=words("single_file")
    )
    add_site_options(parser, language)


def run(options: argparse.Namespace, terminal: Terminal) -> int:
    stop_tidily()
    site = assemble(site_choices(options, terminal.language), warn=terminal.note)
    if options.single_file:
        path = export_single_file(single_file(site), options.single_file, terminal.note)
        terminal.say(messages("export.single_file", path=path))
    else:
        export(site, options.folder, terminal.note)
        terminal.say(messages("export.done", folder=options.folder))
    return 0
