import io
import tokenize

from hypothesis import given, settings
from hypothesis import strategies as st

from recre.diagnosis.repair.tokens import distance, tokens

WORDS = st.text("abc", max_size=80)


def by_the_table(first, second):
    row = list(range(len(second) + 1))
    for i, a in enumerate(first, 1):
        above, row = row, [i]
        for j, b in enumerate(second):
            row.append(min(row[j] + 1, above[j + 1] + 1, above[j] + (a != b)))
    return row[-1]


@settings(derandomize=True, deadline=None)
@given(WORDS, WORDS)
def test_the_distance_is_that_of_the_usual_table(first, second):
    assert distance(first, second) == by_the_table(first, second)


def test_tokens_are_python_s_own_without_comments_or_layout():
    text = 'def f(é) -> int:\n  """a # b\n  c"""\n  x //= 1.5**-2 # it\'s\n  return x[1:]!=r"\\""\n'
    theirs = tokenize.generate_tokens(io.StringIO(text).readline)
    assert tokens(text) == [t.string for t in theirs if t.string.strip() and t.string[0] != "#"]
