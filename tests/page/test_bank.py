"""A large bank in the page: what is fetched, how it reads and prints, and the security policy."""

import pytest
from playwright.sync_api import expect

from benchmarks.bank import write_bank
from recre.site.assembly import Choices, assemble

PAGE = """=== "Entiers"
    Avec 1.
=== "Chaînes"
    Avec "a".

??? tip "Aide"
    Pensez à la somme.

Voir [un autre](../../chapitre-0/exercice-3/index.md).

{{ IDE('exo') }}
"""
SCRIPT = """# --- PMT:code --- #
def double(x): ...
# --- PMT:secrets --- #
assert double(2) == 4
"""
INLINE_SCRIPT = """() => new Promise((resolve) => {
  addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
  document.body.append(Object.assign(document.createElement("script"), {text: "window.ran = 1"}));
  if (window.ran) resolve("ran");
})"""


@pytest.fixture(scope="module")
def large_site(static, tmp_path_factory):
    bank = tmp_path_factory.mktemp("bank")
    write_bank(bank, 120)
    (bank / "z/exercice-1").mkdir(parents=True)
    (bank / "z/exercice-1/index.md").write_text(PAGE, encoding="utf-8")
    (bank / "z/exercice-1/exo.py").write_text(SCRIPT, encoding="utf-8")
    return assemble(Choices(exercises=bank), static)


@pytest.mark.parametrize("kind", ["localhost", "static"])
def test_one_exercise_of_a_large_bank(large_site, host, open_page, assert_accessible, kind):
    address, _ = host(large_site, kind)
    asked = set()

    def listen(context):
        context.on("request", lambda request: asked.add(request.url))

    page = open_page(f"{address}#/activity/z-exercice-1/exo", listen)
    expect(page.get_by_role("tabpanel").filter(has_text="Avec 1.")).to_be_visible()
    page.get_by_role("tab", name="Entiers").press("ArrowRight")
    expect(page.get_by_text("Avec 1.")).to_be_hidden()
    expect(page.get_by_text('Avec "a".')).to_be_visible()
    assert_accessible(page)

    page.locator(".cm-content").first.press("ControlOrMeta+a")
    page.keyboard.insert_text("def double(x): return x + x")
    page.get_by_role("button", name="Vérifier").click()
    expect(page.locator(".feedback")).to_have_attribute("data-status", "passed")
    fetched = {url.split("/")[-2] for url in asked if "/activities/" in url}
    assert fetched == {"z-exercice-1"}
    assert page.evaluate(INLINE_SCRIPT) == "script-src-elem"

    page.get_by_role("link", name="un autre").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Multiplier par 3")

    page.goto(f"{address}#/print/z-exercice-1")
    expect(page.get_by_text("Pensez à la somme.")).to_be_hidden()
    page.emulate_media(media="print")
    for text in ("Avec 1.", 'Avec "a".', "Pensez à la somme."):
        expect(page.get_by_text(text)).to_be_visible()


def test_a_file_finds_its_exercise_among_many(large_site, host, open_page):
    address, _ = host(large_site, "localhost")
    answer = {
        "name": "Léa.py",
        "mimeType": "text/plain",
        "buffer": b"def fois_77(x): return 77 * x",
    }
    page = open_page(address, service_workers="block")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Ouvrir un fichier").click()
    chooser.value.set_files(answer)
    expect(page.get_by_role("dialog")).to_contain_text("Multiplier par 77")
    page.keyboard.press("Escape")

    page.goto("#/teacher")
    zone = page.get_by_role("region", name="Les copies")
    zone.locator("input[type=file]").first.set_input_files(answer)
    expect(page.get_by_role("row", name="Léa")).to_contain_text("20 / 20")
    assert {url.split("/")[-2] for url in asked if "/activities/" in url} == {"exercice-77"}


def test_what_was_opened_of_a_large_export_works_offline(large_site, host, open_page):
    address, server = host(large_site, "static")
    page = open_page(f"{address}#/activity/exercice-5/exo")
    is_stored = "(path) => caches.match(new URL(path, location.href).href).then(Boolean)"

    def wait_until_stored(activity):
        while not page.evaluate(is_stored, f"activities/{activity}/python.json"):
            page.wait_for_timeout(100)

    wait_until_stored("exercice-5")
    page.goto("#/activity/exercice-6/exo")
    wait_until_stored("exercice-6")
    assert not page.evaluate(is_stored, "activities/exercice-7/fr.json")
    server.shutdown()
    server.server_close()
    page.reload()
    page.locator(".cm-content").first.press("ControlOrMeta+a")
    page.keyboard.insert_text("def fois_6(x): return 6 * x")
    page.get_by_role("button", name="Vérifier").click()
    expect(page.locator(".feedback")).to_have_attribute("data-status", "passed")
