"""`recre export --single-file`, opened from the disk. `firefox/` takes the same journey."""

import pytest
from playwright.sync_api import expect

from tests.canvas.desktop import eventually
from tests.page import steps


@pytest.fixture
def exported(recre, static, examples, tmp_path):
    file = tmp_path / "clé USB #1" / "récré.html"
    done = recre("export", "--single-file", file, "--exercises", examples, "--lang", "fr")
    assert done.returncode == 0, done.stderr
    return file


def has_a_lesson(student, can_wait):
    page = student.page
    page.goto("#/activity/notes/moyenne")
    expect(page.get_by_role("heading", level=1)).to_have_text("Calculer la moyenne")
    assert student.check("def moyenne(t):\n    return int(sum(t) / len(t))") == "failed"
    expect(student.feedback).to_contain_text("partie décimale")
    steps.plays_by_hand(page)
    student.open("hanoi/deplace_1")
    if can_wait:
        steps.answers_a_program(student)
        steps.clicks_in_a_window(student)
    else:
        for program in (steps.ASKS, steps.WAITS_FOR_A_CLICK):
            student.run("pass")
            expect(student.console).not_to_contain_text("trop ancien")
            student.run(program)
            expect(student.console).to_contain_text("trop ancien")
    steps.stops_a_loop(student)
    steps.steps_through_a_program(student)
    steps.fails_then_passes(student)
    steps.finds_the_work_again(student)


def test_a_lesson_and_its_grading_need_no_server(open_page, exported, recre, tmp_path):
    downloads, said = [], []

    def listen(context):
        context.on("console", lambda message: said.append(message.text))

    page = open_page(exported.as_uri(), listen)
    page.on("download", lambda download: downloads.append(download))

    def downloaded(_pattern):
        eventually(lambda: page.title() and downloads)
        download = downloads.pop()
        download.save_as(tmp_path / download.suggested_filename)
        return tmp_path / download.suggested_filename

    student = steps.Student(page)
    has_a_lesson(student, can_wait=True)
    steps.hands_in(student, recre, downloaded)
    steps.grades_a_class(page, recre, downloaded, tmp_path)
    assert not [text for text in said if "Content Security Policy" in text]

    # A memory stick's letter changes from one day to the next.
    moved = exported.rename(tmp_path / "ailleurs.html")
    page.goto(f"{moved.as_uri()}#/activity/hanoi/deplace_1")
    student.sees_code(steps.RIGHT)
    page.goto(f"{moved.as_uri()}#/")
    page.get_by_role("link", name="Licences").click()
    expect(page.locator("body")).to_contain_text("Récré is under the MIT licence")
