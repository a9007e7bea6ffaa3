"""`recre export`: the site as static files, for any host and any sub-path."""

import argparse
from pathlib import Path

from recre.cli.signals import stop_tidily
from recre.cli.site_options import add_site_options, messages, site_choices
from recre.site.assembly import assemble
from recre.site.export import export
from recre.text import Language
from recre.text.terminal import Terminal


def configure(parser: argparse.ArgumentParser, language: Language) -> None:
    parser.add_argument(
        "folder",
        type=Path,
        metavar=messages("help.folder").text(language),
        help=messages("help.destination").text(language),
    )
    add_site_options(parser, language)


def run(options: argparse.Namespace, terminal: Terminal) -> int:
    stop_tidily()
    site = assemble(site_choices(options, terminal.language), warn=terminal.note)
    export(site, options.folder, terminal.note)
    terminal.say(messages("export.done", folder=options.folder))
    return 0
