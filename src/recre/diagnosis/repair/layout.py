"""Writes an edited tree into the student's text. What was not edited keeps every character."""

import ast
import re
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import accumulate, combinations, pairwise
from typing import Any

from recre.diagnosis.repair.tokens import comments
from recre.diagnosis.repair.trees import (
    POSITION,
    changed,
    parts,
    shape,
    walk,
    with_parts,
)

_COMPOUND = (ast.If, ast.For, ast.While, ast.With, ast.FunctionDef, ast.ClassDef)
_HOLE = re.compile("\ue000(\\d+)\ue001")
_UP_TO_COLON = re.compile(r"(?:#.*\n|[^:#])*:")
_COMMENT = re.compile(r"[ \t;]*(#.*)?$", re.MULTILINE)
_SIGN = re.compile(r"[^\s()\\]+(?: +[a-z]+)?")
MOST_BRACKETED = 6


class Layout:
    def __init__(self, text: str, tree: ast.Module) -> None:
        """`tree` holds some or all of the text's top-level statements."""
        self._text = text
        self._tree = tree
        self._lines = text.split("\n")
        self._starts = [0, *accumulate(len(line) + 1 for line in self._lines)]
        self._originals = {_identity(node): node for node in walk(tree) if hasattr(node, "lineno")}
        self._is_tight = len(re.findall(r"\w[=<>]", text)) > len(re.findall(r"\w [=<>]", text))
        self._quote = '"' if text.replace('"""', "").count('"') > text.count("'") else "'"
        indent = re.search(r"(?m)^[ \t]+(?=\w)", text)
        self._unit = indent[0] if indent else "    "

    def written(self, tree: ast.Module) -> str:
        """The whole text. New top-level statements follow the one before them."""
        kept = set(self._tree.body)
        groups: dict[ast.stmt, list[ast.stmt]] = {old: [] for old in self._tree.body}
        order = self._tree.body
        place = 0
        for node in tree.body:
            if (old := self._original(node)) in kept:
                place = max(place, order.index(old))
            groups[order[place]].append(node)
        lines = list(self._lines)
        for old in reversed(order):
            if groups[old] != [old]:
                first = min(n.lineno for n in [old, *getattr(old, "decorator_list", [])])
                new = self._block(groups[old], self._indent(old) or "", without_lead=old)
                lines[first - 1 : old.end_lineno] = list(new)
        return "\n".join(self._with_lost_comments(lines))

    def _with_lost_comments(self, lines: list[str]) -> list[str]:
        """Those of a removed statement stay where it was."""
        lost = Counter(comments(self._text)) - Counter(comments("\n".join(lines)))
        changes = SequenceMatcher(None, self._lines, lines, False).get_opcodes() if lost else []
        for _, first, end, place, _ in reversed([c for c in changes if c[0] != "equal"]):
            for line in reversed(self._lines[first:end]):
                for comment in comments(line):
                    if lost[comment] > 0:
                        lost[comment] -= 1
                        lines.insert(place, line[: len(line) - len(line.lstrip())] + comment)
        return lines

    def _block(
        self, block: list[ast.stmt], indent: str, without_lead: ast.AST | None = None
    ) -> Iterator[str]:
        for node in block:
            old = self._original(node)
            if old and old is not without_lead and self._indent(old) is not None:
                yield from self._lead(min(n.lineno for n in [old, *_decorators(old)]))
            yield from self._statement(node, indent)

    def _statement(self, node: ast.stmt, indent: str, keyword: str = "if") -> Iterator[str]:
        old = self._original(node)
        for decorator in _decorators(node):
            yield f"{indent}@{self._code(decorator)}"
        is_in_place = old and self._keeps_its_lines(node, old)
        if isinstance(node, _COMPOUND) and not is_in_place:
            yield from self._compound(node, old, indent, keyword)
            return
        is_block = isinstance(node, ast.Try | ast.Match)
        code = self._composed(node) if is_block and not is_in_place else self._code(node)
        if isinstance(node, ast.If):
            code = re.sub("^(el)?if", keyword, code)
        first, *others = (code + (self._comment(self._span(old)[1]) if old else "")).split("\n")
        yield indent + first
        margin = (self._indent(old) if is_in_place else "") or ""
        for line in others:
            yield indent + line[len(margin) :] if line.strip() and line.startswith(margin) else line

    def _compound(self, node: Any, old: Any, indent: str, keyword: str) -> Iterator[str]:
        header = self._header(node, old)
        yield indent + (re.sub("^(el)?if", keyword, header) if type(node) is ast.If else header)
        yield from self._block(node.body, self._inner(node.body, old and old.body, old, indent))
        if not (orelse := getattr(node, "orelse", None)):
            return
        if type(node) is ast.If and self._is_elif(orelse, old):
            if inner := self._original(orelse[0]):
                yield from self._lead(inner.lineno)
            yield from self._statement(orelse[0], indent, "elif")
            return
        yield from self._else(old, indent)
        yield from self._block(orelse, self._inner(orelse, old and old.orelse, old, indent))

    def _is_elif(self, orelse: list[ast.stmt], old: Any) -> bool:
        if len(orelse) > 1 or not isinstance(orelse[0], ast.If):
            return False
        inner = self._original(orelse[0])
        if not (old and inner and inner in old.orelse):
            return True
        return self._text.startswith("elif", self._span(inner)[0])

    def _else(self, old: Any, indent: str) -> Iterator[str]:
        if old and old.orelse:
            for number in range(old.body[-1].end_lineno + 1, old.orelse[0].lineno + 1):
                if word := re.match(r"\s*(else\s*:)", self._lines[number - 1]):
                    yield from self._lead(number)
                    yield indent + word[1] + self._comment(self._starts[number - 1] + word.end())
                    return
        yield indent + "else:"

    def _header(self, node: Any, old: Any) -> str:
        emptied: dict[str, object] = {"body": [], "orelse": [], "decorator_list": []}
        bare = changed(node, **emptied)
        if not old:
            return self._composed(bare)
        old_bare = changed(old, **emptied)
        start = self._span(old)[0]
        ends = [self._span(n)[1] for n in walk(old_bare)[1:] if hasattr(n, "lineno")]
        colon = _UP_TO_COLON.match(self._text, max(ends, default=start))
        assert colon
        code = self._spliced(bare, old_bare, start, colon.end()) or self._composed(bare)
        return code + self._comment(colon.end())

    def _inner(self, block: list[ast.stmt], old_block: Any, old: Any, indent: str) -> str:
        """A block keeps its indentation, as long as that is still deeper than its header."""
        firsts = [old_block[0]] if old_block else []
        for first in [*firsts, *filter(None, map(self._original, block))]:
            own = self._indent(first)
            if own and own != indent and own.startswith(indent):
                return own if old and self._indent(old) == indent else indent + self._unit
        return indent + self._unit

    def _keeps_its_lines(self, node: ast.AST, old: ast.AST) -> bool:
        """Whether its statements are all still there, in their order."""
        if node is old or not isinstance(old, ast.stmt | ast.ExceptHandler | ast.match_case):
            return True
        if _frame(node) != _frame(old) or _identity(node) != _identity(old):
            return False
        if len(_holes(node)) != len(_holes(old)):  # A function has gained a parameter.
            return False
        return all(map(self._keeps_its_lines, parts(node), parts(old)))

    def _code(self, node: Any) -> str:
        old = self._original(node)
        if node is old:
            return self._text[slice(*self._span(old))]
        if isinstance(node, ast.JoinedStr) or not parts(node):
            code = ast.unparse(node)
            is_plain_string = code[:1] == "'" and '"' not in code and "\\" not in code
            return code.replace("'", self._quote) if is_plain_string else code
        return (old and self._spliced(node, old, *self._span(old))) or self._composed(node)

    def _spliced(self, node: Any, old: Any, start: int, end: int) -> str | None:
        """The old text with its changed parts and operators replaced, if no more has changed."""
        if _frame(node) != _frame(old) or len(_holes(node)) != len(_holes(old)):
            return None
        holes: list[ast.AST] = []
        cuts = list(self._renamings(node, old, start))
        for new_part, old_part in zip(_holes(node), _holes(old), strict=True):
            if new_part is not old_part:
                cuts.append((*self._span(old_part), f"\ue000{len(holes)}\ue001"))
                holes.append(new_part)
        template = self._text[start:end]
        for first, last, text in sorted(cuts, reverse=True):
            if template[first - start - 1 : first - start].isalpha() and text[0] == "\ue000":
                text = " " + text
            template = template[: first - start] + text + template[last - start :]
        return self._filled(template, holes, node)

    def _renamings(self, node: Any, old: Any, start: int) -> Iterator[tuple[int, int, str]]:
        if getattr(node, "name", None) != getattr(old, "name", None):
            first = self._text.index(old.name, self._text.index(" ", start))
            yield first, first + len(old.name), node.name
        gaps = pairwise(map(self._span, _holes(old)))
        for new, was, (left, right) in zip(_signs(node), _signs(old), gaps, strict=False):
            if new != was and (sign := _SIGN.search(self._text, left[1], right[0])):
                sides = self._text[sign.start() - 1], self._text[sign.end()]
                pad = [" " * (new[0].isalpha() and side != " ") for side in sides]
                yield sign.start(), sign.end(), new.join(pad)

    def _composed(self, node: ast.AST) -> str:
        holes: list[ast.AST] = []

        def hole(part: ast.AST) -> ast.AST:
            is_target = (
                isinstance(getattr(part, "ctx", None), ast.Store) and type(part) is ast.Tuple
            )
            if is_target or not isinstance(part, ast.expr) or isinstance(part, ast.Slice):
                return with_parts(part, hole)
            holes.append(part)
            return ast.Name(f"\ue000{len(holes) - 1}\ue001", ast.Load())

        template = ast.unparse(changed(with_parts(node, hole), lineno=0))
        if self._is_tight:
            template = re.sub(r"(?<=,) | ([-+*/%<>=!]+) ", lambda sign: sign[1] or "", template)
        return self._filled(template, holes, node) or ast.unparse(changed(node, lineno=0))

    def _filled(self, template: str, holes: list[ast.AST], node: ast.AST) -> str | None:
        """With as few brackets around the holes as give the right meaning."""
        codes = [self._code(part) for part in holes]
        loose = [index for index, part in enumerate(holes) if parts(part)][:MOST_BRACKETED]
        for count in range(len(loose) + 1):
            for chosen in combinations(loose, count):
                texts = [f"({code})" if k in chosen else code for k, code in enumerate(codes)]
                pieces = _HOLE.split(template)
                pieces[1::2] = [texts[int(number)] for number in pieces[1::2]]
                if _means("".join(pieces), node):
                    return "".join(pieces)
        return None

    def _lead(self, line: int) -> list[str]:
        """The comments and blank lines just above."""
        first = line - 1
        while first and self._lines[first - 1].strip()[:1] in ("", "#"):
            first -= 1
        return self._lines[first : line - 1]

    def _comment(self, offset: int) -> str:
        rest = _COMMENT.match(self._text, offset)
        return rest[0] if rest else ""

    def _indent(self, old: Any) -> str | None:
        """None if it does not start its line."""
        margin = self._text[self._starts[old.lineno - 1] : self._span(old)[0]]
        return None if margin.strip() else margin

    def _original(self, node: ast.AST) -> Any:
        return self._originals.get(_identity(node))

    def _span(self, old: Any) -> tuple[int, int]:
        start = self._offset(old.lineno, old.col_offset)
        return start, self._offset(old.end_lineno, old.end_col_offset)

    def _offset(self, line: int, column: int) -> int:
        """Python's columns count bytes."""
        return self._starts[line - 1] + len(self._lines[line - 1].encode()[:column].decode())


