"""A freshly built site, a server for it, and pages of a real Chromium that must behave."""

import shutil
import threading
from contextlib import ExitStack
from functools import partial
from http.server import ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.chromium import LAN_HOST, find_chromium, launch
from benchmarks.network import PlainHost
from recre.site.assembly import Choices, assemble
from recre.site.export import export
from recre.site.server import SiteServer
from tests.page.building import WEB, built_page

PATIENCE_MILLISECONDS = 120_000
# Handing over all that passed would take twice as long as the audit.
VIOLATIONS = "axe.run({resultTypes: ['violations']}).then((found) => found.violations)"

expect.set_options(timeout=PATIENCE_MILLISECONDS)


@pytest.fixture(scope="session")
def static():
    """The page, built from the sources as they are now."""
    return built_page()


@pytest.fixture(scope="session")
def default_site(static):
    """Its files, for `host`."""
    return assemble(Choices(), static)


def _run_until_closed(server, stack):
    stack.enter_context(server)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    stack.callback(server.shutdown)


@pytest.fixture(scope="session")
def serve(static, default_site):
    """`serve(language="en", exercises=folder, ...)` gives the address of such a site."""
    with ExitStack() as servers:

        def start(**choices):
            files = assemble(Choices(**choices), static) if choices else default_site
            server = SiteServer(files, "127.0.0.1", 0)
            _run_until_closed(server, servers)
            return f"http://localhost:{server.port}/"

        yield start


@pytest.fixture(scope="session")
def site(serve):
    """The address of the default site, which speaks French."""
    return serve()


@pytest.fixture
def host(tmp_path):
    """`host(site, kind)` puts a site on line, and returns its address and its server.

    The kinds are `localhost` and `lan` for `recre serve`, and `static` and `static-http` for an
    export under a sub-path of a secure or an insecure origin.
    """
    with ExitStack() as servers:

        def publish(site, kind):
            if kind.startswith("static"):
                path = "lycée/nsi/"
                export(site, tmp_path / path)
                handler = partial(PlainHost, directory=tmp_path)
                server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
            else:
                path, server = "", SiteServer(site, "127.0.0.1", 0)
            _run_until_closed(server, servers)
            name = LAN_HOST if kind in ("lan", "static-http") else "localhost"
            return f"http://{name}:{server.server_address[1]}/{path}", server

        yield publish


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    """The headless shell is the same engine, and spends no time on a window for each visit."""
    if not (program := shutil.which("chromium-headless-shell") or find_chromium()):
        pytest.skip("Chromium is not installed")
    with launch(playwright, program) as chromium:
        yield chromium


@pytest.fixture
def open_page(browser):
    """`open_page(address, **context_options)` is a first visit, from a new browser profile.

    The test fails if any page of that profile throws, asks anything of another origin, or has to
    start Python without its memory image (unless `slow_start=True`).
    """
    faults = []
    with ExitStack() as contexts:

        def visit(address, prepare=None, slow_start=False, **options):
            defaults = {"viewport": {"width": 1366, "height": 768}, "locale": "fr-FR"}
            context = browser.new_context(base_url=address, **defaults | options)
            contexts.callback(context.close)
            context.set_default_timeout(PATIENCE_MILLISECONDS)
            context.on("weberror", lambda event: faults.extend(_thrown(event.error)))
            context.on("request", lambda request: faults.extend(_strays(request.url, address)))
            if not slow_start:
                context.on("console", lambda message: faults.extend(_slow_starts(message.text)))
            if prepare:
                prepare(context)
            page = context.new_page()
            page.goto(address)
            return page

        yield visit
    assert not faults


def _thrown(error):
    """Firefox logs the end of any worker that is busy under JSPI. No page hears of it."""
    is_a_killed_worker = error.stack == "uncaught exception: undefined\nundefined"
    return [] if is_a_killed_worker else [error.stack or error]


def _slow_starts(message):
    return [message] if "did not start from its memory image" in message else []


def _strays(url, home):
    parts = urlsplit(url)
    at_home = parts.scheme in ("blob", "data") or parts.netloc == urlsplit(home).netloc
    return [] if at_home else [f"request to {url}"]


@pytest.fixture
def page(open_page, site):
    """The home page. Move on with `page.goto("#/activity/hanoi")`."""
    return open_page(site)


@pytest.fixture
def open_without_python(open_page, site):
    """`open_without_python("#/…")` is a first visit during which Python never finishes loading."""

    def stall(context):
        context.route("**/worker-*.js", lambda route: None)

    return lambda address="": open_page(site + address, stall, service_workers="block")


@pytest.fixture(scope="session")
def assert_accessible():
    """`assert_accessible(page)` fails on what axe-core finds serious or critical."""
    axe = (WEB / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")

    def audit(page):
        page.evaluate(f"() => {{ if (!window.axe) {{ {axe} }} }}")
        found = [
            f"{rule['id']}: {node['html']}\n{node['failureSummary']}"
            for rule in page.evaluate(VIOLATIONS)
            if rule["impact"] in ("serious", "critical")
            for node in rule["nodes"]
        ]
        assert not found, "\n\n".join(found)

    return audit
