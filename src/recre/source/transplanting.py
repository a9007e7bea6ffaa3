"""Carries an edit from an extract of a file back into the file."""

from difflib import SequenceMatcher


def transplanted(extract: str, edited: str, whole: str) -> str:
    """The extract has the line numbers of the whole, with other lines blanked or mended."""
    if extract == whole:
        return edited
    before, after, lines = (text.split("\n") for text in (extract, edited, whole))
    first = next((number for number, line in enumerate(before) if line), 0)
    matcher = SequenceMatcher(None, before[first:], after[first:], autojunk=False)
    for action, start, stop, new_start, new_stop in reversed(matcher.get_opcodes()):
        if action != "equal":
            lines[first + start : first + stop] = after[first + new_start : first + new_stop]
    return "\n".join(lines)
