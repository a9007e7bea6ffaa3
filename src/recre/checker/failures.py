"""Words a failing case, in the same way whatever the exercise's format."""

import ast

from recre.checker.verdict import Verdict, joined
from recre.diagnosis.cases.behaviour import Failure, same
from recre.diagnosis.errors import explain
from recre.source.parsing import Program
from recre.text import Catalog, Message
from recre.tracing.tracer import OutOfSteps
from recre.tracing.values import LONGEST_TEXT, shown

messages = Catalog.beside(__file__, "feedback.toml")

REPLAYED_STEPS = 5_000


def verdict_for(failure: Failure, program: Program, last_line: int | None = None) -> Verdict:
    """`last_line` is where the answer's run ended."""
    case, model, own, aspect = failure
    if own.error:
        *before, call = case.lines
        return crashed(own.error, program, call, "; ".join(before))
    if model.error:
        message = messages("wrong.no_error", call=case.text, kind=type(model.error).__name__)
        return Verdict(message, example=case.text, observation=message)
    if aspect == "value":
        expected, obtained = shown(model.value), shown(own.value)
    elif aspect == "arguments":
        expected, obtained = (", ".join(map(shown, b.arguments)) for b in (model, own))
    else:
        expected, obtained = (b.printed[: 4 * LONGEST_TEXT] for b in (model, own))
    observation = _observation(failure)
    mistake = _common_mistake(failure, _returns_at(last_line, program))
    return Verdict(
        joined(observation, messages(f"advice.{mistake}") if mistake else None),
        mistake=mistake,
        line=last_line,
        example=case.text,
        expected=expected,
        obtained=obtained,
        observation=observation,
    )


def crashed(error: BaseException, program: Program, call: str | None, before: str = "") -> Verdict:
    explanation = explain(error, program.text)
    message, line = explanation.message, explanation.line_in_program
    if call:
        key = "script.crashed" if before else "crashed"
        message = messages(key, before=before, call=call, error=message)
    return Verdict(
        message,
        "timeout" if isinstance(error, OutOfSteps) else "error",
        line=line,
        example=f"{before}; {call}" if before else call,
        counts_as_try=not isinstance(error, SyntaxError),
        observation=message,
    )


def forbidden(error: SyntaxError) -> Verdict:
    message, line = explain(error)
    return Verdict(message, mistake="forbidden", line=line)


def _observation(failure: Failure) -> Message:
    *before, call = failure.case.lines
    if before and failure.aspect == "value":
        return messages("script.value", before="; ".join(before), call=call)
    return messages(f"wrong.{failure.aspect}", call=failure.case.text)


def _common_mistake(failure: Failure, has_returned: bool) -> str | None:
    case, model, own, aspect = failure
    if own.value is None and model.value is not None and case.last.kind != "read":
        if str(model.value) in own.printed and own.printed and not model.printed:
            return "print_for_return"
        return None if has_returned else "no_return"
    if aspect == "arguments" and same(model.arguments, case.last.arguments):
        return "changes_argument"
    return None


def _returns_at(line: int | None, program: Program) -> bool:
    nodes = (node for s in program.statements if line in s.lines for node in ast.walk(s.node))
    return any(isinstance(n, ast.Return) and n.value and n.lineno == line for n in nodes)
