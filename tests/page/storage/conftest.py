import json

import pytest
from playwright.sync_api import expect

from recre.exercises.catalogue import find_activity, load_catalogue

EVERY_DATABASE = """async () => {
    const done = (request) => new Promise((go) => request.onsuccess = () => go(request.result));
    const rows = [];
    for (const { name } of await indexedDB.databases()) {
        const database = await done(indexedDB.open(name));
        rows.push(...await done(database.transaction("records").objectStore("records").getAll()));
    }
    return rows;
}"""


class Visitor:
    """Someone who writes, downloads and opens work, in French."""

    def __init__(self, page, folder):
        self.page = page
        self.folder = folder
        self.editor = page.locator(".cm-content[contenteditable=true]")
        self.dialog = page.get_by_role("dialog").last

    def go(self, question_id):
        question = find_activity(load_catalogue(), question_id.split("/")[0]).question(question_id)
        self.page.goto(f"#/activity/{question_id}")
        expect(self.page.get_by_role("heading", level=1)).to_have_text(question.title["fr"])
        return question

    def press(self, name):
        self.page.get_by_role("button", name=name).last.click()

    def write(self, text):
        self.editor.press("Control+a")
        self.page.keyboard.insert_text(text)

    def check(self):
        self.page.get_by_role("button", name="Vérifier", exact=True).click()
        return self.page.locator(".feedback").get_attribute("data-status")

    def sees_standings(self, *standings):
        """Wait until the header's first questions stand so."""
        badges = self.page.locator(".stepper .step-badge")
        for number, standing in enumerate(standings, 1):
            expect(badges.nth(number)).to_have_class(f"step-badge step-{standing}")

    def download(self, button="Télécharger mon travail", name=None):
        """A guest must give `name`, or an empty one."""
        with self.page.expect_download() as started:
            self.press(button)
            if name:
                self.page.get_by_label("Prénom et nom").fill(name)
                self.page.keyboard.press("Enter")
            elif name == "":
                self.press("Continuer sans nom")
        path = self.folder / started.value.suggested_filename
        started.value.save_as(path)
        return path

    def open(self, name, data):
        with self.page.expect_file_chooser() as chooser:
            self.press("Ouvrir un fichier")
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})
        return self.dialog

    def all_that_is_stored(self):
        """Reading waits for the writes that came before it."""
        stored = [self.page.evaluate(EVERY_DATABASE), self.page.evaluate("({...localStorage})")]
        return json.dumps(stored, ensure_ascii=False)


@pytest.fixture
def visit(tmp_path):
    """`visit(page)` puts a visitor in front of a page."""
    (tmp_path / "downloads").mkdir()
    return lambda page: Visitor(page, tmp_path / "downloads")
