import doctest
from textwrap import dedent

import pytest

from recre.checker.doctests import Doctests
from recre.checker.session import Session


def reports_on(source):
    session, reports = Session(dedent(source)), []
    doctests = Doctests(session.program, session.interpreter.variables, reports.append)
    with doctests.answering_testmod():
        session.run()
    if not doctests.have_run:
        doctests.run()
    return reports


def documented(examples, body="return [x, x]"):
    lines = "".join(f"    {line}\n" for line in examples.split("\n"))
    return f'def f(x):\n    """Doubles.\n\n{lines}    """\n    {body}\n'


def test_right_examples_are_counted_and_leave_the_variables_alone():
    source = documented(">>> t = f(1)\n>>> t\n[1, 1]") + "t = 0\nimport doctest\ndoctest.testmod()"
    [report] = reports_on(source + "\nassert t == 0 and doctest.testmod.__name__")
    assert report.summary.text("fr") == "Doctests\xa0: 2 exemples réussis sur 2."
    assert (report.failures, doctest.testmod.__module__) == ([], "doctest")


@pytest.mark.parametrize(
    ("examples", "body", "words", "line", "expected", "obtained"),
    [
        (">>> 1\n1\n>>> f(1)\n[1]", "return 2", "`f(1)` does not give", 6, "[1]", "2"),
        (">>> f(1)\n[1,1]", "return [x, x]", "only by spaces", 4, "[1,1]", "[1, 1]"),
        (">>> f(1)\n1", "x", "shows nothing", 4, "1", None),
        (">>> f(1)", "print(x)", "gives no result", 4, None, "1"),
        (">>> f(0)\n1", "return 1 / x", "raises an error. Line 7", 7, None, None),
        (">>> f(0\n1", "return x", "raises an error", 4, None, None),
        (">>> exit()", "return x", "raises an error", 4, None, None),
        (">>>f(0)\n0", "return x", "followed by a space", 4, None, None),
    ],
)
def test_a_failure_says_what_happened_and_where(examples, body, words, line, expected, obtained):
    [report] = reports_on(documented(examples, body))
    [failure] = report.failures
    assert words in failure.message.text("en")
    assert (failure.line, failure.expected, failure.obtained) == (line, expected, obtained)


def test_methods_count_but_not_empty_or_replaced_functions():
    wrong = ">>> f(1)\n0"
    method = 'class A:\n    def m(self):\n        """\n        >>> A().m()\n        """\n'
    [report] = reports_on(documented(wrong) + documented(wrong, "pass") + method)
    assert report.summary.text("en") == "Doctests: 1 of 1 example passed."
