"""A repair, as the few lines that it changes in a student's code."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from recre.classroom.grading import Answer
from recre.classroom.output.listing import coloured, shortened
from recre.classroom.output.markup import Html, tag


class Edit(NamedTuple):
    line: int
    """The first of the old lines, or the one before which the new ones go."""
    old: list[str]
    new: list[str]


def edits_of(answer: Answer) -> list[Edit]:
    if not answer.result.repair:
        return []
    old, new = (t.rstrip().split("\n") for t in (answer.program.text, answer.result.repair["code"]))
    return [
        Edit(start + 1, old[start:end], new[new_start:new_end])
        for kind, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes()
        if kind != "equal"
    ]


def is_one_edit(edits: list[Edit]) -> bool:
    """One line is changed, added or removed."""
    return len(edits) == 1 and len(edits[0].old) <= 1 and len(edits[0].new) <= 1


def edit_listing(edits: list[Edit]) -> Html:
    def rows() -> Iterator[Html]:
        for edit in edits:
            for number, line in enumerate(edit.old, edit.line):
                yield tag("del", coloured(shortened(line) + "\n"), data_line=f"− {number}")
            for line in edit.new:
                place = "+" if edit.old else f"+ {edit.line}"
                yield tag("ins", coloured(shortened(line) + "\n"), data_line=place)

    return tag("pre", rows(), class_="listing edits")
