"""The way of a wrong answer, from the teacher's tests to what the student reads."""

import ast
import json

import pytest

from recre.checker import check
from recre.exercises.catalogue import load_catalogue

MAXIMUM = """\
def maximum(t):
    best = t[0]
    for x in t:
        if x > best:
            best = x
    return best
"""
FROM_ZERO = MAXIMUM.replace("t[0]", "0")

STACK = """\
class Pile:
    def __init__(self):
        self.items = []

    def empile(self, x):
        self.items.append(x)

    def depile(self):
        return self.items.pop()

    def __len__(self):
        return len(self.items)
"""
STACK_TESTS = """
# Tests
p, other = Pile(), Pile()
for x in (10, 20, 30, 40):
    p.empile(x)
    other.empile(x)
assert len(p) == 4
assert p.depile() == 40
assert p.depile() == 30
"""
NODE = """\
class Noeud:
    def __init__(self, valeur, gauche=None, droit=None):
        self.valeur, self.gauche, self.droit = valeur, gauche, droit
"""


def arguments_of(result):
    return [ast.literal_eval(part) for part in ast.parse(result.example).body[0].value.args]


@pytest.mark.parametrize(
    "tests",
    [
        "assert maximum([3, 9]) == 9\nassert maximum([-12, -5, -40]) == -5",
        "for t in ([3, 9], [-12, -5, -40]):\n    best = maximum(t)\n    assert max(t) == best",
        "def tried(t):\n    assert maximum(t) == max(t)\ntried([3, 9])\ntried([-12, -5, -40])",
    ],
)
def test_the_case_is_shrunk_however_the_tests_are_written(two_files, result_of, tests):
    result = result_of(two_files(f"{MAXIMUM}# Tests\n{tests}"), FROM_ZERO, replay=True)
    assert (result.example, result.expected, result.obtained) == ("maximum([-1])", "-1", "0")
    assert (result.status, result.line) == ("failed", 6)
    assert "best" in json.dumps(result.replay["recording"])


def test_a_shrunk_case_keeps_what_the_tests_share(two_files, result_of):
    solution = """\
def f(t, weights, x):
    return weights[t.index(x)] if x in t else 0
assert f([3, 8, 15, 40], [7, 7, 2, 9], 40) == 9
assert f([5, 6, 70], [1, 5, 4], 6) == 5
"""
    result = result_of(two_files(solution), "def f(t, weights, x):\n    return weights[0]")
    t, weights, x = arguments_of(result)
    assert len(t) == len(weights) == 2
    assert 0 < t[0] < t[1] == x


def test_an_author_can_state_the_domain(two_files, result_of):
    solution = "def f(n):\n    return n // 2\nassert f(70) == 35\n"
    wrong = "def f(n):\n    return n"
    assert result_of(two_files(solution), wrong).example == "f(1)"
    stated = f"{solution}# Secrets\ndef domaine_f(n):\n    return n % 2 == 0\n"
    assert result_of(two_files(stated), wrong).example == "f(2)"


def test_the_solution_must_accept_a_shrunk_case(two_files, result_of):
    solution = "def f(t):\n    return sorted(t)[-2]\nassert f([5, 9, 7]) == 7\n"
    result = result_of(two_files(solution), "def f(t):\n    return max(t)")
    assert len(arguments_of(result)[0]) == 2


def test_tests_that_accept_several_values_promise_none(two_files, result_of):
    solution = "def f(t):\n    return sorted(set(t))\nassert sorted(f([4, 2, 2])) == [2, 4]\n"
    result = result_of(two_files(solution), "def f(t):\n    return t[::-1]")
    assert result.example == "f([4, 2, 2])"
    assert "expected value" not in result.message


def test_a_function_that_works_in_place(two_files, result_of):
    solution = "def f(t):\n    t.sort()\n# Tests\nt = [30, 10, 20]\nf(t)\nassert t == [10, 20, 30]"
    result = result_of(two_files(solution), "def f(t):\n    t = sorted(t)")
    [given] = arguments_of(result)
    assert len(given) == 2
    assert (result.expected, result.obtained) == (str(sorted(given)), str(given))


