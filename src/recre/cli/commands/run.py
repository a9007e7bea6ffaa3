"""`recre run`: runs a graphical program, in a window or with no screen."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from recre.canvas.script import read_script
from recre.cli.running.job import DEFAULT_SECONDS, Job, messages
from recre.cli.running.parent import launch, write_json
from recre.source.files import open_source
from recre.text import Language, Refusal
from recre.text.decoding import decode
from recre.text.files import MEGABYTE, read_input
from recre.text.terminal import Terminal

SCRIPT_LIMIT = 1 * MEGABYTE


def configure(parser: ArgumentParser, language: Language) -> None:
    def words(option: str) -> str:
        return messages(f"help.{option}", seconds=DEFAULT_SECONDS).text(language)

    def seconds(text: str) -> float:
        if not 0 < float(text) < 1e6:
            raise ArgumentTypeError(words("positive"))
        return float(text)

    parser.add_argument("file", help=words("file"))
    parser.add_argument("--headless", action="store_true", help=words("headless"))
    parser.add_argument("--events", metavar="FILE", help=words("events"))
    parser.add_argument("--json", action="store_true", help=words("json"))
    parser.add_argument("--svg", metavar="FILE", help=words("svg"))
    parser.add_argument(
        "--timeout", metavar="S", type=seconds, default=DEFAULT_SECONDS, help=words("timeout")
    )


def run(options: Namespace, terminal: Terminal) -> int:
    _refuse_clashes(options)
    events = decode(read_input(options.events, SCRIPT_LIMIT)).text if options.events else ""
    source = open_source(options.file).text
    with TemporaryDirectory(prefix="recre-run-", ignore_cleanup_errors=True) as folder:
        job = Job(
            folder=folder,
            path=options.file,
            source=source,
            language=terminal.language,
            headless=any((options.headless, options.events, options.json, options.svg)),
            events=read_script(events, options.events),
            json=options.json,
            svg=bool(options.svg),
            seconds=options.timeout,
        )
        report = launch(job, terminal)
        if options.json:
            write_json(job, report, sys.stdout)
    if report.picture:
        _save(report.picture, options.svg)
    elif options.svg and not report.error:
        raise Refusal(messages("svg.no_window", name=options.svg))
    return report.status


def _refuse_clashes(options: Namespace) -> None:
    if options.file == options.events == "-":
        raise Refusal(messages("clash.input"))
    if options.svg == "-" and options.json:
        raise Refusal(messages("clash.output"))
    if options.svg and options.svg != "-":
        inputs = [Path(name).resolve() for name in (options.file, options.events) if name]
        if Path(options.svg).resolve() in inputs:
            raise Refusal(messages("clash.overwrite", name=options.svg))


def _save(picture: str, name: str) -> None:
    if name == "-":
        sys.stdout.write(picture)
    else:
        Path(name).write_text(picture, encoding="utf-8")
