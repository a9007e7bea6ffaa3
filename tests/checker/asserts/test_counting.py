import pytest

SOLUTION = "def f(x):\n    return abs(x)\n"
TESTS = """\
# Tests
assert f(1) == 1
assert f(-1) == 1
# Secrets
values = [2, 3]
for x in values:
    assert f(x) == x
def tried(x):
    assert f(x) == -x
tried(-5)
"""


@pytest.mark.parametrize(
    ("body", "passed"),
    [
        ("return abs(x)", 4),
        ("return x", 2),
        ("return 1 / 0", 0),
        ("while x < 0: pass\n    return x", 2),
        ("return (", 0),
        ("...", 0),
    ],
)
def test_every_test_is_counted_even_past_a_failure(two_files, result_of, body, passed):
    source = f"def f(x):\n    {body}\n"
    whole = result_of(two_files(SOLUTION + TESTS), source)
    assert (whole.tests, whole.score) == ({"passed": passed, "total": 4}, passed == 4)
    partial = result_of(two_files(SOLUTION + TESTS, activity_toml="partial = true"), source)
    assert (partial.status, partial.score) == (whole.status, passed / 4)


def test_what_is_forbidden_earns_no_part(two_files, result_of):
    folder = two_files(SOLUTION + TESTS, activity_toml='partial = true\nforbid = ["abs"]')
    result = result_of(folder, SOLUTION)
    assert (result.mistake, result.line, result.score) == ("forbidden", 2, 0)


@pytest.mark.parametrize("tests", ["", "# Tests\n# none yet", "# Tests\nprint(f(1))"])
def test_an_exercise_with_no_test_earns_nothing(two_files, result_of, tests):
    result = result_of(two_files(SOLUTION + tests), "def f(x):\n    return 42")
    assert (result.score, result.mistake, result.tests["total"]) == (0, "untested", 0)


def test_visible_tests_are_only_said_to_pass_if_there_are_some(two_files, result_of):
    secrets, wrong = "# Secrets\nassert f(-3) == 3", "def f(x):\n    return x"
    assert "visible" not in result_of(two_files(SOLUTION + secrets), wrong).message
    both = two_files(f"{SOLUTION}# Tests\nassert f(1) == 1\n{secrets}")
    assert "The visible tests pass" in result_of(both, wrong).message
