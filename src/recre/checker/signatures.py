"""Mistakes in a function's first line, which any activity may meet."""

import ast
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from itertools import permutations

from recre.checker.answers import Answers
from recre.checker.verdict import Verdict
from recre.exercises.activity import Question
from recre.source.parsing import parse
from recre.source.statement import ANSWER, PROVIDED, Statement, parameters
from recre.text import Catalog, Message

messages = Catalog.beside(__file__)

LEAST_LIKENESS = 0.8
MOST_PARAMETERS_TO_PERMUTE = 4


def misspelt_name(answers: Answers, question: Question, name: str) -> Verdict | None:
    """For a name that is not defined: is another function its misspelling?"""
    for statement in answers.current:
        function = statement.function
        if function and not statement.is_stub and _meant_name(answers, function) == name:
            message = messages("mistake.misspelt_name", written=function.name, name=name)
            example = _header(_expected_function(question, name)) or None
            return Verdict(message, mistake="misspelt_name", line=function.lineno, example=example)
    return None


def other_names(answers: Answers, name: str) -> list[Message]:
    """For a name that is not defined: an unused function with the right parameters may be meant."""
    arity = _arity(answers, name)
    return [
        messages("remark.other_name", written=function.name, line=function.lineno)
        for statement in answers.current
        if (function := statement.function)
        and function.name not in answers.asked
        and arity
        and len(parameters(function)) == arity
        and not _is_helper(answers, function)
    ][:1]


def wrong_parameters(
    answers: Answers, question: Question, passes_in_order: Callable[[Sequence[int]], bool]
) -> Verdict | None:
    """For an answer that fails: does it take other parameters, or take them in another order?"""
    statement = answers.definition(question.name)
    expected = _expected_function(question, question.name)
    if not (statement and statement.function and expected):
        return None
    written, asked = parameters(statement.function), parameters(expected)
    if not _accepts(statement.function, len(asked)):
        return _header_verdict("parameter_count", statement, expected)
    if written == asked:
        return None
    if sorted(written) == sorted(asked) or any(map(passes_in_order, _other_orders(len(asked)))):
        return _header_verdict("parameter_order", statement, expected)
    return None


def _header_verdict(mistake: str, statement: Statement, expected: ast.FunctionDef) -> Verdict:
    written, asked = _header(statement.function), _header(expected)
    return Verdict(
        messages(f"mistake.{mistake}", written=written, asked=asked),
        mistake=mistake,
        line=statement.node.lineno if statement.origin == ANSWER else None,
        example=asked,
    )


def _other_orders(count: int) -> Iterator[tuple[int, ...]]:
    if count <= MOST_PARAMETERS_TO_PERMUTE:
        orders = permutations(range(count))
        next(orders)
        yield from orders


def _accepts(function: ast.FunctionDef, count: int) -> bool:
    most = len(parameters(function))
    least = most - len(function.args.defaults)
    return least <= count and (count <= most or function.args.vararg is not None)


def _expected_function(question: Question, name: str) -> ast.FunctionDef | None:
    functions = (s.function for s in parse(question.readings()[0], PROVIDED).statements)
    return next((function for function in functions if function and function.name == name), None)


def _header(function: ast.FunctionDef | None) -> str:
    return f"{function.name}({', '.join(parameters(function))})" if function else ""


def _meant_name(answers: Answers, function: ast.FunctionDef) -> str | None:
    """The asked name that this one misspells. A function that others call may be a mere helper."""
    if function.name in answers.asked:
        return None
    written = _skeleton(function.name)
    likeness = {name: _likeness(written, _skeleton(name)) for name in sorted(answers.asked)}
    best = max(likeness.values())
    if best < (1 if _is_helper(answers, function) else LEAST_LIKENESS):
        return None
    names = [name for name in likeness if likeness[name] == best]
    if len(names) > 1:
        names = [name for name in names if _arity(answers, name) == len(parameters(function))]
    return names[0] if len(names) == 1 else None


def _is_helper(answers: Answers, function: ast.FunctionDef) -> bool:
    return any(
        s.function and s.function is not function and function.name in s.reads
        for s in answers.statements
    )


def _arity(answers: Answers, name: str) -> int | None:
    question = next(q for q in answers.activity.questions if name in q.defines)
    function = _expected_function(question, name)
    return len(parameters(function)) if function else None


def _skeleton(name: str) -> str:
    """Without case, accents or underscores."""
    return re.sub("[^a-z0-9]", "", unicodedata.normalize("NFKD", name).lower())


def _likeness(written: str, asked: str) -> float:
    import difflib

    # `deplace_3` is another function, not a misspelt `deplace_2`.
    digits = re.findall(r"\d", written)
    if digits and digits != re.findall(r"\d", asked):
        return 0
    return difflib.SequenceMatcher(None, written, asked).ratio()
