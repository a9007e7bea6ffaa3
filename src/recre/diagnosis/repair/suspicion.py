"""Where an edit has a chance to help, given how a candidate fails."""

import ast
import re
from collections import Counter

from recre.diagnosis.repair.edits import Edit, Outline
from recre.diagnosis.repair.oracles import Score
from recre.diagnosis.repair.traces import Trace
from recre.diagnosis.repair.trees import every, names_read, names_written

NEVER_RUN, AWAY_FROM_CRASH, KEEPS_UNKNOWN_NAME = 2.5, 1.2, 4


class Suspicion:
    def __init__(self, outline: Outline, score: Score, trace: Trace) -> None:
        self._outline = outline
        failing = [trace.runs[place] for place in score.failures if place < len(trace.runs)]
        self._run: set[ast.AST] = set().union(*failing)
        crash, times = next(iter(Counter(score.crashes).most_common(1)), (None, 0))
        self._crash = crash if 2 * times > len(score.failures) else None
        line = self._crash and self._crash.line
        if self._crash and not line:  # A call was refused: the fault is in what did not run.
            self._run = set()
        names = every(ast.Name, outline.tree)
        self._read_at_crash = {node.id for node in names if getattr(node, "lineno", 0) == line}
        is_name = self._crash and issubclass(self._crash.kind, NameError)
        quoted = re.search(r"'(\w+)'", crash.text) if crash and is_name else None
        self._unknown = quoted[1] if quoted else None

    def concerns(self, scope: ast.AST) -> bool:
        return not self._run or scope in self._run or isinstance(scope, ast.Module)

    def doubt(self, edit: Edit) -> float:
        """To be added to its price."""
        places = [self._outline.statement(change.old) for change in edit.changes]
        doubt = 0.0
        if self._run and self._run.isdisjoint(places):
            doubt += NEVER_RUN
        if self._unknown:
            return doubt + KEEPS_UNKNOWN_NAME * (not self._bears_on_name(edit))
        if self._crash and self._crash.line and not self._bears_on_crash(edit, places):
            doubt += AWAY_FROM_CRASH
        return doubt

    def _bears_on_name(self, edit: Edit) -> bool:
        old = [change.old for change in edit.changes if change.where == "instead"]
        new = [node for change in edit.changes for node in change.new]
        if every(ast.Global, *new) or self._unknown in names_written(*new):
            return True
        return self._unknown in names_read(*old) and self._unknown not in names_read(*new)

    def _bears_on_crash(self, edit: Edit, places: list[ast.stmt]) -> bool:
        """It is on that line or feeds it, is in a loop's header, or adds or moves a statement."""
        assert self._crash
        return (
            not self._read_at_crash.isdisjoint(names_written(*places))
            or any(self._outline.line(change.old) == self._crash.line for change in edit.changes)
            or any(isinstance(place, ast.For | ast.While) for place in places)
            or any(change.where != "instead" for change in edit.changes)
        )