def test_a_secret_test_is_replaced_by_an_input_of_ours(two_files, result_of):
    secrets = "assert maximum([-77, -55]) == -55, 'Signs!'\nassert maximum([-1]) == -1"
    folder = two_files(f"{MAXIMUM}# Tests\nassert maximum([2]) == 2\n# Tests secrets\n{secrets}")
    result = result_of(folder, FROM_ZERO, replay=True)
    assert (result.example, result.expected) == ("maximum([-2])", "-2")
    assert "Signs!" in result.message
    assert "-55" not in json.dumps(result.to_json())


def test_a_secret_test_that_cannot_shrink_shows_no_value_and_no_replay(two_files, result_of):
    solution = "def f(t):\n    return 777 + len(t)\n# Tests\nassert f([4]) == 778\n"
    folder = two_files(f"{solution}# Secrets\nassert f([]) == 777")
    result = result_of(folder, "def f(t):\n    return len(t) and 778", replay=True)
    assert (result.example, result.expected, result.replay) == ("f([])", None, None)
    assert "777" not in json.dumps(result.to_json())


def test_only_the_teacher_s_tests_decide(two_files, result_of):
    folder = two_files(f"{MAXIMUM}assert maximum([3, 9]) == 9")
    result = result_of(folder, FROM_ZERO, repair=True)
    assert (result.status, result.score, result.repair) == ("passed", 1, None)


def test_a_failure_that_needs_earlier_calls_is_not_shown_alone(two_files, result_of):
    solution = "def f(x):\n    return [x]\nassert f(50) == [50]\nassert f(60) == [60]\n"
    result = result_of(two_files(solution), "t = []\ndef f(x):\n    t.append(x)\n    return t")
    assert (result.example, result.obtained) == ("f(60)", "[50, 60]")


def test_slow_code_is_not_called_endless_on_a_smaller_case(two_files, result_of):
    solution = "def f(n):\n    return n\nassert f(10**9) == 10**9\n"
    slow = "def f(n):\n    i = 0\n    while i < n:\n        i += 1\n    return i"
    result = result_of(two_files(solution), slow)
    assert (result.status, result.example) == ("timeout", "f(1000000000)")


def test_a_sequence_of_method_calls_shrinks(two_files, result_of):
    result = result_of(two_files(STACK + STACK_TESTS), STACK.replace("pop()", "pop(0)"))
    assert result.example == "pile = Pile(); pile.empile(1); pile.empile(2); pile.depile()"
    assert (result.expected, result.obtained, result.line) == ("2", "1", 9)


def test_an_error_in_a_method_is_the_student_s(two_files, result_of):
    result = result_of(two_files(STACK + STACK_TESTS), STACK.replace("items.append", "item.append"))
    assert (result.status, result.line) == ("error", 6)
    assert result.example == "pile = Pile(); pile.empile(1)"


def test_objects_are_shown_by_their_fields_and_trees_are_pruned(two_files, result_of):
    right = "def f(a):\n    return 0 if a is None else 1 + f(a.gauche) + f(a.droit)\n"
    tests = "assert f(Noeud(5, Noeud(2, Noeud(1)), Noeud(8, None, Noeud(9)))) == 5"
    folder = two_files(right + tests, preamble_py=NODE)
    result = result_of(folder, right.replace(" + f(a.droit)", ""))
    leaf = "Noeud(valeur=9, gauche=None, droit=None)"
    assert result.example == f"f(Noeud(valeur=8, gauche=None, droit={leaf}))"


def test_a_structure_passed_between_functions_is_the_student_s_own(two_files, result_of):
    solution = """\
def new():
    return []
def add(s, x):
    s.append(x)
def size(s):
    return len(s)
# Tests
s = new()
add(s, 40)
add(s, 50)
assert size(s) == 2
"""
    answer = (
        "def new():\n    return {}\ndef add(s, x):\n    s[0] = x\ndef size(s):\n    return len(s)"
    )
    result = result_of(two_files(solution), answer)
    assert result.example == "x = new(); add(x, 1); add(x, 1); size(x)"


def test_a_failure_with_no_call_is_still_replayed(two_files, result_of):
    result = result_of(two_files("total = 6\nassert total == 6"), "total = 2 + 3", replay=True)
    assert (result.expected, result.obtained) == ("6", "5")
    assert "total" in json.dumps(result.replay["recording"])


