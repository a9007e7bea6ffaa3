"""Repairs, through the real checker, on each kind of exercise."""

import json
import os
import subprocess
import sys

import pytest

from recre.checker.judge import judge
from recre.checker.results import Job
from tests.submissions import CATALOGUE

TOTAL = """\
def total(prices):
    result = 0
    for price in prices:
        result += price
    return result
"""
TOTAL_TESTS = "assert total([4, 9, 2]) == 15\nassert total([7]) == 7\nassert total([]) == 0"
MANY_SLIPS = """\
# Ma réponse
def total(t):
  s=1   # départ
  i=0
  while i<=len(t):
    s=s+t(i)
    i=i+1
    return s

print(total([1, 2]))
"""


def test_several_slips_are_mended_in_the_student_s_own_text(exercise):
    result = exercise(TOTAL, TOTAL_TESTS)(MANY_SLIPS)
    mended = MANY_SLIPS.replace("s=1", "s=0").replace("<=", "<").replace("t(i)", "t[i]")
    assert result.repair == {
        "code": mended.replace("    return", "  return"),
        "lines": [3, 5, 6, 8],
    }
    assert (result.mistake, result.line) == ("round_brackets", 6)


def test_a_repair_changes_no_status_and_no_score(exercise):
    submit = exercise(TOTAL, TOTAL_TESTS)
    searched, plain = submit(MANY_SLIPS), submit(MANY_SLIPS, repair=False)
    assert (searched.status, searched.score, plain.repair) == (plain.status, plain.score, None)


def test_slips_of_syntax_are_mended_along_with_others(exercise):
    wrong = TOTAL.replace("in prices:", "in prices").replace("result = 0", "result = 1")
    assert exercise(TOTAL, TOTAL_TESTS)(wrong).repair == {"code": TOTAL, "lines": [2, 3]}


@pytest.mark.parametrize("body", ["...", "pass", "return None", "return 0"])
def test_a_starter_or_next_to_nothing_gets_no_repair(exercise, body):
    submit = exercise("def total(prices):\n    return sum(prices)", TOTAL_TESTS)
    assert submit(f"def total(prices):\n    {body}\n").repair is None


def test_a_formula_is_not_slipped_in_beside_the_student_s_loop(exercise):
    tests = "assert area(3, 4) == 12\nassert area(7, 2) == 14\nassert area(5, 5) == 25"
    wrong = (
        "def area(width, height):\n    total = 0\n    row = 0\n    while row != height:\n"
        "        total = total + width + height\n        row += 1\n    return total\n"
    )
    repair = exercise("def area(w, h):\n    return w * h", tests)(wrong).repair
    assert repair["code"] == wrong.replace("width + height", "width")


def test_a_comparison_is_no_way_to_count(exercise):
    solution = (
        "def digits(n):\n    if n == 0:\n        return 1\n    count = 0\n"
        "    while n > 0:\n        n = n // 10\n        count += 1\n    return count\n"
    )
    wrong = solution.replace("    if n == 0:\n        return 1\n", "")
    tests = "assert digits(0) == 1\nassert digits(42) == 2\nassert digits(1203) == 4"
    assert exercise(solution, tests)(wrong).repair["code"] == solution


def test_a_repair_agrees_with_the_solution_beyond_the_tests(exercise):
    solution = "def largest(t):\n    best = t[0]\n    for x in t:\n        if x > best:\n"
    solution += "            best = x\n    return best\n"
    tests = "assert largest([3, 8, 1]) == 8\nassert largest([-4, -1, -7]) == -1"
    # Starting from -1 would pass both tests.
    assert exercise(solution, tests)(solution.replace("t[0]", "0")).repair["code"] == solution


