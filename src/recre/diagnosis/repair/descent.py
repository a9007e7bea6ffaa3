"""From a right program down to the answer: every step keeps it right, and brings it nearer.

All the edits that turn the answer into a variant of the solution make a right program, and as many
as possible are left out (after Sarfgen: Wang, Singh and Su, 2018). What remains of the solution is
then put in fewer tokens, or in the student's own.
"""

import ast
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from recre.diagnosis.repair.candidates import WORK_PER_EDIT, Candidate, Candidates
from recre.diagnosis.repair.differences import differences
from recre.diagnosis.repair.edits import Edit, Outline
from recre.diagnosis.repair.shortenings import shortenings
from recre.diagnosis.repair.tokens import distance, size, words
from recre.diagnosis.repair.trees import functions_of
from recre.diagnosis.repair.tricks import has_new_nonsense

MOST_PAIRED = 7
WORK_PER_ALIGNED_TOKEN = 40


def fewest_edits(made: Candidates, targets: Mapping[str, ast.FunctionDef]) -> list[Edit] | None:
    """None if all the edits towards these functions do not make a right program."""
    groups = _edits_towards(made, made.root.tree, targets)
    edits = [edit for group in groups for edit in group]
    if not made.edited(made.root, edits).score.is_right:
        return None

    def omissions() -> Iterator[Sequence[Edit]]:
        yield from groups if len(groups) > 1 else ()
        yield from ([edit] for edit in sorted(edits, key=lambda edit: -edit.price))
        yield from ([edit] for edit in edits)
        yield from (edits[k : k + n] for n in (3, 2) for k in range(len(edits) - n + 1))
        yield from combinations(edits, 2) if len(edits) <= MOST_PAIRED else ()
        yield from ([edit] for edit in edits)

    for omitted in omissions():
        rest = [edit for edit in edits if not any(edit is other for other in omitted)]
        if 0 < len(rest) < len(edits) and made.edited(made.root, rest).score.is_right:
            edits = rest
    return edits


def tightened(made: Candidates, right: Candidate, is_pressed: bool) -> Candidate:
    """A hill climb. `is_pressed` allows forms that are shorter, but less plain."""
    root, tree = made.root, right.tree
    tried: set[object] = set()
    while made.has_work_left and (nearer := _nearer(made, tree, tried, is_pressed)):
        tree = nearer
    if tree is right.tree:
        return right
    edits = [
        edit for group in _edits_towards(made, root.tree, functions_of(tree)) for edit in group
    ]
    return Candidate(tree, made.score(tree), made.steps_after(root, edits))


def gap(first: ast.AST, second: ast.AST) -> int:
    return distance(words(first), words(second))


def _nearer(
    made: Candidates, tree: ast.Module, tried: set[object], is_pressed: bool
) -> ast.Module | None:
    answer, outline = made.root.tree, Outline(tree)
    edits = [edit for group in _edits_towards(made, tree, functions_of(answer)) for edit in group]
    edits += shortenings(outline, answer, is_pressed)
    before = gap(answer, tree)
    for edit in edits:
        if edit.key not in tried and made.has_work_left:
            tried.add(edit.key)
            made.spend(WORK_PER_EDIT + size(tree))
            other = outline.edited([edit])
            is_right = gap(answer, other) < before and made.score(other).is_right
            if is_right and not has_new_nonsense(answer, other):
                return other
    return None


def _edits_towards(
    made: Candidates, tree: ast.Module, targets: Mapping[str, ast.FunctionDef]
) -> list[list[Edit]]:
    made.spend(WORK_PER_ALIGNED_TOKEN * size(tree))
    functions = functions_of(tree).items()
    return [differences(own, targets[key]) for key, own in functions if key in targets]