def test_a_stage_that_kills_the_process_costs_no_verdict(two_files):
    folder = two_files("def f(n):\n    return n\nassert f(50) == 50\n")
    source = "import os\ndef f(n):\n    if n < 50:\n        os._exit(3)\n    return 0\n"
    [result] = check(source, exercises=folder)
    assert (result.status, result.example, result.obtained) == ("failed", "f(50)", "0")


@pytest.mark.parametrize("body", ["while True: pass", "1 / 0"])
@pytest.mark.parametrize("kind", ["AssertionError", "Exception"])
def test_an_error_that_cannot_describe_itself(two_files, result_of, kind, body):
    folder = two_files("def f():\n    return ValueError\n# Tests\nassert f(), 1\nraise f()")
    source = f"class E({kind}):\n    def __str__(self):\n        {body}\ndef f():\n    return E()"
    assert result_of(folder, source).status in ("failed", "error")


HAND_WRITTEN = """\
from recre.checker import failed, passed
def check_Pile(attempt):
    p = attempt.call("Pile").value
    p.empile(4)
    p.empile(5)
    return passed() if p.depile() == 5 else failed("Last in, first out.")
"""


@pytest.fixture
def hand_checked(tmp_path):
    question = tmp_path / "piles/questions/Pile"
    question.mkdir(parents=True)
    for name, text in {"statement.md": "Go.", "starter.py": "", "solution.py": STACK}.items():
        (question / name).write_text(text)
    manifest = 'title = "T"\n[[questions]]\nname = "Pile"\nforbid = [".insert", "del"]'
    (tmp_path / "piles/activity.toml").write_text(manifest)
    (tmp_path / "piles/checks.py").write_text(HAND_WRITTEN)
    return tmp_path / "piles"


@pytest.mark.parametrize(
    ("old", "new", "status", "mistake", "line"),
    [
        ("self.items.pop()", "self.items[9]", "error", None, 9),
        ("return self.items.pop()", "while True: pass", "timeout", None, 9),
        ("def depile", "def depiler", "error", None, None),
        ("empile(self, x)", "empile(x)", "error", None, None),
        ("append(x)", "insert(9, x)", "failed", "forbidden", 6),
    ],
)
def test_a_method_called_by_a_hand_written_check(
    hand_checked, result_of, old, new, status, mistake, line
):
    result = result_of(hand_checked, STACK.replace(old, new))
    assert (result.status, result.mistake, result.line) == (status, mistake, line)


def test_a_hand_written_check_keeps_its_words_and_gains_the_case(hand_checked, result_of):
    result = result_of(hand_checked, STACK.replace("pop()", "pop(0)"), replay=True)
    assert result.message == "Last in, first out."
    assert result.example == "pile = Pile(); pile.empile(4); pile.empile(5); pile.depile()"
    assert (result.expected, result.obtained, result.line) == ("5", "4", 9)
    assert result.replay["recording"]


def test_a_repair_is_the_student_s_whole_file_and_changes_no_score(examples):
    right = "def moyenne(notes):\n    return sum(notes) / len(notes)\n"
    wrong = "def au_dessus(t):  # à moi\n    return [n for n in t if n < moyenne(t)]\n"
    source = f"# ===== notes/moyenne =====\n{right}\n# ===== notes/au_dessus =====\n{wrong}"
    _, searched = check(source, exercises=examples / "notes")
    _, bare = check(source, exercises=examples / "notes", repair=False)
    assert searched.repair == {"code": source.replace("<", ">"), "lines": [7]}
    assert (bare.repair, bare.status, bare.score) == (None, searched.status, searched.score)


def test_a_repair_gives_the_line_and_the_cause(two_files, result_of):
    folder = two_files(f"{MAXIMUM}assert maximum([3, 9]) == 9\nassert maximum([-5, -8]) == -5")
    result = result_of(folder, FROM_ZERO, repair=True)
    assert result.repair == {"code": MAXIMUM, "lines": [2]}
    assert (result.line, result.mistake) == (2, "wrong_start")


def test_a_built_in_question_gains_a_repair_and_keeps_its_mistake():
    [question] = (q for a in load_catalogue() for q in a.questions if q.name == "voisines")
    wrong = question.mistakes()["forgotten_neighbour"]
    [result] = check(wrong, question=question.id)
    assert result.mistake == "forgotten_neighbour"
    assert result.line in result.repair["lines"]
    assert check(result.repair["code"], question=question.id)[0].status == "passed"
