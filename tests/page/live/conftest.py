import threading
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from benchmarks.chromium import LAN_HOST
from recre.live.hosting import class_server
from recre.site.assembly import Choices
from tests.live.clients import Class
from tests.page.storage.conftest import Visitor


class Room:
    """A class, served as other computers see it: under a name, over plain http."""

    def __init__(self, path, static):
        self.path, self.static = path, static
        self.running = ExitStack()
        self.port, self.key = 0, None

    def start(self):
        choices = Choices(activities=["hanoi", "lights-out"], show_solutions=False)
        hosting = class_server(self.path, choices, "127.0.0.1", self.port, static=self.static)
        self.hosted = self.running.enter_context(hosting)
        threading.Thread(target=self.hosted.server.serve_forever, daemon=True).start()
        self.port, self.key = self.hosted.server.port, self.key or self.hosted.teacher_key
        self.address = f"http://{LAN_HOST}:{self.port}/"
        self.api = Class(self.path, self.port, self.hosted.code, self.key)

    def stop(self):
        self.running.close()


class Student(Visitor):
    def join(self, name, code=None):
        """Gives the personal code. Without `code`, the address has filled it in."""
        if code:
            self.page.get_by_label("Code de la classe").fill(code)
        self.page.get_by_label("Prénom et nom").fill(name)
        self.page.keyboard.press("Enter")
        return self.page.locator(".live-secret").inner_text()

    def sign_in(self, secret):
        self.page.goto("#/join")
        self.page.get_by_label("Code personnel").fill(secret)
        self.page.keyboard.press("Enter")
        self.sees("saved")

    def sees(self, state):
        expect(self.page.locator(".live-account")).to_have_attribute("data-state", state)

    def open_account(self):
        self.page.locator(".live-account").click()


@pytest.fixture
def room(tmp_path, static):
    room = Room(tmp_path / "nsi.recre", static)
    room.start()
    yield room
    room.stop()


@pytest.fixture
def seat(tmp_path):
    """`seat(page)` puts a student in front of a page."""
    (tmp_path / "downloads").mkdir()
    return lambda page: Student(page, tmp_path / "downloads")


@pytest.fixture
def computer(open_page, room):
    """`computer()` is another browser, in which Python never finishes loading."""

    def stall(context):
        context.route("**/worker-*.js", lambda route: None)

    return lambda fragment="", **options: open_page(room.address + fragment, stall, **options)
