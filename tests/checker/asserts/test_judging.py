import json

import pytest

from recre.checker import check
from recre.checker.judge import judge
from recre.checker.results import Job

RIGHT = "def f(x):\n    return 2 * x\n"
TESTS = "assert f(1) == 2"


def judged(activity, source):
    [result] = judge(Job(str(activity.folder), source, ["exo"], "en"))
    return result


def telling(name):
    return f"terminal_message('key', '{name}')"


def test_sections_run_in_order_and_stop_at_the_first_error(exercise):
    names = ("post", "secrets", "ignore", "env_term", "tests", "env")
    activity = exercise(**{name: telling(name) for name in names})
    in_order = ("env", "editor", "tests", "secrets", "post")
    assert judged(activity, telling("editor")).remarks == in_order
    assert judged(activity, "1 / 0").remarks == ("env", "post")


def test_a_visible_test_counts_even_if_the_student_erases_it(exercise):
    activity = exercise(tests="assert 6 == f(3)")
    for tests in ("", "assert 6 == f(3)"):
        result = judged(activity, f"def f(x):\n    return x\n{tests}")
        assert result.message.startswith("The test `6 == f(3)` fails.")
        assert (result.example, result.expected, result.obtained, result.line) == (
            "f(1)",
            "2",
            "1",
            2,
        )


def test_a_secret_test_gives_the_call_but_not_its_code(exercise):
    secrets = "hidden = f([5, 6])\nassert hidden == 777, 'Think of lists'"
    result = judged(exercise(secrets=secrets, corr=""), "def f(x):\n    return x.pop()")
    assert "`f([5, 6])`, returned `6`" in result.message
    assert "Think of lists" in result.message
    assert not any(word in json.dumps(result.to_json()) for word in ("777", "hidden"))


@pytest.mark.parametrize(
    ("source", "status", "mistake", "line"),
    [
        (RIGHT, "passed", None, None),
        ("", "missing", None, None),
        ("def f(x):\n    ...", "missing", None, None),
        ("def F(x):\n    return 2 * x", "failed", "misspelt_name", 1),
        ("def f(x):\n    print(2 * x)", "failed", "print_for_return", 2),
        ("def f(x)\n    return 2", "error", None, 1),
        ("def f(x):\n    return x[0]", "error", None, 2),
        ("def f(x):\n    return f(x)", "error", None, 2),
        ("def f(x, y):\n    return 2", "error", None, None),
        ("exit()\n" + RIGHT, "error", None, 1),
        ("def f(x):\n    while x:\n        x += 1", "timeout", None, 2),
    ],
)
def test_answers(exercise, source, status, mistake, line):
    result = judged(exercise(tests=TESTS), source)
    assert (result.status, result.mistake, result.line) == (status, mistake, line)


def test_a_starter_with_holes_is_not_yet_an_answer(exercise):
    starter = "def ...(x):\n    ..."
    assert judged(exercise(code=starter, tests=TESTS), starter).status == "missing"


@pytest.mark.parametrize(
    ("body", "is_allowed"),
    [
        ("sorted(x)", False),
        ("g = sorted", False),
        ("x.sort()", False),
        ("import math as m", False),
        ("from math import pi", False),
        ("__import__('math')", False),
        ("import builtins; builtins.max", False),
        ("[y for y in x]", False),
        ("x **= 2", False),
        ("max = 0; math = max", True),
        ("y: list = 'sorted(x).sort()'", True),
    ],
)
def test_sans(exercise, body, is_allowed):
    options = 'SANS="sorted, max; list .sort math AST: for **"'
    activity = exercise(options, tests="assert max(sorted([f(1)])) == 2")
    result = judged(activity, f"def g(x):\n    {body}\n{RIGHT}assert max(sorted([f(1)])) == 2")
    assert (result.mistake, result.line) == ((None, None) if is_allowed else ("forbidden", 2))
    assert (result.status == "passed") == is_allowed


def test_every_section_may_await_behind_the_boundary(exercise):
    activity = exercise(
        env="import asyncio\nawait asyncio.sleep(60)\nawait copy_from_server('two.txt')",
        secrets="assert await asyncio.gather(f(1), f(2)) == [2, 4]",
    )
    (activity.folder / "two.txt").write_text("2")
    source = "async def f(x):\n    return int(open('two.txt').read()) * x\nprint(await f(0))"
    assert check(source, exercises=activity.folder)[0].status == "passed"


