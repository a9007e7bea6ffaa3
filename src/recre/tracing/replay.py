"""Records what code did to a puzzle, line by line, for the page and the terminal to show again."""

import reprlib
from collections.abc import Callable, Mapping
from typing import Any, NotRequired, TypedDict

from recre.tracing.recording.events import Recording
from recre.tracing.tracer import Call, Tracer, current_line

MOST_STEPS = 5000

Observer = Callable[[], Any]
"""Returns the puzzle's present state, as JSON data that it will not change afterwards."""


class RecordedCall(TypedDict):
    text: str
    parent: int | None


class Step(TypedDict):
    line: int | None
    call: int | None
    state: int


class Replay(TypedDict):
    states: list[Any]
    calls: list[RecordedCall]
    steps: list[Step]
    failed: bool
    truncated: bool
    recording: NotRequired[Recording]
    """The same run with its variables, which needs no puzzle."""


def blank_replay(failed: bool = False) -> Replay:
    return Replay(states=[], calls=[], steps=[], failed=failed, truncated=False)


class Recorder:
    def __init__(self, tracer: Tracer, variables: Mapping[str, object], observe: Observer) -> None:
        self._tracer = tracer
        self._variables = variables
        self._observe = observe
        self._indices: dict[Call | None, int] = {}
        self._replay = blank_replay()
        tracer.on_step, tracer.on_call = self._step, self._call

    def mark(self) -> None:
        """Keep a state that lasts less than a line, such as a disc in the air."""
        self._add(current_line(), self._tracer.current_call())

    def finish(self, failed: bool, line: int | None = None) -> Replay:
        """End on the final state or, after a failure, on the line at fault."""
        replay = self._replay
        if replay["steps"] and not replay["truncated"]:
            last = replay["steps"][-1]
            state = self._state()
            final = Step(line=line, call=last["call"] if line else None, state=state)
            replay["steps"] += [final] if final != last else []
            replay["failed"] = failed
        elif not replay["states"]:
            self._state()
        return replay

    def _step(self, line: int) -> None:
        call = self._tracer.current_call()
        # What comes before the first call or move only sets the stage.
        if call or self._replay["steps"]:
            self._add(line, call)

    def _call(self, call: Call) -> None:
        if self._replay["truncated"]:
            return
        arguments = ", ".join(map(self._label, call.arguments))
        self._indices[call] = len(self._replay["calls"])
        parent = self._indices.get(call.parent)
        self._replay["calls"].append({"text": f"{call.function}({arguments})", "parent": parent})
        self._add(current_line(), call)

    def _add(self, line: int | None, call: Call | None) -> None:
        steps = self._replay["steps"]
        if len(steps) >= MOST_STEPS:
            self._replay["truncated"] = True
            self._tracer.on_step = self._tracer.on_call = None
        else:
            steps.append(Step(line=line, call=self._indices.get(call), state=self._state()))

    def _state(self) -> int:
        states, state = self._replay["states"], self._observe()
        if not states or states[-1] != state:
            states.append(state)
        return len(states) - 1

    def _label(self, value: object) -> str:
        """An object that a global variable holds goes by that variable's name."""
        if not isinstance(value, int | float | str | tuple | None):
            for name, candidate in self._variables.items():
                if candidate is value:
                    return name
        return reprlib.repr(value)
