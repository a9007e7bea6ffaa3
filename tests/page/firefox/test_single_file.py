from tests.page import steps
from tests.page.test_single_file import exported, has_a_lesson  # noqa: F401


def test_a_lesson_and_its_grading_need_no_server(
    open_page,
    exported,  # noqa: F811
    jspi,
    recre,
    downloaded,
    tmp_path,
):
    student = steps.Student(open_page(exported.as_uri()))
    has_a_lesson(student, can_wait=jspi)
    steps.hands_in(student, recre, downloaded)
    steps.grades_a_class(student.page, recre, downloaded, tmp_path)
