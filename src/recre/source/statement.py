"""A top-level statement, and the global names that it reads and writes."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

# Where a statement comes from, as the file name of its code.
ANSWER = "<answer>"
EARLIER = "<earlier answer>"
PROVIDED = "<provided>"

Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda

_BROKEN_DEFINITION = re.compile(r"(?i:def|class)\s+(\w+)|(\w+)\s*=(?!=)|(\w+)\s*\([\w\s,]*\)\s*:")
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


@dataclass(frozen=True, eq=False)
class Statement:
    node: ast.stmt
    origin: str
    lines: range
    error: SyntaxError | None = None

    @classmethod
    def of(cls, node: ast.stmt, origin: str) -> "Statement":
        first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
        return cls(node, origin, range(first, (node.end_lineno or first) + 1))

    @classmethod
    def broken(cls, text: str, first_line: int, error: SyntaxError, origin: str) -> "Statement":
        """Stands in for text that does not parse, and remembers which name it meant to define."""
        lines = range(first_line, first_line + text.rstrip().count("\n") + 1)
        error.lineno = min(first_line + (error.lineno or 1) - 1, lines[-1])
        error.filename = origin
        meant = _BROKEN_DEFINITION.match(re.sub("#.*", "", text).lstrip())
        name = meant[meant.lastindex or 0] if meant else None
        node = ast.Delete([ast.Name(name, ast.Store())]) if name else ast.Pass()
        return cls(node, origin, lines, error)

    @cached_property
    def binds(self) -> frozenset[str]:
        """The names that it gives a value."""
        return frozenset(_bound_names([self.node]))

    @cached_property
    def alters(self) -> frozenset[str]:
        """The names whose value it may change in place, as in `table[0] = 1` or `t.append(1)`."""
        targets: list[ast.expr] = []
        for node in _same_scope([self.node]):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
                targets.append(node.func)
            elif isinstance(node, ast.Attribute | ast.Subscript):
                targets += [node] if isinstance(node.ctx, ast.Store) else []
        return frozenset(filter(None, map(_root_name, targets)))

    @cached_property
    def reads(self) -> frozenset[str]:
        """The global names that it reads, now or when its functions are called."""
        return frozenset(_free_names([self.node]))

    @cached_property
    def overwrites_with_result(self) -> frozenset[str]:
        """The functions that it calls and replaces, as `gagne = gagne(plateau)` does."""
        scope = list(_same_scope([self.node]))
        called = (node.func for node in scope if isinstance(node, ast.Call))
        names = self.binds.intersection(node.id for node in called if isinstance(node, ast.Name))
        return names - {node.name for node in scope if isinstance(node, ast.FunctionDef)}

    @cached_property
    def sets_to_constant(self) -> frozenset[str]:
        """The names that it gives a value such as `False`."""
        return frozenset(
            name
            for node in _same_scope([self.node])
            if isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant)
            for name in _bound_names([*node.targets])
        )

    @cached_property
    def declares_global(self) -> frozenset[str]:
        declarations = (node for node in ast.walk(self.node) if isinstance(node, ast.Global))
        return frozenset(name for declaration in declarations for name in declaration.names)

    @property
    def function(self) -> ast.FunctionDef | None:
        return self.node if isinstance(self.node, ast.FunctionDef) else None

    @property
    def imports_everything(self) -> bool:
        return "*" in self.binds

    @property
    def margin(self) -> int:
        """How far it is indented, under `if __name__ == "__main__":`."""
        return 0 if self.error else self.node.col_offset

    @property
    def is_import(self) -> bool:
        return isinstance(self.node, ast.Import | ast.ImportFrom)

    @property
    def is_definition(self) -> bool:
        return self.is_import or isinstance(self.node, ast.FunctionDef | ast.ClassDef)

    @property
    def is_idle(self) -> bool:
        """Whether running it would do no more than define something."""
        return self.is_definition or (does_nothing(self.node) and not self.error)

    @property
    def is_stub(self) -> bool:
        """A function with an empty body, or `name = ...`."""
        if isinstance(self.node, ast.Assign):
            return isinstance(self.node.value, ast.Constant) and self.node.value.value is ...
        return self.function is not None and all(map(does_nothing, self.function.body))


def does_nothing(node: ast.stmt) -> bool:
    if isinstance(node, ast.Raise):
        return "NotImplementedError" in ast.unparse(node)
    is_constant = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_constant or isinstance(node, ast.Pass)


def parameters(function: Function) -> list[str]:
    """The positional ones, in order."""
    return [parameter.arg for parameter in (*function.args.posonlyargs, *function.args.args)]


def _same_scope(nodes: list[ast.AST]) -> Iterator[ast.AST]:
    """Walks the nodes without entering the functions, classes and comprehensions among them."""
    pending = list(nodes)
    while pending:
        node = pending.pop()
        yield node
        if not isinstance(node, (Function, ast.ClassDef, *_COMPREHENSIONS)):
            pending += ast.iter_child_nodes(node)


def _bound_names(nodes: list[ast.AST]) -> Iterator[str]:
    for node in _same_scope(nodes):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.alias):
            yield node.asname or node.name.partition(".")[0]
        elif isinstance(node, ast.arg):
            yield node.arg


def _free_names(nodes: list[ast.AST]) -> set[str]:
    names: set[str] = set()
    for node in _same_scope(nodes):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
            names.add(node.id)
        elif isinstance(node, ast.ClassDef):
            names |= _free_names(list(ast.iter_child_nodes(node)))
        elif isinstance(node, (Function, *_COMPREHENSIONS)):
            inside = list(ast.iter_child_nodes(node))
            local = set(_bound_names(inside))
            if isinstance(node, Function):
                # Defaults are evaluated outside. Reading them twice would be exponential.
                inside.remove(node.args)
                names |= _free_names([node.args])
            names |= _free_names(inside) - local
            for declaration in _same_scope(inside):
                names.update(declaration.names if isinstance(declaration, ast.Global) else ())
    return names


def _root_name(node: ast.expr) -> str | None:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else None
