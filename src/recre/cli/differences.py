"""Shows how a program was edited."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from recre.cli.styles import styled

LINES_AROUND = 2


def changed_lines(before: str, after: str) -> Iterator[str]:
    """Each stretch that changes, among its neighbours, with the first text's line numbers."""
    old, new = before.rstrip().split("\n"), after.rstrip().split("\n")
    for group in SequenceMatcher(None, old, new, autojunk=False).get_grouped_opcodes(LINES_AROUND):
        for action, start, stop, new_start, new_stop in group:
            for number in range(start, stop):
                if action == "equal":
                    yield styled(f"  {number + 1:3}  {old[number]}".rstrip(), "dim")
                else:
                    yield styled(f"- {number + 1:3}  {old[number]}", "red")
            if action != "equal":
                yield from (styled(f"+      {line}", "green") for line in new[new_start:new_stop])