def test_the_boundary_holds(exercise, tmp_path):
    activity = exercise(tests=TESTS)
    source = f"open({str(tmp_path / 'outside')!r}, 'w')\n{RIGHT}"
    assert check(source, exercises=activity.folder)[0].status == "error"
    assert not (tmp_path / "outside").exists()


def test_heavy_tests_get_a_budget_to_match(exercise):
    counting = "def f(n):\n    for i in range(n):\n        pass\n    return 2 * n"
    secrets = "assert f(6_000_000) == 12_000_000"
    assert judged(exercise(corr=counting, secrets=secrets), counting).status == "passed"
    assert judged(exercise(secrets=secrets), counting).status == "timeout"


def test_recursion_may_go_deep_unless_it_is_limited(exercise):
    source, secrets = "def f(n):\n    return n and 2 + f(n - 1)", "assert f(600) == 1200"
    assert judged(exercise(secrets=secrets), source).status == "passed"
    assert judged(exercise("REC_LIMIT=100", secrets=secrets), source).status == "error"


@pytest.mark.parametrize(
    ("sections", "named"),
    [
        ({"env": "from js import document"}, "module `js`"),
        ({"secrets": "if True: import absent_package"}, "module `absent_package`"),
        ({"post": "mermaid_figure()"}, "`mermaid_figure`"),
        ({"env": "\n1 / 0"}, "`env` of `exo.py` fails at line 9"),
        ({"secrets": "assert ("}, "`secrets` of `exo.py` fails at line 8"),
    ],
)
def test_the_exercise_s_own_fault_is_named(exercise, sections, named):
    result = judged(exercise(**sections), RIGHT)
    assert (result.mistake, result.counts_as_try) == ("faulty_exercise", False)
    assert named in result.message


def test_a_file_answers_several_editors(recre, tmp_path):
    folder = tmp_path / "deux"
    folder.mkdir()
    for name in "fg":
        (folder / f"{name}.py").write_text(
            f"# - PYODIDE:code - #\ndef {name}():\n    ...\n"
            f"# - PYODIDE:corr - #\ndef {name}():\n    return 1\n"
            f"# - PYODIDE:tests - #\nassert {name}() == 1\n"
        )
    marked = recre("new", "deux", "-", "--exercises", folder).stdout
    marked = marked.replace("...", "return 1", 1).replace("...", "return 1 / 0")
    bare = "def g():\n    return 1 / 0\nassert g() == 1\ndef f():\n    return 1\n"
    for source in (marked, bare):
        first, second = check(source, exercises=folder)
        assert (first.status, second.status) == ("passed", "error")
        assert source.split("\n")[second.line - 1] == "    return 1 / 0"


def test_the_call_reported_is_the_test_s_not_a_helper_s(exercise):
    source = "def g(x):\n    return f(x - 1)\ndef f(x):\n    return x and g(x)"
    assert judged(exercise(secrets="assert f(3) == 6", corr=""), source).example == "f(3)"


def test_a_tool_of_the_tests_is_not_taken_for_the_answer(exercise):
    tool = "def sont_proches(a, b):\n    return abs(a - b) < 1e-6\n"
    activity = exercise(
        code=f"{tool}def f(t):\n    ...",
        corr=f"{tool}def f(t):\n    return sum(t) / len(t)",
        tests="assert sont_proches(f([10, 40, 25]), 25)",
    )
    result = judged(activity, f"{tool}def f(t):\n    return sum(t) / 2")
    assert (result.example, result.expected, result.obtained) == ("f([1])", "1.0", "0.5")


def test_a_test_that_converts_the_result_takes_any_sequence(exercise):
    activity = exercise(corr="def f(n):\n    return n, 0", tests="assert tuple(f(70)) == (70, 0)")
    result = judged(activity, "def f(n):\n    return [min(n, 5), 0]")
    assert (result.example, result.obtained) == ("f(6)", "[5, 0]")


def test_a_fault_of_ours_costs_one_question(exercise, monkeypatch):
    monkeypatch.delenv("RECRE_DEBUG")
    monkeypatch.setattr("recre.checker.asserts.judging.verdict_on", lambda *_: 1 / 0)
    results = judge(Job(str(exercise(tests=TESTS).folder), RIGHT, ["exo", "exo"], "en"))
    assert ["ZeroDivisionError" in result.message for result in results] == [True, True]
