"""Every page of the site: axe-core in both colour schemes, and nothing wider than a phone."""

from playwright.sync_api import expect

from tests.page.building import WEB

VIEWS = sorted(WEB.glob("src/activities/*/index.tsx"))
PHONE = {"width": 360, "height": 740}
LAPTOP = {"width": 1366, "height": 768}


def every_address(page):
    content = page.evaluate("fetch('content.fr.json').then((response) => response.json())")
    yield from ("#/", "#/sandbox", "#/teacher", "#/nowhere")
    playable = [view for view in VIEWS if "Playground" in view.read_text("utf-8")]
    assert playable
    yield from (f"#/playground/{view.parent.name}" for view in playable)
    yield from (f"#/guide/{name}" for name in content["guides"])
    for activity in content["activities"]:
        yield f"#/activity/{activity['id']}"
        yield f"#/print/{activity['id']}?corrections=1&hints=1"
        yield from (f"#/activity/{question['id']}" for question in activity["questions"])


def show_in_full(page, address):
    page.evaluate("document.querySelector('main h1').dataset.previous = true")
    page.goto(address)
    expect(page.locator("main h1:not([data-previous])")).to_have_count(1)
    assert ("introuvable" in page.title()) == (address == "#/nowhere")
    expect(page.locator("[data-figure]:empty, .math:not(:has(math))")).to_have_count(0)
    expect(page.locator(".temml-error, merror")).to_have_count(0)


def test_every_page_is_accessible(open_page, site, assert_accessible, subtests):
    page = open_page(site + "#/start", reduced_motion="reduce")
    expect(page.locator("[data-python=ready]")).to_be_attached()
    for address in every_address(page):
        with subtests.test(address):
            page.set_viewport_size(LAPTOP)
            page.emulate_media(color_scheme="light")
            show_in_full(page, address)
            assert_accessible(page)

            page.set_viewport_size(PHONE)
            page.emulate_media(color_scheme="dark")
            assert_accessible(page)
            assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
