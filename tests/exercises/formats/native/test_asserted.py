import pytest

from recre.checker import check
from recre.exercises.catalogue import load_catalogue, open_activity
from recre.text import LANGUAGES

SOLUTION = '''\
from math import isclose


def _half(x):
    return x / 2


def milieu(a: float, b: float) -> float:
    """Le milieu."""
    return _half(a + b)


# Tests
assert isclose(milieu(1, 2), 1.5)

# Tests secrets
assert milieu(70, 80) == 75
'''


def written(folder, **files):
    for name, text in files.items():
        path = folder / ".".join(name.rsplit("_", 1))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return folder


def test_two_files_give_a_title_a_starter_and_a_solution_without_its_tests(tmp_path):
    written(tmp_path / "Le milieu", statement_md="# Au milieu\n\nÉcrivez.", solution_py=SOLUTION)
    activity = load_catalogue(tmp_path)[-1]
    [question] = activity.questions
    assert (question.id, activity.title["en"]) == ("le-milieu/le_milieu", "Au milieu")
    assert (question.defines, question.statement("fr")) == (("milieu",), "Écrivez.")
    assert question.starter("fr") == (
        'def milieu(a: float, b: float) -> float:\n    """Le milieu."""\n    ...\n\n\n'
        "# Tests\nassert isclose(milieu(1, 2), 1.5)\n"
    )
    assert "assert" not in question.solution("fr")
    [result] = check(question.starter("fr").replace("...", "return a/2 + b/2"), exercises=tmp_path)
    assert result.status == "passed"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_two_files_work_however_they_were_saved(tmp_path, encoding, newline):
    pasted = SOLUTION.replace("return ", "return\xa0").replace("assert ", "assert\xa0")
    for name, text in {"statement.md": "# Été\n\nÉcrivez.", "solution.py": pasted}.items():
        (tmp_path / name).write_text(text, encoding=encoding, newline=newline)
    [question] = open_activity(tmp_path).questions
    assert (question.title["fr"], question.defines) == ("Été", ("milieu",))
    shown = question.starter("fr") + question.solution("fr")
    assert "70" not in shown
    assert "\xa0" not in shown


def test_a_class_is_recognised_and_its_starter_lists_its_methods(tmp_path):
    tree = "class Arbre:\n    def __init__(self):\n        self.n = 0\n    def taille(self):\n"
    tree += "        return self.n\n"
    written(tmp_path, statement_md="Go.", solution_py=f"{tree}a = Arbre()\nassert a.taille() == 0")
    assert "def taille(self):\n        ..." in open_activity(tmp_path).questions[0].starter("fr")
    [result] = check(tree, exercises=tmp_path)
    assert result.status == "passed"


def test_questions_with_asserts_and_with_checks_share_an_activity(activity):
    with (activity / "activity.toml").open("a", encoding="utf-8") as manifest:
        manifest.write('[[questions]]\nname = "ecart"\n')
    solution = "def ecart(t):\n    return max(t) - moyenne(t)\nassert ecart([2, 6]) == 2\n"
    written(activity / "questions/ecart", statement_md="Go.", solution_py=solution)
    (activity / "mistakes").mkdir()
    wrong = "def ecart(t):\n    return moyenne(t) - max(t)"
    mistake = f'message = "Which is larger?"\n[programs]\necart = """\n{wrong}\n"""'
    written(activity / "mistakes", sign_toml=mistake)
    questions = load_catalogue(activity)[-1].questions
    assert [bool(question.suite) for question in questions] == [False, False, True]
    assert check(solution, exercises=activity)[2].status == "passed"
    result = check("def ecart(t):\n    return min(t) - moyenne(t)", exercises=activity)[2]
    assert result.mistake == "sign"
    assert result.message.endswith("Which is larger?")


@pytest.mark.parametrize("markers", [False, True])
@pytest.mark.parametrize("is_first_right", [False, True])
@pytest.mark.parametrize("is_second_right", [False, True])
def test_a_checked_answer_may_rest_on_one_that_asserts_judge(
    tmp_path, markers, is_first_right, is_second_right
):
    manifest = 'title = "T"\nid = "t"\nquestions = [{name = "double"}, {name = "quadruple"}]'
    checks = "from recre.checker import compare\ncheck_quadruple = lambda a: compare(a, [1, 5])"
    written(tmp_path, activity_toml=manifest, checks_py=checks)
    double = "def double(n):\n    return 2 * n\n"
    quadruple = "def quadruple(n):\n    return 2 * double(n)\n"
    first, second = tmp_path / "questions/double", tmp_path / "questions/quadruple"
    written(first, statement_md="Go.", solution_py=f"{double}assert double(5) == 10\n")
    written(second, statement_md="Go.", solution_py=quadruple, starter_py="")
    answers = {
        "t/double": double if is_first_right else double.replace("2", "3"),
        "t/quadruple": quadruple if is_second_right else quadruple.replace("2", "7"),
    }
    marker = "# ===== {} =====\n" if markers else ""
    text = "".join(marker.format(name) + answer for name, answer in answers.items())
    results = check(text, exercises=tmp_path, language="en", repair=False)
    assert [result.score for result in results] == [is_first_right, is_second_right]
    is_blamed = any("`double`" in remark for remark in results[1].remarks)
    assert is_blamed == (is_second_right and not is_first_right)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_scaffolded_exercise_is_valid_and_never_replaced(recre, tmp_path, language):
    folder = tmp_path / "exercices" / "2 sommes"
    assert recre("scaffold", folder, "--lang", language).returncode == 0
    assert sorted(path.name for path in folder.iterdir()) == ["solution.py", "statement.md"]
    run = recre("validate", folder.parent)
    assert run.returncode == 0
    assert "Advice" not in run.stdout
    (folder / "solution.py").write_text("mine")
    assert recre("scaffold", folder).returncode == 2
    assert (folder / "solution.py").read_text() == "mine"
