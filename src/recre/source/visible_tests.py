"""In an answer, the lines that follow `# Tests` are the student's own trials."""

import re

from recre.source.parsing import Program
from recre.source.statement import Statement

HEADING = re.compile(r"(?im)^#[ \t]*tests?[ \t]*:?[ \t]*$")


def above_tests(program: Program) -> list[Statement]:
    """All that a later answer sees of this one. A heading within a string or a body is none."""
    within = {line for s in program.statements if not s.error for line in s.lines}
    for number, line in enumerate(program.text.split("\n"), 1):
        if number not in within and HEADING.match(line):
            return [statement for statement in program.statements if statement.lines[0] < number]
    return list(program.statements)
