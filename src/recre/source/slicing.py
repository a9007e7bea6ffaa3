"""Finds the statements that some names depend on, so that the rest need never run."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from recre.source.statement import Statement


class Slice(NamedTuple):
    statements: list[Statement]
    """In their original order."""
    names: set[str]
    """Every global name that they may read."""


def needed_for(names: Iterable[str], statements: Sequence[Statement]) -> Slice:
    """A backward slice on global names (Weiser, 1981), in time linear in the program."""
    writers = _writers(statements)
    kept = {statement for statement in statements if statement.imports_everything}
    needed: set[str] = set()
    pending = list(names)
    while pending:
        if (name := pending.pop()) not in needed:
            needed.add(name)
            kept.update(writers[name])
            pending += (read for statement in writers[name] for read in statement.reads)
    return Slice([statement for statement in statements if statement in kept], needed)


def _writers(statements: Sequence[Statement]) -> dict[str, list[Statement]]:
    # Calling a function that declares a name `global` may write that name.
    set_by_calling = {s.function.name: s.declares_global for s in statements if s.function}
    imported = {name for s in statements if s.is_definition for name in s.binds}
    writers = defaultdict(list)
    for statement in statements:
        # `time.sleep(9)` does not alter `time`: modules, classes and functions are left as defined.
        written = set(statement.binds | (statement.alters - imported))
        if not statement.is_definition:
            written.update(*(set_by_calling.get(name, ()) for name in statement.reads))
        for name in written:
            writers[name].append(statement)
    return writers
