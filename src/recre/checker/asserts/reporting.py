"""Says why a check stopped. Of a secret test, it shows neither the code nor the expected value."""

import ast
from collections.abc import Mapping
from dataclasses import replace

from recre.checker.asserts.counting import parts_of
from recre.checker.asserts.scope import Forbidden, Scope, line_in, origin_of
from recre.checker.asserts.witness import Seen, Witness
from recre.checker.failures import crashed, forbidden
from recre.checker.verdict import Verdict, faulty_exercise, joined, missing
from recre.diagnosis.errors import explain, quotable, text_of
from recre.source.parsing import Program
from recre.source.statement import ANSWER
from recre.text import Catalog
from recre.text.spelling import closest
from recre.tracing.values import shown

messages = Catalog.beside(__file__)

LONGEST_REASON = 1_000


def report(
    error: BaseException, stage: str, scope: Scope, program: Program, witness: Witness
) -> Verdict:
    """`stage` is the section that was running, or `editor`."""
    if isinstance(error, NameError) and error.name in scope.exercise.defines:
        written = {name: s.lines[0] for s in program.statements for name in s.binds}
        if error.name not in written:
            return _undefined(str(error.name), written)
    call = witness.last_call
    is_in_call = call is not None and not call.has_returned
    is_own = stage == "editor" or line_in(ANSWER, error) is not None or explain(error).file
    if isinstance(error, AssertionError) and not is_in_call and (stage == "editor" or not is_own):
        return _failed_test(error, stage, scope, program, witness)
    if is_own or not isinstance(error, Exception):
        return _crash(error, program, call if is_in_call else None)
    if lack := scope.lack(error):
        return faulty_exercise(lack)
    reason = quotable(f"{type(error).__name__}: {text_of(error)}")
    message = messages(f"stopped.{'tests' if stage == 'tests' else 'secrets'}", reason=reason)
    return _after(call, Verdict(message, "error"))


def _undefined(name: str, written: Mapping[str, int]) -> Verdict:
    """`written` gives the line of each name that the answer defines."""
    if likely := closest(name, written):
        message = messages("misspelt", written=likely, name=name)
        return Verdict(message, mistake="misspelt_name", line=written[likely])
    return missing(messages("undefined", name=name))


def _crash(error: BaseException, program: Program, call: Seen | None) -> Verdict:
    if isinstance(error, Forbidden):
        return forbidden(error)
    return crashed(error, program, call.text if call else None)


def _failed_test(
    error: AssertionError, stage: str, scope: Scope, program: Program, witness: Witness
) -> Verdict:
    origin = ANSWER if stage == "editor" else origin_of(stage)
    is_visible = stage in ("editor", "tests")
    text = program.text if stage == "editor" else scope.suite.sections.get(stage, "")
    nodes = [s.node for s in program.statements] if stage == "editor" else [scope.tree(stage)]
    test = _assertion_at(line_in(origin, error), nodes)
    if is_visible and test:
        code = " ".join((ast.get_source_segment(text, test.test) or "").split())
        message = messages("failed.visible", code=quotable(code))
    elif stage == "secrets":
        has_visible = any(p.is_test and p.section == "tests" for p in parts_of(scope.suite))
        message = messages("failed.secret_only" if has_visible else "failed.secret")
    else:
        message = messages("failed.other")
    if reason := text_of(error).strip()[:LONGEST_REASON]:
        message = messages("failed.because", message=message, reason=reason)
    line = test.lineno if test and stage == "editor" else None
    verdict = Verdict(message, line=line, preface=message)
    sides = witness.compared(origin, test.lineno) if test else None
    call = witness.last_call
    if sides and is_visible:
        verdict = replace(verdict, expected=shown(sides[0]), obtained=shown(sides[1]))
        verdict = replace(verdict, example=call.text if call else None)
    elif stage not in ("env", "post"):
        verdict = _after(call, verdict)
    if call and call.value is None and sides and sides[0] is not None and sides[1] is None:
        mistake = "print_for_return" if call.has_printed else "no_return"
        advised = joined(verdict.message, messages(mistake))
        return replace(verdict, message=advised, mistake=mistake, observation=verdict.message)
    return verdict


def _after(call: Seen | None, verdict: Verdict) -> Verdict:
    if call is None:
        return verdict
    key = "last_call.returned" if call.has_returned else "last_call.made"
    fact = messages(key, call=call.text, value=shown(call.value))
    return replace(verdict, message=joined(verdict.message, fact), example=call.text)


def _assertion_at(line: int | None, roots: list[ast.stmt] | list[ast.Module]) -> ast.Assert | None:
    for node in (node for root in roots for node in ast.walk(root)):
        if isinstance(node, ast.Assert) and node.lineno <= (line or 0) <= (node.end_lineno or 0):
            return node
    return None
