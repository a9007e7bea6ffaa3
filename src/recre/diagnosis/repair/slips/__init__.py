"""Beginners' usual slips, each as the edits that would undo it."""

import ast
from collections.abc import Iterator

from recre.diagnosis.repair.edits import Edit
from recre.diagnosis.repair.slips import borrowings, expressions, loops, names, statements
from recre.diagnosis.repair.slips.scene import Scene


def edits_in(scene: Scene) -> Iterator[Edit]:
    """Where two slips give the same edit, the first names it."""
    yield from names.edits(scene)
    yield from loops.edits(scene)
    yield from statements.edits(scene)
    for node in scene.expressions:
        if not isinstance(node, ast.JoinedStr):
            yield from expressions.edits(node, scene)
    yield from borrowings.edits(scene)
