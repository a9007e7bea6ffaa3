"""One student's results beside their code: a page of their own, and a part of the report."""

from collections.abc import Iterable, Iterator
from itertools import islice

from recre.checker.results import Result
from recre.classroom.grading import Answer
from recre.classroom.intake.programs import Program
from recre.classroom.marks.marked import MarkedStudent
from recre.classroom.output import teachers_part
from recre.classroom.output.listing import MOST_LINES, Lines, lines_of, listing
from recre.classroom.output.markup import PAGE_END, Html, joined, page_start, prose, tag
from recre.classroom.output.repairs import edit_listing, edits_of
from recre.classroom.output.subjects import Subject, subjects_of
from recre.classroom.output.wording import Wording
from recre.source.parsing import parse
from recre.source.statement import Statement

_SIGNS = {"passed": "✓", "partial": "½", "failed": "✗", "missing": "–", "unjudged": "?"}


def outcome(student: MarkedStudent, result: Result) -> str:
    """One of the few that a glance can tell apart."""
    if student.is_unjudged(result):
        return "unjudged"
    if (share := student.rulings[result.id].share) is not None:
        return "passed" if share == 1 else "partial" if share else "failed"
    if result.status in ("passed", "missing"):
        return result.status
    return "partial" if result.score else "failed"


def sign(kind: str, label: str) -> Html:
    return tag(
        "span", _SIGNS[kind], class_=f"sign {kind}", role="img", aria_label=label, title=label
    )


def feedback_page(student: MarkedStudent, body: Html, words: Wording) -> str:
    title = words.lesson.title(words.language)
    grade = words.grade(student)
    mark = words("ungraded") if grade is None else words.over(grade, words.out_of)
    team = tag("p", student.team, class_="muted") if student.team else None
    heading = tag("div", tag("p", title, class_="muted"), tag("h1", student.name), team)
    header = tag("header", heading, tag("p", mark, class_="grade"))
    return page_start(f"{student.name} · {title}", words.language) + header + body + PAGE_END


def feedback_body(student: MarkedStudent, words: Wording, with_repairs: bool) -> Html:
    problem = words.problem(student)
    *questions, whole = subjects_of(student, words)
    said: set[str] = set()
    results = [
        tag("p", prose(problem), class_="notice") if problem else None,
        teachers_part.on_page(whole, words),
        [
            _answer(answer, subject, student, said, words, with_repairs)
            for answer, subject in zip(words.answers(student), questions, strict=False)
        ],
        _files(student, words),
    ]
    code = list(filter(None, (_program(program, student, words) for program in student.programs)))
    columns = [tag("div", results), tag("div", code) if code else None]
    return tag("div", columns, class_="beside" if code else "alone")


def moodle_comment(student: MarkedStudent, words: Wording, with_repairs: bool) -> str:
    """It starts with our own words, so that no spreadsheet takes it for a formula."""
    *questions, whole = subjects_of(student, words)
    subjects = {subject.id: subject for subject in questions}
    problem = words.problem(student)
    lines = [joined(words("comment.problem", text=problem.replace("`", "")))] if problem else []
    lines += teachers_part.in_moodle(whole, words)
    for rank, answer in enumerate(student.answers, 1):
        subject = subjects.get(answer.result.id)
        if subject and not (problem and subject.ruling.mark.is_blank):
            lines.append(_comment_line(rank, student, answer.result, words))
            lines += teachers_part.in_moodle(subject, words)
            lines += _comment_repair(answer, words) if with_repairs else ()
    return "<br>".join(lines)


def _comment_line(rank: int, student: MarkedStudent, result: Result, words: Wording) -> Html:
    line = words(
        "comment.question",
        rank=rank,
        title=words.title(result.id),
        status=words.status(student, result),
        text="" if result.status == "passed" else " ".join(_message(student, result).split()),
    )
    return joined(line.replace("`", "").strip())


def _message(student: MarkedStudent, result: Result) -> str:
    """Once a proof is marked, it no longer awaits the teacher."""
    is_marked = result.status == "unmarked" and not student.is_unjudged(result)
    return "" if is_marked else result.message


