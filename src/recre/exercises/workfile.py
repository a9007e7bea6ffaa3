"""An activity's answers, or a lesson's, as one file, in which each answer follows a marker.

Format 1 is what `recre new` writes, and a student edits as one program. Format 2 is a download
from the site, whose sections were separate editors. So that either runs as one program, the tests
under every answer but the last are switched off by a prefix, which reading the file takes away.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from recre.exercises.activity import Activity, Question
from recre.exercises.lesson import Lesson
from recre.exercises.unmarked import share_out
from recre.source.visible_tests import HEADING
from recre.text import LANGUAGES, Catalog, Language, Refusal
from recre.text.typography import typeset

messages = Catalog.beside(__file__, "workfile.toml")

ONE_PROGRAM, DOWNLOAD = 1, 2
MUTED = "#| "
PREAMBLE = "(preamble)"
"""In a marker, for the head of a lesson's later activity. No question can have that name."""
_STUDENT = {"fr": "Élève : ", "en": "Student: "}

# An editor may have trimmed the space from an otherwise empty line.
_MUTING = re.compile(r"(?m)^#\|(?: |$)")
_MARKER = re.compile(r"(?m)^#[^\S\n]={5}[^\S\n]([^\s/]+/\S+)[^\S\n]={5}[^\S\n]*$")
# A student, or their editor, may have put comments of their own above the title.
_HEADER = re.compile(
    r"""\A(?P<above>(?:[^\S\n]*+(?:\#.*)?\n){0,20}?)
    \#[^\S\n]R.*\(format[^\S\n](?P<format>\d{1,9})\)[^\S\n]*\n
    (?:\#[^\S\n](?:\S{1,4}l\S{1,2}ve|Student)[^\S\n]?:(?P<student>.*)\n)?
    (?:\#[^\S\n].*\#\|.*\n)?""",
    re.VERBOSE,
)

Lines = dict[int, str]
"""Some of a file's lines, by their numbers."""


class Sections(NamedTuple):
    head: Lines
    """What stands above the first marker, if the student has added to what we wrote there."""
    answers: dict[str, Lines]
    """By question, in the file's order, with the tests switched on again."""


def join(activity: Activity, answers: Mapping[str, str], language: Language) -> str:
    """A file to edit as one program. A question with no answer gets its starter."""
    return _written(Lesson((activity,)), answers, language, ONE_PROGRAM)


def download(
    activity: Activity, answers: Mapping[str, str], language: Language, student: str | None = None
) -> str:
    """The site's file. The page writes the same text by itself, so as not to wait for Python."""
    return lesson_download(Lesson((activity,)), answers, language, student)


def lesson_download(
    lesson: Lesson, answers: Mapping[str, str], language: Language, student: str | None = None
) -> str:
    """Each activity's preamble stands above its own answers."""
    return _written(lesson, answers, language, DOWNLOAD, " ".join((student or "").split()))


def split(activity: Activity, text: str) -> dict[str, str]:
    """Each answered question's share of a file, wherever it was written."""
    head, sections = sections_of(activity, text)
    answers = {name: _text_of(lines) for name, lines in sections.items()}
    if head and (first := next(iter(answers), None)):
        answers[first] = _text_of(head).lstrip("\n") + "\n" + answers[first]
    starters = {starter.strip() for q in activity.questions for starter in q.starters}
    shares = (answers or share_out(activity, text)).items()
    return {name: answer for name, answer in shares if answer.strip() not in starters}


def sections_of(activity: Activity, text: str) -> Sections:
    """The answers to other activities are left out. So is the head, if there are any."""
    refuse_newer(text)
    known = {question.id for question in activity.questions}
    marked = marked_questions(text)
    if known.isdisjoint(marked):
        return Sections({}, {})
    foreign = {name for name in marked if name.partition("/")[0] != activity.id}
    head: Lines = {}
    answers: dict[str, Lines] = {}
    section = head
    for number, line in enumerate(_without_header(text).split("\n"), 1):
        name = marker[1] if (marker := _MARKER.match(line)) else None
        if name in foreign:
            section = {}
        elif name is not None and name in known:
            section = answers.setdefault(name, {})
        else:
            section[number] = _MUTING.sub("", line, count=1)
    return Sections({} if foreign or _is_ours(activity, head) else head, answers)


def marked_questions(text: str) -> set[str]:
    return set(_MARKER.findall(text))


def without_markers(text: str) -> str:
    return _MARKER.sub("", text)


def is_download(text: str) -> bool:
    return _format_of(text) == DOWNLOAD


def student_of(text: str) -> str | None:
    """The name that the student gave when they downloaded the file."""
    header = _HEADER.match(text)
    return (header and " ".join((header["student"] or "").split())) or None


def refuse_newer(text: str) -> None:
    if (number := _format_of(text)) > DOWNLOAD:
        raise Refusal(messages("workfile.newer", format=number))


def _format_of(text: str) -> int:
    header = _HEADER.match(text)
    return int(header["format"]) if header else ONE_PROGRAM


def _written(
    lesson: Lesson,
    answers: Mapping[str, str],
    language: Language,
    format_number: int,
    student: str = "",
) -> str:
    sections = []
    first = lesson.activities[0]
    for activity in lesson.activities:
        if activity is not first and (preamble := activity.preamble(language)).strip():
            sections.append(f"# ===== {activity.id}/{PREAMBLE} =====\n{preamble}")
        for question in activity.questions:
            text = answers.get(question.id, question.starter(language)).rstrip("\n")
            keeps_tests = _keeps_tests(lesson, question, format_number)
            sections.append(f"# ===== {question.id} =====\n{_muted(text, keeps_tests)}")
    comments = [f"Récré · {typeset(lesson.title(language), language)} (format {format_number})"]
    if student:
        comments.append(_STUDENT[language] + student)
    if any(map(_MUTING.search, sections)):
        comments.append(messages("workfile.muted").text(language))
    head = "".join(f"# {comment}\n" for comment in comments) + first.preamble(language)
    return "\n\n".join(section.rstrip("\n") + "\n" for section in (head, *sections))


def _keeps_tests(lesson: Lesson, question: Question, format_number: int) -> bool:
    """In a file to edit, a suite's visible tests are part of the statement."""
    is_to_read = format_number == ONE_PROGRAM and question.suite is not None
    return is_to_read or question is lesson.questions[-1]


def _muted(text: str, keeps_tests: bool) -> str:
    """A line that could be taken for one of ours gets the prefix too."""
    lines = []
    is_test = False
    for line in text.split("\n"):
        lines.append(
            MUTED + line if is_test or _MUTING.match(line) or _MARKER.match(line) else line
        )
        is_test = is_test or (not keeps_tests and HEADING.match(line) is not None)
    return "\n".join(lines)


def _without_header(text: str) -> str:
    """Every other line keeps its number."""
    return _HEADER.sub(lambda m: m["above"] + "\n" * m[0].count("\n", m.end("above")), text)


def _is_ours(activity: Activity, head: Lines) -> bool:
    ours = [activity.preamble(language).split() for language in LANGUAGES]
    return " ".join(head.values()).split() in ([], *ours)


def _text_of(lines: Lines) -> str:
    return "\n".join(lines.values()).rstrip("\n") + "\n"
