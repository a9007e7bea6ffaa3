"""Work is kept whatever happens to the tab, and stays with its student."""

import json

import pytest
from playwright.sync_api import expect

from benchmarks.chromium import LAN_HOST

FIRST = "#/activity/hanoi/deplace_1"
SECOND = "#/activity/hanoi/deplace_2"
FIRST_RECORD = "recre:/:profile/first/work/answer/hanoi/deplace_1"


@pytest.fixture
def page(open_without_python):
    return open_without_python(FIRST)


def editor(page):
    return page.locator(".cm-content[contenteditable=true]")


def another_tab(page, address):
    tab = page.context.new_page()
    tab.goto(address)
    return tab


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def give_name(page, name):
    page.get_by_label("Prénom et nom").fill(name)
    page.keyboard.press("Enter")


def stored(page):
    return page.evaluate("({...localStorage})")


def store_behind_the_page(page, text):
    page.goto("icon.svg")
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [FIRST_RECORD, text])
    page.goto(FIRST)


def test_two_tabs_lose_nothing_and_work_survives_a_reload(page):
    tab = another_tab(page, SECOND)
    editor(page).fill("un = 1")
    editor(tab).fill("deux = 2")
    editor(page).fill("un = 'encore'")
    expect(tab.get_by_role("link", name="Déplacer une pièce (commencée)")).to_be_visible()

    tab.goto(FIRST)
    expect(editor(tab)).to_have_text("un = 'encore'")
    editor(tab).fill("un = 'ailleurs'")
    expect(editor(page)).to_have_text("un = 'ailleurs'")

    tab.close()
    page.reload()
    expect(editor(page)).to_have_text("un = 'ailleurs'")
    page.goto(SECOND)
    expect(editor(page)).to_have_text("deux = 2")


def test_what_a_killed_browser_had_not_written_comes_back(page):
    editor(page).fill("early = 1")
    on_disk = stored(page)[FIRST_RECORD]
    editor(page).fill("late = 2")
    assert "late = 2" in journal(page)

    store_behind_the_page(page, on_disk)
    expect(editor(page)).to_have_text("late = 2")


def journal(page):
    """Reading waits for the writes that came before it."""
    return page.evaluate("""async () => {
        const done = (request) => new Promise((go) => request.onsuccess = () => go(request.result));
        const database = await done(indexedDB.open("recre:/:"));
        const store = database.transaction("records").objectStore("records");
        return JSON.stringify(await done(store.getAll()));
    }""")


def test_two_sites_on_one_origin_keep_their_own_work(page):
    page.context.route(
        "**/other/**",
        lambda route: route.continue_(url=route.request.url.replace("/other/", "/")),
    )
    page.context.route("**/worker-*.js", lambda route: None)
    editor(page).fill("here = 1")
    other = another_tab(page, f"other/{FIRST}")
    expect(editor(other)).to_contain_text("def deplace_1")
    editor(other).fill("there = 2")
    page.reload()
    expect(editor(page)).to_have_text("here = 1")


def test_students_share_a_computer_over_plain_http(open_page, site, assert_accessible):
    page = open_page(site.replace("localhost", LAN_HOST) + FIRST)
    assert not page.evaluate("isSecureContext")
    editor(page).fill("mine = 1")
    press(page, "Profil : Invité")
    assert_accessible(page)
    press(page, "Mettre ce travail à mon nom")
    give_name(page, "Élève Un")

    press(page, "Nouveau profil")
    give_name(page, " élève   un ")
    expect(page.get_by_role("alert")).to_have_text("Un autre profil porte déjà ce nom.")
    give_name(page, "<b>Élève Deux</b>")
    expect(page.get_by_role("button", name="Profil :")).to_have_text("<b>Élève Deux</b>")
    expect(editor(page)).to_contain_text("def deplace_1")
    editor(page).fill("theirs = 2")

    tab = another_tab(page, FIRST)
    press(tab, "Profil : <b>Élève Deux</b>")
    press(tab, "Élève Un")
    expect(editor(page)).to_have_text("mine = 1")
    tab.close()

    press(page, "Profil : Élève Un")
    press(page, "Effacer « Élève Un »")
    press(page, "Annuler")
    expect(editor(page)).to_have_text("mine = 1")
    press(page, "Effacer « Élève Un »")
    press(page, "Effacer définitivement")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Profil : Invité")).to_be_focused()
    expect(editor(page)).to_contain_text("def deplace_1")
    for remains in (json.dumps(stored(page)), journal(page)):
        assert "mine = 1" not in remains
        assert "theirs = 2" in remains


def test_a_newer_record_is_left_alone(page):
    newer = json.dumps({"format": 99, "value": {"cells": ["precious"]}})
    store_behind_the_page(page, newer)
    expect(page.get_by_role("alert")).to_contain_text("version plus récente")
    editor(page).fill("x = 1")
    expect(editor(page)).to_have_text("x = 1")
    assert stored(page)[FIRST_RECORD] == newer


def test_a_damaged_record_is_kept_and_can_be_downloaded(page):
    damaged = '{"format": 1, "value": "def precious('
    store_behind_the_page(page, damaged)
    expect(page.get_by_role("alert")).to_contain_text("illisible")
    editor(page).fill("x = 1")
    assert json.loads(stored(page)[FIRST_RECORD])["value"] == "x = 1"
    with page.expect_download() as download:
        press(page, "Télécharger les données brutes")
    assert damaged in download.value.path().read_text(encoding="utf-8")


def test_full_storage_is_said_and_saving_resumes_when_there_is_room(page):
    page.evaluate("""() => {
        for (let size = 2 ** 22, key = 0; size >= 1; key++) {
            try { localStorage.setItem(key, "x".repeat(size)); } catch { size /= 2; }
        }
    }""")
    editor(page).fill("un = 1")
    expect(page.get_by_role("alert")).to_contain_text("n’a plus de place")

    page.evaluate("localStorage.removeItem(0)")
    page.goto(SECOND)
    expect(editor(page)).to_contain_text("def deplace_2")
    editor(page).fill("deux = 2")
    expect(page.get_by_role("alert")).to_have_count(0)
    assert json.loads(stored(page)[FIRST_RECORD])["value"] == "un = 1"


def test_forbidden_storage_is_said_and_work_lasts_as_long_as_the_tab(page):
    page.add_init_script("""for (const name of ["localStorage", "indexedDB"]) {
        Object.defineProperty(window, name, { get() { throw new DOMException("denied"); } });
    }""")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("interdit d’enregistrer")
    editor(page).fill("un = 1")
    page.goto(SECOND)
    expect(editor(page)).to_contain_text("def deplace_2")
    page.goto(FIRST)
    expect(editor(page)).to_have_text("un = 1")


def test_a_large_answer_reaches_other_tabs_and_survives_a_reload(page):
    tab = another_tab(page, FIRST)
    editor(page).press("Control+a")
    page.keyboard.insert_text("large = 1\n" + ("#" + " remplissage" * 300 + "\n") * 10)
    expect(editor(tab)).to_contain_text("remplissage")
    assert "remplissage" not in stored(page)[FIRST_RECORD]
    page.reload()
    expect(editor(page)).to_contain_text("large = 1")
