"""What a question is judged on: its own text, and those of the answers before it.

In the page these are editors. A file with markers is cut back into them, so that it is judged
exactly as Check judges. Every text keeps the file's line numbers.
"""

import builtins
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from recre.exercises import workfile
from recre.exercises.activity import Activity, Question
from recre.exercises.workfile import Lines
from recre.source.parsing import parse
from recre.source.slicing import needed_for
from recre.source.statement import EARLIER, PROVIDED, Statement
from recre.source.visible_tests import HEADING, above_tests


@dataclass(frozen=True)
class Editors:
    source: str
    earlier: tuple[str, ...] = ()

    def in_whole(self, whole: str, mended: str) -> str:
        """The file that `source` was cut from, with the changes that make `mended` of it."""
        if whole == self.source:
            return mended
        from difflib import SequenceMatcher

        lines, before, after = (text.split("\n") for text in (whole, self.source, mended))
        # The blank lines that stand for the sections above would only slow the comparison.
        above = min(len(text) - len(text.lstrip("\n")) for text in (self.source, mended))
        changes = SequenceMatcher(None, before[above:], after[above:], autojunk=False)
        for kind, start, end, first, last in reversed(changes.get_opcodes()):
            if kind != "equal":
                lines[above + start : above + end] = after[above + first : above + last]
        return "\n".join(lines)


def editors_of(activity: Activity, question: Question, given: Editors) -> list[Editors]:
    """The way to read a text for one question, then any other way that may earn it a pass."""
    head, sections = workfile.sections_of(activity, given.source)
    if not sections:
        return [given, *_without_starters_tests(activity, question, given)]
    first = next(iter(sections))
    sections[first] = head | sections[first]
    before = activity.questions[: activity.questions.index(question)]
    earlier = (*given.earlier, *(_in_place(sections.get(other.id, {})) for other in before))
    own = sections.get(question.id, {})
    if workfile.is_download(given.source):
        # Check would cut an editor into which markers were pasted.
        return editors_of(activity, question, Editors(_in_place(own), earlier))
    whole = Editors(workfile.without_markers(given.source), given.earlier)
    if question.id not in sections:
        return [whole]
    borrowed = _borrowed(activity, question, Editors(_in_place(own), earlier), whole.source, own)
    section = Editors(workfile.without_markers(_in_place(own | borrowed)), earlier)
    if question.defines:
        return [section]
    # A program may have been written across the sections of what is, after all, one file.
    return [section, whole] if _acts(section.source) else [whole]


def _in_place(lines: Lines) -> str:
    return "".join(f"{lines.get(number, '')}\n" for number in range(1, max(lines, default=0) + 1))


def _acts(text: str) -> bool:
    return not all(statement.is_idle for statement in parse(text).statements)


def _borrowed(
    activity: Activity, question: Question, editors: Editors, whole: str, own: Lines
) -> Lines:
    """The lines, from elsewhere in the file, that define the names that a section lacks."""
    current = parse(editors.source).statements
    written = [statement for statement in current if not statement.is_stub]
    defined = _names_bound_by(written)
    lacking = set(question.defines) - defined
    lacking -= {name for q in activity.questions if q is not question for name in q.defines}
    if not question.suite:
        # A suite's hidden code may define any name, and sees no earlier answer.
        earlier = [s for text in editors.earlier for s in above_tests(parse(text, EARLIER))]
        seen = [*parse(activity.preamble("fr"), PROVIDED).statements, *earlier, *written]
        seen = [statement for statement in seen if not statement.is_stub]
        defined = (_names_bound_by(seen) | vars(builtins).keys()) - lacking
        wanted = question.defines or {name for statement in current for name in statement.reads}
        lacking |= needed_for(wanted, seen).names - defined
    if not lacking:
        return {}
    program = parse(whole)
    elsewhere = [
        statement
        for statement in program.statements
        if statement.lines[0] not in own
        and not statement.is_stub
        and (defined.isdisjoint(statement.binds) or statement.is_import)
    ]
    found = needed_for(lacking, elsewhere).statements
    replaced = _names_bound_by(found)
    stubs = [s for s in current if s.is_stub and s.binds <= replaced]
    lines = program.text.split("\n")
    return {number: "" for stub in stubs for number in stub.lines} | {
        number: lines[number - 1][statement.margin :]
        for statement in found
        for number in statement.lines
    }


def _names_bound_by(statements: Sequence[Statement]) -> set[str]:
    return {name for statement in statements for name in statement.binds}


def _without_starters_tests(
    activity: Activity, question: Question, given: Editors
) -> Iterator[Editors]:
    """The first release could download the editors end to end, with every starter's tests live."""
    if question.defines or given.earlier:
        return
    text = given.source
    for starter in {starter for other in activity.questions for starter in other.starters}:
        if heading := HEADING.search(starter):
            tests = starter[heading.start() :].rstrip() + "\n"
            text = text.replace(tests, "\n" * tests.count("\n"), 1)
    if text != given.source:
        yield Editors(text)
