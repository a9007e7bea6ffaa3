"""Starts the machine's own Firefox, which Playwright drives through WebDriver BiDi."""

import shutil

from benchmarks.chromium import LAN_HOST

PROGRAMS = (
    "firefox-esr",
    "firefox",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    r"C:\Program Files\Mozilla Firefox\firefox.exe",
)

OFF_THE_NETWORK = {
    "network.dns.disabled": True,
    "network.dns.localDomains": LAN_HOST,
    "network.proxy.type": 0,
}
# Automation relaxes these, which would hide faults that a student meets.
AS_INSTALLED = {
    "security.fileuri.strict_origin_policy": True,
    "dom.disable_open_during_load": True,
}


def find_firefox():
    return next(filter(None, map(shutil.which, PROGRAMS)), None)


def launch(playwright, jspi=True, **options):
    """Without `jspi`, WebAssembly cannot switch stacks, as in the older releases of schools."""
    stack_switching = {"javascript.options.wasm_js_promise_integration": jspi}
    return playwright.firefox.launch(
        channel="moz-firefox",
        executable_path=find_firefox(),
        firefox_user_prefs=OFF_THE_NETWORK | AS_INSTALLED | stack_switching,
        **options,
    )
