"""Loading fails plainly, and an exported site lives on without its host."""

import pytest
from playwright.sync_api import expect

from recre.site.assembly import Choices, assemble
from recre.site.export import export
from tests.canvas.desktop import eventually


def test_any_missing_file_is_reported_and_a_retry_works(open_page, host, bare_site):
    address, server = host(bare_site, "localhost")
    page = open_page(address)
    developer_tools = page.context.new_cdp_session(page)
    for part in ("python.json", "/worker-", ".0.bin", ".2.bin"):
        path = next(path for path in server.files if part in path)
        developer_tools.send("Network.clearBrowserCache")
        missing = server.files.pop(path)
        assert "pas pu être chargé" in page.evaluate("answer('answer = 1')"), part
        server.files[path] = missing
    assert page.evaluate("answer('answer = 1')") == 1


def test_a_login_page_cached_in_place_of_python_does_not_outlast_a_retry(
    open_page, host, bare_site
):
    part = next(name for name in bare_site if name.endswith(".1.bin"))
    address, server = host(bare_site | {part: b"<p>Sign in to this Wi-Fi"}, "localhost")
    page = open_page(address)
    assert "pas pu être chargé" in page.evaluate("answer('answer = 1')")
    server.show(bare_site)
    assert page.evaluate("answer('answer = 1')") == 1


def test_the_bar_shows_the_share_of_python_that_has_arrived(open_page, site, static):
    sizes = [path.stat().st_size for path in sorted(static.glob("assets/python-*"))]
    held = []
    page = open_page(site, lambda context: context.route("**/*.1.bin", lambda r: held.append(r)))
    bar = page.get_by_role("progressbar", name="Téléchargement de Python")
    expect(bar).to_have_js_property("value", 100 * sizes[0] // sum(sizes))
    eventually(lambda: page.title() and held)
    held[0].continue_()
    expect(page.locator("[data-python=ready]")).to_be_attached()
    expect(bar).to_have_count(0)


def test_an_export_works_offline_and_follows_a_new_export(open_page, host, static, tmp_path):
    address, server = host(assemble(Choices(), static), "static")
    page = open_page(address)
    first = stored_copy(page)

    export(assemble(Choices(language="en"), static), tmp_path / "lycée/nsi")
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    stored_copy(page, other_than=first)

    server.shutdown()
    server.server_close()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto("#/activity/hanoi/deplace_1")
    page.reload()
    expect(page.locator("[data-python=ready]")).to_be_attached()
    expect(page.locator(".cm-content").first).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    assert page.evaluate("crossOriginIsolated")


def stored_copy(page, other_than=None):
    """Waits until there is one whole copy of the site, and returns its name."""
    wait = """async (older) => {
        for (let tries = 0; tries < 1200; tries++) {
            const [name, ...others] = await caches.keys();
            const whole = name && (await (await caches.open(name)).keys()).length > 0;
            if (whole && name !== older && others.length === 0) return name;
            await new Promise((resolve) => setTimeout(resolve, 100));
        }
        throw new Error("The site was not stored");
    }"""
    return page.evaluate(wait, other_than)


def test_a_page_opened_from_the_disk_says_why_it_cannot_work(browser, static, tmp_path):
    export(assemble(Choices(), static), tmp_path)
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((tmp_path / "index.html").as_uri())
        expect(page.get_by_text("il lui faut un serveur")).to_be_visible()


@pytest.mark.parametrize("stalled", ["**/python.json", "**/python-*.bin"])
def test_a_stalled_download_can_be_begun_again(open_page, site, stalled):
    held = []

    def stall_once(context):
        context.clock.install()
        context.route(stalled, lambda route: route.continue_() if held else held.append(route))

    page = open_page(site + "#/sandbox", stall_once, service_workers="block")
    page.locator(".cm-content").press("ControlOrMeta+a")
    page.keyboard.insert_text("print(6 * 7)")
    page.keyboard.press("Control+s")
    eventually(lambda: page.title() and held)
    page.clock.fast_forward("01:00")
    expect(page.get_by_text("Python met longtemps à démarrer")).to_be_visible()
    page.get_by_role("button", name="Réessayer").click()
    expect(page.get_by_role("log")).to_contain_text("42")
    expect(page.get_by_role("button", name="Réessayer")).to_have_count(0)