def test_a_repair_uses_nothing_that_is_forbidden(exercise):
    solution = "def gap(t):\n    low = sorted(t)[0]\n    return max(t) - low\n"
    tests = "assert gap([3, 8, 1]) == 7\nassert gap([5, 2]) == 3"
    wrong = "def gap(t):\n    low = max(t)\n    high = max(t)\n    return high - low\n"
    assert "min(t)" in exercise(solution, tests)(wrong).repair["code"]
    assert "sorted(t)[0]" in exercise(solution, tests, forbidden="min")(wrong).repair["code"]


def test_one_of_several_functions_is_mended_with_an_env(exercise):
    env = "BONUS = 2\n\ndef is_even(n):\n    return n % 2 == 0"
    solution = (
        "def worth(n):\n    return n + BONUS if is_even(n) else n\n\n"
        "def score(cards):\n    total = 0\n    for card in cards:\n"
        "        total += worth(card)\n    return total\n"
    )
    tests = "assert score([1, 2, 4]) == 11\nassert score([3, 5]) == 8"
    result = exercise(solution, tests, env=env)(solution.replace("BONUS", "bonus"))
    assert (result.repair["code"], result.line) == (solution, 2)


def test_a_method_is_mended(exercise):
    solution = (
        "class Queue:\n    def __init__(self):\n        self.items = []\n\n"
        "    def put(self, x):\n        self.items.append(x)\n\n"
        "    def get(self):\n        return self.items.pop(0)\n"
    )
    tests = (
        "q = Queue()\nfor x in (5, 6, 7):\n    q.put(x)\nassert q.get() == 5\nassert q.get() == 6"
    )
    own = solution.replace("items", "line")
    result = exercise(solution, tests)(own.replace("pop(0)", "pop()"))
    assert (result.repair["code"], result.line) == (own, 9)


def test_candidates_that_grow_without_end_are_stopped(exercise):
    solution = "def power(x, n):\n    p = 1\n    while n > 0:\n        p = p * x\n        n -= 1\n"
    solution += "    return p\n"
    tests = "assert power(3, 4) == 81\nassert power(9, 9) == 9**9\nassert power(2, 0) == 1"
    result = exercise(solution, tests)(solution.replace("p * x", "p + x").replace("> 0", ">= 0"))
    assert result.repair["code"] == solution


def test_a_built_in_question_is_mended_through_its_own_check():
    activity = next(a for a in CATALOGUE if any(q.name == "gagne" for q in a.questions))
    right = (
        "def gagne(p):\n    for ligne in p:\n        for case in ligne:\n"
        "            if case == 0:\n                return False\n    return True\n"
    )
    wrong = right.replace("    return True", "        return True")
    [result] = judge(Job(str(activity.folder), wrong, ["gagne"], "en", repair=True))
    assert result.repair == {"code": right, "lines": [6]}


def test_the_findings_do_not_depend_on_the_hash_seed(exercise):
    folder = exercise(TOTAL, TOTAL_TESTS).folder
    script = (
        "import json, sys; from recre.checker.judge import Job, judge;"
        "print(json.dumps(next(judge(Job(*sys.argv[1:], ['exo'], 'en', repair=True))).to_json()))"
    )
    command = [sys.executable, "-c", script, folder, MANY_SLIPS]
    first, second = (
        json.loads(subprocess.check_output(command, env={**os.environ, "PYTHONHASHSEED": seed}))
        for seed in "12"
    )
    assert first["repair"]
    assert first == second


def test_one_function_is_not_rewritten_on_the_strength_of_the_others(exercise):
    others = TOTAL.replace("total", "first") + TOTAL.replace("total", "second")
    tests = f"{TOTAL_TESTS}\nassert first([1, 2]) == second([3])"
    wrong = others + "def total(prices):\n    exit()\n"
    assert exercise(others + TOTAL, tests)(wrong).repair is None


