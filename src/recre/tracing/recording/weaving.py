"""Makes code report what it changes, so that the recorder need not look at everything each time."""

import ast
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import takewhile
from typing import Any, TypeVar

from recre.tracing.recording import syntax
from recre.tracing.recording.indices import Indices
from recre.tracing.recording.syntax import Function

Node = TypeVar("Node", bound=ast.AST)
Loop = ast.For | ast.AsyncFor | ast.While


class Hook(StrEnum):
    """Each is the method of `RunRecorder` that has its name. None is an identifier."""

    TOP_LEVEL = "<top level>"
    LINE = "<line>"
    BIND = "<bind>"
    UPDATE = "<update>"
    BIND_OUTER = "<bind outer>"
    UNBIND = "<unbind>"
    CALL = "<frame starts>"
    RESULT = "<result>"
    LEAVE = "<leave>"
    SUSPEND = "<suspend>"
    RESUME = "<resume>"
    CALLEE = "<callee>"
    TOUCH = "<touch>"
    KEY = "<key>"
    ITEM = "<item>"


_FRAME = "<frame>"
"""A generator's own variable, by which it says which frame is running again."""

GLOBAL = ""
"""In place of the name of the function that owns a variable."""


@dataclass
class _Scope:
    function: Function | None = None
    parent: "_Scope | None" = None
    is_silent: bool = False
    """A class's body or a lambda, which has neither a frame nor steps."""
    suspends: bool = False
    owners: dict[str, str] = field(default_factory=dict)
    """Of the variables that are declared `global` or `nonlocal`."""
    loops: list[Loop] = field(default_factory=list)
    indices: Indices = field(default_factory=Indices)


def weave(tree: ast.Module | ast.Interactive) -> None:
    weaver = _Weaver()
    body = weaver.block(tree.body)
    if body:
        start = _statement(Hook.TOP_LEVEL, body[0], weaver.scope.indices.all())
        heading = takewhile(lambda node: syntax.is_text(node) or syntax.is_future(node), body)
        body.insert(len(list(heading)), start)
    tree.body = body


