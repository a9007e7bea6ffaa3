"""What a recording is made of. `web/src/stepping/recording.ts` reads it.

A recording is a list of events. Those marked * are steps: moments at which a viewer stops.

    7                                        * line 7 of the top frame is about to run
    ["call", scope]                            a frame starts; frames are numbered from 0
    ["return", value], ["yield", value]      * the top frame hands back a value
    ["raise", name]                          * an error of that type leaves the top frame
    ["leave"], ["resume", frame]               the top frame goes; a generator's comes back
    ["end", line]                            * the run is over, at fault on that line if any
    ["set", name, value, frame?]               a variable of that frame, or of the top one
    ["unset", name, frame]
    ["new", kind, type]                        an empty object; objects are numbered from 0
    ["put", object, index, value]              one of its parts changes
    ["splice", object, start, removed, values, size]
    ["output", text], ["state", puzzle], ["drawing", version]

An object is a list of parts. Those of a dict or an instance are its keys and values in turn.
`size` is how many parts it really has: only the first ones are recorded.
"""

from typing import Any, Literal, TypedDict

Value = int | bool | None | str | tuple[int]
"""A small integer, a boolean or None; anything else as Python writes it; or an object's number."""

Kind = Literal["list", "tuple", "set", "dict", "instance"]

Event = int | tuple[Any, ...]

Indexing = tuple[str, tuple[str, ...]]
"""A variable, and what it indexes: `("j", ("self", "grille", "[i]"))` for `self.grille[i][j]`."""


class Scope(TypedDict):
    """A function, or with no name the top level of a file."""

    name: str | None
    file: str | None
    """None for the text in the editor."""
    parameters: list[str]
    indices: list[Indexing]


class Recording(TypedDict):
    scopes: list[Scope]
    events: list[Event]
    stopped: Literal["steps", "size"] | None
    """The limit that ended it before the run did."""
