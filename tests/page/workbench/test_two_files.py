"""An exercise of two files gets the whole engine, in the page's Python too."""

from playwright.sync_api import expect

from tests.checker.test_feedback import STACK, STACK_TESTS


def test_a_class_gets_its_smallest_script_and_its_line(open_page, serve, seat, tmp_path):
    folder = tmp_path / "pile"
    folder.mkdir()
    (folder / "statement.md").write_text("# Une pile\n\nÉcrivez `Pile`.", encoding="utf-8")
    (folder / "solution.py").write_text(STACK + STACK_TESTS, encoding="utf-8")
    student = seat(open_page(serve(exercises=tmp_path)))
    student.page.goto("#/activity/pile/pile")
    expect(student.page.get_by_role("heading", level=1)).to_have_text("Une pile")

    assert student.check(STACK.replace("pop()", "pop(0)")) == "failed"
    expect(student.feedback).to_contain_text("pile = Pile(); pile.empile(1); pile.empile(2)")
    expect(student.feedback).to_contain_text("igne 9")
    assert student.check(STACK) == "passed"
