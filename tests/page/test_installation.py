"""Installed outside the checkout, on a machine with no Node, `recre` serves a working site."""

import re
import subprocess
import sys
import venv
import zipfile

from playwright.sync_api import expect

from tests.distribution import without_node

SCRIPTS = "Scripts" if sys.platform == "win32" else "bin"


def test_the_wheel_carries_the_licences_of_what_it_bundles(wheel):
    licenses = zipfile.Path(wheel, "recre/site/static/licenses.txt").read_text("utf-8")
    for title in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "@codemirror/view"):
        assert title in licenses


def test_an_installed_copy_serves_a_working_site(wheel, tmp_path, open_page):
    environment = without_node(tmp_path)
    scripts = tmp_path / "venv" / SCRIPTS
    venv.create(scripts.parent)
    pip = [sys.executable, "-m", "pip", "--python", scripts.parent]
    install = [*pip, "install", "--quiet", "--no-compile", wheel]
    subprocess.run(install, env=environment, cwd=tmp_path, check=True)

    command = [scripts / "recre", "--port", "0", "--no-browser", "--lang", "fr"]
    with subprocess.Popen(command, env=environment, cwd=tmp_path, stdout=subprocess.PIPE) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline().decode())[0]
            page = open_page(f"{address}#/activity/hanoi/deplace_1")
            page.locator(".cm-content").first.press("ControlOrMeta+a")
            page.keyboard.insert_text("print(6 * 7 * 101)")
            page.keyboard.press("Control+s")
            expect(page.get_by_text("4242")).to_be_visible()
            # Were it another, the memory image would go unused.
            served = page.request.get("python.json").json()["text"]
            assert served == {}
        finally:
            server.terminate()