def _comment_repair(answer: Answer, words: Wording) -> Iterator[Html]:
    for edit in edits_of(answer):
        kind = "replace" if edit.old and edit.new else "remove" if edit.old else "insert"
        count = len(edit.old) or len(edit.new)
        advice = words(f"comment.{kind}", line=edit.line, count=count)
        yield joined([advice, tag("pre", "\n".join(edit.new or edit.old))])


def evidence(result: Result, words: Wording) -> Iterator[Html]:
    if result.expected is not None and result.obtained is not None:
        sides = {"expected": result.expected, "obtained": result.obtained}
        figures = (
            tag("figure", tag("figcaption", words(side)), tag("pre", text))
            for side, text in sides.items()
        )
        yield tag("div", figures, class_="evidence")
    if result.picture:
        yield tag("pre", result.picture, class_="picture", aria_hidden="true")


def _answer(
    answer: Answer,
    subject: Subject,
    student: MarkedStudent,
    said: set[str],
    words: Wording,
    with_repair: bool,
) -> Html:
    result = answer.result
    # A remark on the file as a whole comes with every question, but is worth reading once.
    remarks = [remark for remark in result.remarks if remark not in said]
    said.update(remarks)
    if result.tests and 0 < result.score < 1:
        remarks.append(words("tests_passed", **result.tests))
    if len(student.programs) > 1 and result.status != "missing":
        remarks.append(words("from_file", name=answer.program.name))
    earned = words.points(student, result)
    heading = tag(
        "div",
        sign(outcome(student, result), words.status(student, result)),
        tag("h2", words.title(result.id)),
        None if earned is None else tag("span", words.over(earned, subject.worth)),
        class_="heading",
    )
    message = _message(student, result)
    details = [tag("p", prose(message)) if message else None, *evidence(result, words)]
    if result.review and result.review["text"]:
        details.append(tag("blockquote", result.review["text"]))
    if with_repair and (edits := edits_of(answer)):
        details.append(tag("figure", tag("figcaption", words("repair")), edit_listing(edits)))
    notes = (tag("p", prose(remark), class_="muted") for remark in remarks)
    teachers = teachers_part.on_page(subject, words)
    return tag("section", heading, details, notes, teachers, class_="answer")


def _files(student: MarkedStudent, words: Wording) -> Html | None:
    reasons = words.ignored(student)
    if not reasons:
        return None
    items = tag("ul", (tag("li", prose(reason)) for reason in reasons))
    return tag("div", tag("p", words("ignored", count=len(reasons))), items, class_="muted")


def _program(program: Program, student: MarkedStudent, words: Wording) -> Html | None:
    if not (lines := _unquoted_lines(program, student, words)):
        return None
    faulty = {result.line for result, source in words.answers(student) if source is program}
    hidden = len(lines) - MOST_LINES
    return tag(
        "figure",
        tag("figcaption", tag("code", program.name)),
        listing(dict(islice(lines.items(), MOST_LINES)), faulty),
        tag("p", words("more_lines", count=hidden), class_="muted") if hidden > 0 else None,
        class_="program",
    )


def _unquoted_lines(program: Program, student: MarkedStudent, words: Wording) -> Lines:
    """A written proof is quoted as text, and not shown again as the literal that stores it."""
    lines = lines_of(program.text)
    own = [result for result, source in student.answers if source is program]
    if not (quoted := [result for result in own if result.status == "unmarked"]):
        return lines

    def defining(results: Iterable[Result]) -> list[Statement]:
        names = {name for result in results for name in words.lesson.question(result.id).defines}
        return [statement for statement in statements if statement.binds & names]

    statements = parse(program.text).statements
    unanswered = [result for result in student.results if result.status == "missing"]
    if len(defining([*quoted, *unanswered])) == len(statements):
        return {}
    hidden = {number for statement in defining(quoted) for number in statement.lines}
    return {number: line for number, line in lines.items() if number not in hidden}
