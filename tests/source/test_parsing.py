"""A slip costs the statement that holds it, however long the others are."""

import ast

import pytest
from hypothesis import given
from hypothesis import strategies as st

from recre.source.parsing import MOST_STATEMENTS, MOST_SYNTAX_ERRORS, parse
from tests.submissions import submit

OLD_CODE = "def f0():\n    return 'old'\n"
STATEMENTS = [
    "def f{n}(x):\n    return x\n",
    'def f{n}(x):\n    """Says (why.\n\nin the margin\n"""\n    return [\n1,\n2]\n',
    "@staticmethod\n@staticmethod\ndef f{n}():\n    pass  # it's (\n",
    '"""\n' + "A line of the subject (1.\n" * 150 + OLD_CODE + '"""\n',
    "t{n} = '''\n" + "x = 1\n" * 120 + "'''\n",
    "t{n} = [\n" + "(1, 2),\n" * 150 + "]\n",
    "t{n} = [x\nfor x in 'a)'\nif x]\n",
    "t{n} = 1 + \\\n2\n",
    "if t{n}:\n    pass\nelse:\n    pass\n",
]
SLIPS = [
    'print("fin"\n',
    "def g()\n    pass\n",
    "print('l'été')\n",
    "x = 1)\n",
    "Question 3 (suite\n",
]


def dumped(statements):
    return [(ast.dump(s.node), s.lines) for s in statements if not s.error]


@given(st.lists(st.sampled_from(STATEMENTS), max_size=6), st.sampled_from(SLIPS), st.integers(0, 6))
def test_the_rest_is_read_as_python_reads_it_without_the_slip(parts, slip, place):
    parts = [part.replace("{n}", str(rank + 1)) for rank, part in enumerate(parts)]
    before, after = "".join(parts[:place]), "".join(parts[place:])
    clean, program = parse(before + "\n" * slip.count("\n") + after), parse(before + slip + after)
    assert not clean.syntax_errors
    assert dumped(program.statements) == dumped(clean.statements)
    assert [error.lineno for error in program.syntax_errors] == [before.count("\n") + 1]


def test_a_slip_beside_a_long_string_does_not_bring_its_text_to_life():
    program = parse(f'def g()\n    """\n{OLD_CODE}"""\n')
    assert [(set(s.binds), bool(s.error)) for s in program.statements] == [({"g"}, True)]


@pytest.mark.parametrize("stray", ['"""\n', 'def g():\n    """Never closed\n    pass\n'])
def test_a_stray_triple_quote_swallows_no_later_function(stray):
    documented = 'def f{}():\n    """\n    Why.\n    """\n    return 1\n'
    program = parse(documented.format(1) + stray + documented.format(2) + documented.format(3))
    assert [s.function.name for s in program.statements if s.function] == ["f1", "f2", "f3"]


def test_past_the_limit_of_errors_functions_are_still_read():
    program = parse("def f()\n" * 20 * MOST_SYNTAX_ERRORS + OLD_CODE)
    assert len(program.syntax_errors) == MOST_SYNTAX_ERRORS
    assert program.statements[-1].function.lineno == 20 * MOST_SYNTAX_ERRORS + 1
    assert "1,000 syntax errors" in program.remarks[0].text("en")


def test_nested_defaults_are_read_once_each():
    """Reading each twice would not end."""
    [statement] = parse("x = " + "lambda a=" * 60 + "y" + ": a" * 60).statements
    assert statement.reads == {"y"}


@pytest.mark.parametrize("line", ["x = 1\n", "def f(:\n    pass\n"])
def test_past_the_limit_of_statements_the_text_is_refused(line):
    result = submit("hanoi/deplace_1", line * (MOST_STATEMENTS + 1))
    assert (result.status, result.counts_as_try) == ("error", False)
    assert "more than 10,000 statements" in result.message