class _Weaver:
    def __init__(self) -> None:
        self.scope = _Scope()

    def block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        return [woven for node in statements for woven in self._statement(node)]

    def _statement(self, node: ast.stmt) -> list[ast.stmt]:
        if (
            syntax.is_text(node)
            or syntax.is_future(node)
            or (isinstance(node, ast.Expr) and syntax.is_hook(node.value))
        ):
            return [node]
        step = self._step(node)
        match node:
            case ast.Global(names) | ast.Nonlocal(names):
                self.scope.owners.update({name: self._owner(node, name) for name in names})
                return [node]
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                self._function(node)
            case ast.ClassDef():
                self.scope = _Scope(parent=self.scope, is_silent=True)
                node.body = self.block(node.body)
                self._close_scope()
            case ast.For() | ast.AsyncFor() | ast.While():
                self._loop(node)
            case ast.Continue():
                step += self._step(self.scope.loops[-1])
            case ast.Return(value):
                result = self._expression(value) if value else _constant(None, node)
                return [*step, *self._return(node, result, has_value=value is not None)]
            case ast.Import() | ast.ImportFrom():
                return [*step, node, _statement(Hook.CALLEE, node, None, False)]
            case _:
                return self._plain(node, step)
        return [*step, node]

    def _plain(self, node: ast.stmt, step: list[ast.stmt]) -> list[ast.stmt]:
        if isinstance(node, ast.Assign):
            self.scope.indices.see_assignment(node)
        self._children(node)
        match node:
            case ast.With(items) | ast.AsyncWith(items):
                targets = [item.optional_vars for item in items if item.optional_vars]
                node.body[:0] = self._bindings(targets, node)
            case ast.Match(_, cases):
                for case in cases:
                    case.body[:0] = self._bindings(syntax.captures(case.pattern), node)
            case ast.Try() | ast.TryStar():
                for handler in node.handlers:
                    self._handler(handler)
        return [*step, node, *self._aftermath(node)]

    def _aftermath(self, node: ast.stmt) -> list[ast.stmt]:
        match node:
            case ast.Assign(targets):
                return self._bindings(targets, node)
            case ast.AnnAssign(target, _, value) if value:
                return self._bindings([target], node)
            case ast.AugAssign(ast.Name(name) as target):
                if name not in self.scope.owners and not self.scope.is_silent:
                    return [_statement(Hook.UPDATE, node, _name(name, node), name)]
                return [
                    *self._bindings([target], node),
                    _statement(Hook.TOUCH, node, _name(name, node)),
                ]
            case ast.AugAssign(ast.Attribute() | ast.Subscript() as target) if (
                not syntax.adds_a_number(node)
            ):
                hook = (
                    target.value if syntax.is_hook(target.value) else getattr(target, "slice", None)
                )
                assert isinstance(hook, ast.Call)
                hook.args.append(_constant(True, node))
            case ast.Delete(targets):
                return [self._unbinding(name, node) for name in syntax.bound_names(targets)]
        return []

    def _handler(self, handler: ast.ExceptHandler) -> None:
        start = self._step(handler)
        if handler.name and not self.scope.is_silent:
            start += self._bindings([ast.Name(handler.name)], handler)
            end = [*self._resumption(handler), self._unbinding(handler.name, handler)]
            handler.body = [_placed(ast.Try(handler.body, [], [], end), handler)]
        handler.body[:0] = start

    def _loop(self, node: Loop) -> None:
        """The loop's own line is a step before each turn, and before it ends."""
        self.scope.loops.append(node)
        node.body = self.block(node.body) + self._step(node)
        self.scope.loops.pop()
        node.orelse = self.block(node.orelse)
        if isinstance(node, ast.While):
            node.test = self._expression(node.test)
        else:
            node.iter, node.target = self._expression(node.iter), self._expression(node.target)
            node.body[:0] = self._bindings([node.target], node)

    def _function(self, node: Function) -> None:
        self._children(node.args)
        self.scope = scope = _Scope(node, self.scope, suspends=syntax.suspends(node))
        docstring = node.body[:1] if syntax.is_text(node.body[0]) else []
        body = self.block(node.body[len(docstring) :])
        body.append(_statement(Hook.RESULT, node, None))
        end = [*self._resumption(node), _statement(Hook.LEAVE, node)]
        self._close_scope()

        names = syntax.all_parameters(node)
        facts = node.lineno, tuple(names), scope.indices.all()
        call = _call(Hook.CALL, node, facts, *(_name(name, node) for name in names))
        frame = _placed(ast.Name(_FRAME, ast.Store()), node)
        start = ast.Assign([frame], call) if scope.suspends else ast.Expr(call)
        node.body = [*docstring, _placed(start, node), _placed(ast.Try(body, [], [], end), node)]

    def _return(self, node: ast.Return, result: ast.expr, has_value: bool) -> list[ast.stmt]:
        if not has_value:  # An asynchronous generator may not even return None.
            return [_statement(Hook.RESULT, node, result), node]
        node.value = _call(Hook.RESULT, node, result)
        return [node]

    def _expression(self, node: Any) -> Any:
        match node:
            case ast.Name() | ast.Constant():
                return node
            case ast.Lambda():
                self.scope = _Scope(parent=self.scope, is_silent=True)
                self._children(node)
                self._close_scope()
                return node
            case ast.Subscript():
                self.scope.indices.see_subscript(node)
        self._children(node)
        match node:
            case ast.Call(function, arguments, keywords) if not syntax.is_hook(node):
                node.func = _call(Hook.CALLEE, function, function, bool(arguments or keywords))
            case ast.Attribute(owner, _, ast.Store() | ast.Del()):
                node.value = _call(Hook.TOUCH, owner, owner)
            case ast.Subscript(owner, index, ast.Store() | ast.Del() as context):
                is_one_item = isinstance(context, ast.Store) and syntax.is_arithmetic(index)
                if is_one_item and isinstance(owner, ast.Name):
                    node.slice = _call(Hook.ITEM, index, index, _name(owner.id, owner))
                else:
                    node.value = _call(Hook.TOUCH, owner, owner)
                    node.slice = _call(Hook.KEY, index, index) if is_one_item else index
            case ast.NamedExpr(target, value) if not self.scope.is_silent:
                node.value = self._binding(target.id, value, node)
            case ast.Yield(value) | ast.YieldFrom(value) | ast.Await(value) if self.scope.suspends:
                is_shown = isinstance(node, ast.Yield)
                node.value = _call(Hook.SUSPEND, node, value, is_shown)
                return _call(Hook.RESUME, node, node, _name(_FRAME, node))
        return node

    def _children(self, node: ast.AST) -> None:
        for name in node._fields:
            child = getattr(node, name, None)
            if isinstance(child, list) and child and isinstance(child[0], ast.stmt):
                setattr(node, name, self.block(child))
            elif isinstance(child, list):
                child[:] = [self._expression(c) if isinstance(c, ast.AST) else c for c in child]
            elif isinstance(child, ast.AST) and child._fields and name != "annotation":
                setattr(node, name, self._expression(child))

    def _step(self, node: ast.stmt | ast.ExceptHandler) -> list[ast.stmt]:
        if self.scope.is_silent:
            return []
        return [*self._resumption(node), _statement(Hook.LINE, node, node.lineno)]

    def _resumption(self, place: ast.AST) -> list[ast.stmt]:
        """An error thrown into a generator wakes it without its `yield` giving a value."""
        if not self.scope.suspends:
            return []
        return [_statement(Hook.RESUME, place, None, _name(_FRAME, place))]

    def _bindings(self, targets: list[ast.expr], place: ast.AST) -> list[ast.stmt]:
        names = () if self.scope.is_silent else syntax.bound_names(targets)
        calls = (self._binding(name, _name(name, place), place) for name in names)
        return [_placed(ast.Expr(call), place) for call in calls]

    def _binding(self, name: str, value: ast.expr, place: ast.AST) -> ast.Call:
        if name in self.scope.owners:
            return _call(Hook.BIND_OUTER, place, value, name, self.scope.owners[name])
        return _call(Hook.BIND, place, value, name)

    def _unbinding(self, name: str, place: ast.AST) -> ast.stmt:
        if self.scope.is_silent:
            return _placed(ast.Pass(), place)
        return _statement(Hook.UNBIND, place, name, self.scope.owners.get(name))

    def _owner(self, declaration: ast.stmt, name: str) -> str:
        scope = self.scope.parent if isinstance(declaration, ast.Nonlocal) else None
        while scope:
            if scope.function and name not in scope.owners and syntax.binds(scope.function, name):
                return scope.function.name
            scope = scope.parent
        return GLOBAL

    def _close_scope(self) -> None:
        assert self.scope.parent
        self.scope = self.scope.parent


def _statement(hook: Hook, place: ast.AST, *arguments: object) -> ast.stmt:
    return _placed(ast.Expr(_call(hook, place, *arguments)), place)


def _call(hook: Hook, place: ast.AST, *arguments: object) -> ast.Call:
    nodes = [a if isinstance(a, ast.expr) else _constant(a, place) for a in arguments]
    return _placed(ast.Call(_name(hook.value, place), nodes, []), place)


def _name(name: str, place: ast.AST) -> ast.expr:
    return _placed(ast.Name(name, ast.Load()), place)


def _constant(value: Any, place: ast.AST) -> ast.expr:
    return _placed(ast.Constant(value), place)


def _placed(node: Node, place: Any) -> Node:
    vars(node).update(lineno=place.lineno, col_offset=place.col_offset)
    return node
