"""Finds and starts the machine's own Chromium, for benchmarks and tests alike."""

import shutil

from playwright.sync_api import Browser, Playwright

PROGRAMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)

LAN_HOST = "classroom.test"
"""Leads to this machine, but is no secure context: what a student sees of `recre serve --lan`."""


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, PROGRAMS)), None)


def launch(playwright: Playwright, program: str | None = None) -> Browser:
    """No name resolves but this machine's, so the browser cannot reach the network."""
    names = f"MAP {LAN_HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(
        executable_path=program or find_chromium(),
        args=[
            "--disable-background-networking",
            "--disable-component-update",
            "--no-proxy-server",
            f"--host-resolver-rules={names}",
        ],
    )
