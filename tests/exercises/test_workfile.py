import pytest
from hypothesis import given
from hypothesis import strategies as st

from recre.exercises import workfile
from recre.exercises.detection import detect_activity
from recre.text import LANGUAGES, Refusal
from tests.submissions import CATALOGUE, activity_of, solution, submit_file

HANOI, LIGHTS = activity_of("hanoi"), activity_of("lights-out")
LINES = st.sampled_from(
    [
        "def deplace_1(x, y):", "    y.empile(x.depile())", "print(a)", "x = (", "", "\tz = 1",
        "#| déjà", "#|", "# ===== hanoi/deplace_2 =====", '"""', "# Tests", "élève = '<b>'",
        "# Récré · piège (format 9)",
    ]
)  # fmt: skip
ANSWERS = st.lists(LINES, max_size=8).map(lambda lines: "\n".join(["pass", *lines, "pass\n"]))

FORMAT_1 = """\
# Récré · Les tours de Hanoï (format 1)

# ===== hanoi/deplace_1 =====
def deplace_1(x, y):
    y.empile(x.depile())
#| deplace_1(a, b)
"""


@given(st.tuples(ANSWERS, ANSWERS, ANSWERS))
def test_nothing_is_lost_on_the_way_through_a_file(texts):
    answers = {question.id: text for question, text in zip(HANOI.questions, texts, strict=True)}
    assert workfile.split(HANOI, workfile.join(HANOI, answers, "fr")) == answers
    assert workfile.split(HANOI, workfile.download(HANOI, answers, "fr", "Élève Un")) == answers


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("typed", "carried"),
    [
        ("Élève  Un", "Élève Un"),
        ("A\nimport os #| x", "A import os #| x"),
        (" ", None),
        (None, None),
    ],
)
def test_a_download_carries_the_name_as_text(language, typed, carried):
    text = workfile.download(HANOI, {}, language, typed)
    assert (workfile.student_of(text), workfile.is_download(text)) == (carried, True)
    assert workfile.is_download("# -*- coding: utf-8 -*-\n\n" + text)
    assert workfile.split(HANOI, text) == {}


def test_one_file_may_hold_several_activities():
    hanoi = {"hanoi/deplace_n": solution("hanoi/deplace_n")}
    lights = {"lights-out/gagne": solution("lights-out/gagne")}
    text = workfile.download(HANOI, hanoi, "en")
    text += "".join(f"# ===== {name} =====\n{answer}" for name, answer in lights.items())
    assert (workfile.split(HANOI, text), workfile.split(LIGHTS, text)) == (hanoi, lights)


def test_a_file_of_the_first_format_opens():
    answer = "def deplace_1(x, y):\n    y.empile(x.depile())\ndeplace_1(a, b)\n"
    assert workfile.split(HANOI, FORMAT_1) == {"hanoi/deplace_1": answer}


def test_a_newer_format_is_refused():
    with pytest.raises(Refusal, match="newer version"):
        workfile.split(HANOI, FORMAT_1.replace("format 1", "format 3"))


@pytest.mark.parametrize("activity", CATALOGUE, ids=lambda activity: activity.id)
def test_a_starter_file_is_recognised_and_holds_no_answer(activity):
    text = workfile.join(activity, {}, "en")
    assert detect_activity(CATALOGUE, text) == activity
    assert workfile.split(activity, text) == {}
    assert {result.status for result in submit_file(activity.id, text).values()} == {"missing"}


def test_each_editors_tests_stay_out_of_the_downloaded_game():
    answers = {
        question.id: question.solution("fr") + question.starter("fr").partition("...\n")[2]
        for question in LIGHTS.questions
    }
    results = submit_file(LIGHTS.id, workfile.join(LIGHTS, answers, "fr"))
    assert {result.status for result in results.values()} == {"passed"}


def test_a_file_written_elsewhere_is_shared_out_by_what_it_defines():
    first = "# Question 1\ndef deplace_1(x, y):\n    pose(y, x.depile())\n"
    helper = "def pose(pile, piece):\n    pile.empile(piece)\n"
    last = solution("hanoi/deplace_n")
    answers = workfile.split(HANOI, first + last + "print(a)\n" + helper)
    assert answers == {"hanoi/deplace_1": first + helper, "hanoi/deplace_n": last + "print(a)\n"}


def test_the_header_explains_switched_off_tests_only_if_there_are_any():
    answers = {question.id: solution(question.id) for question in HANOI.questions}
    assert "#|" not in workfile.join(HANOI, answers, "en")
    answers["hanoi/deplace_1"] += "# Tests\nprint(a)\n"
    text = workfile.join(HANOI, answers, "en")
    assert "switched off" in text.splitlines()[1]
    assert workfile.split(HANOI, text) == answers
