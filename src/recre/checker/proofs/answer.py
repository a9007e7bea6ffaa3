"""A proof as it is stored: a Python literal, which is read and never run.

    preuve = ["H", "C"]
    preuve = {"niveau": "complete", "ordre": ["H"], "trous": {"base": "1"}, "calcul": "…"}

The last key is `redaction`. A text may be a list of its lines.
"""

import ast
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from recre.reasoning.proof import Label
from recre.text import Catalog, Refusal

messages = Catalog.beside(__file__)

MAX_STEPS = 100


@dataclass(frozen=True)
class Answer:
    level: str | None = None
    """The one that the site asked for."""
    order: Sequence[Label] = ()
    blanks: Mapping[str, str] = field(default_factory=dict)
    calculation: str = ""
    writing: str = ""
    step_lines: Sequence[int] = ()
    """Where each step stands. The page writes one a line, and so learns which to point at."""

    def to_json(self) -> dict[str, Any]:
        return {
            "niveau": self.level,
            "ordre": list(self.order),
            "trous": dict(self.blanks),
            "calcul": self.calculation.split("\n"),
            "redaction": self.writing.split("\n"),
        }


def read_answer(name: str, node: ast.expr | None) -> Answer:
    if not isinstance(node, ast.Dict):
        return Answer("order", _labels(name, node), step_lines=_lines(node))
    keys = (key.value if isinstance(key, ast.Constant) else None for key in node.keys)
    parts = dict(zip(keys, node.values, strict=True))
    blanks = _value(name, parts["trous"]) if "trous" in parts else {}
    if not isinstance(blanks, dict):
        raise Refusal(messages("malformed", name=name))
    return Answer(
        _text(name, parts.get("niveau")) or None,
        _labels(name, parts["ordre"]) if "ordre" in parts else (),
        {str(blank): str(value).strip() for blank, value in blanks.items()},
        _text(name, parts.get("calcul")),
        _text(name, parts.get("redaction")),
        _lines(parts.get("ordre")),
    )


def _labels(name: str, node: ast.expr | None) -> list[Label]:
    """`["A", "B"]`, but also `[A, B]`, `"a, b"` or `"AB"`, whose meaning is as plain."""
    elements = node.elts if isinstance(node, ast.List | ast.Tuple) else []
    if elements and all(isinstance(element, ast.Name) for element in elements):
        value: object = list(map(ast.unparse, elements))
    else:
        value = _value(name, node)
    if (text := _joined(value)) is None:
        raise Refusal(messages("not_a_list", name=name))
    if len(labels := re.findall(r"[^\W_]", text.upper())) > MAX_STEPS:
        raise Refusal(messages("too_long", limit=MAX_STEPS))
    return labels


def _lines(node: ast.expr | None) -> list[int]:
    return [one.lineno for one in node.elts] if isinstance(node, ast.List | ast.Tuple) else []


def _text(name: str, node: ast.expr | None) -> str:
    if (text := _joined(_value(name, node)) if node else "") is None:
        raise Refusal(messages("malformed", name=name))
    return text


def _joined(value: object) -> str | None:
    lines = [value] if isinstance(value, str) else value
    if isinstance(lines, list | tuple) and all(isinstance(line, str) for line in lines):
        return "\n".join(lines)
    return None


def _value(name: str, node: ast.expr | None) -> object:
    try:
        return ast.literal_eval(node) if node else None
    except (ValueError, TypeError, RecursionError, MemoryError):
        raise Refusal(messages("not_a_literal", name=name)) from None
