"""Turns what woven code reports into a recording.

Assignments report themselves. A write into an object, or a call that may make one, leaves a doubt,
and the next step settles it by comparing that object with its copy. So a step costs what it
changed, except after a call into unknown code, when every object is compared.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from types import BuiltinFunctionType, FrameType
from typing import Any, Literal

from recre.source.statement import ANSWER
from recre.tracing.recording.effects import HARMLESS_BUILTINS, Effect, effect_of
from recre.tracing.recording.events import Event, Indexing, Recording, Scope
from recre.tracing.recording.heap import EXACT, Heap
from recre.tracing.recording.inspection import name_of
from recre.tracing.recording.modules import Module
from recre.tracing.recording.weaving import GLOBAL, Hook

MOST_STEPS = 20_000
MOST_WRITTEN = 500_000
MOST_COMPARED = 50_000_000
MOST_DOUBTS = 1_000
"""On one line, as in a comprehension. Past that, everything is in doubt."""

IDLE_HOOKS: dict[str, object] = {
    **{hook.value: lambda value=None, _=None, __=None: value for hook in Hook},
    Hook.CALL.value: lambda *_: None,
}
"""Let woven code run when nothing is being recorded."""

_Doubt = tuple[Any, Any]
"""An object, and the index that was written, or else how much of it is in doubt."""

_WHOLE = Effect.RECEIVER
_END = object()
_WITH_PARTS = object()
_EVERYTHING: _Doubt = (None, Effect.ANYTHING)
_DRAWING: _Doubt = (None, Effect.DRAWING)


@dataclass(eq=False, slots=True)
class _Frame:
    number: int
    scope: Scope
    doubts: list[_Doubt] = field(default_factory=list)
    """Those of its current line, which may still come true once the call that it made is over."""
    has_returned: bool = False


class RunRecorder:
    def __init__(
        self,
        variables: dict[str, Any],
        define: Callable[[dict[str, object]], None],
        observe: Callable[[], Any] | None = None,
    ) -> None:
        """`define` puts hooks within the code's reach. `observe` gives the puzzle's state."""
        self.on_drawing: Callable[[], None] = lambda: None
        """Called before a step, if the line before may have drawn."""
        self.on_end: Callable[[], None] = lambda: None
        """Called when the recording is complete, which a limit may make it before the run is."""
        self._define = define
        self._observe = observe
        self._state: Any = None
        self._events: list[Event] = []
        self._recording = Recording(scopes=[], events=self._events, stopped=None)
        self._heap = Heap(self._events)
        self._steps_left = MOST_STEPS
        self._taken = 0
        self._is_on = True
        self._is_busy = observe is not None
        """Whether the next step has more to do than to write its line."""
        self._doubts: list[_Doubt] = []
        self._stack: list[_Frame] = []
        self._frames = 0
        self._functions: dict[int, tuple[object, int]] = {}
        self._modules: dict[int, Module] = {}
        self._files: set[str] = {ANSWER}
        self._error: BaseException | None = None
        self._open_module(None, variables)
        self._doubt(_EVERYTHING)  # Until a top-level line runs, unknown code makes the calls.
        define({hook.value: getattr(self, f"_{hook.name.lower()}") for hook in Hook})

    def note(self, kind: Literal["output", "drawing"], what: object) -> None:
        if self._is_on:
            self._events.append((kind, what))
            self._heap.written += 1

    def take_news(self) -> Recording:
        """The recording, with only the events since the last call."""
        events = self._recording["events"][self._taken :]
        self._taken += len(events)
        return {**self._recording, "events": events}

    @contextmanager
    def importing(self, file: str, variables: dict[str, Any]) -> Iterator[None]:
        """Around the run of another file's top level, compiled with `file` as its origin."""
        if self._is_on:
            self._files.add(file)
            self._open_module(file, variables)
        try:
            yield
        finally:
            if self._is_on:
                self._stack[-1].has_returned = sys.exception() is None
                self._leave()

    def finish(self, line: int | None = None) -> Recording:
        """After an error, it ends in the frames where that arose."""
        if self._is_on:
            while self._error and self._events[-1] == ("leave",):
                self._events.pop()
            if self._error and self._is_last_event("raise"):
                self._events.pop()
            self._doubt(_EVERYTHING)
            self._step(("end", line))
        if self._is_on:
            self._switch_off()
        return self._recording

    # The hooks. Those that stand in an expression hand back their first argument.

    def _top_level(self, indices: tuple[Indexing, ...]) -> None:
        known = self._stack[-1].scope["indices"]
        known += [indexing for indexing in indices if indexing not in known]
        self._mention(sys._getframe(1))

    def _line(self, line: int) -> None:
        self._steps_left -= 1
        if self._is_busy or self._steps_left < 0:
            self._settle()
            self._doubts = []
            if not self._is_on:
                return
        self._events.append(line)

    def _bind(self, value: Any, name: str) -> object:
        if type(value) is int and -EXACT < value < EXACT:
            self._events.append(("set", name, value))
        else:
            self._events.append(("set", name, self._heap.value(value)))
            self._is_busy = True
        return value

    def _update(self, value: Any, name: str) -> None:
        """After `name += …`, which may change an object in place."""
        if type(value) is int and -EXACT < value < EXACT:
            self._events.append(("set", name, value))
        else:
            self._touch(self._bind(value, name))

    def _bind_outer(self, value: object, name: str, owner: str) -> object:
        self._events.append(("set", name, self._heap.value(value), self._frame_of(owner)))
        self._is_busy = True
        return value

    def _unbind(self, name: str, owner: str | None) -> None:
        self._events.append(("unset", name, self._frame_of(owner)))

    def _call(self, facts: tuple[int, tuple[str, ...], Any], *arguments: object) -> _Frame:
        line, parameters, indices = facts
        if id(facts) not in self._functions:
            running = sys._getframe(1)
            name = running.f_code.co_qualname.rpartition("<locals>.")[2]
            file = running.f_code.co_filename
            scope = self._new_scope(name, None if file == ANSWER else file, parameters, indices)
            self._functions[id(facts)] = facts, scope
            self._mention(running)
        # All that can overflow Python's stack comes before the frame exists.
        values = list(map(self._heap.value, arguments))
        self._settle()
        frame = self._push(self._functions[id(facts)][1])
        if self._is_on:
            self._events += [("set", *pair) for pair in zip(parameters, values, strict=True)]
            self._events.append(line)
            self._steps_left -= 1
        return frame

    def _result(self, value: object) -> object:
        self._stack[-1].has_returned = True
        self._error = None
        self._step(("return", self._heap.value(value)))
        return value

    def _leave(self) -> None:
        try:
            error = sys.exception()
            is_abandoned = type(error) is GeneratorExit
            if not (self._stack[-1].has_returned or is_abandoned or error is self._error):
                self._error = error
                self._step(("raise", name_of(type(error))))
        finally:
            self._pop()

    def _suspend(self, value: object, is_shown: bool) -> object:
        if is_shown:
            self._step(("yield", self._heap.value(value)))
        self._stack[-1].doubts = self._doubts
        self._pop()
        return value

    def _resume(self, value: object, frame: _Frame | None) -> object:
        if frame is not self._stack[-1]:
            self._stack[-1].doubts = self._doubts
            if frame is None or not any(frame.scope is s for s in self._recording["scopes"]):
                # It started before the recording did.
                self._push(self._new_scope("…", None, (), ()))
                return value
            self._events.append(("resume", frame.number))
            self._stack.append(frame)
            self._doubts = self._doubts + frame.doubts
            self._is_busy = True
        return value

    def _callee(self, function: Any, has_arguments: bool) -> object:
        if type(function) is BuiltinFunctionType and type(function.__self__) is list:
            name = function.__name__
            if name == "append" or (name == "pop" and not has_arguments):
                self._doubt((function.__self__, _END))
                return function
        if id(function) not in HARMLESS_BUILTINS:
            effect = effect_of(function, self._files)
            if effect is _WHOLE:
                self._doubt((function.__self__, effect))
            elif effect is not Effect.NOTHING:
                self._doubt(_DRAWING if effect is Effect.DRAWING else _EVERYTHING)
        return function

    def _touch(self, value: object, with_parts: bool = False) -> object:
        self._doubts.append((value, _WITH_PARTS if with_parts else _WHOLE))
        self._is_busy = True
        return value

    def _key(self, key: object) -> object:
        """Narrows the doubt that `_touch` has just left."""
        if self._doubts and type(key) is int and type(owner := self._doubts[-1][0]) is list:
            self._doubts[-1] = owner, key
        return key

    def _item(self, key: object, owner: object, with_parts: bool = False) -> object:
        if type(owner) is list and type(key) is int:
            self._doubts.append((owner, key))
            self._is_busy = True
        else:
            self._touch(owner, with_parts)
        return key

    # Steps

    def _doubt(self, doubt: _Doubt) -> None:
        self._doubts.append(doubt)
        self._is_busy = True
        if len(self._doubts) > MOST_DOUBTS:
            self._doubts = [_EVERYTHING]

    def _step(self, event: Event) -> None:
        self._steps_left -= 1
        self._settle()
        if self._is_on:
            self._events.append(event)

    def _settle(self) -> None:
        heap, doubts = self._heap, self._doubts
        if heap.unread:
            heap.read_new(MOST_WRITTEN)
        for value, part in doubts:
            if type(part) is int:
                heap.compare_item(value, part)
            elif part is _END:
                heap.compare_end(value, len(doubts))
            else:
                self._lift_wider_doubts()
                break
        self._is_busy = False
        if heap.unread:
            heap.read_new(MOST_WRITTEN)
        if self._observe or heap.changed_by_reading:
            self._look_around()
        if self._steps_left < 0:
            self._stop("steps")
        elif heap.written > MOST_WRITTEN or heap.compared > MOST_COMPARED:
            self._stop("size")

    def _lift_wider_doubts(self) -> None:
        heap, doubts = self._heap, self._doubts
        if any(doubt is _EVERYTHING for doubt in doubts):
            self._compare_globals()
            heap.compare_all()
            self.on_drawing()
            return
        for value, part in doubts:
            if part is Effect.DRAWING:
                self.on_drawing()
            elif part is _END:
                heap.compare_end(value, len(doubts))
            elif part is _WHOLE:
                heap.compare(value)
            elif part is _WITH_PARTS:
                heap.compare_with_parts(value)
            else:
                heap.compare_item(value, part)

    def _look_around(self) -> None:
        """At what may change with no sign of it in the code."""
        self._is_busy = True
        for value in self._heap.changed_by_reading:
            self._heap.compare(value)
        self._heap.read_new(MOST_WRITTEN)
        if self._observe and (state := self._observe()) != self._state:
            self._state = state
            self._events.append(("state", state))

    def _stop(self, limit: Literal["steps", "size"]) -> None:
        if self._is_on:
            self._recording["stopped"] = limit
            self._switch_off()

    def _switch_off(self) -> None:
        """A hook that is still running writes to a list that nobody reads."""
        self._is_on = False
        self._events = []
        self._define(IDLE_HOOKS)
        self.on_end()

    def _is_last_event(self, kind: str) -> bool:
        last = self._events[-1]
        return isinstance(last, tuple) and last[0] == kind

    # Frames

    def _new_scope(
        self, name: str | None, file: str | None, parameters: tuple[str, ...], indices: Any
    ) -> int:
        scopes = self._recording["scopes"]
        scopes.append(Scope(name=name, file=file, parameters=[*parameters], indices=[*indices]))
        return len(scopes) - 1

    def _push(self, scope: int) -> _Frame:
        frame = _Frame(self._frames, self._recording["scopes"][scope])
        if self._stack:
            self._stack[-1].doubts = self._doubts
        self._doubts = []
        self._frames += 1
        self._stack.append(frame)
        self._events.append(("call", scope))
        return frame

    def _pop(self) -> None:
        self._stack.pop()
        self._events.append(("leave",))
        if doubts := self._stack[-1].doubts + self._doubts:
            self._is_busy = True
        self._doubts = doubts

    def _frame_of(self, owner: str | None) -> int:
        """A closure may outlive the frame that owned its variable: it then keeps it as its own."""
        if owner == GLOBAL:
            module = self._modules.get(id(sys._getframe(2).f_globals))
            return module.frame if module else 0
        frames = reversed(self._stack[:-1]) if owner else ()
        owners = (f for f in frames if (f.scope["name"] or "").rpartition(".")[2] == owner)
        return next(owners, self._stack[-1]).number

    def _open_module(self, file: str | None, variables: dict[str, Any]) -> None:
        frame = self._push(self._new_scope(None, file, (), ()))
        self._modules[id(variables)] = Module(frame.number, variables)

    def _mention(self, running: FrameType) -> None:
        self._files.add(running.f_code.co_filename)
        if module := self._modules.get(id(running.f_globals)):
            module.mention(running.f_code.co_names)
            self._compare_globals()

    def _compare_globals(self) -> None:
        for module in self._modules.values():
            for name, value in module.changes():
                self._events.append(("set", name, self._heap.value(value), module.frame))
                self._is_busy = True
