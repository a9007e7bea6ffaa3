"""`recre serve`: the site, on this machine or for the whole room."""

import argparse
import errno
import json
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from recre.cli.signals import stop_tidily
from recre.cli.site_options import add_site_options, messages, site_choices
from recre.live.hosting import Hosted, class_server
from recre.site.assembly import assemble
from recre.site.network import lan_addresses
from recre.site.server import SiteServer
from recre.text import Catalog, Language, Message, Refusal
from recre.text.terminal import Terminal

class_messages = Catalog.beside(__file__, "serve.toml")

BOARD = "#/class"
DEFAULT_PORT = 8883
"""Fixed, because a browser files saved work under the site's address. Hanoi dates from 1883."""
HIGHEST_PORT = 65535


def configure(parser: argparse.ArgumentParser, language: Language) -> None:
    def words(key: str) -> str:
        catalog = class_messages if f"help.{key}" in class_messages else messages
        return catalog(f"help.{key}", port=DEFAULT_PORT).text(language)

    parser.add_argument("--port", type=int, default=DEFAULT_PORT, metavar="N", help=words("port"))
    parser.add_argument("--lan", action="store_true", help=words("lan"))
    parser.add_argument("--no-browser", action="store_true", help=words("no_browser"))
    add_site_options(parser, language)
    parser.add_argument(
        "--class", type=Path, dest="class_file", metavar="FILE", help=words("class")
    )
    parser.add_argument("--roster", type=Path, metavar="CSV", help=words("roster"))
    parser.add_argument("--new-key", action="store_true", help=words("new_key"))
    parser.add_argument("--json", action="store_true", help=words("json"))


def run(options: argparse.Namespace, terminal: Terminal) -> int:
    if not 0 <= options.port <= HIGHEST_PORT:
        raise Refusal(messages("port.out_of_range", port=options.port, highest=HIGHEST_PORT))
    if not options.class_file and (options.roster or options.new_key):
        option = "--roster" if options.roster else "--new-key"
        raise Refusal(class_messages("needs_class", option=option))
    with ExitStack() as stack:
        with _explaining(options.port):
            server, hosted = _listen(options, terminal, stack)
        with suppress(KeyboardInterrupt):
            address = f"http://localhost:{server.port}/"
            if options.json:
                _print_json(address, hosted)
            else:
                for message in _welcome(address, server.port, options.lan, hosted):
                    terminal.say(message)
            if not options.no_browser:
                page = f"{address}{BOARD}?ticket={hosted.ticket.issue()}" if hosted else address
                # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()
            server.serve_forever()
    return 0


def _listen(
    options: argparse.Namespace, terminal: Terminal, stack: ExitStack
) -> tuple[SiteServer, Hosted | None]:
    choices = site_choices(options, terminal.language)
    host = "0.0.0.0" if options.lan else "127.0.0.1"
    if not options.class_file:
        site = assemble(choices, warn=terminal.note)
        return stack.enter_context(SiteServer(site, host, options.port)), None
    # A class that is closed tidily is one file, with no journal beside it.
    stop_tidily()
    hosting = class_server(
        options.class_file,
        choices,
        host,
        options.port,
        roster=options.roster,
        new_key=options.new_key,
        warn=terminal.note,
    )
    hosted = stack.enter_context(hosting)
    return hosted.server, hosted


@contextmanager
def _explaining(port: int) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if isinstance(error, PermissionError) and not error.filename:
            raise Refusal(messages("port.forbidden", port=port)) from None
        if error.errno != errno.EADDRINUSE:
            raise
        other = port + 1 if port < HIGHEST_PORT else DEFAULT_PORT
        raise Refusal(messages("port.taken", port=port, other=other)) from None


def _print_json(address: str, hosted: Hosted | None) -> None:
    secrets = {"code": hosted.code, "teacher_key": hosted.teacher_key} if hosted else {}
    print(json.dumps({"address": address} | secrets), flush=True)


def _welcome(address: str, port: int, lan: bool, hosted: Hosted | None) -> Iterator[Message]:
    yield messages("serve.address", address=address)
    if lan:
        yield _lan_message(port)
    if hosted:
        if not lan:
            yield class_messages("not_on_lan")
        yield class_messages("board", address=address + BOARD)
        if hosted.enrolled:
            yield class_messages("enrolled", **hosted.enrolled._asdict())
        else:
            yield class_messages("code", code=hosted.code)
        yield class_messages(
            "new_key" if hosted.teacher_key else "same_key", key=hosted.teacher_key
        )
    yield messages("serve.how_to_stop")


def _lan_message(port: int) -> Message:
    addresses = "  ".join(f"http://{host}:{port}/" for host in lan_addresses())
    return messages("serve.lan" if addresses else "serve.lan_unknown", address=addresses, port=port)
