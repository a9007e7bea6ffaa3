import pytest
from playwright.sync_api import expect

from benchmarks.free_page import click_pixel
from recre.exercises.catalogue import find_activity, load_catalogue


class Student:
    """Someone at the question page or the free page, in French."""

    def __init__(self, page):
        self.page = page
        self.editor = page.get_by_role("textbox", name="Votre programme")
        self.console = page.get_by_role("log")
        self.prompt = page.get_by_role("textbox", name="Instruction Python")
        self.feedback = page.locator(".feedback")
        self.stage = page.get_by_role("region", name="Animation")
        self.window = self.stage.locator("canvas")

    def open(self, question_id):
        """Go to one of the built-in questions, and return it."""
        question = find_activity(load_catalogue(), question_id.split("/")[0]).question(question_id)
        self.page.goto(f"#/activity/{question_id}")
        expect(self.page.get_by_role("heading", level=1)).to_have_text(question.title["fr"])
        return question

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def write(self, text):
        self.editor.press("Control+a")
        self.page.keyboard.insert_text(text)

    def run(self, text=None):
        if text is not None:
            self.write(text)
        self.button("Exécuter").click()

    def check(self, text=None):
        """The status that the answer gets."""
        if text is not None:
            self.write(text)
        self.button("Vérifier").click()
        return self.feedback.get_attribute("data-status")

    def enter(self, line):
        expect(self.button("Arrêter")).to_be_disabled()
        self.prompt.fill(line)
        self.prompt.press("Enter")

    def sees_code(self, text):
        same = """lines => JSON.stringify(lines) === JSON.stringify(
            [...document.querySelectorAll(".cm-line")].map(line => line.textContent))"""
        self.page.wait_for_function(same, arg=text.split("\n"))

    def click_pixel(self, x, y):
        click_pixel(self.window, x, y)

    def sees_colours(self, colours):
        """Wait until the window has these `{(x, y): [red, green, blue]}`."""
        same = """pixels => {
            const context = document.querySelector(".screen canvas")?.getContext("2d");
            return context && pixels.every(([[x, y], colour]) =>
                `${context.getImageData(x, y, 1, 1).data.slice(0, 3)}` === `${colour}`);
        }"""
        self.page.wait_for_function(same, arg=[[list(at), rgb] for at, rgb in colours.items()])


@pytest.fixture
def seat():
    """`seat(page)` puts a student in front of a page."""
    return Student


@pytest.fixture
def student(page):
    return Student(page)
