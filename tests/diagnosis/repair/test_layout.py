"""Every edit that the search can make is written back, and Python reads the text again."""

import ast
import re

import pytest

from recre.diagnosis.repair import slips
from recre.diagnosis.repair.edits import Outline
from recre.diagnosis.repair.layout import Layout
from recre.diagnosis.repair.slips.scene import Scene
from recre.diagnosis.repair.traces import Trace
from recre.diagnosis.repair.trees import every, functions_of, twin

MODEL = """
def f(mots, n):
    if len(mots) == 0:
        return -1
    for m in mots:
        if n > 0 and m != "é":
            n = (n - 1) * 2
    return n
"""
COMMENTED = '''\
# en-tête é
def f(mots,n):  # signature
  """Deux
  lignes."""
  été=0   # départ

  # la boucle
  for i in range (len(mots)):  # tour
    if (mots[i]=="é") or(n<2):
      été=été+n*2  # un de plus
    # sinon
    elif not n: return(été)
    else :  # le reste
      n-=1
  return été  # fin

print(f([], 1))  # essai
'''
CRAMPED = """\
class Pile:
\t@staticmethod
\tdef f(mots, n = 2):
\t\ta = 0; b = [x - 1 for x in mots if x]
\t\twhile a < n: a += 1; print(f"{a + 1}")
\t\tif a:
\t\t\tb = b[1:] + [
\t\t\t\ta,  # seul
\t\t\t]
\t\telse:
\t\t\tif n: a, n = n, a
\t\ttry:
\t\t\tb.sort(key=lambda x: -x)
\t\texcept ValueError:
\t\t\treturn a
\t\treturn b
"""


def edited_trees(tree):
    outline = Outline(tree)
    model = twin(ast.parse(MODEL).body[0])
    for function in functions_of(tree).values():
        scene = Scene(outline, function, Trace(tree), frozenset({"len", "range", "print"}), [model])
        for edit in slips.edits_in(scene):
            edited = outline.edited([edit])
            if all(getattr(node, "body", True) for node in every(ast.stmt, edited)):
                yield edit, edited


def meaning(tree):
    return ast.unparse(ast.fix_missing_locations(twin(tree)))


@pytest.mark.parametrize("text", [COMMENTED, CRAMPED], ids=["commented", "cramped"])
def test_the_text_says_what_the_edited_tree_says(text):
    tree = ast.parse(text)
    layout, trees = Layout(text, tree), list(edited_trees(tree))
    assert len(trees) > 200
    for _, edited in trees:
        assert meaning(ast.parse(layout.written(edited))) == meaning(edited)


def test_an_edit_to_an_expression_changes_its_line_only_and_keeps_the_comments():
    tree = ast.parse(COMMENTED)
    layout, lines = Layout(COMMENTED, tree), COMMENTED.split("\n")
    for edit, edited in edited_trees(tree):
        if all(isinstance(change.old, ast.expr) for change in edit.changes):
            text = layout.written(edited)
            pairs = enumerate(zip(lines, text.split("\n"), strict=True), 1)
            assert {k for k, (a, b) in pairs if a != b} <= {c.old.lineno for c in edit.changes}
            assert re.findall("#.*", text) == re.findall("#.*", COMMENTED)


def test_no_edit_loses_a_comment():
    tree = ast.parse(COMMENTED)
    layout = Layout(COMMENTED, tree)
    for _, edited in edited_trees(tree):
        assert set(re.findall("#.*", layout.written(edited))) == set(re.findall("#.*", COMMENTED))
