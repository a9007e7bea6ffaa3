"""`recre serve`: the site, on this machine or for the whole room."""

import argparse
import errno
import threading
import webbrowser
from contextlib import suppress

from recre.cli.site_options import add_site_options, messages, site_choices
from recre.site.assembly import Site, assemble
from recre.site.network import lan_addresses
from recre.site.server import SiteServer
from recre.text import Language, Message, Refusal
from recre.text.terminal import Terminal

DEFAULT_PORT = 8883
"""Fixed, because a browser files saved work under the site's address. Hanoi dates from 1883."""
HIGHEST_PORT = 65535


def configure(parser: argparse.ArgumentParser, language: Language) -> None:
    def words(key: str) -> str:
        return messages(f"help.{key}", port=DEFAULT_PORT).text(language)

    parser.add_argument("--port", type=int, default=DEFAULT_PORT, metavar="N", help=words("port"))
    parser.add_argument("--lan", action="store_true", help=words("lan"))
    parser.add_argument("--no-browser", action="store_true", help=words("no_browser"))
    add_site_options(parser, language)


def run(options: argparse.Namespace, terminal: Terminal) -> int:
    site = assemble(site_choices(options, terminal.language), warn=terminal.note)
    with _listen(site, options.port, options.lan) as server, suppress(KeyboardInterrupt):
        address = f"http://localhost:{server.port}/"
        terminal.say(messages("serve.address", address=address))
        if options.lan:
            terminal.say(_lan_message(server.port))
        terminal.say(messages("serve.how_to_stop"))
        if not options.no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()
    return 0


def _listen(site: Site, port: int, lan: bool) -> SiteServer:
    if not 0 <= port <= HIGHEST_PORT:
        raise Refusal(messages("port.out_of_range", port=port, highest=HIGHEST_PORT))
    try:
        return SiteServer(site, "0.0.0.0" if lan else "127.0.0.1", port)
    except PermissionError:
        raise Refusal(messages("port.forbidden", port=port)) from None
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        other = port + 1 if port < HIGHEST_PORT else DEFAULT_PORT
        raise Refusal(messages("port.taken", port=port, other=other)) from None


def _lan_message(port: int) -> Message:
    addresses = "  ".join(f"http://{host}:{port}/" for host in lan_addresses())
    return messages("serve.lan" if addresses else "serve.lan_unknown", address=addresses, port=port)
