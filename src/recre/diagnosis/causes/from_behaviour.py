"""The causes that can be told with no repair: the runs show a fault, and the text shows where."""

import ast
from collections.abc import Iterator

from recre.diagnosis.causes import Cause, from_crashes
from recre.diagnosis.causes.patterns import patterns_in
from recre.diagnosis.causes.quoting import cause_at, cause_at_end
from recre.diagnosis.repair.edits import Edit, Outline
from recre.diagnosis.repair.inquiry import Inquiry
from recre.diagnosis.repair.oracles import Crash, Run
from recre.diagnosis.repair.traces import is_empty
from recre.diagnosis.repair.trees import (
    LOOPS,
    every,
    functions_of,
    is_text,
    names_read,
    parameters_of,
    shape,
    walk,
)
from recre.tracing.budget import OutOfSteps

FROM_NO_ITEM = (IndexError, ZeroDivisionError, ValueError, UnboundLocalError)
NEVER_AN_ERROR = ("overwritten_result", "verdict_overwritten", "returns_in_loop")


class Observation:
    """What the student's own code does on each probe."""

    def __init__(self, inquiry: Inquiry) -> None:
        assert inquiry.probing
        self._probing = probing = inquiry.probing
        self._outline = Outline(inquiry.tree)
        self._solution = inquiry.solutions[0]
        self._runs = probing.first_runs
        self._failing = [index for index, run in enumerate(self._runs) if not run.is_right]
        self._trace = probing.trace(inquiry.tree, range(len(self._runs)))

    @property
    def crash(self) -> Crash | None:
        """That of the first failing probe, which is the one that the verdict tells of."""
        return self._runs[self._failing[0]].crash if self._failing else None

    def argument(self, parameter: str) -> object:
        """Its sketch, in the first failing probe."""
        return self._trace.calls[self._failing[0]][1].get(parameter) if self._failing else None

    def is_helped_by(self, edit: Edit) -> bool:
        """Whether that edit alone gets past the error shown, or else passes more probes."""
        outline, crash = self._outline, self.crash
        if not all(change.old in outline.parents for change in edit.changes):
            return False
        tree = outline.edited([edit])
        if not crash:
            sample = self._probing.sample
            before = sum(self._runs[index].is_right for index in sample)
            return sum(run.is_right for run in self._probing.runs(tree, sample)) > before
        old = edit.changes[0].old
        is_in_test = isinstance(old, ast.expr) and isinstance(outline.statement(old), ast.If)
        if crash.kind is OutOfSteps and is_in_test and outline.loops(old):
            return False  # The loop may now end by chance, on this input only.
        after = self._probing.runs(tree, self._failing[:1])[0].crash
        return after is None or (after.line or 0) > (crash.line or 0)

    def causes(self) -> Iterator[Cause]:
        """The surest first. Other probes' errors are left out: the student is not shown them."""
        if not self._failing:
            return
        if self.crash:
            yield from self._empty_case(self.crash)
            yield from from_crashes.causes_of(self.crash, self._outline, self._solution)
        yield from self._nothing_returned()
        yield from self._near_texts()
        reached: set[ast.AST] = set().union(*(self._trace.runs[k] for k in self._failing))
        patterns = patterns_in(self._outline, reached)
        yield from (c for c in patterns if not _is_beside(c, self.crash))
        yield from self._unread(reached)
        yield from self._empty_case(None)

    def _empty_case(self, crash: Crash | None) -> Iterator[Cause]:
        """That crash, or else any failure, only ever comes with one same argument empty."""
        concerned = [k for k in self._failing if crash is None or self._runs[k].crash == crash]
        function, given = self._trace.calls[concerned[0]]
        if not isinstance(function, ast.FunctionDef) or len(concerned) > len(self._runs) / 2:
            return
        if crash and crash.kind not in FROM_NO_ITEM:
            return
        for parameter in given:
            if all(is_empty(self._trace.calls[k][1].get(parameter)) for k in concerned):
                cause = cause_at("missing_empty_case", function.body[0], self._outline, parameter)
                yield cause._replace(line=(crash and crash.line) or cause.line)

    def _nothing_returned(self) -> Iterator[Cause]:
        index = self._failing[0]
        function, ran = self._trace.calls[index][0], self._trace.runs[index]
        is_none = (
            self._runs[index] == Run(False) and self._probing.probes[index].expected is not None
        )
        if not (is_none and isinstance(function, ast.FunctionDef)) or function.name[0] == "_":
            return
        returns = every(ast.Return, function)
        taken = [node for node in returns if node in ran]
        if not returns:
            yield cause_at_end("no_return", function, self._outline)
        elif not taken:
            yield cause_at("path_without_return", returns[-1], self._outline)
        elif len(returns) == 1 and ast.unparse(taken[0]) in ("return", "return None"):
            yield cause_at("returns_none", taken[0], self._outline)

    def _near_texts(self) -> Iterator[Cause]:
        pairs = [(self._runs[k].value, self._probing.probes[k].expected) for k in self._failing]
        texts = [(a, b) for a, b in pairs if isinstance(a, str) and isinstance(b, str) and a != b]
        if len(texts) == len(pairs) and all(
            a.replace(" ", "") == b.replace(" ", "") for a, b in texts
        ):
            spaced = [
                node
                for node in every(ast.Constant, self._outline.tree)
                if " " in str(node.value) and not is_text(self._outline.parents[node])
            ]
            if len(spaced) == 1:
                yield cause_at("stray_space", spaced[0], self._outline)

    def _unread(self, reached: set[ast.AST]) -> Iterator[Cause]:
        """The solution reads what the answer does not."""
        for key, own in functions_of(self._outline.tree).items():
            model = functions_of(self._solution).get(key)
            if not model or own not in reached or len(self._runs) < 2:
                continue
            for ours, theirs in zip(parameters_of(own), parameters_of(model), strict=False):
                if ours not in (*names_read(own), "self") and theirs in names_read(model):
                    yield cause_at("unused_parameter", own, self._outline, ours)
            repeats = (*LOOPS, ast.comprehension, ast.Call, ast.Slice)
            is_straight = not any(isinstance(n, repeats) for n in walk(own) if not _is_len(n))
            lookups = every(ast.Subscript, own)
            if (
                is_straight
                and lookups
                and not self._is_read_whole(lookups[0])
                and any(isinstance(n, LOOPS) for n in walk(model))
            ):
                yield cause_at("fixed_positions", lookups[0], self._outline)

    def _is_read_whole(self, lookup: ast.Subscript) -> bool:
        reads = every(ast.Name, self._outline.scope(lookup))
        holders = (self._outline.parents[n] for n in reads if shape(n) == shape(lookup.value))
        return not all(isinstance(h, ast.Subscript) or _is_len(h) for h in holders)


def _is_beside(pattern: Cause, crash: Crash | None) -> bool:
    """Whether it has no part in that error."""
    if crash and pattern.name == "keeps_result_of_method":
        return "NoneType" not in crash.text
    return crash is not None and pattern.name in NEVER_AN_ERROR


def _is_len(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") == "len"
