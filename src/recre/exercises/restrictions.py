"""What an answer may not use. It is read from the code, so it never binds the tests."""

import ast
import builtins
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from recre.source.statement import Statement
from recre.text import Catalog, Message

messages = Catalog.beside(__file__)

# What may follow `AST:`, and the nodes that it forbids.
_SYNTAX_TABLE = """
    for For AsyncFor comprehension; for_inline For AsyncFor; for_comp comprehension; while While;
    if If IfExp; in In NotIn; is Is IsNot; not Not NotIn IsNot; and And; or Or; assert Assert;
    await Await; break Break; class ClassDef; continue Continue; def FunctionDef; del Delete;
    f_string JoinedStr; global Global; import Import ImportFrom; lambda Lambda; match Match;
    nonlocal Nonlocal; pass Pass; raise Raise; return Return; try Try; with With;
    yield Yield YieldFrom; + Add UAdd; - Sub USub; * Mult; ** Pow; / Div; // FloorDiv; % Mod;
    @ MatMult; & BitAnd; | BitOr; ^ BitXor; ~ Invert; << LShift; >> RShift; == Eq; != NotEq;
    < Lt; <= LtE; > Gt; >= GtE; := NamedExpr
"""
_SYNTAX: dict[str, tuple[type[ast.AST], ...]] = {
    word: tuple(getattr(ast, node) for node in nodes)
    for word, *nodes in map(str.split, _SYNTAX_TABLE.split(";"))
}


class Breach(NamedTuple):
    line: int
    what: str


class Restrictions(NamedTuple):
    names: frozenset[str]
    """Built-in functions, modules, and methods with their dot."""
    syntax: frozenset[str]

    @classmethod
    def read(cls, text: str) -> "Restrictions":
        """As PMT's `SANS` has it."""
        names, _, syntax = text.partition("AST:")
        return cls(*(frozenset(re.findall(r"[^\s,;]+", words)) for words in (names, syntax)))

    @classmethod
    def of(cls, words: Iterable[str]) -> "Restrictions":
        """Keywords and operators need no `AST:` before them."""
        forbidden = frozenset(word.strip().removesuffix("()") for word in words)
        return cls(forbidden.difference(_SYNTAX), forbidden.intersection(_SYNTAX))

    def obstacle(self) -> Message | None:
        unknown = self.syntax - _SYNTAX.keys()
        return messages("lacks.restriction", name=min(unknown)) if unknown else None

    def first_breach(self, statements: Sequence[Statement]) -> Breach | None:
        """A student may still name a variable `max`, or write a `sum` of their own."""
        own = {name for s in statements for name in s.binds if s.function or name not in s.reads}
        functions = (self.names & vars(builtins).keys()) - own
        breaches = (
            Breach(line, what)
            for statement in statements
            for node, line in _nodes(statement.node, statement.lines[0])
            for what in self._uses(node, functions & statement.reads)
        )
        return min(breaches, default=None)

    def _uses(self, node: ast.AST, functions: frozenset[str]) -> Iterator[str]:
        yield from (word for word in self.syntax if isinstance(node, _SYNTAX.get(word, ())))
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
            yield from functions & {node.id}
        yield from self.names.intersection(_reached_by(node))


UNRESTRICTED = Restrictions.read("")


def _reached_by(node: ast.AST) -> list[str]:
    match node:
        case ast.Attribute(ast.Name("builtins" | "__builtins__"), name):
            return [name]
        case ast.Attribute(_, name):
            return [f".{name}"]
        case ast.ImportFrom("builtins", names) | ast.Import(names):
            return [alias.name.partition(".")[0] for alias in names]
        case ast.ImportFrom(str(module), names):
            return [module.partition(".")[0], *(f".{alias.name}" for alias in names)]
        case ast.Call(
            ast.Name("__import__") | ast.Attribute(_, "import_module"), [ast.Constant(str(module))]
        ):
            return [module.partition(".")[0]]
    return []


def _nodes(root: ast.AST, line: int) -> Iterator[tuple[ast.AST, int]]:
    """Each with its line, which an operator lacks. An annotation uses nothing."""
    pending = [(root, line)]
    while pending:
        node, line = pending.pop()
        line = getattr(node, "lineno", line)
        yield node, line
        annotations = (getattr(node, "annotation", None), getattr(node, "returns", None))
        pending += ((c, line) for c in ast.iter_child_nodes(node) if c not in annotations)
