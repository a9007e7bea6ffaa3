"""An activity's answers as one Python file, and back again with nothing lost.

Each answer follows a marker line. So that the file runs as one program, the tests of every answer
but the last are switched off by a prefix, which reading the file takes away.
"""

import re
from collections.abc import Mapping, Sequence

from recre.exercises.activity import Activity, Question
from recre.source.parsing import parse
from recre.source.slicing import needed_for
from recre.source.statement import Statement
from recre.text import LANGUAGES, Catalog, Language, Refusal

messages = Catalog.beside(__file__, "workfile.toml")

FORMAT = 1
MUTED = "#| "

# An editor may have trimmed the space from an otherwise empty line.
_MUTING = re.compile(r"(?m)^#\|(?: |$)")
_HEADER = re.compile(r"\A\s*#\sR.*\(format\s(\d+)\)[^\S\n]*\n(?:#\s.*#\|.*\n)?")
_MARKER = re.compile(r"(?m)^#[^\S\n]={5}[^\S\n](\S+/\S+)[^\S\n]={5}[^\S\n]*$\n?")


def join(activity: Activity, answers: Mapping[str, str], language: Language) -> str:
    """A question with no answer gets its starter."""
    sections = []
    for question in activity.questions:
        text = answers.get(question.id, question.starter(language))
        is_whole = question is activity.questions[-1] or question.suite
        idle = set() if is_whole else _test_lines(question, text)
        lines = [
            MUTED + line if number in idle or _MUTING.match(line) or _MARKER.match(line) else line
            for number, line in enumerate(text.split("\n"), 1)
        ]
        sections.append(f"# ===== {question.id} =====\n" + "\n".join(lines))
    head = f"# Récré · {activity.title[language]} (format {FORMAT})\n"
    if any(map(_MUTING.search, sections)):
        head += f"# {messages('workfile.muted').text(language)}\n"
    sections.insert(0, head + activity.preamble(language))
    return "\n\n".join(section.rstrip("\n") + "\n" for section in sections)


def split(activity: Activity, text: str) -> dict[str, str]:
    """Each answered question's share of a file, whether or not `join` wrote it."""
    if (header := _HEADER.search(text)) and int(header[1]) > FORMAT:
        raise Refusal(messages("workfile.newer", format=header[1]))
    known = {question.id for question in activity.questions}
    markers = [marker for marker in _MARKER.finditer(text) if marker[1] in known]
    if markers:
        answers = _split_at_markers(activity, text, markers)
    else:
        answers = _split_by_definitions(activity, text)
    starters = {q.starter(language).strip() for q in activity.questions for language in LANGUAGES}
    return {name: answer for name, answer in answers.items() if answer.strip() not in starters}


def marked_questions(text: str) -> set[str]:
    return set(_MARKER.findall(text))


def section(text: str, question: Question) -> str | None:
    """What follows a question's marker, at its own line numbers. None if the text has no marker."""
    markers = list(_MARKER.finditer(text))
    for marker, following in zip(markers, [*markers[1:], None], strict=False):
        if marker[1] == question.id:
            own = text[marker.end() : following.start() if following else None]
            return "\n" * text.count("\n", 0, marker.end()) + _MUTING.sub("", own)
    return "" if markers else None


def _split_at_markers(
    activity: Activity, text: str, markers: Sequence[re.Match[str]]
) -> dict[str, str]:
    ends = [*(marker.start() for marker in markers[1:]), len(text)]
    answers = {markers[0][1]: _own_head(activity, text[: markers[0].start()])}
    for marker, end in zip(markers, ends, strict=True):
        section = _MUTING.sub("", text[marker.end() : end])
        answers[marker[1]] = answers.get(marker[1], "") + section.rstrip("\n") + "\n"
    return answers


def _test_lines(question: Question, text: str) -> set[int]:
    statements = parse(text).statements
    defined = {name for s in statements if s.is_definition for name in s.binds}
    kept = needed_for({*defined, *question.defines}, statements).statements
    return {number for s in statements if s not in kept and _is_test(s) for number in s.lines}


def _is_test(statement: Statement) -> bool:
    """A constant such as `COTE = 80` is no test: a later answer may use it."""
    is_constant = bool(statement.binds) and all(name.isupper() for name in statement.binds)
    return not is_constant


def _own_head(activity: Activity, head: str) -> str:
    """What the student wrote above the first marker, if it is more than we did."""
    head = _HEADER.sub("", head).strip("\n")
    ours = [activity.preamble(language).split() for language in LANGUAGES]
    return "" if head.split() in ([], *ours) else head + "\n\n"


def _split_by_definitions(activity: Activity, text: str) -> dict[str, str]:
    statements = parse(text).statements
    owners = _owners(activity, statements)
    lines = text.split("\n")
    shares: dict[str, list[str]] = {}
    start = 0
    for statement, owner in zip(statements, owners, strict=True):
        # An indented statement hangs from a main guard, and stays with the lines above it.
        end = len(lines) if statement is statements[-1] else statement.lines[-1]
        shares.setdefault(owner.id, []).extend(lines[start:end])
        start = max(start, end)
    return {name: "\n".join(share).strip("\n") + "\n" for name, share in shares.items()}


def _owners(activity: Activity, statements: Sequence[Statement]) -> list[Question]:
    """The question that asks for each statement or first needs it; or else the program."""
    owners: dict[Statement, Question] = {}
    for question in activity.questions:
        owners |= {s: question for s in statements if s.binds & set(question.defines)}
    for question in activity.questions:
        needed = needed_for(question.defines, statements).statements
        owners = dict.fromkeys(needed, question) | owners
    program = next((q for q in activity.questions if not q.defines), None)
    result: list[Question] = []
    for statement in statements:
        owner = None if getattr(statement.node, "col_offset", 0) else owners.get(statement)
        result.append(owner or program or (result[-1] if result else activity.questions[0]))
    return result
