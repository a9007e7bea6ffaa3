"""The options that `serve` and `export` share."""

import argparse
from pathlib import Path

from recre.cli.exercises_option import add_exercises_option
from recre.reasoning.levels import LEVELS
from recre.site.assembly import Choices
from recre.text import Catalog, Language

messages = Catalog(Path(__file__).with_name("commands") / "site.toml")


def add_site_options(parser: argparse.ArgumentParser, language: Language) -> None:
    def words(key: str) -> str:
        return messages(f"help.{key}").text(language)

    add_exercises_option(parser, language)
    parser.add_argument("--activities", default="", metavar="A,B", help=words("activities"))
    parser.add_argument("--hide-solutions", action="store_true", help=words("hide_solutions"))
    parser.add_argument("--proof-level", choices=LEVELS, help=words("proof_level"))


def site_choices(options: argparse.Namespace, language: Language) -> Choices:
    return Choices(
        language=language,
        exercises=options.exercises,
        activities=[name.strip() for name in options.activities.split(",") if name.strip()],
        show_solutions=not options.hide_solutions,
        proof_level=options.proof_level,
    )