def test_an_exercise_judged_by_compare_is_mended(examples):
    wrong = "def moyenne(notes):\n    s = 0\n    for n in notes:\n        s = n\n"
    wrong += "    return s / len(notes)\n"
    [result] = judge(Job(str(examples / "notes"), wrong, ["moyenne"], "en", repair=True))
    assert result.repair == {"code": wrong.replace("s = n", "s = s + n"), "lines": [4]}
    assert (result.status, result.mistake, result.line) == ("failed", "overwritten_result", 4)


def test_a_run_of_ifs_becomes_one_choice_and_keeps_its_comments(exercise):
    right = (
        "def band(mark):\n    if mark >= 16:\n        b = 'A'\n    # Not bad\n"
        "    elif mark >= 12:  # so-so\n        b = 'B'\n    elif mark >= 8:\n        b = 'C'\n"
        "    else:\n        b = 'D'\n    return b\n"
    )
    tests = "assert [band(mark) for mark in (19, 16, 15, 12, 11, 8, 7)] == list('AABBCCD')"
    result = exercise(right, tests)(right.replace("elif", "if"))
    assert result.repair == {"code": right, "lines": [5, 7]}
    assert result.mistake == "if_for_elif"


SEARCH = """\
def search(x, seq):
    for i in range(len(seq)):
        if x <= seq[i]:
            return i
    return len(seq)
"""
SEARCH_TESTS = "assert [search(x, [1, 5, 9]) for x in (0, 5, 7, 12)] == [0, 1, 2, 3]\n"
SEARCH_TESTS += "assert search(4, []) == 0\nassert search(4, [2, 3]) == 2"


def test_an_answer_is_not_rewritten_to_look_like_the_solution(exercise):
    wrong = (
        "def search(x, seq):\n    for i in range(len(seq) - 1):\n"
        "        if seq[i] < x <= seq[i + 1]:\n            return i + 1\n"
        "    if x <= seq[0]:\n        return 0\n    return len(seq)\n"
    )
    assert "seq[i] < x <= seq[i + 1]" in exercise(SEARCH, SEARCH_TESTS)(wrong).repair["code"]


def test_a_loop_that_takes_no_turn_is_a_missing_empty_case(exercise):
    wrong = SEARCH.replace("return len(seq)", "return i + 1")
    assert exercise(SEARCH, SEARCH_TESTS)(wrong).mistake != "missing_start"


def test_the_cause_told_after_an_error_is_that_error_s(exercise):
    wrong = TOTAL.replace("= 0", "= 1").replace("in prices", "in prices[0]")
    result = exercise(TOTAL, TOTAL_TESTS)(wrong)
    assert (result.repair["code"], result.line) == (TOTAL, 3)
    assert result.mistake != "wrong_start"


def test_an_error_on_another_input_is_not_told_for_a_wrong_value(exercise):
    wrong = "def search(x, seq):\n    for i in range(len(seq)):\n        last = 9\n    return last"
    assert exercise(SEARCH, SEARCH_TESTS)(wrong).mistake != "missing_start"


def test_a_loop_is_not_given_a_test_that_never_changes(exercise):
    solution = "def first(t, k):\n    return t[:k]"
    tests = "assert first([4, 2, 7], 2) == [4, 2]\nassert first([5, 1], 0) == []"
    wrong = (
        "def first(t, k):\n    out = []\n    while t:\n        out.append(t.pop(0))\n"
        "        if len(out) == k:\n            break\n    return out\n"
    )
    assert "while k:" not in exercise(solution, tests)(wrong).repair["code"]


def test_a_tuple_of_records_loses_rows_though_every_test_uses_the_same(exercise):
    solution = "def count(day, dates):\n    return [d for _, d in dates].count(day)"
    env = "DATES = (('May', 3), ('May', 4), ('June', 3), ('July', 9), ('July', 1), ('May', 7))"
    tests = "assert count(3, DATES) == 2\nassert count(9, DATES) == 1"
    wrong = "def count(day, dates):\n    return 1"
    assert exercise(solution, tests, env=env)(wrong, repair=False).example.count("(") <= 4