def _identity(node: ast.AST) -> object:
    return (type(node), *(getattr(node, name, None) for name in POSITION))


def _decorators(node: ast.AST) -> list[ast.expr]:
    return getattr(node, "decorator_list", [])


def _holes(node: ast.AST) -> list[ast.AST]:
    """Its nearest parts that have a place of their own in the text."""
    placed = (ast.expr, ast.stmt, ast.arg, ast.keyword)
    inside = (part for part in parts(node) if part not in _decorators(node))
    return [hole for p in inside for hole in ([p] if isinstance(p, placed) else _holes(p))]


def _frame(node: ast.AST) -> object:
    """All but its parts, its name and the operators between its parts."""
    fields = [getattr(node, field, None) for field in node._fields if field != "name"]
    marks = [len(v) if isinstance(v, list) else isinstance(v, ast.AST) or v for v in fields]
    return type(node), marks, type(node.op) if isinstance(node, ast.UnaryOp) else None


def _signs(node: ast.AST) -> list[str]:
    blank = ast.Name("", ast.Load())
    match node:
        case ast.Compare(ops=signs):
            return [ast.unparse(ast.Compare(blank, [sign], [blank])).strip() for sign in signs]
        case ast.BinOp(op=sign):
            return [ast.unparse(ast.BinOp(blank, sign, blank)).strip()]
        case ast.AugAssign(op=sign):
            return [ast.unparse(ast.AugAssign(blank, sign, blank)).strip()]
        case ast.BoolOp(word, values):
            return ["and" if isinstance(word, ast.And) else "or"] * (len(values) - 1)
    return []


def _means(code: str, node: ast.AST) -> bool:
    if not isinstance(node, ast.expr) or isinstance(node, ast.Slice | ast.Starred):
        return True
    try:
        return shape(ast.parse(f"({code})", mode="eval").body) == shape(node)
    except SyntaxError:
        return False
