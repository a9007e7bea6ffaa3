"""A file is graded as the student saw it in the page."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from recre.checker.judge import judge
from recre.checker.results import Job
from recre.exercises import workfile
from tests.submissions import activity_of, solution, submit_file

HANOI, LIGHTS = activity_of("hanoi"), activity_of("lights-out")
RELEASED = Path(__file__).with_name("format_1")

# What students leave around their answers, much of which clashes with another editor's.
CLUTTER = [
    "", "# Tests", "# test", "#| x = 1", "x = (", '"""', "print(cote)", "cote = 400 // NB_CASES",
    "cote = 7", "NB_CASES = 3", "gagne = False", "plateau = [[1]]", "deplace_1 = None", "a = 1",
    "def aide(x):\n    return x", "def aide(x):\n    return None", "deplace_1(a, b)",
    "def deplace_2(x, y, z):\n    deplace_1(x, y)", "def gagne(p):\n    return False",
    "cree_fenetre(400, 400)", "while True:\n    pass", "# ===== hanoi/deplace_2 =====",
    "# ===== lights-out/partie =====", "  y = 2", "print(“x”)", "input()",
]  # fmt: skip
LEANING_ON_OTHERS = {
    "deplace_1": "def deplace_1(x, y):\n    y.empile(aide(x.depile()))",
    "deplace_2": "def deplace_2(x, y, z):\n    for p in (x,z),(x,y),(z,y): deplace_1(*aide(p))",
    "pixel_vers_case": "def pixel_vers_case(x, y):\n    return y // cote, x // cote",
    "gagne": "def gagne(p):\n    return aide(all(map(all, p)))",
}


def editor(question):
    right = question.solution("fr")
    wrong = list(question.mistakes().values())[:2]
    answers = [right, right, LEANING_ON_OTHERS.get(question.name, right), question.starter("fr")]
    clutter = st.lists(st.sampled_from(CLUTTER), max_size=3)
    parts = st.tuples(clutter, st.sampled_from([*answers, *wrong]), clutter)
    return parts.map(lambda part: "\n".join([*part[0], part[1], *part[2]]))


def grades(results):
    return [(result.status, result.score, result.mistake) for result in results]


def in_the_page(activity, texts):
    folder, questions = str(activity.folder), enumerate(activity.questions)
    jobs = (Job(folder, texts[rank], [q.id], "en", texts[:rank]) for rank, q in questions)
    return grades(result for job in jobs for result in judge(job))


def in_a_download(activity, texts):
    answers = {question.id: text for question, text in zip(activity.questions, texts, strict=True)}
    return grades(submit_file(activity.id, workfile.download(activity, answers, "fr")).values())


@given(st.tuples(*map(editor, HANOI.questions)))
def test_hanoi_is_graded_as_it_was_checked(texts):
    assert in_a_download(HANOI, texts) == in_the_page(HANOI, texts)


@settings(max_examples=20)
@given(st.tuples(*map(editor, LIGHTS.questions)))
def test_lights_out_is_graded_as_it_was_checked(texts):
    assert in_a_download(LIGHTS, texts) == in_the_page(LIGHTS, texts)


def statuses(activity, text):
    return [result.status for result in submit_file(activity.id, text).values()]


def right_answers(activity):
    return {question.id: question.solution("fr") for question in activity.questions}


@pytest.mark.parametrize("write", [workfile.download, workfile.join])
def test_a_name_reused_in_a_later_editor_changes_no_earlier_grade(write):
    answers = right_answers(HANOI)
    answers["hanoi/deplace_n"] += "def deplace_2(x, y, z):\n    print(x)\n"
    assert statuses(HANOI, write(HANOI, answers, "fr"))[:2] == ["passed", "passed"]
    answers["hanoi/deplace_2"], answers["hanoi/deplace_n"] = (
        "def deplace_2(x, y, z):\n    print(x)\n",
        solution("hanoi/deplace_2", "hanoi/deplace_n"),
    )
    assert statuses(HANOI, write(HANOI, answers, "fr")) == ["passed", "failed", "passed"]


@pytest.mark.parametrize("name", ["lights-out_side.txt", "lights-out_without_python.txt"])
def test_what_the_first_release_downloaded_gets_full_marks(name):
    assert set(statuses(LIGHTS, (RELEASED / name).read_text(encoding="utf-8"))) == {"passed"}


def test_only_a_file_edited_as_one_program_is_searched_as_a_whole():
    answers = {"hanoi/deplace_n": solution("hanoi/deplace_2", "hanoi/deplace_n")}
    answers["hanoi/deplace_1"] = LEANING_ON_OTHERS["deplace_1"]
    answers["hanoi/deplace_n"] += "\ndef aide(x):\n    return x\n"
    assert statuses(HANOI, workfile.join(HANOI, answers, "fr")) == ["passed"] * 3
    assert statuses(HANOI, workfile.download(HANOI, answers, "fr")) == [
        "error",
        "missing",
        "passed",
    ]


def test_a_game_may_be_written_across_the_sections_of_one_program():
    answers = right_answers(LIGHTS)
    opening = "cree_fenetre(LARGEUR, HAUTEUR)\n"
    assert opening in answers["lights-out/partie"]
    answers["lights-out/partie"] = answers["lights-out/partie"].replace(opening, "")
    answers["lights-out/dessine_plateau"] += opening
    assert set(statuses(LIGHTS, workfile.join(LIGHTS, answers, "fr"))) == {"passed"}


def test_lines_are_those_of_the_file():
    answers = {"hanoi/deplace_2": "def deplace_2(x, y, z):\n    inconnu()\n"}
    text = workfile.download(HANOI, answers, "fr", "Élève Un")
    result = submit_file("hanoi", text)["deplace_2"]
    assert text.split("\n")[result.line - 1] == "    inconnu()"
