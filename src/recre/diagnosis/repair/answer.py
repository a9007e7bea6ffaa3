"""The code to repair, and the solutions, as trees without the tests that stand beside them."""

import ast
import warnings
from collections.abc import Container, Iterable
from functools import cached_property

from recre.diagnosis.repair.layout import Layout
from recre.diagnosis.repair.syntax import Mended, only
from recre.diagnosis.repair.tokens import distance, size, tokens, words
from recre.diagnosis.repair.trees import every, functions_of, names_read, names_written, walk
from recre.source.statement import does_nothing

FEW_TOKENS = 3


class Answer:
    def __init__(self, typed: str, mended: Mended, lines: Container[int]) -> None:
        """`typed` is the student's text, and `mended` the same without its slips of syntax."""
        self.typed = typed
        self.mended = mended
        self.tree = definitions(only(mended.text, lines))

    @cached_property
    def layout(self) -> Layout:
        return Layout(self.mended.text, self.tree)

    @cached_property
    def size(self) -> int:
        rows = self.typed.split("\n")
        own = (rows[node.lineno - 1 : node.end_lineno] for node in self.tree.body)
        return sum(len(tokens("\n".join(lines))) for lines in own)

    def is_starter(self, starters: Iterable[str]) -> bool:
        """Whether the student has yet to write anything: a repair would be the solution."""
        own = [node for node in every(ast.stmt, self.tree) if not _is_given(node)]
        given = {tuple(tokens(line)) for starter in starters for line in starter.split("\n")}
        rows = self.typed.split("\n")
        return all(tuple(tokens(rows[node.lineno - 1])) in given for node in own)

    def is_written_for_them(self, tree: ast.Module) -> bool:
        """Whether that tree fills in a blank function, or rewrites one among several."""
        edited = functions_of(tree)
        for key, own in functions_of(self.tree).items():
            is_blank = all(map(_is_given, own.body))
            allowed = FEW_TOKENS if is_blank else max(size(*own.body), 3 * FEW_TOKENS)
            if distance(words(own), words(edited.get(key, own))) > allowed:
                return True
        return False

    def tokens_changed(self, text: str) -> int:
        return distance(tokens(self.typed), tokens(text))


def _is_given(node: ast.stmt) -> bool:
    is_frame = isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom)
    is_blank = isinstance(node, ast.Return) and not names_read(node) and len(walk(node)) <= 2
    return is_frame or is_blank or does_nothing(node)


def definitions(text: str) -> ast.Module:
    """All but the statements that only try the functions out."""
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(text)
    defined = [node for node in tree.body if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    tried = {node.name for node in defined}
    needed = set(names_read(*functions_of(tree).values()))
    kept: list[ast.stmt] = []
    for node in tree.body:
        is_trial = node not in defined and (
            isinstance(node, ast.Assert)
            or bool(every(ast.Await, node))
            or (not tried.isdisjoint(names_read(node)) and needed.isdisjoint(names_written(node)))
        )
        if is_trial:
            tried.update(names_written(node))
        else:
            kept.append(node)
    return ast.Module(kept, [])
