"""The student's and the teacher's main journeys, on the browser that schools have."""

import re

import pytest
from playwright.sync_api import expect

from tests.page import steps
from tests.page.live import conftest as live
from tests.page.live.conftest import room  # noqa: F401


def test_a_students_lesson_on_the_teachers_server(open_page, host, default_site, recre, downloaded):
    page = open_page(host(default_site, "lan")[0])
    student = steps.Student(page)
    steps.plays_by_hand(page)
    steps.proves(student)
    student.open("hanoi/deplace_1")
    steps.answers_a_program(student)
    steps.clicks_in_a_window(student)
    steps.stops_a_loop(student)
    steps.recurses_without_end(student)
    steps.steps_through_a_program(student)
    steps.fails_then_passes(student)

    steps.hands_in(student, recre, downloaded)
    steps.finds_the_work_again(student)


def test_a_teacher_tries_a_question_then_grades_a_class(page, recre, downloaded, tmp_path):
    student = steps.Student(page)
    student.open("hanoi/deplace_1")
    assert page.evaluate("crossOriginIsolated")
    steps.answers_a_program(student)
    steps.clicks_in_a_window(student)
    steps.stops_a_loop(student)
    steps.grades_a_class(page, recre, downloaded, tmp_path)


@pytest.mark.parametrize("kind", ["static", "static-http"])
def test_programs_wait_and_stop_in_an_export(open_page, host, default_site, jspi, kind):
    student = steps.Student(open_page(host(default_site, kind)[0]))
    assert student.page.evaluate("'Suspending' in WebAssembly") == jspi
    student.open("hanoi/deplace_1")
    if kind == "static-http" and not jspi:
        student.run(steps.ASKS)
        expect(student.console).to_contain_text("trop ancien")
    else:
        steps.answers_a_program(student)
        steps.clicks_in_a_window(student)
    steps.stops_a_loop(student)
    assert student.check(steps.RIGHT) == "passed"


def test_a_teacher_follows_a_live_class(room, open_page, tmp_path):  # noqa: F811
    board = open_page(f"{room.address}#/class?ticket={room.hosted.ticket.issue()}")
    board.get_by_role("navigation").get_by_role("link", name="Séance").click()
    board.get_by_role("checkbox", name="tours de Hanoï").first.check()
    board.get_by_role("button", name="Proposer à la classe").click()

    student = live.Student(open_page(f"{room.address}#/join"), tmp_path)
    student.join("Léa Marin", room.api.code)
    student.go("hanoi/deplace_1")
    student.write(steps.RIGHT)
    assert student.check() == "passed"
    board.get_by_role("button", name=re.compile("Léa Marin.*Réussi")).click()
    expect(board.get_by_role("dialog")).to_contain_text("arrivee.empile")
